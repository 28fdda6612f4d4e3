"""What the screens are told about a game. Nothing here is a secret."""

from typing import NamedTuple

from rules.game import Picks
from rules.sitting import Player
from rules.view import PublicView


class Scene(NamedTuple):
    public: PublicView
    players: tuple[Player, ...]
    # The seats that have yet to pick.
    waiting: tuple[int, ...]
    # In the second game of a match, each seat's points from the first.
    carried: tuple[int, ...]

    def name(self, seat: int) -> str:
        return self.players[seat].name


class Reveal(NamedTuple):
    """One turn's picks, shown together."""

    before: PublicView
    after: PublicView
    moves: Picks
