"""The rules of dominoes: immutable state, `decide` and `evolve`. No I/O, clock or randomness.

The states that every event makes anew are named tuples, which build four times as fast as frozen
dataclasses.
"""
