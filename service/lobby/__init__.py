"""Ways to a table: matchmaking, rematches, the career and the tutorial."""
