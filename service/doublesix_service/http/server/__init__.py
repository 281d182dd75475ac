"""The web process: its sockets, its load and its heartbeat."""
