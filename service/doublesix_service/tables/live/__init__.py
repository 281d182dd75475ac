"""Following a table as it is played."""
