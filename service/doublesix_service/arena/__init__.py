"""Matches between two contestants on mirrored deals, with no server or database."""
