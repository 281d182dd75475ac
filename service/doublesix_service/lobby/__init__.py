"""Finding a match: matchmaking, rematches and the career."""
