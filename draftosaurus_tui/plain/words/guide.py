"""The guide as plain mode says it, with words in place of what the screens' pictures show."""

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.words.spellings import Command
from draftosaurus_tui.plain.words.turn import ladder, name_and_key, rule_told
from draftosaurus_tui.plain.words.typed import commands_told, how_to_move
from draftosaurus_tui.words.learning import guide
from draftosaurus_tui.words.names import face_allows, face_name, line_name, species_name
from draftosaurus_tui.words.phrases import labelled, listed, sentence
from draftosaurus_tui.words.playing.explanations import EGGS, MARINA
from draftosaurus_tui.words.playing.pen_rules import rule
from draftosaurus_tui.words.playing.standing import Standing
from rules.die import Face, die_refusal
from rules.places import NEST
from rules.setup import Setup
from rules.sides import PENS, Side
from rules.species import BASE_SPECIES
from rules.zoo import Zoo

_FIXED_FACES = (Face.WOODLANDS, Face.GRASSLANDS, Face.FOOD_COURT, Face.RESTROOMS)


def chapters(setup: Setup | None) -> dict[str, list[str]]:
    """The lines of each chapter of the guide, by title. With a `setup`, its boards are used."""
    goal = guide.goal()
    species = sentence(labelled(guide.six_species(), listed([*map(species_name, BASE_SPECIES)])))
    marina, mountain = guide.boards_shown(setup)
    boards = Standing([Zoo.empty(Side.SUMMER, marina, mountain)], 0, [""], shows_scores=False)
    swimming, flying = guide.marina(marina), guide.mountain(mountain)
    waters, nests, eggs = (rule_told(boards, each) for each in (MARINA, NEST, EGGS))
    return {
        goal.title: [*goal_told(), species, goal.paragraphs[-1]],
        guide.die().title: die_told(setup.side if setup else Side.SUMMER),
        **{guide.pens(side).title: pens_told(side) for side in Side},
        swimming.title: [swimming.paragraphs[0], *waters[1:], *swimming.paragraphs[1:]],
        flying.title: [*nests, *eggs, *flying.paragraphs[1:]],
        # Translators: plain mode's chapter on the words that can be typed in a game.
        _("What to type"): [how_to_move(), *commands_told(Command)],
    }


def all_in_play(setup: Setup) -> list[str]:
    """Every line of the guide that bears on this game."""
    lines = chapters(setup)
    for side in Side:
        if side is not setup.side:
            del lines[guide.pens(side).title]
    if not setup.marina:
        del lines[line_name(MARINA)]
    if not setup.mountain:
        del lines[_("Aerial Show")]
    return [line for chapter in lines.values() for line in chapter if line]


def goal_told() -> list[str]:
    """The paragraphs on how a game is played and won."""
    return [*guide.goal().paragraphs[:2]]


def die_told(side: Side) -> list[str]:
    """The rule of the die, and then a line on what each face allows."""
    return [*guide.die().paragraphs, *(face_told(face, side) for face in Face)]


def trex_rule() -> str:
    """The sentences on the bonus for a pen with a T-Rex."""
    return guide.pens(Side.SUMMER).paragraphs[-1]


def face_told(face: Face, side: Side) -> str:
    """What a face of the die allows, with the pens by name where they are always the same."""
    said = sentence(labelled(face_name(face), face_allows(face)))
    if face not in _FIXED_FACES:
        return said
    names = [
        name_and_key(Zoo.empty(side), pen.id)
        for pen in PENS[side]
        if not die_refusal(face, pen, ())
    ]
    return f"{said} {sentence(listed(names))}"


def pens_told(side: Side) -> list[str]:
    """A line for each pen on one side of the board, and then the notes on that side.

    Each line has the pen's rule, and the faces of the die that allow it, which the screens show by
    where the pen lies.
    """
    zoo, lines = Zoo.empty(side), []
    for pen in PENS[side]:
        faces = [face_name(face) for face in _FIXED_FACES if not die_refusal(face, pen, ())]
        said = (
            labelled(name_and_key(zoo, pen.id), rule(pen)),
            ladder(pen),
            _("It is open to the rolls {faces}.").format(faces=listed(faces)),
        )
        lines.append(" ".join(filter(None, said)))
    return [*lines, *dict.fromkeys([*guide.pens(side).paragraphs, trex_rule()])]
