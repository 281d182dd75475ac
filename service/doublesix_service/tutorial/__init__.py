"""A short, scripted match that teaches the game."""
