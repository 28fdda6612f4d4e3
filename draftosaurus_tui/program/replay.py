"""Looking back at a finished game: its positions, and trying one of its turns again."""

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

# The level of bot that takes over the other people's seats in `played_on`.
_STAND_IN = "normal"


class Position(NamedTuple):
    """One step of a replay: a turn with all its picks, or the end of a game."""

    # Which game of the match, from 0.
    number: int
    # A game with everyone's pick made and not yet revealed, or a game that is over.
    game: Game
    # The public state once those picks have been revealed.
    after: PublicView

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points in this game, after this turn's picks have been placed."""
        return tuple(self.after.score(seat).total for seat in range(len(self.after.zoos)))


def require_finished(sitting: Sitting) -> None:
    """Raise UserError if the match is unfinished, since looking back at it would show the hands."""
    if not sitting.match.is_over:
        raise UserError(_("That game is not finished, and this would show everyone's hand."))


def finished_game(home: Path, path: Path | None) -> tuple[Sitting, str | None]:
    """Load the finished game at `path`, or else the game that was finished last.

    Returns the game, and a notice if a later but damaged record had to be passed over. Raises
    UserError if there is no such game or it is unfinished.
    """
    notice = None
    if not path:
        path, notice = last_finished(History(home))
    require_finished(sitting := load_game(home, path))
    return sitting, notice


def positions(sitting: Sitting) -> list[Position]:
    """Every step of a finished match's replay: each turn, and the end of each game."""
    require_finished(sitting)
    return [
        Position(number, game, game.public if game.is_over else game.reveal().public)
        for number, played in enumerate(sitting.match.games)
        for game in (*played.mainline(), played)
    ]


def retry_cue(sitting: Sitting, decision: Decision) -> Cue:
    """The cue for trying a past turn again. It offers the notebook, but no hints."""
    view = decision.view
    scene = Scene.of(sitting, decision.game, view.public, (view.seat,))._replace(kind=Kind.PRACTICE)
    offers = frozenset((Offer.CONFIRM, Offer.NOTEBOOK, Offer.HIDE_HAND))
    return Cue(Stage.TURN, scene, offers, onward_keys=(), seat=view.seat, view=view, alone=True)


def played_on(sitting: Sitting, decision: Decision, move: Move) -> Sitting:
    """A new practice game that branches from a past turn, with `move` played at that turn.

    The seat that made the decision is played by a person, and bots take all the other seats.
    """
    seat = decision.view.seat
    match = sitting.match.rewound(decision.game, decision.view.public.turn).play(seat, move)
    players = [
        each if each.bot else each._replace(bot=_STAND_IN, stand_in=True)
        for each in sitting.players
    ]
    players[seat] = Player(players[seat].name, help=players[seat].help)
    return Sitting(match, tuple(players), sitting.bot_seed, now(), now(), seat, kind=Kind.PRACTICE)
