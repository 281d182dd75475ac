"""doublesix: an event-sourced dominoes service."""
