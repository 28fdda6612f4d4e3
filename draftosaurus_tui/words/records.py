"""Past games, and what players made of them, in words."""

from datetime import date, datetime

from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.words.names import season_name

# Translators: a finishing place, in a few cells.
_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))


def day_name(day: date) -> str:
    # Translators: a date in digits. Use your own order and separators, as in {day}/{month}/{year}.
    words = _("{year}-{month}-{day}")
    return words.format(year=f"{day.year:04}", month=f"{day.month:02}", day=f"{day.day:02}")


def moment_name(moment: datetime) -> str:
    # Translators: a date and a time of day, in 16 cells.
    words = _("{date} {hour}:{minute}")
    return words.format(date=day_name(moment), hour=f"{moment:%H}", minute=f"{moment:%M}")


def place_at_table(rank: int) -> str:
    return _(_PLACES[rank - 1])


def days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count).format(count=count)


def streak_told(count: int) -> str:
    return ngettext("Streak: {count} day.", "Streak: {count} days.", count).format(count=count)


def against_par(total: int, par: int) -> str:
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


def shared(day: date, side: str, name: str, total: int, rank: int, *, par: int, streak: int) -> str:
    """A result to send, with no word of any hand, roll or pen. A practice try has no streak."""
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
            title.format(date=day_name(day), season=season_name(side)),
            score.format(name=name, count=total, place=place_at_table(rank)),
            f"{'■' * filled}{'·' * (10 - filled)} {against_par(total, par)}",
            streak_told(streak) if streak else _("A practice try."),
        )
    )
