"""The screen for one player's turn: their zoo, their hand, and the move that they are making."""

from dataclasses import replace
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Container

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.game.base import GameScreen
from draftosaurus_tui.screens.game.hint import HintPanel
from draftosaurus_tui.screens.game.notebook import NotebookPanel
from draftosaurus_tui.screens.game.turn_pictures import drafted_tray, drafted_zoo
from draftosaurus_tui.table.cue import Cue, Offer, Take
from draftosaurus_tui.table.draft import Draft, neighbour
from draftosaurus_tui.widgets import targets
from draftosaurus_tui.widgets.bars import Caption
from draftosaurus_tui.widgets.board.zoo_picture import area_for
from draftosaurus_tui.widgets.game.rivals import RivalsPicture
from draftosaurus_tui.widgets.game.tray import tray_titles
from draftosaurus_tui.widgets.game.turn_board import TurnBoard
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.words.learning import coach
from draftosaurus_tui.words.moves import in_brief
from draftosaurus_tui.words.playing.between_turns import tips
from draftosaurus_tui.words.playing.explanations import marina_topics
from draftosaurus_tui.words.playing.turn import (
    answer_to,
    commentary,
    die_status,
    next_question,
    passing,
    pick_one,
    prompts,
    turn_heading,
)
from rules.moves import Move, Step
from rules.places import area_of


