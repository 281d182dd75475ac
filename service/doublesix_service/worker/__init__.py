"""The processes that do due work."""
