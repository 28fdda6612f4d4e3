"""One step of a draft that puts a piece somewhere: a piece from the hand, or an egg."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.moves import Move
from rules.places import BOX, NEST, area_of
from rules.species import Species


@dataclass
class Answer:
    """What the player has said of a piece and its place."""

    piece: int | None = None
    place: str | None = None


class Placing:
    """The answer, with a piece or a place filled in where only one is possible."""

    def __init__(self, pieces: Sequence[Species], options: list[Move], answer: Answer) -> None:
        self.pieces, self.answer = pieces, answer
        self.all_options = {(move.hatch or move)[:2]: move for move in options}
        self.piece = 0 if answer.piece is None and len(set(pieces)) == 1 else answer.piece
        self.species = None if self.piece is None else pieces[self.piece]
        self.options = self._options_for(self.species)
        self.place = answer.place or (next(iter(self.options)) if len(self.options) == 1 else None)
        self.move = self.options.get(self.place or "")

    def place_on_changing_to(self, piece: int) -> str | None:
        """Where the cursor goes when another piece is picked."""
        place, legal = self.answer.place, [*self._options_for(self.pieces[piece])]
        if place is None or place in legal:
            return place
        if len(legal) == 1 or is_aloft(place) != is_aloft(legal[0]):
            return None
        # Another slot of the same pen, or else the barred place itself, which will say why.
        return next((each for each in legal if area_of(each) == area_of(place) != NEST), place)

    def _options_for(self, species: Species | None) -> dict[str, Move]:
        return {to: move for (kind, to), move in self.all_options.items() if kind == species}


def is_aloft(place: str) -> bool:
    """Whether this is one of a Pterodactyl's places, rather than a part of the zoo."""
    return area_of(place) in (NEST, BOX)
