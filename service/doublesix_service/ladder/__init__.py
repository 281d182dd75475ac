"""The standing ladder of HTTP bots, among the service's own levels."""
