"""The lines under a zoo: what the thing under the cursor is, and what to do next."""

import re
from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, spans, wrapped
from draftosaurus_tui.words.explanations import explain
from rules.zoo import Zoo


def explanation(
    look: Look, zoos: Sequence[Zoo], seat: int, place: str, *, scores: bool, when: str = "for now"
) -> Line:
    heading, words = explain(zoos, seat, place, when if scores else None)
    sentences = re.split(r"(?<=\.)(?= )", words)
    return [Span(f"{heading}: ", look.strong), *(Span(each, look.soft) for each in sentences)]


def paint_guide(
    canvas: Canvas, look: Look, region: Region, about: Text, sayings: Sequence[Sequence[Text]]
) -> None:
    """One of the sayings at the foot, a paragraph to each part, and `about` in what is left.

    The sayings are the same thing put ever more tightly. One is chosen that leaves `about` whole,
    if any but the last does.
    """

    def rows(*paragraphs: Text) -> int:
        return sum(len(wrapped(spans(each), region.width)) for each in paragraphs if each)

    roomy = [saying for saying in sayings[:-1] if rows(about, *saying) <= region.height]
    fitting = sorted((s for s in sayings[:-1] if rows(*s) <= region.height), key=lambda s: rows(*s))
    saying = [*roomy, *fitting, sayings[-1]][0]
    above, foot = region.split_horizontal(max(0, region.height - rows(*saying)))
    line = spans(about, look.soft)
    # Better to lose a last sentence than to stop in the middle of it.
    while rows(line) > above.height and len(line) > 2 and line[-2].words.endswith("."):
        line.pop()
    canvas.paragraph(above, line)
    for paragraph in saying:
        foot = foot.shrink((canvas.paragraph(foot, paragraph, look.strong) - foot.y, 0, 0, 0))
