"""Whose game this is."""

from draftosaurus_tui.language import _


def credit() -> tuple[str, str]:
    # Translators: "A game by ..." should fit one row of 78 cells, so "By ..." will do.
    designers = _("A game by Antoine Bauza, Corentin Lebrat, Ludovic Maublanc and Théo Rivière.")
    return designers, _("Published by Ankama. This is an unofficial fan project.")
