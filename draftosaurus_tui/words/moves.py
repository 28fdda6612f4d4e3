"""Describing a move: in sentences before or after it is made, or in a few words."""

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, fill, joined
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.names import (
    in_place,
    segment_name,
    short_place,
    species_name,
    to_segment,
    with_slot,
)
from rules.marina import Swim
from rules.moves import Move
from rules.places import QUARANTINE
from rules.species import Species


def species_span(look: Look, species: Species) -> Span:
    """The name of a species, in that species' colour."""
    return Span(species_name(species), look.species(species))


def spelled_out(look: Look, move: Move, *, rehousing: bool = False) -> list[Span | str]:
    """A sentence for each step of a move that is about to be made, as in "Put the T-Rex...".

    `rehousing` is true for the Quarantine move, in which choosing the Quarantine means leaving the
    dinosaur where it is.
    """
    if rehousing and move.to == QUARANTINE:
        placing = _("Leave the {species} in Quarantine.")
    else:
        # Translators: {where} is a phrase such as "in the Forest".
        placing = _("Put the {species} {where}.")
    return joined([_placed(look, placing, move.dinosaur, move.to), *further_steps(look, move)])


def further_steps(look: Look, move: Move) -> list[Text]:
    """A sentence for the egg, each swim and the discard of a move that is about to be made."""
    parts: list[Text] = []
    if move.hatch:
        parts.append(_placed(look, _("Hatch the {species} {where}."), *move.hatch))
    for _source, target, count in move.swim or ():
        # Translators: {where} is a phrase such as "to the Harbour".
        words = ngettext(
            "{count} Plesiosaur swims {where}.", "{count} Plesiosaurs swim {where}.", count
        )
        parts.append(words.format(count=count, where=to_segment(target)))
    if move.swim == ():
        parts.append(_("No Plesiosaur swims."))
    if move.discard:
        is_alike = move.discard is move.dinosaur
        words = _("Discard another {species}.") if is_alike else _("Discard the {species}.")
        parts.append(fill(words, species=species_span(look, move.discard)))
    return parts


def told(look: Look, move: Move) -> list[Span | str]:
    """A sentence for each step of a move that has been made."""
    # Translators: {where} is a phrase such as "in the Forest".
    parts: list[Text] = [_placed(look, _("The {species} was put {where}."), *move[:2])]
    if move.hatch:
        parts.append(_placed(look, _("The {species} hatched {where}."), *move.hatch))
    for _source, target, count in move.swim or ():
        words = ngettext(
            "{count} Plesiosaur swam {where}.", "{count} Plesiosaurs swam {where}.", count
        )
        parts.append(words.format(count=count, where=to_segment(target)))
    if move.discard:
        parts.append(
            fill(_("The {species} was discarded."), species=species_span(look, move.discard))
        )
    return joined(parts)


def _placed(look: Look, message: str, species: Species, place: str) -> Text:
    return fill(message, species=species_span(look, species), where=in_place(place))


def headed(heading: Text | Span, text: Text) -> list[Span | str]:
    """A heading, a colon and the text, like `phrases.labelled` but for text with colours."""
    # Translators: a place's name, and then its rule.
    return fill(_("{heading}: {text}"), heading=heading, text=text)


def in_brief(look: Look, move: Move, *, slots: bool = False) -> list[Span | str]:
    """A whole move in a few words, as in "REX → Forest, discard SPI".

    With `slots`, a place on the Pyramid is followed by the name of its slot.
    """
    return joined(steps_in_brief(look, move, slots=slots), ", ")


def steps_in_brief(look: Look, move: Move, *, slots: bool = False) -> list[list[Span | str]]:
    """A few words for each step of the move; with `slots`, the Pyramid's slot too."""

    def name(place: str) -> str:
        return with_slot(short_place(place), place) if slots else short_place(place)

    parts: list[list[Span | str]] = [[look.chip(move.dinosaur), f" → {name(move.to)}"]]
    if move.hatch:
        egg, place = move.hatch
        # Translators: a step of a move, as short as can be. {chip} is three letters.
        parts.append(fill(_("egg {chip} → {place}"), chip=look.chip(egg), place=name(place)))
    if move.swim is not None:
        parts.append([_swim_in_brief(move.swim)])
    if move.discard:
        # Translators: a step of a move, as short as can be. {chip} is three letters.
        parts.append(fill(_("discard {chip}"), chip=look.chip(move.discard)))
    return parts


def _swim_in_brief(swim: Swim) -> str:
    if not swim:
        # Translators: a step of a move, as short as can be.
        return _("no swim")
    swimmers = ", ".join(f"{each.plesiosaurs} → {segment_name(each.target)}" for each in swim)
    # Translators: a step of a move, as short as can be, such as "swim 2 → Harbour".
    return _("swim {swimmers}").format(swimmers=swimmers)
