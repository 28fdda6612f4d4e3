"""The hint: the best few moves, and how far apart they are."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, spans, wrapped
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.summary import name_bar
from draftosaurus_tui.words.moves import in_brief
from rules.bots.hints import Advice
from rules.moves import Move

TAKE = "take:"


class AdvicePanel(Showing[list[Advice] | None]):
    """Shows `None` as still thinking."""

    def paint(self, canvas: Canvas) -> None:
        look = self.look
        canvas.fill(canvas.region, look.palette.panel)
        if self.shown is None:
            canvas.centre(1, "Thinking…", look.strong)
            return
        steps = [_lines(look, advice.move, canvas.width - 1) for advice in self.shown]
        spare = canvas.height - sum(len(each) + 1 for each in steps)
        y = 0
        for index, (advice, lines) in enumerate(zip(self.shown, steps, strict=True)):
            if index > 1 and y + len(lines) >= canvas.height:
                break
            title = "Hint: the best" if not index else "As good" if advice.toss_up else "Next best"
            behind = f" −{advice.behind:.1f} pts" if index else ""
            name_bar(canvas, look, Region(0, y, canvas.width, 1), f" {title}", behind)
            canvas.hotspot(Region(0, y, canvas.width, len(lines) + 1), f"{TAKE}{index}")
            for row, line in enumerate(lines, y + 1):
                canvas.write(1, row, line)
            y += len(lines) + 1 + (spare >= len(steps))
        rest = Region(1, y, canvas.width - 2, canvas.height - y)
        note = "Press t to take one." + " The points are estimates." * (rest.height > 2)
        canvas.paragraph(rest, note if rest.height > 1 else "Press t to take one", look.soft)


def _lines(look: Look, move: Move, width: int) -> list[Line]:
    steps = in_brief(look, move, slots=True)
    return [line for step in steps for line in wrapped(spans(step, look.text), width)]
