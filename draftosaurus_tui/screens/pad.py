"""The score pad: copy each zoo from the table, and the counting is done."""

from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.screens.game.turn_plan import turn_plan
from draftosaurus_tui.screens.page import Action, Page
from draftosaurus_tui.screens.question import QuestionPage
from draftosaurus_tui.screens.results import ResultsPage
from draftosaurus_tui.table.pad import Pad
from draftosaurus_tui.table.ring import neighbour
from draftosaurus_tui.widgets.controls import Key, printed
from draftosaurus_tui.widgets.guide import explanation, paint_guide
from draftosaurus_tui.widgets.painted import Regions
from draftosaurus_tui.widgets.park import Park
from draftosaurus_tui.widgets.summary import name_bar
from draftosaurus_tui.widgets.tray import Tray, TrayScene
from draftosaurus_tui.widgets.zoo_scene import AT, ZooScene, area_for, pen_points, place_under
from draftosaurus_tui.words.moves import gained
from draftosaurus_tui.words.names import counted, in_place, listed, pts
from draftosaurus_tui.words.refusals import why_not
from rules.places import RIVER, area_of
from rules.sides import PENS
from rules.species import BASE_SPECIES

_SEAT = "seat:"


class PadPage(Page):
    """A number picks a species, which stays picked; each press of a pen's key adds one."""

    def __init__(self, pad: Pad, leave: Action) -> None:
        self.pad, self._leave = pad, leave
        self._species: int | None = None
        self._erasing = self._typing = False
        self._cursor: str | None = None
        self._about: str | None = None
        self._problem = self._typed = ""
        self._park, self._tray = Park(self._zoo_scene()), Tray(self._tray_scene())
        super().__init__(*self._park.widgets, self._tray)

    def heading(self) -> Text:
        pad = self.pad
        return ["Score pad  ", Span(f" {pad.names[pad.seat]} ", self.look.lit)]

    def status(self, room: int) -> Text:
        return counted(len(self.pad.zoo.dinosaurs()), "dinosaur")

    def controls(self) -> Sequence[Key]:
        keys = [Key("escape", "leave"), *[Key("tab", "next zoo")] * (len(self.pad.names) > 1)]
        keys += [Key("x", "remove", lit=self._erasing), Key("u", "undo")]
        return [*keys, Key("enter", "results", lit=not self.pad.is_blank)]

    def regions(self, body: Region) -> Regions:
        plan = turn_plan(body)
        return {**self._park.regions(plan.park), self._tray: plan.tray}

    def update(self) -> None:
        self._park.show(self._zoo_scene())
        self._tray.show(self._tray_scene())

    def paint(self, canvas: Canvas, body: Region) -> None:
        look, pad, plan = self.look, self.pad, turn_plan(body)
        place = self._about or self._cursor
        about = explanation(look, pad.zoos, pad.seat, place, scores=True) if place else ""
        paint_guide(canvas, look, plan.guide, about, [[self._prompt()]])
        side, totals = plan.beside, pad.result().totals
        canvas.fill(side, look.palette.panel)
        for seat, name in enumerate(pad.names):
            row = Region(side.x, side.y + 2 * seat, side.width, 2)
            mark = Span("▶" if seat == pad.seat else " ", look.accent)
            name_bar(canvas, look, row._replace(height=1), [mark, name], f" {pts(totals[seat])}")
            canvas.write(
                row.x + 1,
                row.y + 1,
                counted(len(pad.zoos[seat].dinosaurs()), "dinosaur"),
                look.soft,
            )
            canvas.hotspot(row, f"{_SEAT}{seat}")
        y = side.y + 2 * len(pad.names) + 1
        canvas.write(side.x + 1, y, printed(look, Key("p", "expansion points")))
        number = Span(
            f" {pad.extras[pad.seat]:>3} ", look.lit if self._typing else look.strong, "p"
        )
        canvas.write(
            side.x + 2,
            y + 1,
            [Span(" - ", look.accent, "-"), number, Span(" + ", look.accent, "+")],
        )

    def before_quitting(self, then: Action) -> None:
        if self.pad.is_blank:
            then()
            return
        yes = {Key("y", "yes, throw it away"): then}
        detail = "The zoos on the pad are not saved anywhere."
        self.host.open(QuestionPage("Leave the score pad?", detail, yes, "no, stay"))

    def hover(self, command: str | None) -> None:
        self._about = place_under(self.pad.zoo.side, command)

    def press(self, key: str) -> None:
        pad, self._problem, self._about = self.pad, "", None
        if self._typing and self._type(key):
            return
        if key in tuple("123456"):
            self._species, self._erasing = int(key) - 1, False
        elif key in ("left", "right"):
            self._species = neighbour(range(len(BASE_SPECIES)), self._species, _way(key))
            self._erasing = False
        elif key in ("up", "down"):
            areas = [*(pen.id for pen in PENS[pad.zoo.side]), RIVER]
            self._cursor = neighbour(areas, area_of(self._cursor or ""), _way(key))
        elif key in ("tab", "shift+tab") or key.startswith(_SEAT):
            turned = (pad.seat + _way(key)) % len(pad.names)
            pad.seat = int(key.removeprefix(_SEAT)) if key.startswith(_SEAT) else turned
        elif key in ("+", "=", "-"):
            pad.set_extra(pad.extras[pad.seat] + _way(key))
        elif key != "n" and (place := self._place_for(key)):
            self._use(place)
        else:
            self._command(key)

    def _command(self, key: str) -> None:
        match key:
            case "x" | "delete":
                self._erasing = not self._erasing
            case "u" | "backspace":
                self.pad.undo()
            case "p":
                self._typing, self._typed = True, ""
            case "m":
                self.pad.follow_suggestion()
            case "escape":
                self.before_quitting(self._leave)
            case "enter" if self.pad.is_blank:
                self._problem = (
                    "The zoos are empty. Pick a species with 1-6, then press a pen's letter."
                )
            case "enter":
                self._show_results()

    def _type(self, key: str) -> bool:
        """Take a key for the expansion points. False if it ends the number and does more."""
        if key in (*"0123456789", "backspace"):
            self._typed = self._typed[:-1] if key == "backspace" else (self._typed + key)[:3]
            self.pad.set_extra(int(self._typed or 0))
            return True
        self._typing = False
        return key in ("enter", "escape", "p", "space")

    def _place_for(self, key: str) -> str | None:
        if key == "space":
            return self._cursor and area_of(self._cursor)
        return key.removeprefix(AT) if key.startswith(AT) else area_for(self.pad.zoo.side, key)

    def _use(self, place: str) -> None:
        self._cursor = place
        if self._erasing:
            self.pad.remove(area_of(place))
        elif self._species is not None:
            species = BASE_SPECIES[self._species]
            if reason := self.pad.add(species, place):
                inside = self.pad.zoo.by_pen()[area_of(place)]
                self._problem = why_not(reason, species, inside, None)

    def _prompt(self) -> Text:
        look, pad = self.look, self.pad
        if self._problem:
            return [Span(self._problem, look.bad)]
        if self._typing:
            return "Type this player's points from the expansion boards, then press Enter."
        if self._erasing:
            return "Press a pen's letter, or click it, to take its last dinosaur out."
        if suggestion := pad.suggestion(pad.seat):
            move, gain = suggestion
            better = f"The {move.dinosaur.full_name} in Quarantine is best {in_place(move.to)}"
            return [
                f"{better}, for {gained(gain)}. ",
                Span("Press m to move it.", look.accent, "m"),
            ]
        if self._species is None:
            return "Pick a species with 1-6, then press the letter of the pen that it is in."
        name = Span(
            BASE_SPECIES[self._species].full_name, look.species(BASE_SPECIES[self._species])
        )
        return ["Press a pen's letter to add a ", name, ", or pick another species."]

    def _show_results(self) -> None:
        pad = self.pad
        waiting = [name for seat, name in enumerate(pad.names) if pad.suggestion(seat)]
        note = f"A Quarantine move would score more for {listed(waiting)}." if waiting else ""
        ways = {
            Key("escape", "correct the zoos"): self.host.close,
            Key("f", "finish"): self._finish,
        }
        self.host.open(ResultsPage(pad.names, pad.result(), ways, note=note))

    def _finish(self) -> None:
        self.host.close()
        if self.pad.is_full:
            self._leave()
        else:
            self.before_quitting(self._leave)

    def _zoo_scene(self) -> ZooScene:
        pad = self.pad
        points = pen_points(pad.zoos, pad.seat)
        return ZooScene(pad.zoo, points, cursor=self._cursor, keys=True)

    def _tray_scene(self) -> TrayScene:
        return TrayScene(BASE_SPECIES, "Species", picked=None if self._erasing else self._species)


def _way(key: str) -> int:
    return -1 if key in ("left", "up", "shift+tab", "-") else 1
