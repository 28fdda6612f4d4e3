"""What the guide says, and the zoos that it shows. Its numbers come from `rules`."""

from typing import NamedTuple

from draftosaurus_tui.words.names import RECONSTRUCTED
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.marina import RIVER_POINTS, Crossing, Marina
from rules.mountain import Mountain
from rules.places import RIVER
from rules.scoring import TREX_BONUS
from rules.setup import EGGS_EACH, Setup
from rules.sides import Side
from rules.species import PLESIOSAUR, Species
from rules.zoo import Zoo

_BY_CHIP = {species.chip: species for species in Species}

KEYS = (
    ("Space", "show your hand; show the picks"),
    ("1-8  ← →", "pick a dinosaur; then an egg, or a discard"),
    ("a-f r  ↑ ↓", "pick a pen, or the River"),
    ("f  n  s", "the next Pyramid spot, nest, or way to swim"),
    ("Tab", "go to the next step of the move"),
    ("Enter", "confirm the move"),
    ("Esc", "step back; with nothing picked, hide your hand"),
    ("u", "take back the move that you just confirmed"),
    ("h  o", "a hint; everyone's zoos"),
    ("g", "give your seat to a bot, at your hand-over"),
    ("l  ctrl+q", "leave for the home screen; quit. The game is saved."),
)


class Chapter(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]
    zoo: Zoo | None = None
    mascot: Species | None = None


def chapters(setup: Setup | None) -> list[Chapter]:
    """With a game in progress, its own expansion boards are the ones shown."""
    plain, two = Setup(players=3), Setup(players=2)
    marina = (setup and setup.marina) or shipped_marina("fork")
    mountain = (setup and setup.mountain) or shipped_mountain("ridge")
    return [
        Chapter(
            "Play",
            (
                "Build the best dinosaur zoo! Each turn, everyone secretly picks one dinosaur from"
                " their hand and a pen for it. The picks are shown together, and what is left of"
                " each hand goes to the player on the left.",
                f"Hands start with {plain.hand_sizes[0]}, and are dealt again when they run out."
                f" After {len(plain.schedule)} turns, the most points wins."
                " In a tie, fewer T-Rexes wins.",
                "Two players also discard a piece each turn,"
                f" and get {len(two.hand_sizes)} hands each.",
            ),
            mascot=Species.TRICERATOPS,
        ),
        Chapter(
            "Die",
            (
                "One player rolls, and may use any pen. Everyone else must obey the die."
                f" The River is always open, for {RIVER_POINTS} point a dinosaur.",
            ),
        ),
        Chapter(
            "Summer",
            (f"Each pen with a T-Rex in it scores {TREX_BONUS} more. The River is not a pen.",),
            _zoo(
                Side.SUMMER,
                "forest PAR PAR PAR, king PAR, trio SPI SPI STE,"
                " meadow TRI STE REX, prairie BRA BRA",
            ),
        ),
        Chapter(
            "Winter",
            ("The Pyramid fills a row at a time. Each bank is a pen of its own.",),
            _zoo(
                Side.WINTER,
                "wood STE TRI STE, lookout REX, bridge-left BRA, bridge-right BRA, quarantine SPI,"
                " pyramid:0 PAR, pyramid:1 REX, pyramid:2 PAR, pyramid:3 SPI",
            ),
        ),
        Chapter(
            "Marina",
            (
                "A Plesiosaur always goes in the River. Place a species that a bridge shows, and"
                " those waiting before it may swim under: all, some or none. Each scores where it"
                " ends.",
                _caveat(marina),
            ),
            _with_swimmers(marina),
            PLESIOSAUR,
        ),
        Chapter(
            "Aerial Show",
            (
                f"You start with {EGGS_EACH} eggs. A Pterodactyl always goes on an open nest,"
                " and does what the nest says. Filling a nest opens those after it.",
                _caveat(mountain),
            ),
            Zoo.empty(Side.SUMMER, mountain=mountain, eggs=(Species.TREX, Species.STEGOSAURUS)),
            Species.PTERODACTYL,
        ),
        Chapter(
            "Keys", ("Anything with a key printed on it can be clicked, too.",), mascot=Species.TREX
        ),
    ]


def _caveat(board: Marina | Mountain) -> str:
    return RECONSTRUCTED if board.reconstructed else ""


def _zoo(side: Side, pens: str) -> Zoo:
    zoo = Zoo.empty(side)
    for place, *chips in (pen.split() for pen in pens.split(",")):
        for chip in chips:
            zoo = zoo.with_piece(_BY_CHIP[chip], place)
    return zoo


def _with_swimmers(marina: Marina) -> Zoo:
    zoo = Zoo.empty(Side.SUMMER, marina)._replace(river=(PLESIOSAUR,) * 3)
    return zoo.after_swim((Crossing(RIVER, marina.exits(RIVER)[0].target, 2),))
