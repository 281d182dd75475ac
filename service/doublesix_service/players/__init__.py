"""Accounts, HTTP bots, blocks, bans, erasure and stats."""
