"""Reviews for tests, worked out in the test's own process."""

from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from draftosaurus_tui.program.review import Review
from rules.bots.judge import search


class Queue:
    """A stand-in for the background, which runs a job only when it is told to."""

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


def worked_out(game, home=None):
    """The game's review, saved in `home` if one is given. A screen then finds it ready."""
    with TemporaryDirectory() as elsewhere:
        review = Review(home or Path(elsewhere), game)
        for job in review.jobs_left:
            review.take_next(job())
    return review


def hastily():
    """The same search in few worlds, for tests that are not about the verdicts."""
    return patch.object(search.Search, "_worlds", lambda *_: 6)
