"""A finished sitting, as the positions that it went through."""

from pathlib import Path
from typing import NamedTuple

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.game_save import load_game
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.resume import last_finished
from draftosaurus_tui.table.cue import Cue, Offer
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.table.seating import now
from rules.game import Game
from rules.moves import Move
from rules.review.verdicts import Decision
from rules.sitting import Kind, Player, Sitting
from rules.view import PublicView

_STAND_IN = "normal"


class Position(NamedTuple):
    # Which game of the match, from 0.
    number: int
    # A game with everyone's pick made and not yet revealed, or a game that is over.
    game: Game
    # The table once those picks have landed.
    after: PublicView

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points in this game, with the picks."""
        return tuple(self.after.score(seat).total for seat in range(len(self.after.zoos)))


def require_finished(sitting: Sitting) -> None:
    if not sitting.match.is_over:
        raise UserError(_("That game is not finished, and this would show everyone's hand."))


def finished_game(home: Path, path: Path | None) -> tuple[Sitting, str | None]:
    """This record, or else the game finished last, with any notice of one that was passed over."""
    notice = None
    if not path:
        path, notice = last_finished(History(home))
    require_finished(sitting := load_game(home, path))
    return sitting, notice


def positions(sitting: Sitting) -> list[Position]:
    require_finished(sitting)
    return [
        Position(number, game, game.public if game.is_over else game.reveal().public)
        for number, played in enumerate(sitting.match.games)
        for game in (*played.mainline(), played)
    ]


def retry_cue(sitting: Sitting, decision: Decision) -> Cue:
    """That turn as it was, with the notebook and without hints."""
    view = decision.view
    scene = Scene.of(sitting, decision.game, view.public, (view.seat,))._replace(kind=Kind.PRACTICE)
    offers = frozenset((Offer.CONFIRM, Offer.NOTEBOOK, Offer.HIDE_HAND))
    return Cue(Stage.TURN, scene, offers, onward_keys=(), seat=view.seat, view=view, alone=True)


def played_on(sitting: Sitting, decision: Decision, move: Move) -> Sitting:
    """A new practice game that goes on from another move there, with bots in the other seats."""
    seat = decision.view.seat
    match = sitting.match.rewound(decision.game, decision.view.public.turn).play(seat, move)
    players = [
        each if each.bot else each._replace(bot=_STAND_IN, stand_in=True)
        for each in sitting.players
    ]
    players[seat] = Player(players[seat].name, help=players[seat].help)
    return Sitting(match, tuple(players), sitting.bot_seed, now(), now(), seat, kind=Kind.PRACTICE)
