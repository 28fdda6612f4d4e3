"""The review in plain mode: why each player won or lost, and another try at any of their turns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.listener import Listener, Taken
from draftosaurus_tui.plain.menu import choose, read_out, run_menu
from draftosaurus_tui.plain.move import ask_for_a_move
from draftosaurus_tui.plain.words import review as told
from draftosaurus_tui.plain.words.public import nothing_yet, reveal_told
from draftosaurus_tui.plain.words.spellings import Command
from draftosaurus_tui.plain.words.turn import notes_told, opening
from draftosaurus_tui.program.puzzles import Puzzles
from draftosaurus_tui.program.replay import played_on, retry_cue
from draftosaurus_tui.table.cue import Offer
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.table.scene import reveals
from draftosaurus_tui.words.looking_back.careers import puzzles_left
from draftosaurus_tui.words.looking_back.story import thinking, worth_telling
from draftosaurus_tui.words.looking_back.verdicts import challenge, try_told, verdict_told
from draftosaurus_tui.words.phrases import sentence
from rules.moves import Move
from rules.review.verdicts import Judged, every_move
from rules.sitting import Sitting


def review(console: Console, sitting: Sitting) -> None:
    """Wait for a game's review to be worked out, and offer a menu of its players."""
    found, names = console.lobby.review(sitting), player_names(sitting.players)
    if found.progress < 1:
        console.say(thinking())
        console.wait_until(lambda: found.progress == 1)
    players = {name: partial(_player, console, sitting, seat) for seat, name in enumerate(names)}
    run_menu(console, _("Review"), players)


def _player(console: Console, sitting: Sitting, seat: int) -> None:
    names, games = player_names(sitting.players), len(sitting.match.games)
    reports = console.lobby.review(sitting).reports
    console.say(*told.report_told(seat, reports, names, sitting.match.result()))

    def moments(turns: Sequence[Judged]) -> dict[str, Callable[[], object]]:
        return {
            told.turn_label(turn, games): _Moment(console, sitting, turn).open for turn in turns
        }

    every_turn = partial(run_menu, console, told.every_turn_label(), moments(reports[seat].turns))
    worst = moments(worth_telling(reports[seat]))
    run_menu(console, names[seat], worst | {told.every_turn_label(): every_turn})


def deal_puzzles(console: Console, puzzles: Puzzles) -> None:
    """Set the puzzles one after another, until all are solved or the player goes back."""
    while dealt := puzzles.deal():
        console.say(sentence(puzzles_left(puzzles.unsolved)))
        if not _Moment(console, *dealt).as_a_puzzle():
            return
    console.say(puzzles_left(0))


def _give_up() -> NoReturn:
    raise Taken(Offer.LEAVE)


class _Moment:
    """One reviewed turn, which the player can hear, try again, or solve as a puzzle.

    The better move is not told until the player finds it or asks for it.
    """

    def __init__(self, console: Console, sitting: Sitting, turn: Judged) -> None:
        self._console, self._sitting, self._turn = console, sitting, turn
        self._cue, self._names = retry_cue(sitting, turn.decision), player_names(sitting.players)
        self._new_move: Move | None = None

    def open(self) -> None:
        """Say the turn and its verdict, and offer its menu until the player goes back."""
        console, turn, listed = self._console, self._turn, True
        console.say(*self._opening(), told.played_move_told(turn), verdict_told(turn))
        while True:
            actions: dict[Callable[[], object], str] = {
                self._try_again: _("Try again"),
                self._answer: _("Answer"),
                self._every_move: _("Moves"),
            }
            if self._new_move:
                actions[self._play_on] = _("Play on")
            title = told.spoken_turn_name(turn, len(self._sitting.match.games))
            had_tried = self._new_move is not None
            if not (action := choose(console, title, actions, listed=listed, back=True)):
                return
            action()
            listed = had_tried != (self._new_move is not None)

    def _opening(self) -> list[str]:
        return opening(self._turn.decision.view, self._cue.scene)

    def _last(self, _seat: int | None) -> list[str]:
        """The reply to the `last` command: the reveal that came before this turn."""
        game, number = self._turn.when
        before = reveals(self._sitting.match.games[game])[:number]
        return reveal_told(self._cue.scene, before[-1]) if before else [nothing_yet()]

    def as_a_puzzle(self) -> bool:
        """Try the turn until it is solved or passed over. Returns whether to deal another."""
        console, turn = self._console, self._turn
        console.say(self._opening()[0], told.played_move_told(turn))
        if not self._try_again():
            return False
        while not console.lobby.review(self._sitting).is_solved(turn):
            actions = {_("Try again"): self._try_again, _("Answer"): self._answer}
            labels = {label: label for label in (*actions, _("Next"))}
            if (label := choose(console, _("Puzzles"), labels, back=True)) not in actions:
                return bool(label)
            actions[label]()
        return True

    def _try_again(self) -> bool:
        """Ask for another move, and judge it. Returns whether one was made."""
        console, turn = self._console, self._turn
        cue = self._cue._replace(offers=self._cue.offers - {Offer.HIDE_HAND})
        notes = notes_told(turn.decision.view, self._names)
        listener = Listener(
            console, cue, {Command.LAST: self._last, Command.NOTES: lambda _: notes}
        )
        console.say(challenge(turn), *self._opening()[1:])
        try:
            self._new_move = ask_for_a_move(listener, self._opening, {Command.BACK: _give_up})
        except Taken:
            return False
        review, background = console.lobby.review(self._sitting), console.lobby.background
        new: Judged = console.wait_for(partial(review.try_again, turn, self._new_move, background))
        console.say(verdict_told(new), try_told(turn, new))
        return True

    def _answer(self) -> None:
        self._console.lobby.review(self._sitting).show_answer(self._turn)
        self._console.say(*told.best_move_told(self._turn, self._names))

    def _every_move(self) -> None:
        console, think = self._console, partial(every_move, self._turn)
        console.say(thinking())
        forecasts = console.wait_for(partial(console.lobby.background.ask, think, urgent=True))
        console.lobby.review(self._sitting).show_answer(self._turn)
        read_out(console, [told.forecast_told(self._turn, each) for each in forecasts])

    def _play_on(self) -> None:
        assert self._new_move
        self._console.lobby.play(played_on(self._sitting, self._turn.decision, self._new_move))
