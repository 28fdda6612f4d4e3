"""The lines of the score sheet, as the subjects of sentences about how they will end."""

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.words.names import the_place
from rules import pens
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_LINE
from rules.sides import PENS_BY_ID

_SUBJECTS = {
    # Translators: the subject of a sentence, as in "the Bridge ends on about 12 points".
    "bridge": N_("the Bridge"),
    TREX_LINE: N_("the T-Rex bonus"),
    MARINA_LINE: N_("the Marina"),
    MOUNTAIN_LINE: N_("the Mountain"),
}


def the_line(line: str) -> str:
    return _(_SUBJECTS[line]) if line in _SUBJECTS else the_place(line)


def capitalised(sentence: str) -> str:
    """For a sentence that may begin with `the_line`, and never with a player's name."""
    return sentence[:1].upper() + sentence[1:]


def prize_of(line: str) -> int:
    """What a line scores if it is all or nothing; otherwise 0."""
    match PENS_BY_ID.get(line):
        case pens.King(prize=prize) | pens.Island(prize=prize):
            return prize
        case pens.Trio(track=track):
            return track[-1]
    return 0


def tenths(line: str, expected: float) -> int:
    """How many times in ten an all-or-nothing line scores."""
    return min(10, round(10 * expected / prize_of(line)))
