"""The app with one fault planted in it: `python -m tests.terminal.planted FAULT ARGUMENT...`."""

import sys

from draftosaurus_tui.art.text import Ink
from draftosaurus_tui.cli import main
from draftosaurus_tui.screens.game import director
from draftosaurus_tui.screens.game.handover import HandoverPage
from draftosaurus_tui.screens.game.turn import TurnPage
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.table.flow import Table


def program(fault):
    return ("-m", "tests.terminal.planted", fault.__name__)


def early_picks():
    """The zoos show each pick as soon as it is confirmed."""
    honest = Table.scene

    def scene(table):
        game = table.match.game
        zoos = tuple(
            game.view(seat).zoo_after(pick) if pick else game.public.zoos[seat]
            for seat, pick in enumerate(game.picks)
        )
        return honest(table)._replace(public=game.public._replace(zoos=zoos))

    Table.scene = scene


def tinted_hand_over():
    """One cell's colour, and no letter, depends on the first player's hand."""
    honest = HandoverPage.paint

    def paint(page, canvas, body):
        honest(page, canvas, body)
        piece = page.app.routes.director.table.match.game.hands[0][-1]
        canvas.write(body.x, body.y, " ", Ink(bg=page.look.body(piece)))

    HandoverPage.paint = paint


def flashed_hand():
    """As a reused screen does, a turn first draws one frame of the hand that was there before."""
    honest, hands = TurnPage.__init__, []

    def init(page, scene, view, *more, **named):
        honest(page, scene, view, *more, **named)
        if hands:
            page._tray.shown = page._tray.shown._replace(pieces=hands[-1])
        hands.append(view.hand)

    def paint(page, canvas, body, honest=TurnPage.paint):
        honest(page, canvas, body)
        page.call_after_refresh(page.update)

    TurnPage.__init__, TurnPage.paint = init, paint


def late_saves():
    """Each save is one choice behind."""
    honest, kept = Save.keep, []

    def keep(save, sitting):
        kept.append(sitting)
        honest(save, kept[-2:][0] if save.path else sitting)

    Save.keep = keep


def _fail(view):
    hand = [f"{number} {piece.full_name}" for number, piece in enumerate(view.hand, 1)]
    raise RuntimeError(f"planted, with {hand}")


def error_on_a_key():
    TurnPage.press = lambda page, key: _fail(page.view)


def error_in_painting():
    honest = TurnPage.paint
    TurnPage.paint = lambda page, *args: (
        _fail(page.view) if page.draft.placing.species else honest(page, *args)
    )


def _failing_bot(bot, view, seed):
    _fail(view)


def error_in_a_bot():
    director.decide = _failing_bot


if __name__ == "__main__":
    globals()[sys.argv[1]]()
    sys.exit(main(sys.argv[2:]))
