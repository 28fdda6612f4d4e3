"""What the pieces, the places, the boards and the lines of the score sheet are called."""

from typing import NamedTuple, Protocol

from draftosaurus_tui.language import N_, _, ngettext, pgettext
from rules.die import Face
from rules.places import BOX, NEST, RIVER, area_of, spot_of
from rules.scoring import EXTRA_LINE, MARINA_LINE, MOUNTAIN_LINE, TREX_LINE
from rules.setup import Setup
from rules.sides import PENS, PENS_BY_ID, Side
from rules.species import Species
from rules.view import PublicView

# These are the lines of the score sheet that do not belong to a single place, each worded as the
# subject of a sentence.
_SUBJECTS = {
    # Translators: the subject of a sentence, as in "the Bridge ends on about 12 points".
    "bridge": N_("the Bridge"),
    TREX_LINE: N_("the T-Rex bonus"),
    MARINA_LINE: N_("the Marina"),
    MOUNTAIN_LINE: N_("the Mountain"),
}


class _Forms(NamedTuple):
    """A place's name in each form that a sentence may need.

    Each form is translated whole, because the article and the preposition depend on the name's
    gender.
    """

    full: str
    short: str
    subject: str
    inside: str


# Each species has a full name and a nickname.
_SPECIES = {
    Species.TREX: (N_("T-Rex"), N_("T-Rex")),
    # Translators: a species' name, which must be masculine, and its nickname of at most 8 cells.
    Species.TRICERATOPS: (N_("Triceratops"), N_("Tricera")),
    Species.STEGOSAURUS: (N_("Stegosaurus"), N_("Stego")),
    Species.PARASAUROLOPHUS: (N_("Parasaurolophus"), N_("Para")),
    Species.SPINOSAURUS: (N_("Spinosaurus"), N_("Spino")),
    Species.BRACHIOSAURUS: (N_("Brachiosaurus"), N_("Brachio")),
    Species.PLESIOSAUR: (N_("Plesiosaur"), N_("Plesio")),
    Species.PTERODACTYL: (N_("Pterodactyl"), N_("Ptero")),
}

_PLACES = {
    # Translators: each pen has a full name; a short one, of at most 11 cells; the subject of a
    # sentence; and where a dinosaur is put, as in "Put the T-Rex in the Forest."
    "forest": _Forms(N_("Forest of Sameness"), N_("Forest"), N_("the Forest"), N_("in the Forest")),
    "king": _Forms(
        N_("King of the Jungle"), N_("King"), N_("the King's pen"), N_("in the King's pen")
    ),
    "trio": _Forms(N_("Woody Trio"), N_("Trio"), N_("the Trio"), N_("in the Trio")),
    "meadow": _Forms(
        N_("Meadow of Differences"), N_("Meadow"), N_("the Meadow"), N_("in the Meadow")
    ),
    "prairie": _Forms(
        N_("Prairie of Love"), N_("Prairie"), N_("the Prairie"), N_("in the Prairie")
    ),
    "island": _Forms(N_("Solitary Island"), N_("Island"), N_("the Island"), N_("on the Island")),
    "wood": _Forms(N_("Well-Ordered Wood"), N_("Wood"), N_("the Wood"), N_("in the Wood")),
    "lookout": _Forms(N_("Lookout"), N_("Lookout"), N_("the Lookout"), N_("on the Lookout")),
    "bridge-left": _Forms(
        N_("Lovers' Bridge, left"), N_("Left bank"), N_("the left bank"), N_("on the left bank")
    ),
    "bridge-right": _Forms(
        N_("Lovers' Bridge, right"), N_("Right bank"), N_("the right bank"), N_("on the right bank")
    ),
    "quarantine": _Forms(
        N_("Quarantine Zone"), N_("Quarantine"), N_("the Quarantine"), N_("in Quarantine")
    ),
    "pyramid": _Forms(N_("Pyramid"), N_("Pyramid"), N_("the Pyramid"), N_("on the Pyramid")),
    RIVER: _Forms(N_("River"), N_("River"), N_("the River"), N_("in the River")),
    BOX: _Forms(N_("The box"), N_("Box"), N_("the box"), N_("back in the box")),
}
_SLOTS = (
    # Translators: one of the Pyramid's six spots, as in "on the Pyramid (bottom left)".
    N_("bottom left"),
    N_("bottom middle"),
    N_("bottom right"),
    N_("middle left"),
    N_("middle right"),
    N_("top"),
)
# The lines of the score sheet that do not belong to a single place each have a full name and a
# short one.
_LINES = {
    "bridge": (N_("Lovers' Bridge"), N_("Bridge")),
    TREX_LINE: (N_("T-Rex bonus"), N_("T-Rex")),
    MARINA_LINE: (N_("Marina"), N_("Marina")),
    MOUNTAIN_LINE: (N_("Mountain"), N_("Mountain")),
    # Translators: a line of the score sheet, for points read off an expansion's board.
    EXTRA_LINE: (N_("Extra"), N_("Extra")),
}
_FACES = {
    # Translators: a face of the die, and then what it allows, in at most 26 cells.
    Face.WOODLANDS: (N_("Woodlands"), N_("woodland pens only")),
    Face.GRASSLANDS: (N_("Grasslands"), N_("grassland pens only")),
    Face.FOOD_COURT: (N_("Food Court"), N_("left pens only")),
    Face.RESTROOMS: (N_("Restrooms"), N_("right pens only")),
    Face.EMPTY_PEN: (N_("Empty Pen"), N_("empty pens only")),
    Face.NO_TREX: (N_("Watch out for T-Rex"), N_("no pen with a T-Rex")),
}
_SEASON_NAMES = {"summer": N_("Summer"), "winter": N_("Winter"), "both": N_("Summer then Winter")}
_SHIPPED_BOARDS = {
    # Translators: the Marina board whose river does not branch.
    "Straight": N_("Straight"),
    # Translators: the Marina board whose river branches.
    "Fork": N_("Fork"),
    # Translators: a Mountain board.
    "Ridge": N_("Ridge"),
    # Translators: a Mountain board.
    "Crater": N_("Crater"),
}
_SHIPPED_SEGMENTS = {
    RIVER: (N_("River"), N_("to the River")),
    # Translators: a stretch of the Marina, in at most 8 cells, and where a Plesiosaur swims.
    "harbour": (N_("Harbour"), N_("to the Harbour")),
    "cove": (N_("Cove"), N_("to the Cove")),
    "lagoon": (N_("Lagoon"), N_("to the Lagoon")),
    "ocean": (N_("Ocean"), N_("to the Ocean")),
}


