"""What the table is told between turns: whose turn it is, the tips, and the key to press."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Text, fill
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.table.cue import Cue
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.names import boards
from draftosaurus_tui.words.phrases import counts_by_player, listed
from rules.sitting import Kind

_TIPS = {
    "goal": N_("Each turn, keep one dinosaur for your zoo and pass the rest. Most points wins!"),
    # Translators: a tip takes one row of 78 cells.
    "winter": N_("Winter has new pens. Each says its rule; ? tells more."),
    "marina": N_("Plesiosaurs go in the River, and swim on for more points."),
    "aerial-show": N_("Pterodactyls go on the nests, and each nest has a gift."),
}


class BetweenTurnsWords(NamedTuple):
    """The words on the screen between two turns, in order from the top down."""

    # At a hand-over, this says who is to take the laptop. Otherwise it is empty.
    whose: Text
    # This is the headline, which is drawn in large letters.
    large: str
    advice: str
    button: str


def call(look: Look, cue: Cue) -> BetweenTurnsWords:
    """The words for a hand-over, for a wait while bots think, or for when all have picked."""
    scene = cue.scene
    if cue.seat is not None:
        name = scene.name(cue.seat)
        words = _("Pass the laptop to {name}") if cue.passing else _("{name}, it is your turn")
        whose = fill(words, name=look.seat(cue.seat, name))
        return BetweenTurnsWords(
            whose, name, _("Everyone else: look away!"), _("Space: show my hand")
        )
    if cue.stage is Stage.WAITING:
        bots = [scene.name(seat) for seat in scene.waiting]
        words = ngettext("{bots} is still thinking.", "{bots} are still thinking.", len(bots))
        # Translators: drawn in big letters, while the bots think.
        return BetweenTurnsWords("", _("Hmm..."), words.format(bots=listed(bots)), "")
    # Translators: drawn in big letters: at most 15.
    large = _("All picked!")
    return BetweenTurnsWords(
        "", large, _("Turn the laptop so that everyone can see."), _("Space: show the picks")
    )


def tips(cue: Cue) -> list[str]:
    """The words of each tip that the cue asks for, in the cue's order."""
    wins = cue.scene.names, cue.wins
    return [wins_told(*wins) if tip == "wins" else _(_TIPS[tip]) for tip in cue.tips]


def wins_told(names: Sequence[str], wins: Sequence[int]) -> str:
    """How many games each player has won since the program was started."""
    # Translators: the games won since the program was started, as in "Ana has 2 and Bo has 0".
    return _("Wins so far: {counts}.").format(counts=counts_by_player(names, enumerate(wins)))


def after_summer() -> str:
    """The title of the scores that are shown between the two games of a match."""
    return _("The standing after Summer")


def before_winter() -> str:
    """The sentence that introduces the second game of a match."""
    return _("New pens, a fresh bag, and Summer's points are kept.")


def onward_prompt() -> str:
    return _("Press Enter to go on.")


def repeated_click_notice() -> str:
    """The reply to a click that is ignored because the mouse has not moved.

    Such a click may be only a repeat of the one that led to this screen.
    """
    return _("Move the mouse a little, then click again.")


def wrong_key(key: str, wanted: str) -> str:
    """The reply to a `key` that does not leave this screen. It names the `wanted` key."""
    if key == "enter":
        return _("Not Enter this time: press Space.")
    if key == "space":
        return _("Not Space this time: press Enter.")
    if wanted == "space":
        return _("Press Space to go on, or one of the keys below.")
    return _("Press Enter to go on, or one of the keys below.")


def marks(scene: Scene) -> list[str]:
    """The labels that a game's title may need: "Practice", and "game 1 of 2" in a match."""
    found = [_("Practice")] if scene.kind is Kind.PRACTICE else []
    if scene.games > 1:
        number = 2 if scene.carried else 1
        found.append(_("game {number} of {games}").format(number=number, games=scene.games))
    return found


def game_titles(scene: Scene) -> list[str]:
    """Two titles for a game, the longer first: its boards and `marks`, then its marks alone."""
    return [" · ".join([boards(scene.public.setup), *marks(scene)]), " · ".join(marks(scene))]
