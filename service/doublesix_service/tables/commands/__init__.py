"""What callers ask of a table."""
