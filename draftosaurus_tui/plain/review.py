"""The review: each player's story, and another try at any of their turns."""

from collections.abc import Callable, Sequence
from functools import partial

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.console import Console
from draftosaurus_tui.plain.listener import Listener, Lookups, Taken
from draftosaurus_tui.plain.menu import choose, offer, read_out
from draftosaurus_tui.plain.move import ask_for_a_move
from draftosaurus_tui.table.cue import Offer
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.table.replay import played_on, retry_cue, reveals
from draftosaurus_tui.words import spoken_review as told
from draftosaurus_tui.words.spoken_table import nothing_yet, picks_told
from draftosaurus_tui.words.spoken_turn import notes_told, opening
from draftosaurus_tui.words.story import thinking, worth_telling
from draftosaurus_tui.words.verdicts import challenge, try_told, verdict_told
from rules.moves import Move
from rules.review.verdicts import Judged, every_move, judged
from rules.sitting import Sitting


def review(console: Console, sitting: Sitting) -> None:
    found, names = console.window.review(sitting), player_names(sitting.players)
    if found.progress < 1:
        console.say(thinking())
        console.wait_until(lambda: found.progress == 1)
    players = {name: partial(_player, console, sitting, seat) for seat, name in enumerate(names)}
    offer(console, _("Review"), players)


def _player(console: Console, sitting: Sitting, seat: int) -> None:
    names, games = player_names(sitting.players), len(sitting.match.games)
    reports = console.window.review(sitting).reports
    console.say(*told.report_told(seat, reports, names, sitting.match.result()))

    def moments(turns: Sequence[Judged]) -> dict[str, Callable[[], object]]:
        return {
            told.turn_label(turn, games): _Moment(console, sitting, turn).open for turn in turns
        }

    every_turn = partial(offer, console, told.every_turn(), moments(reports[seat].turns))
    worst = moments(worth_telling(reports[seat]))
    offer(console, names[seat], worst | {told.every_turn(): every_turn})


class _Moment:
    """One turn. A poor move's better one is told only when it is found or asked for."""

    def __init__(self, console: Console, sitting: Sitting, turn: Judged) -> None:
        self._console, self._sitting, self._turn = console, sitting, turn
        self._cue, self._names = retry_cue(sitting, turn.decision), player_names(sitting.players)
        self._new_move: Move | None = None

    def open(self) -> None:
        console, turn, listed = self._console, self._turn, True
        console.say(*self._opening(), told.played(turn), verdict_told(turn))
        while True:
            actions = {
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

    def _last(self) -> list[str]:
        game, number = self._turn.when
        before = reveals(self._sitting.match.games[game])[:number]
        return picks_told(self._cue.scene, before[-1], scores=True) if before else [nothing_yet()]

    def _try_again(self) -> None:
        console, turn = self._console, self._turn
        cue = self._cue._replace(offers=self._cue.offers - {Offer.HIDE_HAND})
        notes = partial(notes_told, turn.decision.view, self._names)
        listener = Listener(console, cue, Lookups(self._last, notes), way_back=True)
        console.say(challenge(turn))
        try:
            self._new_move = ask_for_a_move(listener, self._opening()[1:])
        except Taken:
            return
        think = partial(judged, turn.decision, self._new_move)
        new: Judged = console.wait_for(partial(console.window.background.ask, think, urgent=True))
        console.window.review(self._sitting).tried(turn, new)
        console.say(verdict_told(new), try_told(turn, new))

    def _answer(self) -> None:
        self._console.window.review(self._sitting).show_answer(self._turn)
        self._console.say(*told.answer(self._turn, self._names))

    def _every_move(self) -> None:
        console, think = self._console, partial(every_move, self._turn)
        console.say(thinking())
        forecasts = console.wait_for(partial(console.window.background.ask, think, urgent=True))
        console.window.review(self._sitting).show_answer(self._turn)
        read_out(console, [told.forecast_told(self._turn, each) for each in forecasts])

    def _play_on(self) -> None:
        assert self._new_move
        self._console.window.play(played_on(self._sitting, self._turn.decision, self._new_move))
