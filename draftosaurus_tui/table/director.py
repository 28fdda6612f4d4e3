"""Running one sitting from its first hand to its results, for the screens or for plain mode."""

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
    """The owner of a `Director`, which in the program is the `Lobby`.

    It supplies the data folder (`home`) and the background workers, and is told what happens.
    """

    home: Path
    background: Background

    def cue_changed(self) -> None:
        """Called when a bot's pick, the hints or a lesson arrive, which changes the cue."""

    def players_corrected(self, before: Sequence[Player], after: Sequence[Player]) -> None:
        """Called when a player's name or level of help has been changed during the game."""

    def game_finished(self, sitting: Sitting) -> None:
        """Called after the last reveal. It may be called more than once for the same game."""


class Director:
    """Runs a game for either display: `cue` says what to show, and `take` carries out an offer.

    It wraps a `Flow`, and adds the background work: slow bots, hints and the coach. `wins` is each
    seat's wins in this table's earlier games, which one of the tips reports.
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
        # Whether the players have left the game, after which no offer can be taken.
        self.left = False
        self._host, self._background = host, host.background
        self._settings, self._wins = settings, wins
        self._coaching = Coaching(host.home, host.background, self._tell_of_a_change)
        # The views that the slow bots are thinking about.
        self._thinking: list[View] = []
        self._hints: dict[View, tuple[Hint, ...]] = {}
        # Whether the players who use plain mode have had the results, which they get first.
        self._results_heard = False
        self._follow_up()

    @property
    def sitting(self) -> Sitting:
        return self.flow.sitting

    def cue(self) -> Cue:
        """Describe what the display should show at this moment."""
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
                # The tips are normally all shown on the first turn's hand-overs. When there are no
                # hand-overs, one tip is shown on each turn instead.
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
        """The actions that the players may take at this moment."""
        flow, stage, scene = self.flow, self.flow.stage, self.flow.scene()
        turn, hand_over = stage is Stage.TURN, stage is Stage.HANDOVER
        players = flow.sitting.players
        helped = turn and players[flow.seat].gets_hints
        # Changing a seat may mean passing the laptop to another person, so it is never offered
        # while a secret hand is on show.
        shareable = not ((turn and flow.goes_round) or flow.match.is_over)
        # A try at the deal of the day is recorded under the name that it began with, so its player
        # cannot be renamed.
        named = not flow.sitting.daily and any(player.has_person for player in players)
        # A try at the deal of the day is played without hints, so its help cannot be changed.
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
            # Leaving is not offered at a game's last reveal, as it would skip the final count.
            Offer.LEAVE: stage is not Stage.REVEAL or bool(scene.public.die or scene.waiting),
        }
        return frozenset(offer for offer, allowed in offered.items() if allowed)

    def question(self, offer: Offer) -> Question | None:
        """The question that the player must agree to before this offer is taken, if any."""
        if offer is Offer.GIVE_SEAT:
            return Question(Matter.GIVING_A_SEAT, [self.flow.scene().name(self.flow.seat)])
        if offer is Offer.UNDO and self.flow.sitting.kind is Kind.COUNTED:
            daily = self.flow.sitting.daily
            return Question(Matter.UNDO_FORFEITS_TRY if daily else Matter.UNDO_MAKES_PRACTICE)
        return None

    def take(self, offer: Offer, answer: Answer = None) -> None:
        """Carry out an offer, with the answer that it needs, if any.

        By the time this returns, any change has been saved or the player has been warned that
        saving failed. Raises ValueError if the offer is not available or lacks its answer.
        """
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
                # The display builds the notebook from the view, so nothing changes here.
                pass
            case _:
                raise ValueError(f"{offer.name} needs an answer")
        self._follow_up()

    def reveals(self) -> list[tuple[Scene, Reveal]]:
        """Every reveal so far, with the scene just after it, rebuilt by replaying the moves."""
        sitting, last, found = self.sitting, self.flow.last_reveal, []
        for number, game in enumerate(sitting.match.games):
            for reveal in reveals(game):
                scene = Scene.of(sitting, number, reveal.after)
                scene = scene._replace(running_scores=self._settings.running_scores)
                # The moves do not record who took a pick back. Only the flow's latest reveal has
                # that, so it is used in place of the rebuilt one.
                found.append((scene, last if last and last.after == reveal.after else reveal))
        return found

    def is_saved(self) -> bool:
        """Whether the whole game is on disk. A save that has failed is tried once more first."""
        self.save.check()
        return not self.save.failure

    def warm_up(self) -> None:
        """Have a worker load the judge (the network behind hints), so the first hint is quick.

        This asks for a hint and discards it. It does nothing if no person gets hints.
        """
        match, players = self.flow.match, self.flow.sitting.players
        if match.waiting and any(players[seat].gets_hints for seat in self.flow.people):
            hint = partial(explained_hints, match.view(match.waiting[0]), 0)
            self._background.ask(hint, lambda _: None)

    def _is_for_a_plain_seat(self) -> bool:
        """Whether the current stage must be shown in plain mode, for a player who uses it."""
        flow = self.flow
        plain = [seat for seat in flow.people if flow.sitting.players[seat].plain]
        if flow.stage is Stage.RESULTS:
            return bool(plain) and not self._results_heard
        if flow.stage in (Stage.HANDOVER, Stage.TURN):
            return flow.seat in plain
        # A stage that the whole table watches is in plain mode only if every person uses plain
        # mode.
        return bool(plain) and plain == flow.people

    def _tips(self) -> tuple[str, ...]:
        """The ids of the tips to give at the start of the current game.

        First come the boards that are new to this table. The last tip states the goal, or, for a
        table that has played already, who has won how often. The second game of a match and the
        guided game have no such last tip.
        """
        if not self._settings.tips:
            return ()
        sitting, match = self.flow.sitting, self.flow.match
        winter = match.game.public.setup.side is Side.WINTER
        new = [each for each in sitting.firsts if (winter if each == "winter" else not match.index)]
        last = "wins" if self._wins else "goal"
        return (*new,) if match.index or sitting.kind is Kind.GUIDED else (*new, last)

    def _follow_up(self) -> None:
        """Do the work that follows any change to the game.

        This counts a hint that is on show, tells the host if the game has finished, and starts the
        background work for the coach and the slow bots.
        """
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
