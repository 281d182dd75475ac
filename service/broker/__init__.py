"""Celery and its queues. A message is only a nudge: the due row is what counts."""
