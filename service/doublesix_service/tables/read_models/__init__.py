"""Rows that are worked out from tables' logs, and the queries on them."""
