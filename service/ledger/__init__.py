"""The event store and the work that is due. Knows no dominoes."""
