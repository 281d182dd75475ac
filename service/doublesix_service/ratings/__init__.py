"""Skill ratings and leaderboards, from the results of rated matches."""
