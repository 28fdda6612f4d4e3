"""One sitting from its first hand to its results, for the screens or for lines of text."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from draftosaurus_tui.background import Background
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.storage.settings import Settings
from draftosaurus_tui.table.coaching import Coaching
from draftosaurus_tui.table.cue import Answer, Cue, HelpChange, Offer, Renaming
from draftosaurus_tui.table.evening import Evening
from draftosaurus_tui.table.flow import Stage, Table
from draftosaurus_tui.table.question import Matter, Question
from draftosaurus_tui.table.scene import Reveal, Scene, reveals
from rules.bots import decide
from rules.bots.hints import Hint, explained_hints
from rules.moves import Move
from rules.sides import Side
from rules.sitting import Kind, Player, Sitting
from rules.view import View


class Director:
    """`cue` says what there is to show and what is on offer, and `take` takes an offer up."""

    def __init__(
        self,
        sitting: Sitting,
        save: Save,
        background: Background,
        evening: Evening,
        home: Path,
        settings: Settings,
    ) -> None:
        self.table, self.save = Table(sitting, save.keep), save
        self._background, self._evening = background, evening
        self._settings = settings
        self._results_heard = False
        self._wins = evening.wins(sitting)
        # Called when the cue has changed by itself: a bot's pick, hints or a lesson have come.
        self.on_change: Callable[[], object] = lambda: None
        # Called with the players as they were and as they are, after a change of name or help.
        self.on_correction: Callable[[Sequence[Player], Sequence[Player]], object] = lambda *_: None
        # Called from the last reveal on, with the finished sitting.
        self.on_finish: Callable[[Sitting], object] = lambda _sitting: None
        self.left = False
        self._coaching = Coaching(home, background, self._lesson_ready)
        self._thinking: list[View] = []
        self._hints: dict[View, tuple[Hint, ...]] = {}
        self._follow_up()

    @property
    def sitting(self) -> Sitting:
        return self.table.sitting

    def cue(self) -> Cue:
        table, stage = self.table, self.table.stage
        scene = table.scene()._replace(running_scores=self._settings.running_scores)
        cue = Cue(stage, scene, self.offers(), table.onward_keys)
        cue = cue._replace(alone=table.alone, secret=table.secret, wins=self._wins)
        cue = cue._replace(in_lines=self._is_for_a_plain_seat())
        match stage:
            case Stage.HANDOVER:
                tips = () if cue.scene.public.turn else self._tips()
                return cue._replace(seat=table.seat, passing=table.passing, tips=tips)
            case Stage.TURN:
                view = table.view()
                # With no hand-over to hold them all, the tips come one a turn.
                tips = () if table.goes_round else self._tips()[view.public.turn :][:1]
                hints = self._hints.get(view, ())
                lesson = self._coaching.lesson(table.sitting, view)
                return cue._replace(
                    seat=view.seat, view=view, hints=hints, lesson=lesson, tips=tips
                )
            case Stage.REVEAL:
                return cue._replace(reveal=table.last_reveal, rings=self._settings.bell)
            case Stage.STANDING | Stage.OPENING:
                return cue._replace(result=table.match.games[0].result())
        return cue

    def offers(self) -> frozenset[Offer]:
        table, stage, scene = self.table, self.table.stage, self.table.scene()
        turn, hand_over = stage is Stage.TURN, stage is Stage.HANDOVER
        players = table.sitting.players
        helped = turn and players[table.seat].gets_hints
        # Another person may need the laptop for these, so never over a hand that is secret.
        shareable = not ((turn and table.goes_round) or table.match.is_over)
        # A try at the deal of the day is noted under the name that it began with.
        named = not table.sitting.daily and any(player.has_person for player in players)
        # A try at the deal of the day has no hints.
        helpable = not table.sitting.daily and bool(table.people)
        hears_results = stage is Stage.RESULTS and self._is_for_a_plain_seat()
        offered = {
            Offer.SHOW_HAND: hand_over,
            Offer.HIDE_HAND: turn and table.secret,
            Offer.CONFIRM: turn,
            Offer.HINT: helped,
            Offer.NOTEBOOK: helped,
            Offer.REVEAL: stage is Stage.ALL_PICKED,
            Offer.GO_ON: stage in (Stage.REVEAL, Stage.STANDING, Stage.OPENING) or hears_results,
            Offer.TAKE_BACK: table.can_take_back,
            Offer.UNDO: table.can_undo and (turn or stage is Stage.REVEAL),
            Offer.GIVE_SEAT: hand_over or (turn and not (table.goes_round or table.alone)),
            Offer.RETURN_SEAT: shareable and any(player.stand_in for player in players),
            Offer.RENAME: shareable and named,
            Offer.CHANGE_HELP: shareable and helpable,
            # Leaving after the last reveal would skip the count.
            Offer.LEAVE: stage is not Stage.REVEAL or bool(scene.public.die or scene.waiting),
        }
        return frozenset(offer for offer, allowed in offered.items() if allowed)

    def question(self, offer: Offer) -> Question | None:
        """What has to be answered before this offer is taken."""
        if offer is Offer.GIVE_SEAT:
            return Question(Matter.GIVING_A_SEAT, [self.table.scene().name(self.table.seat)])
        if offer is Offer.UNDO and self.table.sitting.kind is Kind.COUNTED:
            daily = self.table.sitting.daily
            return Question(Matter.UNDO_FORFEITS_TRY if daily else Matter.UNDO_MAKES_PRACTICE)
        return None

    def take(self, offer: Offer, answer: Answer = None) -> None:
        """Whatever this confirms is on disk, or has been warned of, when it returns."""
        if self.left or offer not in self.offers():
            raise ValueError(f"{offer.name} is not on offer")
        table = self.table
        match offer, answer:
            case Offer.SHOW_HAND, _:
                table.show_hand()
            case Offer.HIDE_HAND, _:
                table.hide_hand()
            case Offer.CONFIRM, Move() as move:
                sitting, view = table.sitting, table.view()
                table.confirm(move)
                self._coaching.note_move(sitting, view, move)
            case Offer.HINT, _:
                self._ask_for_hints(table.view())
            case Offer.REVEAL, _:
                table.reveal()
            case Offer.GO_ON, _ if table.stage is Stage.RESULTS:
                self._results_heard = True
            case Offer.GO_ON, _:
                table.carry_on()
            case Offer.TAKE_BACK, _:
                table.take_back()
            case Offer.UNDO, _:
                table.undo()
            case Offer.GIVE_SEAT, str(bot):
                table.give_seat(bot)
            case Offer.RETURN_SEAT, int(seat):
                table.return_seat(seat)
            case Offer.RENAME, Renaming(seat, name):
                before = table.sitting.players
                table.rename(seat, name)
                self._evening.rename(before, table.sitting.players)
                self.on_correction(before, table.sitting.players)
            case Offer.CHANGE_HELP, HelpChange(seat, chosen):
                before = table.sitting.players
                table.change_help(seat, chosen)
                self.on_correction(before, table.sitting.players)
            case Offer.LEAVE, _:
                self.left = True
                self.save.leave()
            case Offer.NOTEBOOK, _:
                # It is read off the view, and changes nothing.
                pass
            case _:
                raise ValueError(f"{offer.name} needs an answer")
        self._follow_up()

    def reveals(self) -> list[tuple[Scene, Reveal]]:
        """Every reveal so far, with the scene just after it. They are found from the moves."""
        sitting, last, found = self.sitting, self.table.last_reveal, []
        for number, game in enumerate(sitting.match.games):
            for reveal in reveals(game):
                scene = Scene.of(sitting, number, reveal.after)
                scene = scene._replace(running_scores=self._settings.running_scores)
                # Only the last one still knows who took a pick back.
                found.append((scene, last if last and last.after == reveal.after else reveal))
        return found

    def is_saved(self) -> bool:
        """Whether all of the game is on disk, after one more try if it was not."""
        self.save.check()
        return not self.save.failure

    def warm_up(self) -> None:
        """Ask for a hint that nobody sees, so that the first real one finds the judge loaded."""
        match, players = self.table.match, self.table.sitting.players
        if match.waiting and any(players[seat].gets_hints for seat in self.table.people):
            hint = partial(explained_hints, match.view(match.waiting[0]), 0)
            self._background.ask(hint, lambda _: None)

    def _is_for_a_plain_seat(self) -> bool:
        table = self.table
        plain = [seat for seat in table.people if table.sitting.players[seat].plain]
        if table.stage is Stage.RESULTS:
            return bool(plain) and not self._results_heard
        if table.stage in (Stage.HANDOVER, Stage.TURN):
            return table.seat in plain
        # What everyone watches is in lines only if nobody has the screens.
        return bool(plain) and plain == table.people

    def _tips(self) -> tuple[str, ...]:
        """What is new as the game now being played begins, ending with the goal.

        A table that has played already knows the goal, and is told who has won how often.
        """
        if not self._settings.tips:
            return ()
        sitting, match = self.table.sitting, self.table.match
        winter = match.game.public.setup.side is Side.WINTER
        new = [each for each in sitting.firsts if (winter if each == "winter" else not match.index)]
        last = "wins" if self._wins else "goal"
        return (*new,) if match.index or sitting.kind is Kind.GUIDED else (*new, last)

    def _follow_up(self) -> None:
        """Count a hint on show, note a finished game, and set the coach and slow bots thinking."""
        if self.table.stage is Stage.TURN and self._hints and self.table.view() in self._hints:
            self.table.count_hint()
        if self.table.match.is_over:
            self.on_finish(self.table.sitting)
        self._evening.note(self.table.sitting)
        self._coaching.prepare(self.table.sitting)
        thinking = self.table.thinking()
        for bot, view in thinking:
            if view not in self._thinking:
                think = partial(decide, bot, view, self.table.sitting.bot_seed)
                self._background.ask(think, partial(self._bot_picked, view))
        self._thinking = [view for _bot, view in thinking]

    def _bot_picked(self, view: View, move: Move) -> None:
        if not self.left:
            self.table.bot_picked(view, move)
            self._follow_up()
            self.on_change()

    def _lesson_ready(self) -> None:
        if not self.left:
            self.on_change()

    def _ask_for_hints(self, view: View) -> None:
        def answered(hints: list[Hint]) -> None:
            self._hints[view] = tuple(hints)
            if not self.left:
                self._follow_up()
                self.on_change()

        if view not in self._hints:
            think = partial(explained_hints, view, self.table.sitting.bot_seed)
            self._background.ask(think, answered, urgent=True)
