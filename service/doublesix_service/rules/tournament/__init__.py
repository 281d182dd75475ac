"""A tournament as events: who entered, who met whom, and what came of it."""
