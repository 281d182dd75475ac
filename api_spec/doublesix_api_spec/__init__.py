"""The wire format, from which openapi.yaml is generated."""
