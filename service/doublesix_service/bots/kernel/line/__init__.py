"""The games with one line of play, in sets up to double-nine, which fit in one mask."""
