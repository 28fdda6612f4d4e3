"""The rules of Draftosaurus. `__all__` is the public API, which docs/reference/api.md shows."""

from rules.bots import BOTS
from rules.die import Face
from rules.marina import Crossing
from rules.match import Match
from rules.moves import Hatch, Move, Step
from rules.new import new_match
from rules.reasons import IllegalMove, Reason
from rules.scoring import Result, Score
from rules.species import Species
from rules.view import View

__all__ = [
    "BOTS",
    "Crossing",
    "Face",
    "Hatch",
    "IllegalMove",
    "Match",
    "Move",
    "Reason",
    "Result",
    "Score",
    "Species",
    "Step",
    "View",
    "new_match",
]
