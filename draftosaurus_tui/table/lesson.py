"""The guided first game: a deal and rolls chosen to bring up one idea after another."""

from dataclasses import replace
from typing import NamedTuple

from draftosaurus_tui.language import _
from draftosaurus_tui.table.seating import named, sit_down
from rules.die import Face
from rules.game import Game
from rules.match import Match
from rules.moves import Move
from rules.places import RIVER
from rules.sitting import Help, Kind, Player, Sitting
from rules.species import TREX
from rules.view import View

# Whoever follows the coach on this deal is offered every lesson's move, and wins.
_SEED = 9418


class Lesson(NamedTuple):
    roll: Face
    # The place that the coach shows this turn.
    place: str | None = None


# By turn. The learner rolls on the first, and on every third after it.
LESSONS = (
    Lesson(Face.WOODLANDS, "forest"),
    Lesson(Face.WOODLANDS, "forest"),
    Lesson(Face.GRASSLANDS, "meadow"),
    Lesson(Face.RESTROOMS, "prairie"),
    Lesson(Face.FOOD_COURT, "trio"),
    Lesson(Face.EMPTY_PEN, RIVER),
    Lesson(Face.GRASSLANDS, "trio"),
    Lesson(Face.RESTROOMS, "king"),
    Lesson(Face.NO_TREX, "island"),
    Lesson(Face.WOODLANDS),
    Lesson(Face.FOOD_COURT),
    Lesson(Face.GRASSLANDS),
)
TREX_TURN = 6


def guided_game() -> Sitting:
    # Translators: the name of the player in the guided game, a zoo's keeper. At most 12 letters.
    players = named(
        [Player(_("Ranger"), help=Help.COACH), Player("", "easy"), Player("", "random")]
    )
    sitting = sit_down(players, seed=_SEED)
    game = sitting.match.game
    deal = game.deal._replace(dice=tuple(lesson.roll for lesson in LESSONS))
    return replace(sitting, match=Match((Game.start(game.public.setup, deal),)), kind=Kind.GUIDED)


def suggestion(view: View) -> Move | None:
    """The move that shows this turn's idea, if the game as it has gone still allows one."""
    turn, zoo = view.public.turn, view.zoo.dinosaurs()
    place = LESSONS[turn].place
    moves = [move for move in view.moves() if move.to == place]
    if turn == TREX_TURN:
        moves = [move for move in moves if move.dinosaur is TREX]
    elif place in ("king", "island"):
        moves = [move for move in moves if view.score_after(move).points[move.to]]

    def plenty(move: Move) -> int:
        return (*zoo, *view.hand).count(move.dinosaur)

    # The Meadow and the Trio take anything, so they get what the other pens want least.
    return (min if place in ("meadow", "trio") else max)(moves, key=plenty, default=None)
