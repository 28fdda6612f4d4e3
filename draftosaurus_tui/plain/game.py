"""Tells each of the director's cues, and carries each offer taken back to it."""

from collections.abc import Sequence
from functools import partial

from draftosaurus_tui.plain.answers import Lookups
from draftosaurus_tui.plain.console import Console, Wiped
from draftosaurus_tui.plain.listener import Listener, Prompt, Taken
from draftosaurus_tui.plain.menu import ask_for_text, choose, pick
from draftosaurus_tui.plain.reading.phrase import Phrase
from draftosaurus_tui.plain.reading.request import not_understood
from draftosaurus_tui.plain.reading.vocabulary import Unclear
from draftosaurus_tui.plain.results import results
from draftosaurus_tui.plain.turn import TypedTurn
from draftosaurus_tui.plain.words import table as told
from draftosaurus_tui.plain.words import typed
from draftosaurus_tui.plain.words.spellings import Command, Marker
from draftosaurus_tui.plain.words.turn import coached, move_made
from draftosaurus_tui.table.cue import SEAT_CHANGES, Cue, HelpChange, Offer, Renaming
from draftosaurus_tui.table.director import Director
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.seating import with_player
from draftosaurus_tui.words import coach
from draftosaurus_tui.words.home import left_told
from draftosaurus_tui.words.news import taken_back
from draftosaurus_tui.words.players import name_problem, seat_changes, what_to_change, which_help
from draftosaurus_tui.words.setup import help_options
from rules.formats.names import BadName