def species_name(species: Species) -> str:
    return _(_SPECIES[species][0])


def nickname(species: Species) -> str:
    """The short name of a species, such as "Stego"."""
    return _(_SPECIES[species][1])


def species_count(species: Species, count: int) -> str:
    """A number of dinosaurs of one species, as in "2 T-Rexes"."""
    match species:
        case Species.TREX:
            words = ngettext("{count} T-Rex", "{count} T-Rexes", count)
        case Species.TRICERATOPS:
            words = ngettext("{count} Triceratops", "{count} Triceratops", count)
        case Species.STEGOSAURUS:
            words = ngettext("{count} Stegosaurus", "{count} Stegosauruses", count)
        case Species.PARASAUROLOPHUS:
            words = ngettext("{count} Parasaurolophus", "{count} Parasaurolophuses", count)
        case Species.SPINOSAURUS:
            words = ngettext("{count} Spinosaurus", "{count} Spinosauruses", count)
        case Species.BRACHIOSAURUS:
            words = ngettext("{count} Brachiosaurus", "{count} Brachiosauruses", count)
        case Species.PLESIOSAUR:
            words = ngettext("{count} Plesiosaur", "{count} Plesiosaurs", count)
        case Species.PTERODACTYL:
            words = ngettext("{count} Pterodactyl", "{count} Pterodactyls", count)
    return words.format(count=count)


def line_name(line: str) -> str:
    """The full name of a line of the score sheet, such as "Woody Trio" or "T-Rex bonus"."""
    return _(_LINES[line][0]) if line in _LINES else place_name(line)


def short_line(line: str) -> str:
    """The short name of a line of the score sheet, such as "Trio" or "T-Rex"."""
    return _(_LINES[line][1]) if line in _LINES else short_place(line)


def place_name(place: str) -> str:
    """The full name of a place, such as "Forest of Sameness" or "Nest 2a"."""
    area = area_of(place)
    if area == "lookout":
        # The Lookout's full and short names are the same in English but not in other languages, so
        # the full name needs a message of its own.
        return pgettext("full name", "Lookout")
    return short_place(place) if area == NEST else _(_PLACES[area].full)


def short_place(place: str) -> str:
    """The short name of a place, such as "Forest" or "Nest 2a"."""
    if area_of(place) == NEST:
        return _("Nest {nest}").format(nest=spot_of(place))
    return _(_PLACES[area_of(place)].short)


