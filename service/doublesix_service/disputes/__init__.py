"""Support's work: evidence, disputes and share tokens."""
