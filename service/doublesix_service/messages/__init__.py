"""Sentences as keys and parameters, and the catalogues that put them into words."""
