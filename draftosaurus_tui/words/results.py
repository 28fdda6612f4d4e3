"""Who won, in words."""

from collections.abc import Sequence

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.names import listed
from rules.scoring import Result


def verdict(names: Sequence[str], result: Result, *, halfway: bool = False) -> str:
    winners, top = [names[seat] for seat in result.winners], max(result.totals)
    if len(names) == 1:
        words = ngettext("{name} scores {count} point.", "{name} scores {count} points.", top)
    elif halfway and winners[1:]:
        words = ngettext(
            "{names} share the lead with {count} point.",
            "{names} share the lead with {count} points.",
            top,
        )
    elif halfway:
        words = ngettext(
            "{name} leads with {count} point.", "{name} leads with {count} points.", top
        )
    elif winners[1:]:
        words = ngettext(
            "{names} share the win with {count} point.",
            "{names} share the win with {count} points.",
            top,
        )
    else:
        words = ngettext("{name} wins with {count} point.", "{name} wins with {count} points.", top)
    return words.format(name=winners[0], names=listed(winners), count=top)


def tie_break(names: Sequence[str], result: Result) -> str:
    """A sentence to follow the verdict; nothing if no tie was broken."""
    if not result.tie_broken:
        return ""
    level = [seat for seat, total in enumerate(result.totals) if total == max(result.totals)]
    level.sort(key=result.trexes.__getitem__)
    # Translators: how many T-Rexes, as in "Ana has 1 and Bo has 2".
    has = _("{name} has {count}")
    counts = listed([has.format(name=names[seat], count=result.trexes[seat]) for seat in level])
    return _("The tie-break is fewer T-Rexes: {counts}.").format(counts=counts)
