"""The event store. It knows no dominoes."""
