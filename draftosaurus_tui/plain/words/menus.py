"""What plain mode's menus say: set-up, History and the deal of the day."""

from collections.abc import Sequence

from draftosaurus_tui.art.look import NO_COLOURS
from draftosaurus_tui.language import _
from draftosaurus_tui.program.daily import daily_match
from draftosaurus_tui.records.careers import Career, Placed
from draftosaurus_tui.records.tries import Tries
from draftosaurus_tui.records.weakness import hard_means, weakest_pen
from draftosaurus_tui.storage.history import Broken, History, Listed
from draftosaurus_tui.table.player_names import bot_name, player_name, player_names
from draftosaurus_tui.words.choosing.setup import help_options
from draftosaurus_tui.words.looking_back.careers import career_figures, most_to_gain
from draftosaurus_tui.words.looking_back.daily import about_the_deal, streak_told
from draftosaurus_tui.words.looking_back.records import (
    boards_name,
    day_name,
    games_counted,
    marks_of,
    moment_name,
    state_of,
)
from draftosaurus_tui.words.names import line_name, season_name
from draftosaurus_tui.words.phrases import decimal, labelled, listed, points, sentence
from rules.formats.spelling import printable
from rules.sitting import Player

# This label is never translated, because it is for someone who cannot read the current language.
LANGUAGE = "Language, Langue, Idioma, Sprache"
_LAST_SCORES = 5


def bot_spellings(number: int, bot: str) -> list[str]:
    """The ways to type a bot: its number in the list, or its name with or without "bot"."""
    level = " ".join(word for word in bot_name(bot).split() if not word.lower().endswith("bot"))
    return [str(number), bot_name(bot), level, bot, f"{bot} bot", f"bot {bot}", f"bot {level}"]


def which_bot(count: int) -> str:
    return _("For a bot, type a number from 1 to {last}.").format(last=count)


def seat_question(number: int, *, enough: bool) -> str:
    """The question for who sits in a seat. With `enough` players, the seat may be left empty."""
    if enough:
        return _("Seat {number}, or Enter for nobody?").format(number=number)
    return _("Seat {number}?").format(number=number)


def help_label(players: Sequence[Player]) -> str:
    """The set-up menu's line that lists the help that each person gets."""
    names = {each.value: each.name for each in help_options()}
    given = [f"{each.name}, {names[each.help]}" for each in players if not each.bot]
    # Translators: in set-up, before the help that each player gets.
    return labelled(_("Help for each player"), "; ".join(given))


def choose_open_hands() -> str:
    return _("Secret hands need a terminal that can be wiped. Choose open hands to play here.")


def games_label(history: History) -> str:
    """The History menu's line for the list of games, with how many there are."""
    return labelled(_("Games"), games_counted(history) or "0")


def hall_label(placed: Placed) -> str:
    """One player's line in the hall of fame, as in "Ana: 3 games, 1 win".

    It gives no rank, since the menu lists the people in order of rank and then the bots.
    """
    figures = career_figures(placed.career, scores=False, between=", ")
    return labelled(player_name(placed.career.player), figures)


def scores_told(career: Career) -> list[str]:
    """A player's figures on each set of boards, the most played first, and their last scores."""
    by_boards = sorted(career.by_boards().items(), key=lambda each: -each[1].games)
    latest = [str(each.total) for each in career.appearances[:_LAST_SCORES]]
    figures = (
        labelled(boards_name(boards), career_figures(each, scores=True, between=", "))
        for boards, each in by_boards
    )
    return [
        *map(sentence, figures),
        sentence(labelled(_("Last scores, the latest first"), ", ".join(latest))),
    ]


def rivals_told(career: Career) -> list[str]:
    """A line for each rival, on how often this player finished ahead, level and behind."""
    # Translators: in how many games a player finished ahead of a rival, level, and behind.
    words = _("Against {name}: ahead {ahead}, level {level}, behind {behind}.")
    return [
        words.format(name=player_name(rival), ahead=ahead, level=level, behind=behind)
        for rival, ahead, level, behind in career.rivalries()
    ]


def pens_told(career: Career) -> list[str]:
    """The mean points by pen on one set of boards, and the pen with the most to gain."""
    mine, hard = career.by_line(), hard_means(career)
    means = ", ".join(f"{line_name(line)} {decimal(mean)}" for line, mean in mine.items())
    weakest = weakest_pen(mine, hard)
    title = f"{boards_name(career.appearances[0].game.boards)}. {_('Points by pen')}"
    return [
        sentence(labelled(title, means)),
        most_to_gain(weakest, hard[weakest]) if weakest else "",
    ]


def game_told(game: Listed) -> str:
    """One game's line in History: its players, winner first, and then its state, date and marks."""
    state = state_of(NO_COLOURS, game).words
    if isinstance(game, Broken):
        return labelled(state, printable(game.file))
    names = player_names(game.players)
    who = listed(names)
    if final := game.final:
        seats = sorted(range(len(names)), key=final.ranks.__getitem__)
        who = ", ".join(f"{names[seat]} {final.totals[seat]}" for seat in seats)
    return f"{sentence(who)} {', '.join([state, moment_name(game.played), *marks_of(game)])}"


def deal_told(tries: Tries) -> list[str]:
    """The lines that introduce a deal of the day, with the result of each finished first try."""
    deal = f"{day_name(tries.day)}, {season_name(daily_match(tries.day).zoo)}"
    lines = [sentence(labelled(_("Deal of the day"), deal)), about_the_deal()]
    for name in tries.people():
        if done := tries.finished(name):
            score = sentence(labelled(name, points(done.total)))
            lines.append(f"{score} {streak_told(tries.streak(name))}")
    return lines


def who_tries(likeliest: str | None) -> str:
    """The question for who plays the deal of the day, with Enter for the `likeliest` person."""
    if likeliest:
        return _("Who plays? Enter is for {name}.").format(name=likeliest)
    return _("Who plays?")
