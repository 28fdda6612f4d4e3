"""Tells each of the director's cues, and carries each offer taken back to it."""

from collections.abc import Sequence

from draftosaurus_tui.plain.console import Console, Wiped
from draftosaurus_tui.plain.listener import Listener, Lookups, Taken
from draftosaurus_tui.plain.menu import ask_for_text, choose, confirm, pick
from draftosaurus_tui.plain.move import ask_for_a_move
from draftosaurus_tui.plain.results import results
from draftosaurus_tui.plain.vocabulary import Unclear
from draftosaurus_tui.table.cue import SEAT_CHANGES, Answer, Cue, HelpChange, Offer, Renaming
from draftosaurus_tui.table.director import Director
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.replay import reveals
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.table.seating import has_secrets, with_player
from draftosaurus_tui.words import coach, spoken_table, spoken_turn
from draftosaurus_tui.words import typed as said
from draftosaurus_tui.words.home import left_told
from draftosaurus_tui.words.news import news, taken_back
from draftosaurus_tui.words.players import name_problem, seat_changes, what_to_change, which_help
from draftosaurus_tui.words.questions import asked
from draftosaurus_tui.words.setup import help_options
from rules.formats.names import BadName


class TypedGame:
    def __init__(self, console: Console, director: Director) -> None:
        self._console, self._director = console, director
        self._settings = console.window.settings
        # It waits until the terminal has been wiped.
        self._welcome = spoken_table.welcome(director.cue().scene)
        self._last_seat: int | None = None

    def play(self) -> None:
        """Until it is left, or its results are."""
        console, director = self._console, self._director
        while not director.left and director.table.stage is not Stage.RESULTS:
            try:
                self._step(director.cue())
            except Wiped:
                if Offer.HIDE_HAND in director.offers():
                    director.take(Offer.HIDE_HAND)
        if director.left:
            console.clear_secrets()
        else:
            console.guarded = False
            results(console, director.table.sitting, just_played=True)

    def _step(self, cue: Cue) -> None:
        console, sitting = self._console, self._director.table.sitting
        secret = has_secrets(sitting.players, open_hands=sitting.open_hands)
        # A table that has just lost its second person still has a hand-over, and one last wipe.
        console.guarded |= secret
        if cue.stage is Stage.HANDOVER or (console.guarded and cue.stage is not Stage.TURN):
            console.drop_typed_ahead()
        if console.guarded and cue.stage in (Stage.HANDOVER, Stage.ALL_PICKED):
            console.wipe()
        console.guarded = secret
        console.say(*self._welcome)
        self._welcome = []
        try:
            self._tell(cue, Listener(console, cue, Lookups(self._last, self._notes, self._hints)))
        except Taken as taken:
            self._take_up(taken.offer, cue)

    def _tell(self, cue: Cue, listener: Listener) -> None:
        console, scene = self._console, cue.scene
        tips = spoken_table.tips(cue) if self._settings.tips else []
        match cue.stage:
            case Stage.HANDOVER:
                name = scene.name(cue.seat or 0)
                lines = [
                    *tips,
                    taken_back(scene.names, scene.took_back),
                    spoken_table.hand_over(cue),
                ]
                self._wait_for_enter(listener, lines, spoken_table.enter_for_the_hand(name))
                self._director.take(Offer.SHOW_HAND)
            case Stage.TURN:
                assert cue.view
                if self._last_seat not in (None, cue.seat):
                    console.forget_lines()
                self._last_seat = cue.seat
                console.say(*tips)
                opening = spoken_turn.opening(cue.view, scene)
                move = ask_for_a_move(listener, opening)
                self._director.take(Offer.CONFIRM, move)
                console.catch_up()
                console.say(spoken_turn.move_made(cue.view, move))
            case Stage.ALL_PICKED:
                lines = [taken_back(scene.names, scene.took_back), spoken_table.all_picked()]
                self._wait_for_enter(listener, lines, spoken_table.enter_for_the_picks())
                self._director.take(Offer.REVEAL)
            case Stage.WAITING:
                console.wait_until(lambda: self._director.table.stage is not Stage.WAITING)
            case Stage.REVEAL:
                assert cue.reveal
                lines = [*self._told(scene, cue.reveal), spoken_table.what_comes(scene, cue.reveal)]
                lines.append(spoken_turn.coached(*coach.answers(scene, cue.reveal)))
                if self._settings.bell:
                    console.ring()
                self._go_on(listener, lines)
            case Stage.STANDING:
                assert cue.result
                self._go_on(listener, spoken_table.standing_told(scene.names, cue.result))
            case Stage.OPENING:
                self._go_on(listener, [spoken_table.season_opens(scene)])

    def _go_on(self, listener: Listener, lines: Sequence[str]) -> None:
        """It needs no answer, unless a wipe is about to take it away."""
        if self._console.guarded:
            self._wait_for_enter(listener, lines, spoken_table.enter_to_go_on())
        else:
            self._console.say(*lines)
        self._director.take(Offer.GO_ON)

    def _wait_for_enter(self, listener: Listener, lines: Sequence[str], question: str) -> None:
        def empty(words: list[str]) -> None:
            if words:
                raise Unclear(said.not_understood(" ".join(words), [], said.try_help()))

        self._console.say(*lines)
        listener.ask(question, empty)

    def _told(self, scene: Scene, reveal: Reveal) -> list[str]:
        scores = self._settings.running_scores
        picks = spoken_table.picks_told(scene, reveal, scores=scores)
        return [*picks, *news(scene, reveal)]

    def _last(self) -> list[str]:
        """It is found from the game, so it is right after an undo and after a resume."""
        cue = self._director.cue()
        reveal = cue.reveal or next(reversed(reveals(self._director.table.match.game)), None)
        return self._told(cue.scene, reveal) if reveal else [spoken_table.nothing_yet()]

    def _notes(self) -> list[str]:
        self._director.take(Offer.NOTEBOOK)
        cue = self._director.cue()
        assert cue.view
        return spoken_turn.notes_told(cue.view, cue.scene.names)

    def _hints(self) -> list[str]:
        director = self._director
        director.take(Offer.HINT)
        self._console.wait_until(lambda: director.cue().hints)
        cue = director.cue()
        assert cue.view
        return spoken_turn.hints_told(cue.view, cue.scene.names, cue.hints)

    def _take_up(self, offer: Offer, cue: Cue) -> None:
        answer: Answer = None
        if offer in SEAT_CHANGES:
            self._change_a_player(cue)
            return
        if question := self._director.question(offer):
            answer = confirm(self._console, asked(question, cue))
            if answer is None:
                return
        if offer is Offer.HIDE_HAND:
            self._console.wipe()
        if offer is Offer.LEAVE:
            self._console.window.retry_saves()
            self._console.warn(left_told(saved=not self._director.save.failure))
        self._director.take(offer, answer)

    def _change_a_player(self, cue: Cue) -> None:
        console, director = self._console, self._director
        match choose(console, what_to_change(), seat_changes(cue)):
            case Offer.RETURN_SEAT, int(seat):
                sitting = director.table.sitting
                players = with_player(sitting.players, seat, bot=None)
                if console.can_play(players, open_hands=sitting.open_hands):
                    director.take(Offer.RETURN_SEAT, seat)
                else:
                    console.say(said.needs_wiping())
            case Offer.CHANGE_HELP, int(seat):
                if chosen := pick(console, which_help(cue.scene.name(seat)), help_options()):
                    director.take(Offer.CHANGE_HELP, HelpChange(seat, chosen.value))
            case Offer.RENAME, int(seat):
                while name := ask_for_text(console, spoken_table.new_name(cue.scene.name(seat))):
                    try:
                        director.take(Offer.RENAME, Renaming(seat, name))
                    except BadName as error:
                        console.say(name_problem(error))
                    else:
                        return
