"""The home screen's words, and the main menu's. They load before any rule of the game."""

from draftosaurus_tui.language import N_, _

# Each line of the menu by its id: its key, its name, and what Enter does there.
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
    if saved:
        return _("Your game is saved.")
    return _("Your game could not be saved. Continue it before you quit.")


def credit() -> tuple[str, str]:
    # Translators: "A game by ..." should fit one row of 78 cells, so "By ..." will do.
    designers = _("A game by Antoine Bauza, Corentin Lebrat, Ludovic Maublanc and Théo Rivière.")
    return designers, _("Published by Ankama. This is an unofficial fan project.")


def continuing(players: str) -> str:
    return _("Continue: {players}").format(players=players) if players else _("Continue")
