"""Connections, migrations and paging."""
