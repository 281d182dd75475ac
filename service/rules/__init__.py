"""The rules of dominoes: immutable state, `decide` and `evolve`. No I/O, clock or randomness."""
