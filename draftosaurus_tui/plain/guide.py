"""Reading the guide out in plain mode, a chapter at a time."""

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.menu import choose
from draftosaurus_tui.plain.reading.vocabulary import Vocabulary
from draftosaurus_tui.plain.words.guide import chapters
from rules.setup import Setup


def read_the_rules(console: Console, setup: Setup | None = None, chapter: str = "") -> None:
    """Say the named chapter of the guide, or ask which one if `chapter` names none.

    With a game's `setup`, the guide describes that game's own boards.
    """
    lines = chapters(setup)
    titles = Vocabulary({title: [title, *title.split()[1:]] for title in lines})
    match titles.meanings(chapter):
        case [named]:
            title: str | None = named
        case _:
            title = choose(console, _("How to play"), {title: title for title in lines})
    console.say(*lines.get(title or "", ()))
