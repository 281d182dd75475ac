"""Who is calling, what they may spend, and the service's own keys."""
