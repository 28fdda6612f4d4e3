"""What the guide says, chapter by chapter. Its numbers come from `rules`."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.art.look import chip_letters, token_letters
from draftosaurus_tui.language import _
from draftosaurus_tui.words.choosing.home import credit
from draftosaurus_tui.words.names import (
    area_keys,
    line_name,
    reconstructed,
    season_name,
    segment_name,
    short_line,
    short_place,
)
from draftosaurus_tui.words.phrases import gained, pts
from draftosaurus_tui.words.playing.pen_rules import nest_effect, river_rule, rule, segment_rule
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.marina import Marina
from rules.mountain import Mountain
from rules.places import nest_place
from rules.scoring import MARINA_LINE, TREX_BONUS
from rules.setup import EGGS_EACH, Setup
from rules.sides import PENS, Side
from rules.species import BASE_SPECIES, TREX


class Chapter(NamedTuple):
    """One chapter of the guide: a title, paragraphs, and entries of a label and its meaning."""

    title: str
    # The entries are shown after the first paragraph. An empty first paragraph puts them on top.
    paragraphs: Sequence[str]
    entries: Sequence[tuple[str, str]] = ()


def die() -> Chapter:
    """The chapter on the die."""
    intro = _("One player rolls, and may use any pen. Everyone else must obey the die.")
    # Translators: the guide's eight tabs share a row of 80 cells. This one is about the die.
    return Chapter(_("Die"), [f"{intro} {river_rule()}"])


def goal() -> Chapter:
    """The first chapter: how a game goes, the species' abbreviations, and the credits."""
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
        _("In a small space, the six are {chips}, or {tokens}.").format(
            chips=" ".join(map(chip_letters, BASE_SPECIES)),
            tokens=" ".join(map(token_letters, BASE_SPECIES)),
        ),
        " ".join(credit()),
    )
    # Translators: the guide's first tab, on what the game is about.
    return Chapter(_("Goal"), paragraphs)


def six_species() -> str:
    return _("The six species")


def pens(side: Side) -> Chapter:
    """The chapter on one side of the zoo board, with the key and the rule of each pen."""
    bonus = _("Each pen with a T-Rex in it scores {points} more. The River is not a pen.")
    notes = {
        Side.SUMMER: bonus.format(points=TREX_BONUS),
        Side.WINTER: _("The Pyramid fills a row at a time. Each bank is its own pen."),
    }
    entries: dict[str, tuple[str, str]] = {}
    for pen in PENS[side]:
        label = f"{area_keys(side)[pen.id]} {short_line(pen.line)}"
        entries.setdefault(pen.line, (label, rule(pen)))
    return Chapter(season_name(side), ["", notes[side]], [*entries.values()])


def marina(marina: Marina) -> Chapter:
    """The chapter on the Marina, with the rule of each stretch of water on this board."""
    intro = _(
        "A Plesiosaur always goes in the River. Place a species that a bridge shows, and those"
        " waiting before it may swim under: all, some or none. Each scores where it ends."
    )
    longer = _("With the Marina, a game lasts {turns} turns.")
    intro += " " + longer.format(turns=len(Setup(players=3, marina=marina).schedule))
    entries = [(segment_name(each), " ".join(segment_rule(marina, each))) for each in marina.waters]
    return Chapter(line_name(MARINA_LINE), [intro, _caveat(marina)], entries)


def mountain(mountain: Mountain) -> Chapter:
    """The chapter on the Aerial Show, with the effect of each nest on this board."""
    intro = _(
        "You start with {count} eggs. A Pterodactyl always goes on an open nest, and does what"
        " the nest says. A nest in brackets opens once an earlier one is filled."
    ).format(count=EGGS_EACH)
    entries = [(short_place(nest_place(nest.id)), nest_effect(nest)) for nest in mountain.nests]
    return Chapter(_("Aerial Show"), [intro, _caveat(mountain)], entries)


def _caveat(board: Marina | Mountain) -> str:
    return reconstructed() if board.reconstructed else ""


def signs() -> Chapter:
    """The chapter on the signs and badges that are drawn on the board."""
    entries = (
        ("+4", _("The dinosaur may go here, and would add 4 points.")),
        (pts(8), _("What the pen is worth now.")),
        (f"{chip_letters(TREX)}{gained(TREX_BONUS)}", _("The extra point for a T-Rex in a pen.")),
        ("♣ ψ", _("Woodlands and grasslands, for the die.")),
        ("→ ←", _("The player that you pass to, and the one who passes to you.")),
    )
    paragraphs = (
        _("Pick a dinosaur, and each pen's fence says what it would score there."),
        _("A dim pen is shut, and its fence says why."),
        _("Beside your zoo, you can see how many of each species everyone has."),
    )
    # Translators: the guide's tab on the signs and badges of the board.
    return Chapter(_("Signs"), paragraphs, entries)


def keys() -> Chapter:
    """The chapter on the keyboard."""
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
        ("p", _("Change a player's name or help, or take a seat back.")),
        ("l", _("Leave for the home screen. The game is saved.")),
        ("ctrl+c", _("Quit, as ctrl+q does too. The game is saved.")),
        *([] if os.name == "nt" else [("ctrl+z", _("Suspend the game, and go to the shell."))]),
        ("ctrl+l", _("Draw the screen afresh.")),
    )
    intro = _("Anything with a key on it can be clicked.")
    # Translators: the guide's tab on the keyboard.
    return Chapter(_("Keys"), [intro], entries)


def boards_shown(setup: Setup | None) -> tuple[Marina, Mountain]:
    """The expansion boards that the guide describes: the game's own, or else Fork and Ridge."""
    marina = (setup and setup.marina) or shipped_marina("fork")
    return marina, (setup and setup.mountain) or shipped_mountain("ridge")
