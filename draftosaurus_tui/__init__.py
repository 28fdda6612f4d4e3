"""Draftosaurus for the terminal."""

__version__ = "1.0.0"

CREDIT = "A game by Antoine Bauza, Corentin Lebrat, Ludovic Maublanc and Théo Rivière."
PUBLISHER = "Published by Ankama. This is an unofficial fan project."
