"""A finished game: its results, its replay and its review."""