class TurnScreen(GameScreen):
    """Lets one player put a move together, with keys or the mouse, and confirm it.

    The move so far is held in `draft`. The hints or the notebook can be opened beside the zoo, and
    the caption underneath explains things and says what to do next.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "step_back", N_("Back")),
        *(Binding(str(number + 1), f"pick({number})", show=False) for number in range(8)),
        *(Binding(key, f"place('{key}')", show=False) for key in "abcdefrn"),
        Binding("left", "next_piece(-1)", show=False),
        Binding("right", "next_piece(1)", show=False),
        Binding("up", "next_place(-1)", show=False),
        Binding("down", "next_place(1)", show=False),
        Binding("tab", "next_step(1)", show=False),
        Binding("shift+tab", "next_step(-1)", show=False),
        Binding("s", "swim", show=False),
        Binding("g", "take('GIVE_SEAT')", show=False),
        Binding("h", "hint", N_("Hint")),
        Binding("t", "take_hint", show=False),
        Binding("k", "notebook", N_("Notes")),
        Binding("enter", "confirm", N_("Confirm")),
    ]

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        self._start_afresh()
        self._aside, self._caption = Container(), Caption()
        self._board = TurnBoard(
            drafted_zoo(self.draft, cue.scene),
            drafted_tray(self.draft, cue.scene),
            RivalsPicture(cue.scene, self.view.seat),
            aside=self._aside,
            caption=self._caption,
        )

    @classmethod
    def reused_as(cls, cue: Cue) -> str:
        """A cache name for each seat and season, so that no screen ever holds two seats' hands."""
        return f"{cue.scene.public.setup.side} turn of seat {cue.seat}"

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The keys that work at the moment, with some hidden so that the footer fits.

        Players is listed only while a seat can be given back to its person, and then it replaces
        Zoos, which a click on a rival also opens. Confirm is hidden while Undo or Take back is
        listed, since a click on the prompt also confirms.
        """
        active = super().active_bindings
        left_out = {"o" if Offer.RETURN_SEAT in self.cue.offers else "p"}
        if "u" in active:
            left_out.add("enter")
        for key in left_out & active.keys():
            active[key] = active[key]._replace(binding=replace(active[key].binding, show=False))
        return active

    def begin(self, cue: Cue) -> None:
        super().begin(cue)
        self._toggle(None)
        if self._aside.children:
            self._aside.remove_children()
        self._start_afresh()
        self._board.show_rivals(cue.scene)
        self._show()

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        if self._hint and cue.hints and not self._hint.moves:
            self._hint.fill_in(cue.hints)
        # The screen is updated even with no new hints, because the coach's lesson may have arrived.
        self._show()

    def _start_afresh(self) -> None:
        """Begin an empty draft for the current cue, and forget everything about the last turn."""
        assert self.cue.view
        self.view, self.draft = self.cue.view, Draft(self.cue.view)
        self._hint: HintPanel | None = None
        self._notebook: NotebookPanel | None = None
        self._open_panel: HintPanel | NotebookPanel | None = None
        # `_about` is the place or topic to explain, which is usually under the mouse. `_clicked` is
        # the target of the last click, and `_stray_key` is a key that has just been refused.
        self._about: str | None = None
        self._clicked: targets.Target | None = None
        self._stray_key: str | None = None
        # `_before_hints` is the piece and the move that were drafted when the hints were opened.
        self._before_hints: tuple[int | None, Move | None] | None = None

    def heading(self) -> Text:
        room = self.app.size.width - 2
        return turn_heading(self.look, self.scene, self.view.seat, room)

    def status(self, room: int) -> Text:
        return die_status(self.look, self.scene, self.view.seat, room)

    def compose_body(self) -> ComposeResult:
        yield self._board

    def on_mount(self) -> None:
        self._show_caption()

    def on_resize(self) -> None:
        self._show_caption()

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        self._stray_key = self._clicked = None
        if event.key != "s":
            self._about = None
        await super().guard(event, held=held)
        self._show()
        return None

    def refuse(self, key: str) -> None:
        self._stray_key = key

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "pick":
                return parameters < (max(len(self.view.hand), len(self.draft.last_placing.pieces)),)
            case "place":
                return area_for(self.view.zoo, str(*parameters)) is not None
            case "swim":
                return self.view.zoo.marina is not None
            case "hint" | "notebook":
                return Offer[action.upper()] in self.cue.offers
            case "take_hint":
                return bool(self._hint and self._hint is self._open_panel and self._hint.moves)
        return super().check_action(action, parameters)

    def action_pick(self, number: int) -> None:
        self.draft.pick(number)

    def action_place(self, key: str) -> None:
        if area := area_for(self.view.zoo, key):
            self.draft.pick_area(area)

    def action_next_piece(self, by: int) -> None:
        self.draft.move_piece(by)

    def action_next_place(self, by: int) -> None:
        self.draft.move_place(by)

    def action_next_step(self, by: int) -> None:
        self.draft.next_step(by)

    def action_swim(self) -> None:
        """Choose the next possible swim or, if there is none, explain the next stretch of water."""
        if self.draft.swims:
            self._about = None
            self.draft.next_swim()
        elif marina := self.view.zoo.marina:
            self._about = neighbour(marina_topics(marina), self._about)

    def action_step_back(self) -> None:
        """Undo the draft's last choice, or else close the open panel, or else hide the hand."""
        if self.draft.can_step_back:
            self.draft.step_back()
        elif self._open_panel:
            self._toggle(self._open_panel)
        else:
            self.take(Offer.HIDE_HAND)

    def action_hint(self) -> None:
        if not self._hint:
            self._hint = HintPanel(self.view, self.scene)
            self._aside.mount(self._hint)
        self._before_hints = self.draft.placing.piece, self.draft.move
        self._toggle(self._hint)
        self.take(Offer.HINT)

    def action_take_hint(self) -> None:
        if self._hint:
            self.draft.adopt(self._hint.take_next(self.draft.move))

    def action_notebook(self) -> None:
        if not self._notebook:
            self._notebook = NotebookPanel(self.view, self.scene.names)
            self._aside.mount(self._notebook)
        self._toggle(self._notebook)

    def action_confirm(self) -> None:
        """Confirm the move if it is complete, or else ask for the step that is missing."""
        move = self.draft.move
        if move and not self.draft.unanswered:
            self.take(Offer.CONFIRM, move)
        elif self.draft.asked:
            self.refuse("enter")
        else:
            self.draft.go_on()

    def on_prompt_pressed(self) -> None:
        self.action_confirm()
        self._show()

    def on_hint_panel_taken(self, event: HintPanel.Taken) -> None:
        if self._hint and event.move in self._hint.moves:
            self.draft.adopt(event.move)
        self._show()

    def on_painted_hovered(self, event: Painted.Hovered) -> None:
        self._about = targets.subject(event.target)
        self._show_caption()

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        """Pick what was clicked. Clicking the chosen place a second time confirms the move."""
        if not self.is_active:
            return
        draft, target, self._stray_key = self.draft, event.target, None
        again = target == self._clicked and self._is_chosen(target)
        match target:
            case targets.Area() | targets.Place() if again:
                # A double click must not confirm the move, so only a separate click counts.
                if event.chain == 1:
                    self.action_confirm()
            case targets.Area(area):
                draft.pick_area(area)
            case targets.Place(place):
                draft.pick_place(place)
            case targets.Piece(index):
                draft.pick(index)
            case targets.Swimmers():
                draft.next_swim()
            case targets.Seat():
                self.action_zoos()
        self._clicked = target
        self._about = targets.subject(target) if isinstance(target, targets.Topic) else None
        self._show()

    def _is_chosen(self, target: targets.Target) -> bool:
        """Whether a clicked place or area is where the draft puts a piece or an egg."""
        places = [placing.place or "" for placing in self.draft.placings.values()]
        return targets.subject(target) in (*places, *map(area_of, places))

    def _toggle(self, panel: HintPanel | NotebookPanel | None) -> None:
        """Open a panel in place of any other, or close it if it is open. None closes any panel."""
        self._open_panel = None if panel is self._open_panel else panel
        for each in self._aside.children:
            each.display = each is self._open_panel
        wordy = isinstance(self._open_panel, HintPanel)
        self._board.show_aside(self._open_panel is not None, wordy=wordy)

    def _show(self) -> None:
        self._board.show(drafted_zoo(self.draft, self.scene), drafted_tray(self.draft, self.scene))
        if self._hint:
            self._hint.point_at(self.draft.move)
        self._show_caption()

    def _show_caption(self) -> None:
        self._caption.show(self._abouts(), self._prompts(), run_on=self.cue.lesson is not None)

    def _prompts(self) -> list[Text]:
        """The prompt that says what to do next, in wordings from long to short."""
        look, draft, seat = self.look, self.draft, self.view.seat
        words = answer_to(draft, self._stray_key) if self._stray_key else next_question(draft)
        question = Span(words, look.lit if self._stray_key else look.accent)
        asked = prompts(look, draft, question)
        if draft.can_step_back or self._stray_key:
            return asked
        if not (self._board.tray_has_title or self.view.rehousing):
            # There is no room for a title over the hand, so the turn's first prompt says where the
            # hand came from.
            passed = Span(passing(self.scene, seat), look.soft)
            brief = question if draft.placing.species else question._replace(words=pick_one(draft))
            asked = [[passed, "\n", *asked[0]], [passed, " ", brief], *asked]
        if self.cue.secret or self.cue.alone:
            return asked
        # With no hand-over, only this badge tells the table that it is another player's turn.
        whose = _("{name}'s turn!").format(name=self.scene.name(seat))
        return [[look.seat(seat, f" {whose} "), " ", *each] for each in asked]

    def _hints_reasons(self) -> list[Text]:
        """The reason for a hint, in wordings from long to short, or none if none should be shown.

        It is the reason for the drafted move if that is one of the hints. Otherwise it is the
        reason for the best hint, until the player drafts something else or points at a place.
        """
        draft, hint = self.draft, self._hint
        if self._about or not (hint and hint is self._open_panel and hint.moves):
            return []
        if draft.move and draft.move in hint.moves:
            return [*hint.reasons(draft.move)]
        best = hint.moves[0]
        if not draft.can_step_back:
            return [*hint.reasons(best)]
        if (draft.placing.piece, draft.move) != self._before_hints:
            return []
        # The prompt speaks of the player's own move, so the reason has to name the hint's.
        named = in_brief(self.look, best)
        return [[*named, ". ", reason] for reason in hint.reasons(best)]

    def _abouts(self) -> list[Text]:
        """The text to show above the prompt, in wordings from long to short.

        It is the first of these that applies: a hint's reason, the coach's lesson, the request for
        a discard, an explanation of the chosen place or piece, a tip, or how to have a pen
        explained. The coach's pointer on the board is moved to match.
        """
        look, draft = self.look, self.draft
        if reasons := self._hints_reasons():
            self._board.point_at(None)
            return reasons
        if lesson := self.cue.lesson:
            saying = coach.saying(lesson, draft, self.scene)
            self._board.point_at(saying.target if saying else None)
            if saying and not self._about:
                return [coach.voiced(look, words) for words in (saying.whole, saying.words)]
        if not (self._about or self._board.tray_has_title) and draft.focus is Step.DISCARD:
            return tray_titles(look, self._board.tray.shown)
        if said := commentary(look, draft, self.scene, self._about):
            return said
        if self.cue.tips:
            return [[Span(tips(self.cue)[0], look.good)]]
        return [[Span(_("Press a pen's letter, or point at it, to see how it scores."), look.soft)]]