class TypedGame:
    """One game in lines of text."""

    def __init__(self, console: Console, director: Director) -> None:
        self._console, self._director = console, director
        # It waits until the terminal has been wiped.
        self._welcome = told.welcome(director.cue().scene)
        self._tips_given: set[str] = set()
        self._last_seat: int | None = None

    def play(self) -> None:
        """Play until the game is left, or its results are."""
        director = self._director
        while not director.left and director.cue().stage is not Stage.RESULTS:
            self._step(director.cue())
        if not director.left:
            results(self._console, director.sitting, just_played=True)

    def _step(self, cue: Cue) -> None:
        console, director = self._console, self._director
        try:
            if cue.stage is Stage.TURN and cue.secret:
                console.begin_secret()
            elif cue.stage is Stage.HANDOVER or cue.secret:
                console.drop_typed_ahead()
            if cue.stage is Stage.HANDOVER and console.can_wipe:
                console.wipe()
            console.say(*self._welcome)
            self._welcome = []
            try:
                self._tell(cue)
            except Taken as taken:
                self._take_up(taken.offer, cue)
            if director.left or director.cue().view != cue.view:
                console.end_secret()
        except Wiped:
            if Offer.HIDE_HAND in director.offers():
                director.take(Offer.HIDE_HAND)

    def _tell(self, cue: Cue) -> None:
        console, director, scene = self._console, self._director, cue.scene
        took_back = taken_back(scene.names, scene.took_back)
        match cue.stage:
            case Stage.HANDOVER:
                console.say(*self._new_tips(cue))
                self._hand_over(cue, [took_back, told.hand_over(cue)])
            case Stage.TURN:
                self._turn(cue)
            case Stage.ALL_PICKED:
                self._wait_for_enter(
                    cue, [took_back, told.all_picked()], told.enter_for_the_picks()
                )
                director.take(Offer.REVEAL)
            case Stage.WAITING:
                console.wait_until(lambda: director.cue().stage is not Stage.WAITING)
            case Stage.REVEAL:
                assert cue.reveal
                lines = [*told.reveal_told(scene, cue.reveal), told.what_comes(scene, cue.reveal)]
                if cue.rings:
                    console.ring()
                self._go_on(cue, [*lines, coached(*coach.answers(scene, cue.reveal))])
            case Stage.STANDING:
                assert cue.result
                self._go_on(cue, told.standing_told(scene.names, cue.result))
            case Stage.OPENING:
                self._go_on(cue, [told.season_opens(scene)])

    def _new_tips(self, cue: Cue) -> list[str]:
        new = {tip: words for tip, words in told.tips(cue).items() if tip not in self._tips_given}
        self._tips_given.update(new)
        return [*new.values()]

    def _hand_over(self, cue: Cue, lines: Sequence[str]) -> None:
        """Only the seat's number shows the hand, since Enter is also how a line is heard again."""
        seat = cue.seat or 0

        def is_the_number(phrase: Phrase) -> None:
            if [term.number for term in phrase.terms] != [seat + 1]:
                raise Unclear(*lines)

        question = told.number_for_the_hand(cue.scene, seat)
        self._console.say(*lines)
        self._listener(cue).ask(Prompt(lambda: question, is_the_number, lambda: lines))
        self._director.take(Offer.SHOW_HAND)

    def _turn(self, cue: Cue) -> None:
        console, director = self._console, self._director
        assert cue.view
        if self._last_seat not in (None, cue.seat):
            console.forget_lines()
        self._last_seat = cue.seat
        console.say(*self._new_tips(cue))
        move = TypedTurn(console, director, self._lookups()).ask_for_the_move()
        director.take(Offer.CONFIRM, move)
        console.catch_up()
        if director.cue().stage not in (Stage.WAITING, Stage.REVEAL):
            console.say(move_made(cue.view, move))

    def _go_on(self, cue: Cue, lines: Sequence[str]) -> None:
        """Say the lines. They need no answer, unless a secret turn is about to erase them."""
        if cue.secret and self._console.can_wipe:
            self._wait_for_enter(cue, lines, told.enter_to_go_on())
        else:
            self._console.say(*lines)
        self._director.take(Offer.GO_ON)

    def _wait_for_enter(self, cue: Cue, lines: Sequence[str], question: str) -> None:
        listener = self._listener(cue)

        def is_next(phrase: Phrase) -> None:
            if not phrase.has(Marker.NEXT):
                raise not_understood(phrase, listener.lexicon, typed.try_help())

        def go_on() -> None:
            """The answer is only that one has been given."""

        self._console.say(*lines)
        listener.ask(
            Prompt(lambda: question, is_next, lambda: lines, go_on, lambda: {Command.YES: go_on})
        )

    def _listener(self, cue: Cue) -> Listener:
        return Listener(self._console, cue, self._lookups())

    def _lookups(self) -> Lookups:
        return {Command.LAST: lambda _seat: self._last_reveal() or [told.nothing_yet()]}

    def _last_reveal(self) -> list[str]:
        return [line for last in self._director.reveals()[-1:] for line in told.reveal_told(*last)]

    def _take_up(self, offer: Offer, cue: Cue) -> None:
        console, director = self._console, self._director
        if offer in SEAT_CHANGES:
            self._change_a_player(cue)
        elif question := director.question(offer):
            console.ask(question, partial(director.take, offer))
        else:
            console.hide_secrets()
            director.take(offer)
        if director.left:
            console.warn(left_told(saved=director.is_saved()))

    def _change_a_player(self, cue: Cue) -> None:
        console, director = self._console, self._director
        match choose(console, what_to_change(), seat_changes(cue)):
            case Offer.RETURN_SEAT, int(seat):
                players = with_player(cue.scene.players, seat, bot=None)
                if console.can_play(players, open_hands=director.sitting.open_hands):
                    director.take(Offer.RETURN_SEAT, seat)
                else:
                    console.say(typed.needs_wiping())
            case Offer.CHANGE_HELP, int(seat):
                if chosen := pick(console, which_help(cue.scene.name(seat)), help_options()):
                    director.take(Offer.CHANGE_HELP, HelpChange(seat, chosen.value))
            case Offer.RENAME, int(seat):
                while name := ask_for_text(console, told.new_name(cue.scene.name(seat))):
                    try:
                        director.take(Offer.RENAME, Renaming(seat, name))
                    except BadName as error:
                        console.say(name_problem(error))
                    else:
                        return
