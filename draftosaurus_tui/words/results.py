"""Who won, in words."""

from collections.abc import Sequence

from draftosaurus_tui.words.names import counted, listed
from rules.scoring import Result


def verdict(names: Sequence[str], result: Result, *, halfway: bool = False) -> str:
    """A sentence without its full stop."""
    winners = [names[seat] for seat in result.winners]
    points = counted(max(result.totals), "point")
    if len(names) == 1:
        return f"{names[0]} scores {points}"
    alone, together = ("leads", "share the lead") if halfway else ("wins", "share the win")
    return f"{listed(winners)} {together if winners[1:] else alone} with {points}"


def tie_break(names: Sequence[str], result: Result) -> str:
    """A sentence to follow the verdict, with its leading space; nothing if no tie was broken."""
    if not result.tie_broken:
        return ""
    level = [seat for seat, total in enumerate(result.totals) if total == max(result.totals)]
    level.sort(key=result.trexes.__getitem__)
    counts = listed([f"{names[seat]} has {result.trexes[seat]}" for seat in level])
    return f" The tie-break is fewer T-Rexes: {counts}."