def spoken_place(place: str) -> str:
    """The short name of a place, for a screen reader to say.

    Only the banks of the Bridge differ from `short_place`, because a translation may abbreviate
    their names to fit the board.
    """
    return {
        # Translators: read aloud, so with no abbreviation, however long that makes it.
        "bridge-left": pgettext("spoken", "Left bank"),
        "bridge-right": pgettext("spoken", "Right bank"),
    }.get(place) or short_place(place)


def the_place(place: str) -> str:
    """A place as the subject of a sentence, such as "the Forest" or "nest 2a"."""
    if area_of(place) == NEST:
        # Translators: the subject of a sentence; {nest} is a label such as 2a.
        return _("nest {nest}").format(nest=spot_of(place))
    return _(_PLACES[area_of(place)].subject)


def in_place(place: str) -> str:
    """The phrase for where a piece is put, such as "in the Trio" or "on the Pyramid (top)"."""
    if area_of(place) == NEST:
        # Translators: as in "Put the Pterodactyl on nest 2a."
        return _("on nest {nest}").format(nest=spot_of(place))
    return with_slot(_(_PLACES[area_of(place)].inside), place)


def slot_name(place: str) -> str:
    """The name of a slot of the Pyramid, such as "bottom left", or "" for any other place."""
    spot = spot_of(place)
    return _(_SLOTS[int(spot)]) if spot and area_of(place) in PENS_BY_ID else ""


def with_slot(words: str, place: str) -> str:
    """`words`, followed by the slot's name in brackets if `place` is a slot of the Pyramid."""
    return f"{words} ({slot})" if (slot := slot_name(place)) else words


def area_keys(side: Side) -> dict[str, str]:
    """The letter that picks each area: a-f for the pens, r for the River, n for the nests.

    The pens take their letters in reading order.
    """
    pens = {pen.id: key for key, pen in zip("abcdef", PENS[side], strict=True)}
    return {**pens, RIVER: "r", NEST: "n"}


def face_name(face: Face) -> str:
    return _(_FACES[face][0])


def face_allows(face: Face) -> str:
    """The pens that a face of the die allows, as in "woodland pens only"."""
    return _(_FACES[face][1])


def season_name(season: str) -> str:
    return _(_SEASON_NAMES[season])


def boards(setup: Setup) -> str:
    """The names of the boards that a game is played on, as in "Winter + Marina"."""
    names = [season_name(setup.side)]
    if setup.marina:
        names.append(_("Marina"))
    if setup.mountain:
        names.append(_("Aerial Show"))
    return " + ".join(names)


class _Board(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def reconstructed(self) -> bool: ...


def board_name(board: _Board) -> str:
    """The name of a Marina or Mountain board, translated if the board comes with the program.

    A board from a player's own file is called by the name that they gave it.
    """
    shipped = board.reconstructed and board.name in _SHIPPED_BOARDS
    return _(_SHIPPED_BOARDS[board.name]) if shipped else board.name


def reconstructed() -> str:
    """The notice that the program's expansion boards are not copies of the printed ones."""
    return _("The expansion boards are reconstructions, not the printed ones.")


def segment_name(segment: str) -> str:
    """The name of a stretch of the Marina. One from a player's own board is only capitalised."""
    if segment in _SHIPPED_SEGMENTS:
        return _(_SHIPPED_SEGMENTS[segment][0])
    return segment[:1].upper() + segment[1:]


def to_segment(segment: str) -> str:
    """The phrase for where a Plesiosaur swims, such as "to the Harbour"."""
    if segment in _SHIPPED_SEGMENTS:
        return _(_SHIPPED_SEGMENTS[segment][1])
    # Translators: where a Plesiosaur swims; {segment} is a name that a player typed in.
    return _("to {segment}").format(segment=segment_name(segment))


def when(public: PublicView) -> str:
    """How far a game has got: "Turn 3/12", or "Last moves" once the turns are over."""
    turns = len(public.setup.schedule)
    if public.turn < turns:
        return _("Turn {turn}/{turns}").format(turn=public.turn + 1, turns=turns)
    # Translators: in place of "Turn 3/12", once the turns are over.
    return _("Last moves")


def the_line(line: str) -> str:
    """A line of the score sheet as the subject of a sentence, such as "the T-Rex bonus"."""
    return _(_SUBJECTS[line]) if line in _SUBJECTS else the_place(line)
