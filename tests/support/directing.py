"""A game under its director, with no screen, and with background jobs that wait to be run."""

from draftosaurus_tui.program.display import Switchboard
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.preferences import Preferences
from draftosaurus_tui.table.cue import Offer
from tests.support.reviews import Queue

ONWARD = {Offer.SHOW_HAND, Offer.CONFIRM, Offer.REVEAL, Offer.GO_ON}


class NoDisplay:
    def __init__(self):
        self.director, self.notices, self.followed = None, [], 0

    def warn(self, notice):
        self.notices.append(notice)

    def ask(self, question, on_yes):
        raise AssertionError(question)

    def check_playable(self, sitting):
        pass

    def show_game(self, director):
        self.director = director

    def follow_game(self):
        self.followed += 1

    def go_home(self):
        self.director = None


def lobby_in(home, display=None):
    """A lobby whose background jobs wait in a `Queue`."""
    switchboard = Switchboard()
    switchboard.connect(display or NoDisplay())
    return Lobby(home, switchboard, Preferences(home, switchboard.warn), Queue())


def directed(home, game):
    lobby = lobby_in(home)
    lobby.play(game)
    return lobby.director, lobby.background


def make_moves(director, moves=999):
    """Confirm so many of the people's moves, each the first that is legal."""
    while moves and (offers := ONWARD & director.offers()):
        view = director.cue().view
        director.take(*offers, view and view.moves()[0])
        moves -= bool(view)
