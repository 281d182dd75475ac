"""Verifying and explaining a log. Pure: it needs no database, server or network."""
