"""Finding the part of the rules that a question is about, by the words that they share."""

from collections import Counter
from collections.abc import Sequence

from draftosaurus_tui.plain.reading.vocabulary import bare
from draftosaurus_tui.plain.words.guide import all_in_play
from rules.setup import Setup

# Words are compared by their first few letters, so "rolling" finds "rolls". Words with fewer
# letters than this are skipped.
_STEM = 4
_MOST_LINES = 2


def look_up(words: Sequence[str], setup: Setup) -> list[str]:
    """The one or two lines of this game's guide that best match the words, or none.

    A line scores for each word that it shares with them, and a rare word counts for more.
    """
    asked, lines = _stems(words), {line: _stems(line.split()) for line in all_in_play(setup)}
    uses = Counter(stem for stems in lines.values() for stem in stems)
    shared = {line: sum(1 / uses[stem] for stem in asked & stems) for line, stems in lines.items()}
    best = max(shared.values())
    return [line for line, share in shared.items() if share == best > 0][:_MOST_LINES]


def _stems(words: Sequence[str]) -> set[str]:
    return {stem[:_STEM] for stem in map(bare, words) if len(stem) >= _STEM}
