"""Work that must happen: its rows, their leases, and the broker that wakes a worker."""
