"""The screens of a finished game: its results, its replay and its review."""
