"""The lines under a zoo: what the thing under the cursor is, and what to do next."""

from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, spans, wrapped
from draftosaurus_tui.words.explanations import explain
from rules.zoo import Zoo


def explanation(look: Look, zoos: Sequence[Zoo], seat: int, place: str, *, scores: bool) -> Line:
    heading, words = explain(zoos, seat, place, scores=scores)
    return [Span(f"{heading}: ", look.strong), Span(words, look.soft)]


def paint_guide(
    canvas: Canvas, look: Look, region: Region, about: Text, prompts: Sequence[Text]
) -> None:
    """The first of the prompts that fits, at the foot; and above it, what there is room for."""
    for prompt in prompts:
        rows = len(wrapped(spans(prompt), region.width))
        if rows <= region.height:
            break
    above, foot = region.split_horizontal(max(0, region.height - rows))
    canvas.paragraph(above, about, look.soft)
    canvas.paragraph(foot, prompt, look.strong)
