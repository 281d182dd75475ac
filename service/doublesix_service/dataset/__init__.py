"""Matches as rows to learn from: one for each decision."""
