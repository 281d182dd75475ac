"""Trains and chicken feet, in sets up to double-twelve.

A set of tiles is a graph: for each number, a mask of the numbers that share a tile with it.
"""
