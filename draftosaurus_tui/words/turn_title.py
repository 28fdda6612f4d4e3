"""The turn's title bar: whose turn it is, their score, and what the die allows them."""

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, clipped, fitting, width_of
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.die import rolled, why_free
from draftosaurus_tui.words.names import when
from draftosaurus_tui.words.standing import running_score
from draftosaurus_tui.words.table import marks
from rules.species import BASE_SPECIES

_LEAST_NAME = 8


def whose_turn(look: Look, scene: Scene, seat: int, words: str) -> Span:
    """Each seat has a colour of its own, so that a change of player catches the eye."""
    return look.chip(BASE_SPECIES[seat], f" {words} ")


def turn_heading(look: Look, scene: Scene, seat: int, room: int, *, scores: bool) -> Text:
    """It leaves room for the shortest way to put the die."""
    room -= width_of(die_status(look, scene, seat, 0)) + 1
    score = [running_score(scene, seat)] * (scores and not scene.points_kept_back)
    name, turn = scene.name(seat), when(scene.public)
    rest = fitting(
        room - min(width_of(name), _LEAST_NAME) - 2,
        *(
            [Span(" " + "  ".join(parts), look.text._replace(bold=False))]
            for parts in ([*score, turn, *marks(scene)], [*score, turn], [turn])
        ),
    )
    (name_shown,) = clipped([Span(name)], room - width_of(rest) - 2)[:1]
    cut = "…" * (name_shown.words != name)
    return [whose_turn(look, scene, seat, name_shown.words + cut), *rest]


def die_status(look: Look, scene: Scene, seat: int, room: int) -> Text:
    public, free = scene.public, look.badge(look.palette.good)
    if public.die and public.die_for(seat):
        return rolled(look, scene.name(public.roller), public.die, room)
    return [Span(f" {why_free(public, seat)} ", free)]
