"""The REST API: routes that parse, call one use case and answer."""
