"""How often fairness, reviews and the collusion test are right, on simulated players."""
