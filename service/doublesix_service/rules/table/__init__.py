"""A table: who sits where, and the commands that `decide` turns into events."""
