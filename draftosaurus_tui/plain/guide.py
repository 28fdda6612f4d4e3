"""How to play, a chapter at a time."""

from draftosaurus_tui.plain.console import Console
from draftosaurus_tui.plain.menu import choose
from draftosaurus_tui.plain.vocabulary import Vocabulary
from draftosaurus_tui.words.spoken_guide import chapters, how_to_play
from draftosaurus_tui.words.spoken_table import which_of
from rules.setup import Setup


def read_the_rules(console: Console, setup: Setup | None = None, chapter: str = "") -> bool:
    """Returns whether a chapter was read. A game's own expansion boards are the ones told."""
    lines = chapters(setup)
    titles = {title: title for title in lines}
    if chapter:
        title: str | None = Vocabulary({each: [each] for each in lines}).one(
            chapter, which_of([*lines])
        )
    else:
        title = choose(console, how_to_play(), titles)
    console.say(*lines.get(title or "", ()))
    return title is not None
