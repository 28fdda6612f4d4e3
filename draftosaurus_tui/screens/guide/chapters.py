"""What the guide says, and the widgets that it shows. Its numbers come from `rules`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.widget import Widget

from draftosaurus_tui.art.look import chip_letters
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.board.marina import MarinaBoard, MarinaScene, branches
from draftosaurus_tui.widgets.board.mountain import MountainBoard, MountainScene
from draftosaurus_tui.widgets.board.park import Park
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.board.zoo_scene import ZooScene, area_keys, plain_scene
from draftosaurus_tui.widgets.game.faces import DieFaces
from draftosaurus_tui.widgets.game.tray import Tray, TrayScene
from draftosaurus_tui.words.credit import credit
from draftosaurus_tui.words.names import (
    line_name,
    listed,
    reconstructed,
    season_name,
    segment_name,
    short_line,
    short_place,
)
from draftosaurus_tui.words.pen_rules import nest_effect, rule, segment_rule
from draftosaurus_tui.words.standing import Standing
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.formats.spelling import species_named
from rules.marina import RIVER_POINTS, Crossing, Marina
from rules.mountain import Mountain
from rules.places import RIVER, nest_place
from rules.scoring import MARINA_LINE, TREX_BONUS
from rules.setup import EGGS_EACH, Setup
from rules.sides import PENS, Side
from rules.species import BASE_SPECIES, PLESIOSAUR, Species
from rules.zoo import Zoo

_SUMMER = "forest PAR PAR PAR, king PAR, trio SPI SPI STE, meadow TRI STE REX, prairie BRA BRA"
_WINTER = (
    "wood STE TRI STE, lookout REX, bridge-left BRA, bridge-right BRA, quarantine SPI,"
    " pyramid:0 PAR, pyramid:1 REX, pyramid:2 PAR, pyramid:3 SPI"
)


class Chapter(NamedTuple):
    title: str
    # The entries stand after the first paragraph, which may be empty.
    paragraphs: Sequence[str]
    picture: Callable[[], Widget] | None = None
    # The heights that the picture can have, tallest first; none if it knows its own.
    heights: Sequence[int] = ()
    entries: Sequence[tuple[str, str]] = ()
    mascot: Species | None = None
    side: Side | None = None


def chapters(setup: Setup | None) -> list[Chapter]:
    """With a game in progress, its own expansion boards are the ones shown."""
    die = _(
        "One player rolls, and may use any pen. Everyone else must obey the die."
        " The River is always open, and each dinosaur there scores {points}."
    ).format(points=RIVER_POINTS)
    bonus = _("Each pen with a T-Rex in it scores {points} more. The River is not a pen.")
    winter = _("The Pyramid fills a row at a time. Each bank is its own pen.")
    return [
        _play(),
        # Translators: the guide's eight tabs share a row of 80 cells. This one is about the die.
        Chapter(_("Die"), [die], DieFaces),
        _pens(Side.SUMMER, _SUMMER, bonus.format(points=TREX_BONUS)),
        _pens(Side.WINTER, _WINTER, winter),
        _marina((setup and setup.marina) or shipped_marina("fork")),
        _mountain((setup and setup.mountain) or shipped_mountain("ridge")),
        _marks(),
        _keys(),
    ]


def _play() -> Chapter:
    usual, two = Setup(players=3), Setup(players=2)
    paragraphs = (
        _(
            "Build the best dinosaur zoo! Each turn, everyone secretly picks one dinosaur from"
            " their hand and a pen for it. The picks are shown together, and what is left of each"
            " hand goes to the player on the left."
        ),
        _(
            "Hands start with {size}, and are dealt again when they run out. After {turns} turns,"
            " the most points wins. In a tie, fewer T-Rexes wins. Two players also discard a piece"
            " each turn, and get {hands} hands each."
        ).format(size=usual.hand_sizes[0], turns=len(usual.schedule), hands=len(two.hand_sizes)),
        _("In a small space, the six are {chips}.").format(
            chips=listed([chip_letters(species) for species in BASE_SPECIES])
        ),
        " ".join(credit()),
    )
    tray = partial(Tray, TrayScene(BASE_SPECIES, _("The six species")))
    # Translators: the guide's first tab, on what the game is about.
    return Chapter(_("Goal"), paragraphs, tray, [6, 5], mascot=Species.TRICERATOPS)


def _pens(side: Side, filled: str, note: str) -> Chapter:
    zoo = Zoo.empty(side)
    for place, *chips in (pen.split() for pen in filled.split(",")):
        for chip in chips:
            zoo = zoo.with_piece(species_named(chip), place)
    entries: dict[str, tuple[str, str]] = {}
    for pen in PENS[side]:
        label = f"{area_keys(side)[pen.id]} {short_line(pen.line)}"
        entries.setdefault(pen.line, (label, rule(pen)))
    park = partial(Park, plain_scene(Standing([zoo], 0, [""]))._replace(keys=True))
    heights = [least.height + spare for least in LEAST.values() for spare in (1, 0)]
    return Chapter(season_name(side), ["", note], park, heights, [*entries.values()], side=side)


def _marina(marina: Marina) -> Chapter:
    zoo = Zoo.empty(Side.SUMMER, marina)._replace(river=(PLESIOSAUR,) * 3)
    zoo = zoo.after_swim((Crossing(RIVER, marina.exits(RIVER)[0].target, 2),))
    intro = _(
        "A Plesiosaur always goes in the River. Place a species that a bridge shows, and those"
        " waiting before it may swim under: all, some or none. Each scores where it ends."
    )
    longer = _("With the Marina, a game lasts {turns} turns.")
    intro += " " + longer.format(turns=len(Setup(players=3, marina=marina).schedule))
    entries = [(segment_name(each), " ".join(segment_rule(marina, each))) for each in marina.waters]
    board = partial(MarinaBoard, MarinaScene.of(ZooScene(zoo)))
    lanes = len(branches(marina))
    heights = [4 * lanes + 1, 3 * lanes + 1, 2 * lanes + 1] if lanes < 4 else [lanes]
    paragraphs = [intro, _caveat(marina)]
    return Chapter(line_name(MARINA_LINE), paragraphs, board, heights, entries, PLESIOSAUR)


def _mountain(mountain: Mountain) -> Chapter:
    zoo = Zoo.empty(Side.SUMMER, mountain=mountain, eggs=BASE_SPECIES[:EGGS_EACH])
    intro = _(
        "You start with {count} eggs. A Pterodactyl always goes on an open nest, and does what"
        " the nest says. A nest in brackets opens once an earlier one is filled."
    ).format(count=EGGS_EACH)
    entries = [(short_place(nest_place(nest.id)), nest_effect(nest)) for nest in mountain.nests]
    board = partial(MountainBoard, MountainScene.of(ZooScene(zoo)))
    paragraphs = [intro, _caveat(mountain)]
    return Chapter(_("Aerial Show"), paragraphs, board, [7], entries, Species.PTERODACTYL)


def _caveat(board: Marina | Mountain) -> str:
    return reconstructed() if board.reconstructed else ""


def _marks() -> Chapter:
    entries = (
        ("+4", _("The dinosaur may go here, and these points are yours for good.")),
        ("+7?", _("These points can still be lost. The pen says how.")),
        ("+0 →7", _("Nothing yet, but it is a step towards 7.")),
        ("×", _("It may not go here, because of the die, the pen's rule, or a full pen.")),
        ("8+1", _("The pen's points so far, and one more for its T-Rex.")),
        ("♣ ψ", _("Woodlands and grasslands, for the die.")),
        ("→ ←", _("The player that you pass to, and the one who passes to you.")),
    )
    intro = _("Pick a dinosaur, and each pen's fence says what it would score there.")
    # Translators: the guide's tab on the signs and badges of the board.
    return Chapter(_("Signs"), [intro], entries=entries, mascot=Species.STEGOSAURUS)


def _keys() -> Chapter:
    entries = (
        (_("Space"), _("Show your hand; show the picks.")),
        ("1-8  ← →", _("Pick a dinosaur; then an egg, or a discard.")),
        ("a-f r  ↑ ↓", _("Pick a pen, or the River.")),
        ("f  n  s", _("The next Pyramid spot, nest, or way to swim.")),
        (_("Tab"), _("Go to the next step of the move.")),
        (_("Enter"), _("Confirm the move.")),
        (_("Esc"), _("Step back; with nothing picked, hide your hand.")),
        ("u", _("Take back the move that you just confirmed. Alone with bots, undo a turn.")),
        ("h  t", _("Ask for a hint; take it.")),
        ("k", _("Open your notebook of the hands that you have seen.")),
        ("o", _("See everyone's zoos.")),
        ("g", _("Give your seat to a bot, at your hand-over.")),
        ("l", _("Leave for the home screen. The game is saved.")),
        ("ctrl+c", _("Quit, as ctrl+q does too. The game is saved.")),
        ("ctrl+z", _("Suspend the game, and go to the shell.")),
        ("ctrl+l", _("Draw the screen afresh.")),
    )
    intro = _("Anything with a key on it can be clicked.")
    # Translators: the guide's tab on the keyboard.
    return Chapter(_("Keys"), [intro], entries=entries, mascot=Species.TREX)
