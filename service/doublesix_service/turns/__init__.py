"""The turns that the service itself takes."""
