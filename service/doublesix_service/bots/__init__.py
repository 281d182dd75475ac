"""The service's own players: pure functions of one seat's sight and a random generator."""
