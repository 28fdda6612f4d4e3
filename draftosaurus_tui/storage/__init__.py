"""Everything stored on disk: saved games, score pads, settings, the last table and boards.

Throughout this package `home` is the data folder, and a "window" is one running copy of the
program. Several windows may use the same data folder at once.
"""
