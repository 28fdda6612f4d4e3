"""The home screen, with the title and the main menu.

The screens that it leads to are imported when first needed, so that the program starts quickly.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.program import Program
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.storage.resume import has_finished_a_game, may_have_unfinished_game
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.parade import TitleParade
from draftosaurus_tui.words.choosing.home import MENU, continuing, credit, left_told

if TYPE_CHECKING:
    from draftosaurus_tui.table.director import Director

# This menu line is never translated, because it is for someone who cannot read the other lines.
_LANGUAGE = "Language · Langue · Idioma · Sprache"


def _action(line: str) -> str:
    """The Textual action to run for a line of the menu, given the line's id in `MENU`."""
    return line if line in ("resume", "help") else f"open('{line}')"


class HomeScreen(Page[None]):
    SUB_TITLE = N_("2 to 5 players, about 15 minutes")
    # The menu's keys have priority, so that each acts before the next key is dispatched. Whatever
    # is typed next then goes to the screen that the key opened.
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(key, _action(action), name, show=action == "help", priority=True)
            for action, (key, name, _prompt) in MENU.items()
        ),
        Binding("enter", "choose", N_("Choose"), priority=True),
        Binding("q", "app.quit", N_("Quit"), key_display="q ctrl+c"),
    ]

    def __init__(self, program: Program) -> None:
        super().__init__()
        self._program = program
        self._menu = OptionList(id="menu", compact=True)
        self._prompt, self._credit = Prompt(classes="prompt"), Words(classes="centred faint")
        # `_waiting` is the players' names in the game that Continue opens. It is empty while they
        # are unknown, and None if there is no such game.
        self._waiting: str | None = None
        # `_left` is the director of the unfinished game at the last visit to this screen. It is
        # remembered so that each game that is left is announced only once.
        self._left: object = None

    def heading(self) -> Text:
        return self.app.title

    def compose_body(self) -> ComposeResult:
        yield TitleParade()
        yield Center(self._menu)
        yield self._credit
        yield self._prompt

    def on_screen_resume(self, _event: events.ScreenResume) -> None:
        """Refresh the whole screen, since the games, the language and the look may have changed."""
        if not self.is_active:
            return
        if self._game_in_memory() or may_have_unfinished_game(self._program.home):
            self._show_menu("")
            self.call_after_refresh(self._find_the_game)
        else:
            self._show_menu(None)
        self._credit.say("\n".join(credit()))
        self._say_if_saved()
        self.query_one(TitleParade).redraw()
        self.refresh_title()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._prompt.say(_(MENU[str(event.option_id)][2]))

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            await self.run_action(_action(str(event.option_id)))

    async def on_prompt_pressed(self, _event: Prompt.Pressed) -> None:
        await self.action_choose()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" and (action != "resume" or self._waiting is not None)

    async def action_choose(self) -> None:
        if option := self._menu.highlighted_option:
            await self.run_action(_action(str(option.id)))

    def action_resume(self) -> None:
        self._program.open_lobby().resume()

    def action_open(self, route: str) -> None:
        from draftosaurus_tui.screens.routes import follow

        follow(self.app, self._program.open_lobby(), route)

    def _say_if_saved(self) -> None:
        """Say whether the unfinished game that has just been left is saved, once for each game."""
        director = self._unfinished()
        if director and director is not self._left:
            if director.is_saved():
                self.notify(left_told(saved=True), timeout=4, markup=False)
            else:
                self._program.switchboard.warn(left_told(saved=False))
        self._left = director

    def _line(self, action: str) -> Content:
        key, name, _prompt = MENU[action]
        words = _(name) if name else _LANGUAGE
        if action == "resume":
            words = continuing(self._waiting or "")
        elif action == "learn" and not has_finished_a_game(self._program.home):
            words = _("Learn to play: start here!")
        return Content.assemble(" ", (key, "underline"), f"  {words}")

    def _show_menu(self, waiting: str | None) -> None:
        """Rebuild the menu, and highlight the line that the player most likely wants.

        `waiting` is the names to show beside Continue, or None to disable that line.
        """
        was, self._waiting = self._waiting, waiting
        chosen = self._menu.highlighted_option
        self._menu.set_options(Option(self._line(action), id=action) for action in MENU)
        action = "resume"
        if waiting is None:
            self._menu.disable_option("resume")
            same = chosen.id if chosen and (was is None or chosen.id != "resume") else None
            action = same or ("new_game" if has_finished_a_game(self._program.home) else "learn")
        self._menu.highlighted = self._menu.get_option_index(action)
        self.refresh_bindings()

    def _find_the_game(self) -> None:
        """Read, in the background, who is playing in the game that Continue would open."""
        saves = self._program.open_lobby().saves
        self._program.background.read(saves.names_in_last_unfinished, self._name_the_game)

    def _name_the_game(self, names: Sequence[str] | None) -> None:
        """Show the players' names beside Continue, or disable that line if `names` is None.

        A game that cannot be opened has an empty list of names. Continue then stays enabled, and
        choosing it says what is wrong.
        """
        if self._waiting is None:
            return
        if names is None:
            self._show_menu(None)
        else:
            self._waiting = ", ".join(names)
            self._menu.replace_option_prompt("resume", self._line("resume"))

    def _game_in_memory(self) -> bool:
        """Whether the game left last is unfinished, and has moves that could not be saved."""
        director = self._unfinished()
        return bool(director and director.save.failure)

    def _unfinished(self) -> "Director | None":
        """The director of the game left last in this run of the program, or None if it is over."""
        director = self._program.lobby.director if self._program.lobby else None
        return director if director and not director.sitting.match.is_over else None
