"""The words of the count: who won, and warnings about zoos that no real game could produce."""

from collections.abc import Sequence

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.names import line_name, season_name, species_count
from draftosaurus_tui.words.phrases import counts_by_player, listed
from rules.doubts import Doubt, Surplus
from rules.scoring import Result
from rules.sheet import Sheet
from rules.sitting import Kind


def verdict(names: Sequence[str], result: Result, *, halfway: bool = False) -> str:
    """A sentence on who won and with how many points, or on who leads if `halfway` in a match."""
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


def cheers(names: Sequence[str], result: Result, *, halfway: bool) -> tuple[str, str]:
    """The result as a headline for large letters, and a shorter version of it or else ""."""
    name, *others = (names[seat] for seat in result.winners)
    if others:
        # Translators: drawn in large letters, so keep it short.
        return _("A tie!"), ""
    if not names[1:]:
        return name, ""
    # Translators: drawn in large letters, so keep it short.
    words = _("{name} leads") if halfway else _("{name} wins!")
    return words.format(name=name), name


def not_counted(kind: Kind) -> tuple[str, ...]:
    """The label on the results of a guided or practice game, in versions from long to short."""
    if kind is Kind.GUIDED:
        return (_("Guided game"),)
    return _("Practice game: not in the hall of fame"), _("Practice")


def being_counted(line: str | None) -> str:
    """The heading that names the line of the score sheet being counted, or opens the count."""
    # Translators: {pen} is such as "Forest" or "T-Rex bonus".
    return _("Now counting: {pen}").format(pen=line_name(line)) if line else _("Time to count!")


def counting_prompt(*, led: bool) -> str:
    """The prompt during the count. `led` means that the count waits for Enter at each step."""
    return _("Press Enter to count on.") if led else _("Press any key to skip to the end.")


def tie_break(names: Sequence[str], result: Result) -> str:
    """A sentence on how a tie was broken, to follow the `verdict`, or "" if none was."""
    if not result.tie_broken:
        return ""
    level = [seat for seat, total in enumerate(result.totals) if total == max(result.totals)]
    level.sort(key=result.trexes.__getitem__)
    counts = counts_by_player(names, ((seat, result.trexes[seat]) for seat in level))
    return _("The tie-break is fewer T-Rexes: {counts}.").format(counts=counts)


def doubted(sheet: Sheet, doubt: Doubt) -> str:
    """The warning for something on a score sheet that no real game could have produced."""
    if isinstance(doubt, Surplus):
        # Translators: {dinosaurs} is such as "14 T-Rexes".
        words = _("The table has {dinosaurs}, but the bag holds only {limit}.").format(
            dinosaurs=species_count(doubt.species, doubt.found), limit=doubt.limit
        )
    else:
        words = _miscount(doubt.found, doubt.limit).format(
            name=sheet.names[doubt.seat], count=doubt.found, limit=doubt.limit
        )
    if len(sheet.games) == 1:
        return words
    # Translators: a warning about one game of a match, as in "Winter: Ana has 3 dinosaurs, ...".
    return _("{season}: {warning}").format(season=season_name(doubt.side), warning=words)


def _miscount(found: int, limit: int) -> str:
    if found > limit:
        return ngettext(
            "{name} has {count} dinosaur, but a game places only {limit}.",
            "{name} has {count} dinosaurs, but a game places only {limit}.",
            found,
        )
    return ngettext(
        "{name} has {count} dinosaur, but a game places {limit}.",
        "{name} has {count} dinosaurs, but a game places {limit}.",
        found,
    )
