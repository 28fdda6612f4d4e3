"""The drawing of one player's zoo, with its Marina and its Mountain.

A class here whose name ends in `Picture` is not an image: it holds the values that one part of the
zoo is painted from.
"""
