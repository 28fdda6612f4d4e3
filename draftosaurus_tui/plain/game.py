"""Playing a game in plain mode: each of the director's cues is said, and answered by typing."""

from collections.abc import Sequence
from functools import partial

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.answers import Lookups
from draftosaurus_tui.plain.lines.console import Console, Wiped
from draftosaurus_tui.plain.listener import Listener, Prompt, Taken
from draftosaurus_tui.plain.menu import ask_for_text, choose, choose_option
from draftosaurus_tui.plain.reading.phrase import Phrase
from draftosaurus_tui.plain.reading.request import not_understood
from draftosaurus_tui.plain.reading.vocabulary import Unclear
from draftosaurus_tui.plain.results import results, results_told
from draftosaurus_tui.plain.turn import TypedTurn
from draftosaurus_tui.plain.words import public as told
from draftosaurus_tui.plain.words import typed
from draftosaurus_tui.plain.words.spellings import Command, Marker
from draftosaurus_tui.plain.words.turn import coached, move_made
from draftosaurus_tui.table.cue import SEAT_CHANGES, Cue, HelpChange, Offer, Renaming
from draftosaurus_tui.table.director import Director
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.seating import with_player
from draftosaurus_tui.words.choosing.home import left_told
from draftosaurus_tui.words.choosing.players import (
    name_problem,
    seat_changes,
    what_to_change,
    which_help,
)
from draftosaurus_tui.words.choosing.setup import help_options
from draftosaurus_tui.words.learning import coach
from draftosaurus_tui.words.playing.between_turns import onward_prompt
from draftosaurus_tui.words.playing.news import taken_back
from rules.formats.names import BadName


