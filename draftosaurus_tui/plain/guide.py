"""How to play, a chapter at a time."""

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.console import Console
from draftosaurus_tui.plain.menu import choose
from draftosaurus_tui.plain.vocabulary import Vocabulary
from draftosaurus_tui.words.spoken_guide import chapters
from draftosaurus_tui.words.spoken_table import which_of
from rules.setup import Setup


def read_the_rules(console: Console, setup: Setup | None = None, chapter: str = "") -> None:
    """A game's own expansion boards are the ones told."""
    lines = chapters(setup)
    if chapter:
        title: str | None = Vocabulary({each: [each] for each in lines}).one(
            chapter, which_of([*lines])
        )
    else:
        title = choose(console, _("How to play"), {title: title for title in lines})
    console.say(*lines.get(title or "", ()))
