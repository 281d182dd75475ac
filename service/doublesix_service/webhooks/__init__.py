"""Signed outgoing calls, behind the address guard."""
