"""The app with one fault planted in it: `python -m tests.terminal.planted FAULT ARGUMENT...`."""

import sys

from draftosaurus_tui.art.text import Ink, Span
from draftosaurus_tui.screens.game import hint
from draftosaurus_tui.screens.game.handover import HandoverScreen
from draftosaurus_tui.screens.game.turn import TurnScreen
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.pad_save import PadSave
from draftosaurus_tui.table import director
from draftosaurus_tui.table.coaching import Coaching
from draftosaurus_tui.table.flow import Flow
from draftosaurus_tui.terminal.driver import TerminalDriver
from draftosaurus_tui.widgets.game.picks import PicksRing
from draftosaurus_tui.widgets.game.roster import Roster
from draftosaurus_tui.widgets.game.tray import Tray
from tests.support import probed


def program(fault):
    return ("-m", "tests.terminal.planted", fault.__name__)


def early_picks():
    """The zoos show each pick as soon as it is confirmed."""
    honest = Flow.scene

    def scene(table):
        game = table.match.game
        zoos = tuple(
            game.view(seat).zoo_after(pick) if pick else game.public.zoos[seat]
            for seat, pick in enumerate(game.picks)
        )
        return honest(table)._replace(public=game.public._replace(zoos=zoos))

    Flow.scene = scene


def tinted_hand_over():
    """One cell's colour, and no letter, depends on the first player's hand."""

    def heading(screen):
        piece = screen.app.program.open_lobby().director.flow.match.game.hands[0][-1]
        return [Span(" ", Ink(bg=screen.look.body(piece)))]

    HandoverScreen.heading = heading


def flashed_hand():
    """As a screen shared by the seats would, a turn first draws the hand that was up before."""
    honest, hands = TurnScreen._show, []

    def on_screen_resume(screen):
        if hands and hands[-1] != screen.view.hand:
            tray = screen.query_one(Tray)
            tray.show(tray.shown._replace(pieces=hands[-1]))
            screen.call_after_refresh(screen.call_after_refresh, honest, screen)
        hands.append(screen.view.hand)

    TurnScreen.on_screen_resume = on_screen_resume


def stray_hint():
    """The first hint to come is shown to whoever has the laptop."""
    honest = director.Director.cue

    def cue(self):
        first = next(iter(self._hints.values()), ())
        return honest(self)._replace(hints=first)

    director.Director.cue = cue
    # Or the words about a move that this seat cannot make would stop the app before it leaked.
    hint.reasons = lambda _view, _names, hints, **_: [[""] for _each in hints]
    hint.hint_title = lambda *_, **__: "Hint"


def shared_coach():
    """Every coached seat is given the first player's lesson."""
    honest = Coaching.lesson

    def lesson(coaching, sitting, view):
        return honest(coaching, sitting, view) and honest(coaching, sitting, sitting.match.view(0))

    Coaching.lesson = lesson


def lit_pick():
    """A real board lights the pen that has been picked, though nothing is in it yet."""
    honest = Roster.board

    def board(roster, seat):
        pick = roster.app.program.open_lobby().director.flow.match.game.picks[seat]
        return honest(roster, seat)._replace(lit=(pick.to,) if pick else ())

    Roster.board = board


def tinted_reveal():
    """One cell's colour at the reveal depends on the hand that the first player passed on."""
    honest = PicksRing.paint

    def paint(picks, canvas):
        honest(picks, canvas)
        piece = picks.app.program.open_lobby().director.flow.match.game.hands[1][-1]
        canvas.write(0, 1, " ", Ink(bg=picks.look.body(piece)))

    PicksRing.paint = paint


def no_wipe():
    """The screen is given back as Textual would give it."""
    del TerminalDriver.stop_application_mode


def late_saves():
    """Each save is one choice behind."""
    honest, kept = GameSave.update, []

    def update(save, sitting):
        if not kept or sitting.match != kept[-1].match:
            kept.append(sitting)
        honest(save, kept[-2:][0] if save.path else sitting)

    GameSave.update = update


def unkept_pad():
    PadSave.update = lambda save, sheet: None


def _fail(pieces):
    hand = [f"{number} {piece.full_name}" for number, piece in enumerate(pieces, 1)]
    raise RuntimeError(f"planted, with {hand}")


def error_on_a_key():
    TurnScreen.action_pick = lambda screen, number: _fail(screen.view.hand)


def error_in_painting():
    honest = Tray.paint
    Tray.paint = lambda tray, canvas: (
        honest(tray, canvas) if tray.shown.picked is None else _fail(tray.shown.pieces)
    )


def _failing_bot(bot, view, seed):
    _fail(view.hand)


def error_in_a_bot():
    director.decide = _failing_bot


if __name__ == "__main__":
    sys.exit(probed.run(sys.argv[2:], globals()[sys.argv[1]]))
