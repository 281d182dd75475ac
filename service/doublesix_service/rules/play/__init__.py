"""A match in play, whatever the game: its state, and the referee who runs it."""
