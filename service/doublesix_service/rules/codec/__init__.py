"""Events and positions as JSON, and back."""
