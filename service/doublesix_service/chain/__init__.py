"""Hashes, signatures and sealed secrets. Pure, and knows no dominoes."""
