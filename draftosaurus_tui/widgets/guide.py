"""The lines under a zoo: what the thing under the cursor is, and what to do next."""

import re
from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, spans, wrapped
from draftosaurus_tui.words.explanations import explain
from rules.zoo import Zoo

# A few short paragraphs.
Saying = Sequence[Text]


def explanation(
    look: Look, zoos: Sequence[Zoo], seat: int, place: str, *, scores: bool, when: str = "for now"
) -> Line:
    heading, words = explain(zoos, seat, place, when if scores else None)
    sentences = re.split(r"(?<=\.)(?= )", words)
    return [Span(f"{heading}: ", look.strong), *(Span(each, look.soft) for each in sentences)]


def paint_guide(
    canvas: Canvas,
    look: Look,
    region: Region,
    about: Text,
    sayings: Sequence[Saying],
    last_resort: Saying | None = None,
) -> None:
    """One of the sayings at the foot, and `about` in the rows that are left.

    The sayings put one thing ever more tightly. The first that leaves `about` whole is taken, or
    else the tightest; and if even that is too long, the last resort.
    """

    def rows(*paragraphs: Text) -> int:
        return sum(len(wrapped(spans(each), region.width)) for each in paragraphs if each)

    saying = next((each for each in sayings if rows(about, *each) <= region.height), sayings[-1])
    if last_resort and rows(*saying) > region.height:
        saying = last_resort
    above, foot = region.split_horizontal(max(0, region.height - rows(*saying)))
    line = spans(about, look.soft)
    # Better to lose a last sentence than to stop in the middle of it.
    while rows(line) > above.height and len(line) > 2 and line[-2].words.endswith("."):
        line.pop()
    canvas.paragraph(above, line)
    for paragraph in saying:
        foot = foot.shrink((canvas.paragraph(foot, paragraph, look.strong) - foot.y, 0, 0, 0))
