"""The summary of one player's review: their figures, and why they won or lost."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import assert_never

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.looking_back.verdicts import FOR_THE_WIN, MARKS, mark_of, turn_name
from draftosaurus_tui.words.names import the_line
from draftosaurus_tui.words.phrases import decimal, listed, percent, points, signed
from rules.review.summary import Gap, Report
from rules.review.turning import Cause, Turning
from rules.review.verdicts import Judged
from rules.scoring import Result

_TURNS_TOLD = 3


def headings() -> list[str]:
    """The column headings of the review's summary, which has a row for each player."""
    # Translators: the columns of the review. With the names, all five share 80 cells.
    return [_("Points"), _("Accuracy"), _("Lost"), _("Luck"), _("Mistakes")]


def legend() -> str:
    """The line that explains the Lost and Luck columns."""
    # Translators: what two of the review's columns mean, in at most 78 cells.
    return _("Lost: points thrown away. Luck: the deals and the die.")


def flawless(name: str) -> str:
    return _("{name} made no mistakes.").format(name=name)


def figures(report: Report, total: int) -> list[str]:
    """One player's cells in the review's summary, in the order of the `headings`."""
    counts = Counter(judged.verdict for judged in report.turns)
    mistakes = " ".join(f"{counts[kind]}×{mark}" for kind, mark in MARKS.items() if counts[kind])
    return [
        str(total),
        percent(report.accuracy / 100),
        decimal(report.lost),
        signed(report.luck),
        mistakes or "0",
    ]


def costliest(report: Report) -> list[Judged]:
    """The turns on which a player made a slip, a mistake or a blunder, worst first."""
    return sorted((each for each in report.turns if each.verdict in MARKS), key=lambda j: -j.cost)


def worth_telling(report: Report) -> list[Judged]:
    """The costliest few turns, and then those that gave up points to win more often."""
    bold = [each for each in report.turns if mark_of(each) == FOR_THE_WIN]
    return [*costliest(report)[:_TURNS_TOLD], *bold]


def the_gap(seat: int, gap: Gap, names: Sequence[str], result: Result) -> str:
    """A sentence on how a seat finished against its rival, and which pens made the difference.

    The rival is the winner or, for a winner, the best of the others. The sentence needs only the
    scores, so it can be shown before the judge has reviewed any move.
    """
    fields = {"name": names[seat], "rival": names[gap.rival], "gap": points(abs(gap.points))}
    if not gap.points:
        if seat not in result.winners:
            words = _("{name} scored as much as {rival}, and lost the tie by having more T-Rexes.")
        elif gap.rival in result.winners:
            words = _("{name} shared the win with {rival}.")
        else:
            words = _("{name} scored as much as {rival}, and won the tie by having fewer T-Rexes.")
        return words.format(**fields)
    widest = gap.lines if gap.points > 0 else gap.lines[::-1]
    sizes = [(each.rival - each.own) * (1 if gap.points > 0 else -1) for each in widest]
    # Translators: a pen, with this player's points and then the rival's.
    pen = _("{place} ({own} against {theirs})")
    pens = [
        pen.format(place=the_line(line), own=own, theirs=theirs)
        for (line, own, theirs), size in zip(widest[:2], sizes, strict=False)
        if size > sizes[0] / 3
    ]
    if gap.points > 0:
        # Translators: {gap} is "15 points"; {pens} is one pen or two, with their points.
        words = ngettext(
            "{name} lost to {rival} by {gap}: {pens} hurt most.",
            "{name} lost to {rival} by {gap}: {pens} hurt most.",
            len(pens),
        )
    else:
        # Translators: {gap} is "15 points"; {pens} is one pen or two, with their points.
        words = ngettext(
            "{name} beat {rival} by {gap}: {pens} helped most.",
            "{name} beat {rival} by {gap}: {pens} helped most.",
            len(pens),
        )
    return words.format(pens=listed(pens), **fields)


def story(
    seat: int,
    reports: Sequence[Report],
    names: Sequence[str],
    result: Result,
    *,
    whole: bool,
    name_turn: Callable[[Judged, int], str] = turn_name,
) -> list[str]:
    """Sentences on why a seat won or lost: the pens that made the gap, and the turning point.

    The turning point is told only when `whole` says that the review has finished.
    """
    report = reports[seat]
    said = [the_gap(seat, report.gap, names, result)]
    if whole and (turning := report.turning):
        if turning.after > turning.before:
            # Translators: {turn} is such as "Turn 3/12". The chance of winning is such as "25%".
            words = _("{turn}: {name}'s chance rose from {before} to {after}.")
        else:
            words = _("{turn}: {name}'s chance fell from {before} to {after}.")
        change = words.format(
            turn=name_turn(turning.turn, len(result.scores)),
            name=names[seat],
            before=percent(turning.before),
            after=percent(turning.after),
        )
        said += [change, _cause(turning, names)]
    return said


def _cause(turning: Turning, names: Sequence[str]) -> str:
    rose = turning.after > turning.before
    match turning.cause:
        case Cause.CHOICE:
            return _("It was their own choice.")
        case Cause.DIE:
            return _("It was a lucky roll.") if rose else _("It was an unlucky roll.")
        case Cause.DEAL:
            return _("It was a lucky deal.") if rose else _("It was an unlucky deal.")
        case Cause.RIVALS:
            words = (
                _("The rivals' picks went against {name}.")
                if rose
                else _("The rivals' picks went well for {name}.")
            )
            return words.format(name=names[turning.rival or 0])
    assert_never(turning.cause)


def thinking() -> str:
    """The notice shown while the judge works through the moves."""
    return _("Thinking over every move…")
