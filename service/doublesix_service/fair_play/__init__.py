"""Evidence from many hands or many playouts: fairness, reviews, hints and collusion."""
