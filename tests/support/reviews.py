"""Reviews for tests, worked out in the test's own process."""

from unittest.mock import patch

from draftosaurus_tui.table.review import Review
from rules.bots.judge import search


class Queue:
    """A thinker that thinks only when it is told to."""

    def __init__(self):
        self.jobs = []

    def ask(self, think, then, urgent=False):
        self.jobs.append((think, then))

    read = ask

    def work(self, most=999):
        while self.jobs and most:
            (think, then), most = self.jobs.pop(0), most - 1
            then(think())

    def close(self):
        self.jobs.clear()


def worked_out(game):
    """The review, which a screen then finds ready. A game is worked out only once."""
    review, thinker = Review(game), Queue()
    review.begin(thinker, lambda _review: None)
    thinker.work()
    return review


def hastily():
    """The same search in few worlds, for tests that are not about the verdicts."""
    return patch.object(search.Search, "_worlds", lambda *_: 6)