class TypedGame:
    """Plays one game in plain mode.

    With `beside_screens`, the game belongs to the screens, and this plays only the cues that are
    for its plain seats.
    """

    def __init__(
        self, console: Console, director: Director, *, beside_screens: bool = False
    ) -> None:
        self._console, self.director = console, director
        self._beside_screens = beside_screens
        # The welcome is held back until the first step has wiped the terminal, which would erase
        # it.
        self._welcome = told.welcome(director.cue().scene)
        self._tips_given: set[str] = set()
        self._last_seat: int | None = None
        # When the reveals are shown on the screens, this counts how many each plain seat has heard.
        self._reveals_heard: dict[int, int] = {}

    def play(self) -> None:
        """Play until the player leaves the game or its results, or a cue is for the screens."""
        director = self.director
        while not director.left and ((cue := director.cue()).in_lines or not self._beside_screens):
            if cue.stage is Stage.RESULTS:
                self._results(cue)
                return
            self._step(cue)

    @property
    def _is_mixed(self) -> bool:
        """Whether someone at this table uses the screens. If so, the reveals are shown there."""
        people = (player for player in self.director.sitting.players if not player.bot)
        return self._beside_screens and not all(player.plain for player in people)

    def _results(self, cue: Cue) -> None:
        console, director = self._console, self.director
        if self._is_mixed:
            lines = [*self._missed(self._last_seat), *results_told(console, director.sitting)]
            self._wait_for_enter(cue, lines, told.enter_for_the_screens())
        else:
            results(console, director.sitting, just_played=True)
        if Offer.GO_ON in director.offers() and not director.left:
            director.take(Offer.GO_ON)

    def _missed(self, seat: int | None) -> list[str]:
        """The lines for what the screens have shown since this plain seat's last turn.

        They tell each reveal, and Summer's count if Winter is just beginning. The reveals are then
        noted as heard.
        """
        reveals, lines = self.director.reveals(), []
        heard = min(self._reveals_heard.get(seat or 0, len(reveals) - 1), len(reveals))
        self._reveals_heard[seat or 0] = len(reveals)
        for scene, reveal in reveals[max(0, heard) :]:
            lines += [*told.reveal_told(scene, reveal), coached(*coach.answers(scene, reveal))]
        scene = self.director.cue().scene
        if lines and scene.carried and not scene.public.turn:
            summer = self.director.sitting.match.games[0].result()
            lines += [*told.standing_told(scene.names, summer), told.season_opens(scene)]
        return lines

    def _step(self, cue: Cue) -> None:
        """Play one cue, wiping the terminal before and after it as secret hands require."""
        console, director = self._console, self.director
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
        console, director, scene = self._console, self.director, cue.scene
        took_back = taken_back(scene.names, scene.took_back)
        match cue.stage:
            case Stage.HANDOVER:
                console.say(*self._new_tips(cue))
                self._hand_over(cue, [took_back, told.hand_over(cue)])
            case Stage.TURN:
                self._turn(cue)
            case Stage.ALL_PICKED:
                self._wait_for_enter(
                    cue, [took_back, told.all_picked()], _("Press Enter for the picks.")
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
        """Say a hand-over's lines, and show the hand when the player types their seat's number.

        Enter alone does not show the hand, because Enter is also the way to hear the lines again.
        """
        seat = cue.seat or 0

        def is_the_number(phrase: Phrase) -> None:
            if [term.number for term in phrase.terms] != [seat + 1]:
                raise Unclear(*lines)

        question = told.number_for_the_hand(cue.scene, seat)
        self._console.say(*lines)
        self._listener(cue).ask(Prompt(lambda: question, is_the_number, lambda: lines))
        self.director.take(Offer.SHOW_HAND)

    def _turn(self, cue: Cue) -> None:
        console, director = self._console, self.director
        assert cue.view
        if self._last_seat not in (None, cue.seat):
            console.forget_lines()
        self._last_seat = cue.seat
        console.say(*self._missed(cue.seat) if self._is_mixed else (), *self._new_tips(cue))
        move = TypedTurn(console, director, self._lookups()).ask_for_the_move()
        director.take(Offer.CONFIRM, move)
        console.catch_up()
        if self._is_mixed or director.cue().stage not in (Stage.WAITING, Stage.REVEAL):
            console.say(move_made(cue.view, move))
        if self._is_mixed:
            console.end_secret()
            self._take_leave(director.cue())

    def _take_leave(self, cue: Cue) -> None:
        """End a plain seat's turn. The pick can still be taken back, as at any hand-over."""
        cue = cue._replace(view=None, offers=cue.offers & {Offer.TAKE_BACK})
        question = onward_prompt() if cue.in_lines else told.enter_for_the_screens()
        self._wait_for_enter(cue, [told.headphones_off(cue)], question)

    def _go_on(self, cue: Cue, lines: Sequence[str]) -> None:
        """Say the lines and go on. Wait for Enter first if a secret turn is about to erase them."""
        if cue.secret and self._console.can_wipe:
            self._wait_for_enter(cue, lines, onward_prompt())
        else:
            self._console.say(*lines)
        self.director.take(Offer.GO_ON)

    def _wait_for_enter(self, cue: Cue, lines: Sequence[str], question: str) -> None:
        listener = self._listener(cue)

        def is_next(phrase: Phrase) -> None:
            if not phrase.has(Marker.NEXT):
                raise not_understood(phrase, listener.lexicon, typed.try_help())

        def go_on() -> None:
            """Accept Enter or a yes. There is no value to return."""

        self._console.say(*lines)
        listener.ask(
            Prompt(lambda: question, is_next, lambda: lines, go_on, lambda: {Command.YES: go_on})
        )

    def _listener(self, cue: Cue) -> Listener:
        return Listener(self._console, cue, self._lookups())

    def _lookups(self) -> Lookups:
        return {Command.LAST: lambda _seat: self._last_reveal() or [told.nothing_yet()]}

    def _last_reveal(self) -> list[str]:
        return [line for last in self.director.reveals()[-1:] for line in told.reveal_told(*last)]

    def _take_up(self, offer: Offer, cue: Cue) -> None:
        """Carry out an offer that the player chose by a command, after any question it needs."""
        console, director = self._console, self.director
        if offer in SEAT_CHANGES:
            self._change_a_player(cue)
        elif question := director.question(offer):
            console.ask(question, partial(director.take, offer))
        else:
            console.hide_secrets()
            director.take(offer)
        # A game that belongs to the screens goes back to the home screen, which gives this notice
        # itself.
        if director.left and not self._beside_screens:
            console.warn(left_told(saved=director.is_saved()))

    def _change_a_player(self, cue: Cue) -> None:
        console, director = self._console, self.director
        match choose(console, what_to_change(), seat_changes(cue)):
            case Offer.RETURN_SEAT, int(seat):
                players = with_player(cue.scene.players, seat, bot=None)
                if console.can_play(players, open_hands=director.sitting.open_hands):
                    director.take(Offer.RETURN_SEAT, seat)
                else:
                    console.say(typed.needs_wiping())
            case Offer.CHANGE_HELP, int(seat):
                if chosen := choose_option(
                    console, which_help(cue.scene.name(seat)), help_options()
                ):
                    director.take(Offer.CHANGE_HELP, HelpChange(seat, chosen.value))
            case Offer.RENAME, int(seat):
                while name := ask_for_text(console, told.new_name(cue.scene.name(seat))):
                    try:
                        director.take(Offer.RENAME, Renaming(seat, name))
                    except BadName as error:
                        console.say(name_problem(error))
                    else:
                        return
