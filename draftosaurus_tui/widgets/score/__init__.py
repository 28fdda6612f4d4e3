"""Counts, charts and comparisons of a finished game."""
