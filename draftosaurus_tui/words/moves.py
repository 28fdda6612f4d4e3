"""A move, spelled out."""

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, joined
from draftosaurus_tui.words.names import (
    counted,
    in_place,
    segment_name,
    short_place,
    slot_of,
    the_segment,
)
from rules.marina import Swim
from rules.moves import Move
from rules.places import QUARANTINE
from rules.species import Species


def spelled_out(look: Look, move: Move, *, rehousing: bool = False) -> list[Span | str]:
    """A whole sentence, without its full stop."""

    def the(species: Species) -> Span:
        return Span(species.full_name, look.species(species))

    verb = "Leave" if rehousing and move.to == QUARANTINE else "Put"
    parts: list[Text] = [[f"{verb} the ", the(move.dinosaur), f" {in_place(move.to)}"]]
    if move.hatch:
        parts.append(["hatch the ", the(move.hatch.dinosaur), f" {in_place(move.hatch.to)}"])
    if move.swim is not None:
        swimmers = (f"{counted(n, 'Plesiosaur')} to {the_segment(to)}" for _, to, n in move.swim)
        parts.append(f"swim {' and '.join(swimmers)}" if move.swim else "let no Plesiosaur swim")
    if move.discard:
        parts.append(["discard the ", the(move.discard)])
    return joined(parts, ", ")


def in_brief(look: Look, move: Move, *, slots: bool = False) -> list[list[Span | str]]:
    """A few words for each step of the move; with `slots`, the Pyramid's slot too."""

    def to(place: str) -> str:
        return f" → {short_place(place)}{slot_of(place) * slots}"

    parts: list[list[Span | str]] = [[look.chip(move.dinosaur), to(move.to)]]
    if move.hatch:
        parts.append(["egg ", look.chip(move.hatch.dinosaur), to(move.hatch.to)])
    if move.swim is not None:
        parts.append([swim_in_brief(move.swim)])
    if move.discard:
        parts.append(["discard ", look.chip(move.discard)])
    return parts


def swim_in_brief(swim: Swim) -> str:
    swimmers = (f"{count} → {segment_name(target)}" for _, target, count in swim)
    return f"swim {', '.join(swimmers)}" if swim else "no swim"


def gained(points: int) -> str:
    return f"{points:+d}".replace("-", "−")
