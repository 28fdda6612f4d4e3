"""The score pad's main screen, where players copy in their real zoos to have them scored."""

from typing import Any, ClassVar

from textual import events, on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.pad import Pad, PadSetup
from draftosaurus_tui.records.unnamed import unnamed
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.pad.results import PadCountScreen
from draftosaurus_tui.screens.pad.setup import ChangePadScreen, PadSetupScreen
from draftosaurus_tui.screens.pad.sidebar import PadSidebar, PointsInput
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.storage.pad_save import PadSave
from draftosaurus_tui.table.draft import neighbour
from draftosaurus_tui.table.seating import now
from draftosaurus_tui.widgets.bars import Caption
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture, area_for, zoo_at_rest
from draftosaurus_tui.widgets.game.tray import TrayPicture
from draftosaurus_tui.widgets.game.turn_board import TurnBoard
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.widgets.targets import Area, Piece, Place, subject
from draftosaurus_tui.words.looking_back.pad import (
    advice,
    dinosaurs,
    doubting_question,
    pad_left,
    points_advice,
    saved_note,
    throwing_away,
)
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.playing.explanations import explain
from draftosaurus_tui.words.playing.refusals import why_not
from draftosaurus_tui.words.playing.standing import Standing
from rules.doubts import doubts
from rules.places import RIVER, area_of
from rules.sheet import Sheet
from rules.sides import PENS
from rules.species import BASE_SPECIES

# These actions work only while a points box has the focus, and no other action works then.
_WHILE_TYPING = ("next_points_box", "stop_typing")


def _key(keys: str, action: str, label: str = "") -> Binding:
    # A priority binding runs at once. Otherwise a key typed straight after `p` could reach the
    # wrong widget, before the focus had moved.
    return Binding(keys, action, label, show=bool(label), priority=True)


