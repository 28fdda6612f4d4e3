"""The deal of the day, in words."""

from typing import NamedTuple

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, joined
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.records.honours import Feats
from draftosaurus_tui.records.tries import SEAT, Tries, Try
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.words.looking_back.records import announced, day_name
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.phrases import gained
from rules.sitting import Sitting

# Translators: a finishing place, in a few cells.
_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))
_NEXT_TRY = {
    Try.UNDER_WAY: N_("{name} has begun this deal, and will go on from there."),
    Try.PRACTICE: N_("{name} has had a first try, so this one is practice."),
    Try.EARLY: N_("That day has not come yet. If you play now, this deal will never count."),
    Try.FIRST: N_("This is the first try for {name}: the one that counts."),
}


class TryRow(NamedTuple):
    """The cells of one row in the grid of people's first tries at a deal of the day."""

    player: str
    score: str
    par: str
    place: str
    streak: str


def about_the_deal() -> str:
    return _("The same deal for everyone: three easy bots, and no hints.")


def par_told(par: int | None) -> str:
    """A sentence that gives the deal's par, or says that par is being worked out if it is None."""
    if par is None:
        return _("Working out par…")
    # Translators: par is the score to aim at.
    return _("Par is {par}: what the hard bot usually scores from your seat.").format(par=par)


def next_try_told(tries: Tries, name: str) -> str:
    """A sentence on whether this person's next game at the deal will count or be practice."""
    return _(_NEXT_TRY[tries.next_try(name)]).format(name=name)


def try_headings() -> TryRow:
    # Translators: columns for the deal of the day. Par is the gap to the score to aim at,
    # Place is such as "2nd", and Streak is days in a row.
    return TryRow(_("Player"), _("Score"), _("Par"), _("Place"), _("Streak"))


def try_row(tries: Tries, name: str, par: int | None) -> TryRow:
    """One person's row in the grid of tries. Until they finish, it has only their streak."""
    run = tries.streak(name)
    days = ngettext("{count} day", "{count} days", run).format(count=run) if run else ""
    if not (done := tries.finished(name)):
        return TryRow(name, "·", "", "", days)
    gap = "" if par is None else gained(done.total - par)
    return TryRow(name, str(done.total), gap, _(_PLACES[done.rank - 1]), days)


def streak_told(count: int) -> str:
    """A sentence on a streak of `count` days. A count of 0 means that the try was practice."""
    if not count:
        return _("A practice try.")
    return ngettext("Streak: {count} day.", "Streak: {count} days.", count).format(count=count)


def against_par(total: int, par: int) -> str:
    """A sentence on how far a total is above or below par."""
    gap = abs(total - par)
    if total > par:
        # Translators: par is the score to aim at. More points than par is good.
        words = ngettext(
            "{count} point above par ({par}).", "{count} points above par ({par}).", gap
        )
    elif total < par:
        words = ngettext(
            "{count} point below par ({par}).", "{count} points below par ({par}).", gap
        )
    else:
        words = _("Level with par ({par}).")
    return words.format(count=gap, par=par)


def feats_told(look: Look, sitting: Sitting, feats: Feats, par: int | None) -> list[Span | str]:
    """The lines on what a finished game achieved: par and streak, bests and first wins.

    The result is empty if there is nothing to tell. `par` is None for an ordinary game, and while a
    deal's par is being worked out.
    """
    lines: list[Text] = []
    if sitting.daily:
        total = sitting.match.result().totals[SEAT]
        aim = par_told(None) if par is None else Span(against_par(total, par), look.strong)
        lines.append([aim, f" {streak_told(feats.streak)}"])
    if feats.honours:
        lines.append([Span(announced(player_names(sitting.players), feats.honours), look.good)])
    return joined(lines, "\n")


def shared(sitting: Sitting, par: int, streak: int, *, bar: bool = True) -> str:
    """The result of a deal of the day, as text to send to a friend.

    It gives away no hand, roll or pen. `streak` is 0 for a practice try. `bar` adds a small bar
    that shows the score as a share of par.
    """
    result, day = sitting.match.result(), sitting.daily or sitting.played
    name, total, rank = sitting.players[SEAT].name, result.totals[SEAT], result.ranks[SEAT]
    title = _("Draftosaurus, deal of {date} ({season})")
    score = ngettext(
        # Translators: {place} is such as "2nd".
        "{name}: {count} point, {place} at the table.",
        "{name}: {count} points, {place} at the table.",
        total,
    )
    filled = min(10, 10 * total // max(par, 1))
    return "\n".join(
        (
            title.format(date=day_name(day), season=season_name(sitting.match.zoo)),
            score.format(name=name, count=total, place=_(_PLACES[rank - 1])),
            (f"{'■' * filled}{'·' * (10 - filled)} " if bar else "") + against_par(total, par),
            streak_told(streak),
        )
    )
