"""A game under its director, with no screen, and with background jobs that wait to be run."""

from queue import SimpleQueue

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.table.cue import Offer
from tests.support.reviews import Queue

ONWARD = {Offer.SHOW_HAND, Offer.CONFIRM, Offer.REVEAL, Offer.GO_ON}


class NoDisplay:
    def __init__(self):
        self.calls, self.notices = SimpleQueue(), []
        self.deliver, self.warn = self.calls.put, self.notices.append

    def ask_first(self, caution, names, then):
        raise AssertionError(caution)

    def show_game(self, director):
        self.director = director

    def go_home(self):
        self.director = None


def window_in(home):
    lobby = Lobby(home, NoDisplay())
    lobby.background = Queue()
    return lobby


def directed(home, game):
    lobby = window_in(home)
    lobby.play(game)
    return lobby.director, lobby.background


def make_moves(director, moves=999):
    """Confirm so many of the people's moves, each the first that is legal."""
    while moves and (offers := ONWARD & director.offers()):
        view = director.cue().view
        director.take(*offers, view and view.moves()[0])
        moves -= bool(view)
