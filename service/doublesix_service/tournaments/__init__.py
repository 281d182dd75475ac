"""Tournaments: their logs, what their players ask, and the director that runs them."""
