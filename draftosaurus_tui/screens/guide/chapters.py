"""What the guide says, and the widgets that it shows. Its numbers come from `rules`."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui import CREDIT, PUBLISHER
from draftosaurus_tui.widgets.faces import DieFaces
from draftosaurus_tui.widgets.marina import MarinaBoard, MarinaScene
from draftosaurus_tui.widgets.mountain import MountainBoard, MountainScene
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.widgets.tray import Tray, TrayScene
from draftosaurus_tui.widgets.zoo import ZooGrid
from draftosaurus_tui.widgets.zoo_plan import LEAST
from draftosaurus_tui.widgets.zoo_scene import ZooScene, area_keys, pen_points
from draftosaurus_tui.words.explanations import nest_effect, rule, segment_rule
from draftosaurus_tui.words.names import RECONSTRUCTED, SEASONS, line_name, listed, segment_name
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.formats.spelling import species_named
from rules.marina import RIVER_POINTS, Crossing, Marina
from rules.mountain import Mountain
from rules.places import RIVER
from rules.scoring import TREX_BONUS
from rules.setup import EGGS_EACH, Setup
from rules.sides import PENS, Side
from rules.species import BASE_SPECIES, PLESIOSAUR, Species
from rules.zoo import Zoo

_KEYS = (
    ("Space", "show your hand; show the picks"),
    ("1-8  ← →", "pick a dinosaur; then an egg, or a discard"),
    ("a-f r  ↑ ↓", "pick a pen, or the River"),
    ("f  n  s", "the next Pyramid spot, nest, or way to swim"),
    ("Tab", "go to the next step of the move"),
    ("Enter", "confirm the move"),
    ("Esc", "step back; with nothing picked, hide your hand"),
    ("u", "take back the move that you just confirmed"),
    ("h  t  o", "a hint; take the hint; everyone's zoos"),
    ("g", "give your seat to a bot, at your hand-over"),
    ("l  ctrl+q", "leave for the home screen; quit. The game is saved."),
)


class Chapter(NamedTuple):
    title: str
    # The entries stand after the first paragraph.
    paragraphs: Sequence[str]
    picture: Painted | None
    # The heights that the picture can have, tallest first.
    heights: Sequence[int]
    entries: Sequence[tuple[str, str]] = ()
    mascot: Species | None = None
    side: Side | None = None


def chapters(setup: Setup | None) -> list[Chapter]:
    """With a game in progress, its own expansion boards are the ones shown."""
    summer = "forest PAR PAR PAR, king PAR, trio SPI SPI STE, meadow TRI STE REX, prairie BRA BRA"
    winter = (
        "wood STE TRI STE, lookout REX, bridge-left BRA, bridge-right BRA, quarantine SPI,"
        " pyramid:0 PAR, pyramid:1 REX, pyramid:2 PAR, pyramid:3 SPI"
    )
    die = (
        "One player rolls, and may use any pen. Everyone else must obey the die."
        f" The River is always open, for {RIVER_POINTS} point a dinosaur."
    )
    bonus = f"Each pen with a T-Rex in it scores {TREX_BONUS} more. The River is not a pen."
    keys = [(key.ljust(13), does) for key, does in _KEYS]
    return [
        _play(),
        Chapter("Die", [die], DieFaces(), [DieFaces.HEIGHT]),
        _pens(Side.SUMMER, summer, bonus),
        _pens(Side.WINTER, winter, "The Pyramid fills a row at a time. Each bank is its own pen."),
        _marina((setup and setup.marina) or shipped_marina("fork")),
        _mountain((setup and setup.mountain) or shipped_mountain("ridge")),
        Chapter(
            "Keys", ["Anything with a key on it can be clicked."], None, [0], keys, Species.TREX
        ),
    ]


def _play() -> Chapter:
    plain, two = Setup(players=3), Setup(players=2)
    paragraphs = (
        "Build the best dinosaur zoo! Each turn, everyone secretly picks one dinosaur from their"
        " hand and a pen for it. The picks are shown together, and what is left of each hand goes"
        " to the player on the left.",
        f"Hands start with {plain.hand_sizes[0]}, and are dealt again when they run out. After"
        f" {len(plain.schedule)} turns, the most points wins. In a tie, fewer T-Rexes wins."
        f" Two players also discard a piece each turn, and get {len(two.hand_sizes)} hands each.",
        f"In a small space, the six are {listed([species.chip for species in BASE_SPECIES])}.",
        f"{CREDIT} {PUBLISHER}",
    )
    tray = Tray(TrayScene(BASE_SPECIES, "The six species"))
    return Chapter("Play", paragraphs, tray, [6], mascot=Species.TRICERATOPS)


def _pens(side: Side, filled: str, note: str) -> Chapter:
    zoo = Zoo.empty(side)
    for place, *chips in (pen.split() for pen in filled.split(",")):
        for chip in chips:
            zoo = zoo.with_piece(species_named(chip), place)
    entries: dict[str, tuple[str, str]] = {}
    for pen in PENS[side]:
        label = f"{area_keys(side)[pen.id]} {line_name(pen.line)}: "
        entries.setdefault(pen.line, (label, f"{rule(pen)}."))
    grid = ZooGrid(ZooScene(zoo, pen_points([zoo], 0), keys=True))
    heights = [least.height + spare for least in LEAST.values() for spare in (1, 0)]
    return Chapter(SEASONS[side], [note], grid, heights, [*entries.values()], side=side)


def _marina(marina: Marina) -> Chapter:
    zoo = Zoo.empty(Side.SUMMER, marina)._replace(river=(PLESIOSAUR,) * 3)
    zoo = zoo.after_swim((Crossing(RIVER, marina.exits(RIVER)[0].target, 2),))
    intro = (
        "A Plesiosaur always goes in the River. Place a species that a bridge shows, and those"
        " waiting before it may swim under: all, some or none. Each scores where it ends."
    )
    entries = [(f"{segment_name(each)}: ", segment_rule(marina, each)) for each in marina.waters]
    board = MarinaBoard(MarinaScene.of(ZooScene(zoo)))
    return Chapter("Marina", [intro, _caveat(marina)], board, [4], entries, PLESIOSAUR)


def _mountain(mountain: Mountain) -> Chapter:
    zoo = Zoo.empty(Side.SUMMER, mountain=mountain, eggs=BASE_SPECIES[:EGGS_EACH])
    intro = (
        f"You start with {EGGS_EACH} eggs. A Pterodactyl always goes on an open nest, and does"
        " what the nest says. A nest in brackets opens once an earlier one is filled."
    )
    entries = [(f"Nest {nest.id}: ", f"{nest_effect(nest)}.") for nest in mountain.nests]
    board = MountainBoard(MountainScene.of(ZooScene(zoo)))
    paragraphs = [intro, _caveat(mountain)]
    return Chapter("Aerial Show", paragraphs, board, [4], entries, Species.PTERODACTYL)


def _caveat(board: Marina | Mountain) -> str:
    return RECONSTRUCTED if board.reconstructed else ""
