"""Writes the parts of both SDKs that follow from openapi.yaml. `make sdk` runs it."""
