"""Plain mode's entry points: a whole run of the program, or only the turns of plain seats."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from draftosaurus_tui.plain.game import TypedGame
from draftosaurus_tui.plain.home import main_menu
from draftosaurus_tui.plain.lines.console import Console, Ended, SentHome
from draftosaurus_tui.plain.menu import confirm
from draftosaurus_tui.plain.records import daily
from draftosaurus_tui.plain.replay import replay
from draftosaurus_tui.plain.results import results
from draftosaurus_tui.program.launch import Launch
from draftosaurus_tui.program.program import Program
from draftosaurus_tui.table.director import Director


class PlainMode:
    """Runs the program in lines of text.

    `run` and `serve_plain_seats` return the program's exit status if it is to end, or None if the
    screens are to take over.
    """

    def __init__(self, program: Program) -> None:
        self._program, self.console = program, Console(program, confirm)
        # The game whose plain seats are being served is reused from turn to turn, because it
        # remembers what each seat has heard.
        self._game: TypedGame | None = None

    def run(self, launch: Launch) -> int | None:
        """Do what the command asked for, and then offer the main menu until the player quits."""
        return self._in_charge(partial(self._whole_run, launch))

    def serve_plain_seats(self, director: Director) -> int | None:
        """Play a game for as long as its cues are for plain seats."""
        return self._in_charge(partial(self._plain_seats, director))

    def _in_charge(self, play: Callable[[], None]) -> int | None:
        try:
            with self.console.in_charge():
                play()
        except Ended as ended:
            return ended.status
        return None

    def _whole_run(self, launch: Launch) -> None:
        console = self.console
        launch.begin(self._program)
        if launch.daily:
            daily(console, launch.day)
        if launch.replay:
            console.lobby.saves.look_back(launch.replay, partial(replay, console, launch.replay))
            results(console, launch.replay)
        while True:
            try:
                TypedGame(console, main_menu(console)).play()
            except SentHome:
                console.hide_secrets()

    def _plain_seats(self, director: Director | None) -> None:
        console = self.console
        with suppress(SentHome):
            while director:
                console.check_playable(director.sitting)
                if not (self._game and self._game.director is director):
                    self._game = TypedGame(console, director, beside_screens=True)
                self._game.play()
                # A rematch can be chosen from the results.
                director, console.next_game = console.next_game, None
        console.drop_typed_ahead()