class PadScreen(Page[None]):
    """Edits the zoos on a score pad, one at a time, and saves every change.

    A number key picks a species, which stays picked. Each press of a pen's key then adds one
    dinosaur of that species, or takes one out if Remove is switched on.

    With `counted`, the screen opens at the results, unless the pad has uncounted changes.
    """

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(_key(str(index + 1), f"pick({index})") for index in range(len(BASE_SPECIES))),
        *(_key(letter, f"pen('{letter}')") for letter in "abcdefr"),
        _key("left", "next_species(-1)"),
        _key("right", "next_species(1)"),
        _key("up", "next_pen(-1)"),
        _key("down", "next_pen(1)"),
        _key("space", "use_cursor"),
        _key("tab", "change_zoo(1)"),
        _key("shift+tab", "change_zoo(-1)"),
        _key("w", "other_game"),
        _key("p", "type_points"),
        _key("m", "follow_suggestion"),
        _key("x,delete", "toggle_removing", N_("Remove")),
        _key("u,backspace", "undo", N_("Undo")),
        # Translators: to change the score pad's players and boards.
        _key("s", "set_up", N_("Seats")),
        # Translators: to begin a new score pad.
        _key("n", "new", N_("New")),
        # Translators: to count up the scores.
        _key("enter", "count", N_("Count")),
        # The Help key is hidden, because the footer has no room for it.
        Binding("question_mark,f1", "help", show=False),
    ]

    def __init__(self, lobby: Lobby, save: PadSave, sheet: Sheet, *, counted: bool = False) -> None:
        super().__init__()
        self.lobby = lobby
        self.pad, self._save = Pad(sheet, save.played), save
        self._saved_sheet = sheet
        self._opens_counted = counted and not save.is_half_filled
        self._species: int | None = None
        self._erasing = False
        self._cursor: str | None = None
        self._hovered: str | None = None
        self._problem = ""
        self._sidebar, self._caption = PadSidebar(self.pad), Caption()

    def heading(self) -> Text:
        name = self.pad.sheet.names[self.pad.seat]
        return [_("Score pad"), "  ", Span(f" {name} ", self.look.lit)]

    def status(self, room: int) -> Text:
        return f"{season_name(self.pad.zoo.side)} · {dinosaurs(self.pad.column.pieces)}"

    def compose_body(self) -> ComposeResult:
        yield TurnBoard(self._zoo(), self._tray(), None, aside=self._sidebar, caption=self._caption)

    def on_mount(self) -> None:
        self._show()
        if self._opens_counted:
            self._show_count(counted_before=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return isinstance(self.focused, Input) == (action in _WHILE_TYPING)

    def action_pick(self, index: int) -> None:
        self._species, self._erasing = index, False
        self._save_and_redraw()

    def action_next_species(self, by: int) -> None:
        self.action_pick(neighbour(range(len(BASE_SPECIES)), self._species, by))

    def action_pen(self, letter: str) -> None:
        self._add_or_remove_at(area_for(self.pad.zoo, letter))

    def action_next_pen(self, by: int) -> None:
        areas = [*(pen.id for pen in PENS[self.pad.zoo.side]), RIVER]
        self._cursor = neighbour(areas, area_of(self._cursor or ""), by)
        self._save_and_redraw()

    def action_use_cursor(self) -> None:
        self._add_or_remove_at(self._cursor and area_of(self._cursor))

    def action_change_zoo(self, pages: int) -> None:
        """Move on by this many zoos, or back if `pages` is negative."""
        self._copy_points_to_pad()
        self.pad.turn(pages)
        self._save_and_redraw()

    def action_other_game(self) -> None:
        self.action_change_zoo(len(self.pad.sheet.names))

    def action_toggle_removing(self) -> None:
        """Switch between adding dinosaurs and removing them."""
        self._erasing = not self._erasing
        self._save_and_redraw()

    def action_undo(self) -> None:
        self.pad.undo()
        self._save_and_redraw()

    def action_follow_suggestion(self) -> None:
        """Make the suggested move for a dinosaur that is still in Quarantine, if there is one."""
        self.pad.follow_suggestion()
        self._save_and_redraw()

    def action_type_points(self) -> None:
        """Focus the first points box, if the pad has an expansion."""
        if self._sidebar.inputs:
            self.set_focus(self._sidebar.inputs[0])
        else:
            self._save_and_redraw(_("This game has no expansion. Press s to add one."))

    def action_next_points_box(self) -> None:
        self._copy_points_to_pad()
        first, *others = self._sidebar.inputs
        self.set_focus(others[0] if others and self.focused is first else None)

    def action_stop_typing(self) -> None:
        self._copy_points_to_pad()
        self.set_focus(None)

    def action_set_up(self) -> None:
        self.app.push_screen(ChangePadScreen(self.pad), lambda _: self._save_and_redraw())

    def action_new(self) -> None:
        """Start a new pad. If that would throw away uncounted changes, ask first."""

        def begin(agreed: object) -> None:
            if agreed:
                self._save.throw_away()
                self._save.leave()
                self.app.switch_screen(NewPadScreen(self.lobby, self.pad.sheet))

        if self._save.is_half_filled:
            self.app.push_screen(Confirm(*throwing_away(was_counted=self._save.was_counted)), begin)
        else:
            begin(True)

    def action_back(self) -> None:
        self._save.leave()
        if self._save.failure:
            self.lobby.warn(pad_left(saved=False))
        elif self._save.is_half_filled:
            self.app.notify(pad_left(saved=True), timeout=4, markup=False)
        self.dismiss()

    def action_count(self) -> None:
        """Count the pad. If it has changed and no real game could give its zoos, ask first."""
        sheet = self.pad.sheet
        if sheet.is_blank:
            self._save_and_redraw(
                _("The zoos are empty. Pick a species with 1-6, then press a pen's letter.")
            )
        elif not (found := doubts(sheet)) or not self._save.is_half_filled:
            self._count(True)
        else:
            self.app.push_screen(Confirm(*doubting_question(sheet, found)), self._count)

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        self.action_stop_typing()
        match event.target:
            case Piece(index):
                self.action_pick(index)
            case Area(place) | Place(place):
                self._add_or_remove_at(place)

    def on_painted_hovered(self, event: Painted.Hovered) -> None:
        self._hovered = subject(event.target)
        self._show_caption()

    def on_pad_sidebar_zoo_chosen(self, event: PadSidebar.ZooChosen) -> None:
        self.action_change_zoo(event.pages)

    def on_prompt_pressed(self) -> None:
        if not (self._erasing or self._problem or self.focused):
            self.action_follow_suggestion()

    @on(Input.Changed)
    def _copy_points_to_pad(self) -> None:
        """Copy the numbers in the points boxes to the pad."""
        for points in self._sidebar.inputs:
            self.pad.set_pieces(points.line, points.points)
        if self.pad.sheet != self._saved_sheet:
            self._save_and_redraw()

    def _add_or_remove_at(self, place: str | None) -> None:
        """Move the cursor to a place, and add the picked species there or remove a dinosaur."""
        pad, problem = self.pad, ""
        self._cursor = place
        if place and self._erasing:
            pad.remove(area_of(place))
        elif place and self._species is not None:
            species = BASE_SPECIES[self._species]
            if reason := pad.add(species, place):
                problem = why_not(reason, species, pad.zoo, place, None)
        self._save_and_redraw(problem)

    def _save_and_redraw(self, problem: str = "") -> None:
        """Save the pad if a key or a click has changed it, and redraw the screen.

        `problem` is an error message to show in place of the prompt.
        """
        self._problem, self._hovered = problem, None
        if area_of(self._cursor or "") not in (*self.pad.zoo.by_pen(), RIVER):
            self._cursor = None
        if (self.pad.sheet, self.pad.played) != (self._saved_sheet, self._save.played):
            self._saved_sheet, self._save.played = self.pad.sheet, self.pad.played
            self._save.update(self._saved_sheet)
            if self.lobby.watch():
                return
        self._show()

    def _count(self, agreed: object) -> None:
        if agreed:
            self._save.count(self.pad.sheet)
            if not self.lobby.watch():
                self._show_count()

    def _show_count(self, *, counted_before: bool = False) -> None:
        why = self._save.failure
        note: Text = [Span(self._save.farewell(), self.look.bad)] if why else saved_note(self.pad)
        count = PadCountScreen(self.pad.sheet, note, counted_before=counted_before)
        self.app.push_screen(count, self._counted)

    def _counted(self, finished: bool | None) -> None:
        if finished:
            self.action_back()

    def _show(self) -> None:
        self.query_one(TurnBoard).show(self._zoo(), self._tray())
        self._sidebar.show()
        self.refresh_title()
        self._show_caption()

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _show_caption(self) -> None:
        look = self.look
        if isinstance(self.focused, PointsInput):
            prompt: Text = points_advice(self.focused.line)
        elif self._problem:
            prompt = [Span(self._problem, look.bad)]
        else:
            species = None if self._species is None else BASE_SPECIES[self._species]
            prompt = advice(look, self.pad, species, erasing=self._erasing)
        place = self._hovered or self._cursor
        about = explain(self._standing(), place) if place else None
        self._caption.show(about.texts(look) if about else [], [prompt])

    def _standing(self) -> Standing:
        return Standing(self.pad.zoos, self.pad.seat, self.pad.sheet.names)

    def _zoo(self) -> ZooPicture:
        return zoo_at_rest(self._standing())._replace(keys=True, cursor=self._cursor)

    def _tray(self) -> TrayPicture:
        picked = None if self._erasing else self._species
        return TrayPicture(BASE_SPECIES, _("Species"), picked=picked)


class NewPadScreen(PadSetupScreen):
    """The set-up form for a new pad, which opens with the players and boards of `like`."""

    def __init__(self, lobby: Lobby, like: Sheet) -> None:
        super().__init__(like, now())
        self.lobby = lobby

    def lay_out(self, layout: PadSetup) -> None:
        save = self.lobby.saves.begin_pad(now())
        save.played = layout.played
        self.app.switch_screen(PadScreen(self.lobby, save, layout.blank))


def open_pad(
    app: App[Any], lobby: Lobby, pad: StoredGame | None = None, counted: bool = False
) -> None:
    """Open a score pad: the given `pad`, or else the half-filled one, or else a new one.

    With `counted`, a pad that has no uncounted changes opens at its results.
    """

    def show(sheet: Sheet, save: PadSave) -> None:
        app.push_screen(PadScreen(lobby, save, sheet, counted=counted))

    if not (lobby.saves.open_pad(pad, show) or pad):
        names = last_table_file(lobby.home).value.people or [unnamed(1), unnamed(2)]
        app.push_screen(NewPadScreen(lobby, Sheet.blank(names, "summer")))
