"""What may be typed for a piece or a place: its name here first, and then other names for it."""

from draftosaurus_tui.art.look import chip_letters
from draftosaurus_tui.language import _
from draftosaurus_tui.words.names import (
    in_place,
    nickname,
    place_name,
    short_place,
    species_name,
    spoken_place,
    the_place,
)
from rules.places import BOX, NEST, RIVER
from rules.species import Species
from rules.zoo import Zoo


def species_spellings(species: Species) -> list[str]:
    return [species_name(species), nickname(species), chip_letters(species), species.value]


def area_spellings(zoo: Zoo) -> dict[str, list[str]]:
    areas = [*zoo.by_pen(), RIVER, *[BOX] * bool(zoo.mountain)]
    forms = (spoken_place, short_place, place_name, the_place, in_place)
    found = {area: [*(form(area) for form in forms), area] for area in areas}
    return found | ({NEST: [_("Nest"), _("Mountain"), NEST]} if zoo.mountain else {})
