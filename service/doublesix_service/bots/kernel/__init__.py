"""Dominoes on bitmasks, compiled by numba. Only processes in which bots think import it."""
