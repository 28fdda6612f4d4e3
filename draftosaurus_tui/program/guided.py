"""The guided first game: a deal and rolls on which the coach can show every pen."""

from dataclasses import replace

from draftosaurus_tui.language import _
from draftosaurus_tui.table.seating import named, sit_down
from rules.die import Face
from rules.game import Game
from rules.match import Match
from rules.sitting import Help, Kind, Player, Sitting

_SEED = 9418
# The die's face on each turn. The learner rolls on the first turn, and on every third after it.
_ROLLS = (
    Face.WOODLANDS,
    Face.WOODLANDS,
    Face.GRASSLANDS,
    Face.RESTROOMS,
    Face.FOOD_COURT,
    Face.EMPTY_PEN,
    Face.GRASSLANDS,
    Face.RESTROOMS,
    Face.NO_TREX,
    Face.WOODLANDS,
    Face.FOOD_COURT,
    Face.GRASSLANDS,
)


def guided_game() -> Sitting:
    """A new guided game: one learner, with the coach, against two weak bots on a fixed deal."""
    # Translators: the name of the player in the guided game, a zoo's keeper. At most 12 letters.
    learner = Player(_("Ranger"), help=Help.COACH)
    players = named([learner, Player("", "easy"), Player("", "random")])
    sitting = sit_down(players, seed=_SEED)
    game = sitting.match.game
    game = Game.start(game.public.setup, game.deal._replace(dice=_ROLLS))
    return replace(sitting, match=Match((game,)), kind=Kind.GUIDED)
