"""Seat, move and view: load a table, decide, append."""
