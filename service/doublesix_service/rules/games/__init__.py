"""The games, one to a file, and the catalogue that lists them."""
