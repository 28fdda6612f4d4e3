"""One player's private turn: their zoo, their hand, and the move that they are making."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text, width_of
from draftosaurus_tui.screens.game.base import GamePage
from draftosaurus_tui.screens.game.turn_plan import turn_plan
from draftosaurus_tui.screens.game.turn_scenes import tray_scene, zoo_scene
from draftosaurus_tui.screens.game.turn_words import commentary, passing, sayings
from draftosaurus_tui.screens.page import Action
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.ring import neighbour
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.advice import TAKE, AdvicePanel
from draftosaurus_tui.widgets.controls import Key
from draftosaurus_tui.widgets.guide import paint_guide
from draftosaurus_tui.widgets.painted import Regions
from draftosaurus_tui.widgets.park import Park
from draftosaurus_tui.widgets.rivals import Rivals, RivalsScene
from draftosaurus_tui.widgets.roll import die_badge
from draftosaurus_tui.widgets.tray import Tray
from draftosaurus_tui.widgets.zoo_scene import ABOUT, AT, area_for, place_under
from draftosaurus_tui.words.explanations import MARINA
from draftosaurus_tui.words.names import pts, when
from rules.bots.hints import Advice
from rules.moves import Move
from rules.view import View

# Asks for a hint, and calls back with it later.
Adviser = Callable[[Callable[[list[Advice]], None]], None]


class TurnPage(GamePage):
    ENTER_COMMITS = True

    def __init__(
        self,
        scene: Scene,
        view: View,
        ways: Mapping[Key, Action],
        *,
        scores: bool,
        confirm: Callable[[Move], None],
        hide: Action | None,
        advise: Adviser | None,
    ) -> None:
        self.view, self.draft = view, Draft(view)
        self._scores, self._confirm, self._hide, self._advise = scores, confirm, hide, advise
        self._score = view.public.score(view.seat)
        self._passing = passing(scene, view.seat)
        self._hint_open = self._hint_asked = self._nagging = False
        self._about: str | None = None
        self._park = Park(zoo_scene(self.draft, scores=self._scores))
        self._tray = Tray(tray_scene(self.draft, self._passing))
        self._rivals = Rivals(RivalsScene(scene, view.seat, scores))
        self._advice = AdvicePanel(None)
        super().__init__(scene, ways, *self._park.widgets, self._tray, self._rivals, self._advice)

    def heading(self) -> Text:
        name = Span(f" {self.scene.name(self.view.seat)} ", self.look.lit)
        return [
            name,
            f" {pts(self._score.total)}" * self._scores,
            Span(f"  {when(self.view.public)}", self.look.text),
        ]

    def status(self, room: int) -> Text:
        look, public = self.look, self.view.public
        free = look.badge(look.palette.good)
        if not public.die:
            return [Span(" Quarantine move: any pen ", free)]
        if public.roller == self.view.seat:
            return [Span(" you rolled: place anywhere ", free)]
        if not public.die_for(self.view.seat):
            return [Span(" your nest: place anywhere ", free)]
        badge = die_badge(look, public.die, room - 4)
        whole: Text = [self.scene.name(public.roller), " rolled ", *badge]
        return whole if width_of(whole) <= room else ["Die ", *badge]

    def controls(self) -> Sequence[Key]:
        draft = self.draft
        back = "back" if draft.can_step_back else "hide" if self._hide else None
        keys = [Key("escape", back)] if back else []
        keys += [Key("s", "swim")] * bool(draft.ways) + [Key("h", "hint")] * bool(self._advise)
        return [*keys, *super().controls(), Key("enter", "confirm", lit=not draft.unanswered)]

    def regions(self, body: Region) -> Regions:
        plan = turn_plan(body, self._park.least_rows)
        panel = self._advice if self._hint_open else self._rivals
        return {**self._park.regions_beside(plan.park, panel, plan.beside), self._tray: plan.tray}

    def paint(self, canvas: Canvas, body: Region) -> None:
        plan = turn_plan(body, self._park.least_rows)
        said = sayings(self.look, self.draft, nagging=self._nagging)
        idle = "Press a pen's letter, or point at it, to see how it scores."
        if not plan.tray_has_title:
            idle = f"{tray_scene(self.draft, self._passing).title} {self._passing}."
        about = commentary(self.look, self.draft, self._about, scores=self._scores)
        paint_guide(canvas, self.look, plan.guide, about or idle, *said)

    def update(self) -> None:
        self._park.show(zoo_scene(self.draft, scores=self._scores))
        self._tray.show(tray_scene(self.draft, self._passing))

    def hover(self, command: str | None) -> None:
        self._about = place_under(self.view.zoo.side, command)

    def press(self, key: str) -> None:
        draft = self.draft
        about, self._about, self._nagging = self._about, None, False
        arrows = {
            "left": partial(draft.move_piece, -1),
            "right": partial(draft.move_piece, 1),
            "up": partial(draft.move_place, -1),
            "down": partial(draft.move_place, 1),
            "tab": partial(draft.next_step, 1),
            "shift+tab": partial(draft.next_step, -1),
        }
        if key in arrows:
            arrows[key]()
        elif key in tuple("12345678"):
            draft.pick(int(key) - 1)
        elif area := area_for(self.view.zoo.side, key):
            draft.pick_area(area)
        elif key.startswith(AT):
            draft.pick_place(key.removeprefix(AT))
        elif key.startswith(ABOUT):
            self.hover(key)
        elif (key == "t" or key.startswith(TAKE)) and self._hint_open and self._advice.shown:
            moves = [advice.move for advice in self._advice.shown]
            draft.adopt(neighbour(moves, draft.move) if key == "t" else moves[int(key[-1])])
        elif key == "s" and draft.ways:
            draft.next_swim()
        elif key == "s" and (marina := self.view.zoo.marina):
            segments = [f"{MARINA}:{segment}" for segment in marina.waters]
            self._about = neighbour([MARINA, *segments], about)
        elif key == "h":
            self._toggle_hint()
        elif key == "escape":
            self._back()
        elif key != "enter":
            super().press(key)
        elif draft.move and not draft.unanswered:
            self._confirm(draft.move)
        else:
            self._nagging = not draft.refusal

    def _back(self) -> None:
        if self.draft.can_step_back:
            self.draft.step_back()
        elif self._hide:
            self._hide()
        elif self._hint_open:
            self._toggle_hint()

    def _toggle_hint(self) -> None:
        if not self._advise:
            return
        self._hint_open = not self._hint_open
        if not self._hint_asked:
            self._hint_asked = True
            self._advise(self._advice.show)
        self.redraw(layout=True)
