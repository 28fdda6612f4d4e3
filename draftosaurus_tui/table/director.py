"""One sitting from its first hand to its results, for the screens or for lines of text."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from draftosaurus_tui.background import Background
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.settings import Settings
from draftosaurus_tui.table.coaching import Coaching
from draftosaurus_tui.table.cue import Answer, Cue, HelpChange, Offer, Renaming
from draftosaurus_tui.table.flow import Flow, Stage
from draftosaurus_tui.table.question import Matter, Question
from draftosaurus_tui.table.scene import Reveal, Scene, reveals
from rules.bots import decide
from rules.bots.hints import Hint, explained_hints
from rules.moves import Move
from rules.sides import Side
from rules.sitting import Kind, Player, Sitting
from rules.view import View


class Host(Protocol):
    """Whoever has opened the game. It lends the director these, and is told of what happens."""

    home: Path
    background: Background

    def cue_changed(self) -> None:
        """The cue has changed by itself: a bot's pick, the hints or a lesson have come."""

    def players_corrected(self, before: Sequence[Player], after: Sequence[Player]) -> None:
        """A name, or someone's help, has been changed."""

    def game_finished(self, sitting: Sitting) -> None:
        """The last reveal has been made. This may be told more than once."""


class Director:
    """Runs a game for either display. `cue` says what to show, and `take` takes an offer up.

    `wins` are each seat's wins in this table's earlier games, which a tip tells.
    """

    def __init__(
        self,
        sitting: Sitting,
        save: GameSave,
        host: Host,
        settings: Settings,
        wins: tuple[int, ...] = (),
    ) -> None:
        self.flow, self.save = Flow(sitting, save.update), save
        # Whether the game has been left. Nothing more can then be taken.
        self.left = False
        self._host, self._background = host, host.background
        self._settings, self._wins = settings, wins
        self._coaching = Coaching(host.home, host.background, self._tell_of_a_change)
        # The views that the slow bots are thinking about.
        self._thinking: list[View] = []
        self._hints: dict[View, tuple[Hint, ...]] = {}
        self._results_heard = False
        self._follow_up()

    @property
    def sitting(self) -> Sitting:
        return self.flow.sitting

    def cue(self) -> Cue:
        flow, stage = self.flow, self.flow.stage
        scene = flow.scene()._replace(running_scores=self._settings.running_scores)
        cue = Cue(stage, scene, self.offers(), flow.onward_keys)
        cue = cue._replace(alone=flow.alone, secret=flow.secret, wins=self._wins)
        cue = cue._replace(in_lines=self._is_for_a_plain_seat())
        match stage:
            case Stage.HANDOVER:
                tips = () if cue.scene.public.turn else self._tips()
                return cue._replace(seat=flow.seat, passing=flow.passing, tips=tips)
            case Stage.TURN:
                view = flow.view()
                # With no hand-over to hold them all, the tips come one a turn.
                tips = () if flow.goes_round else self._tips()[view.public.turn :][:1]
                hints = self._hints.get(view, ())
                lesson = self._coaching.lesson(flow.sitting, view)
                return cue._replace(
                    seat=view.seat, view=view, hints=hints, lesson=lesson, tips=tips
                )
            case Stage.REVEAL:
                return cue._replace(reveal=flow.last_reveal, rings=self._settings.bell)
            case Stage.STANDING | Stage.OPENING:
                return cue._replace(result=flow.match.games[0].result())
        return cue

    def offers(self) -> frozenset[Offer]:
        flow, stage, scene = self.flow, self.flow.stage, self.flow.scene()
        turn, hand_over = stage is Stage.TURN, stage is Stage.HANDOVER
        players = flow.sitting.players
        helped = turn and players[flow.seat].gets_hints
        # Another person may need the laptop for these, so never over a hand that is secret.
        shareable = not ((turn and flow.goes_round) or flow.match.is_over)
        # A try at the deal of the day is noted under the name that it began with.
        named = not flow.sitting.daily and any(player.has_person for player in players)
        # A try at the deal of the day has no hints.
        helpable = not flow.sitting.daily and bool(flow.people)
        hears_results = stage is Stage.RESULTS and self._is_for_a_plain_seat()
        offered = {
            Offer.SHOW_HAND: hand_over,
            Offer.HIDE_HAND: turn and flow.secret,
            Offer.CONFIRM: turn,
            Offer.HINT: helped,
            Offer.NOTEBOOK: helped,
            Offer.REVEAL: stage is Stage.ALL_PICKED,
            Offer.GO_ON: stage in (Stage.REVEAL, Stage.STANDING, Stage.OPENING) or hears_results,
            Offer.TAKE_BACK: flow.can_take_back,
            Offer.UNDO: flow.can_undo and (turn or stage is Stage.REVEAL),
            Offer.GIVE_SEAT: hand_over or (turn and not (flow.goes_round or flow.alone)),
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
            return Question(Matter.GIVING_A_SEAT, [self.flow.scene().name(self.flow.seat)])
        if offer is Offer.UNDO and self.flow.sitting.kind is Kind.COUNTED:
            daily = self.flow.sitting.daily
            return Question(Matter.UNDO_FORFEITS_TRY if daily else Matter.UNDO_MAKES_PRACTICE)
        return None

    def take(self, offer: Offer, answer: Answer = None) -> None:
        """Whatever this confirms is on disk, or has been warned of, when it returns."""
        if self.left or offer not in self.offers():
            raise ValueError(f"{offer.name} is not on offer")
        flow = self.flow
        match offer, answer:
            case Offer.SHOW_HAND, _:
                flow.show_hand()
            case Offer.HIDE_HAND, _:
                flow.hide_hand()
            case Offer.CONFIRM, Move() as move:
                sitting, view = flow.sitting, flow.view()
                flow.confirm(move)
                self._coaching.note_move(sitting, view, move)
            case Offer.HINT, _:
                self._ask_for_hints(flow.view())
            case Offer.REVEAL, _:
                flow.reveal()
            case Offer.GO_ON, _ if flow.stage is Stage.RESULTS:
                self._results_heard = True
            case Offer.GO_ON, _:
                flow.carry_on()
            case Offer.TAKE_BACK, _:
                flow.take_back()
            case Offer.UNDO, _:
                flow.undo()
            case Offer.GIVE_SEAT, str(bot):
                flow.give_seat(bot)
            case Offer.RETURN_SEAT, int(seat):
                flow.return_seat(seat)
            case Offer.RENAME, Renaming(seat, name):
                before = flow.sitting.players
                flow.rename(seat, name)
                self._host.players_corrected(before, flow.sitting.players)
            case Offer.CHANGE_HELP, HelpChange(seat, chosen):
                before = flow.sitting.players
                flow.change_help(seat, chosen)
                self._host.players_corrected(before, flow.sitting.players)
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
        sitting, last, found = self.sitting, self.flow.last_reveal, []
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
        match, players = self.flow.match, self.flow.sitting.players
        if match.waiting and any(players[seat].gets_hints for seat in self.flow.people):
            hint = partial(explained_hints, match.view(match.waiting[0]), 0)
            self._background.ask(hint, lambda _: None)

    def _is_for_a_plain_seat(self) -> bool:
        flow = self.flow
        plain = [seat for seat in flow.people if flow.sitting.players[seat].plain]
        if flow.stage is Stage.RESULTS:
            return bool(plain) and not self._results_heard
        if flow.stage in (Stage.HANDOVER, Stage.TURN):
            return flow.seat in plain
        # What everyone watches is in lines only if nobody has the screens.
        return bool(plain) and plain == flow.people

    def _tips(self) -> tuple[str, ...]:
        """What is new as the game now being played begins, ending with the goal.

        A table that has played already knows the goal, and is told who has won how often.
        """
        if not self._settings.tips:
            return ()
        sitting, match = self.flow.sitting, self.flow.match
        winter = match.game.public.setup.side is Side.WINTER
        new = [each for each in sitting.firsts if (winter if each == "winter" else not match.index)]
        last = "wins" if self._wins else "goal"
        return (*new,) if match.index or sitting.kind is Kind.GUIDED else (*new, last)

    def _follow_up(self) -> None:
        """Count a hint on show, note a finished game, and set the coach and slow bots thinking."""
        if self.flow.stage is Stage.TURN and self._hints and self.flow.view() in self._hints:
            self.flow.count_hint()
        if self.flow.match.is_over:
            self._host.game_finished(self.flow.sitting)
        self._coaching.prepare(self.flow.sitting)
        thinking = self.flow.thinking()
        for bot, view in thinking:
            if view not in self._thinking:
                think = partial(decide, bot, view, self.flow.sitting.bot_seed)
                self._background.ask(think, partial(self._bot_picked, view))
        self._thinking = [view for _bot, view in thinking]

    def _bot_picked(self, view: View, move: Move) -> None:
        if not self.left:
            self.flow.bot_picked(view, move)
            self._follow_up()
            self._host.cue_changed()

    def _tell_of_a_change(self) -> None:
        if not self.left:
            self._host.cue_changed()

    def _ask_for_hints(self, view: View) -> None:
        def answered(hints: list[Hint]) -> None:
            self._hints[view] = tuple(hints)
            if not self.left:
                self._follow_up()
                self._host.cue_changed()

        if view not in self._hints:
            think = partial(explained_hints, view, self.flow.sitting.bot_seed)
            self._background.ask(think, answered, urgent=True)
