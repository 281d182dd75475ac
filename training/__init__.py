"""How the bots' networks are made."""
