"""The words of the home screen and of plain mode's main menu.

This module does not import `rules`, so that the home screen can be drawn before the rules load.
"""

from draftosaurus_tui.language import N_, _

# Each line of the menu is listed by its id, with its key, its name, and what Enter does there.
MENU = {
    "resume": ("c", N_("Continue"), N_("Press Enter to go on with your game.")),
    "learn": ("l", N_("Learn to play"), N_("New here? Press Enter to learn by playing a game.")),
    "new_game": ("n", N_("New game"), N_("Press Enter to start a new game.")),
    "daily": ("d", N_("Deal of the day"), N_("Press Enter for the deal that everyone gets today.")),
    "help": ("?", N_("How to play"), N_("Press Enter to look up the rules and the keys.")),
    "history": ("h", N_("History"), N_("Press Enter for past games and the hall of fame.")),
    "pad": ("p", N_("Score pad"), N_("Press Enter to count a game played with the box.")),
    "settings": ("s", N_("Settings"), N_("Press Enter to change how the game looks.")),
    "language": ("g", "", N_("Press Enter to choose a language.")),
}


def left_told(*, saved: bool) -> str:
    """The notice for a player who has left a game, which says whether the game was saved."""
    if saved:
        return _("Your game is saved.")
    return _("Your game could not be saved. Continue it before you quit.")


def credit() -> tuple[str, str]:
    """The two lines of credits: the designers, and then the publisher."""
    # Translators: "A game by ..." should fit one row of 78 cells, so "By ..." will do.
    designers = _("A game by Antoine Bauza, Corentin Lebrat, Ludovic Maublanc and Théo Rivière.")
    return designers, _("Published by Ankama. This is an unofficial fan project.")


def continuing(players: str) -> str:
    """The label of the menu's Continue line, with the saved game's players if they are given."""
    return _("Continue: {players}").format(players=players) if players else _("Continue")
