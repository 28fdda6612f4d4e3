"""What plain mode's menus say: set-up, History and the deal of the day."""

from collections.abc import Sequence

from draftosaurus_tui.art.look import UNSEEN
from draftosaurus_tui.language import _
from draftosaurus_tui.records.careers import Placed
from draftosaurus_tui.records.tries import Tries
from draftosaurus_tui.storage.history import Broken, History, Listed
from draftosaurus_tui.table.daily import daily_match
from draftosaurus_tui.table.player_names import player_name, player_names
from draftosaurus_tui.words.careers import career_figures, nobody_yet
from draftosaurus_tui.words.daily import about_the_deal, streak_told
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.phrases import labelled, listed, points, sentence
from draftosaurus_tui.words.records import day_name, games_counted, marks_of, moment_name, state_of
from draftosaurus_tui.words.setup import help_options
from rules.formats.spelling import printable
from rules.sitting import Player

# Never translated: it is for someone who cannot read the rest.
LANGUAGE = "Language, Langue, Idioma, Sprache"


def who_plays() -> str:
    return _("For each seat, youngest first, type a name or a bot's number.")


def seat_question(number: int, *, enough: bool) -> str:
    if enough:
        return _("Seat {number}, or Enter for nobody?").format(number=number)
    return _("Seat {number}?").format(number=number)


def help_label(players: Sequence[Player]) -> str:
    names = {each.value: each.name for each in help_options()}
    given = [f"{each.name}, {names[each.help]}" for each in players if not each.bot]
    # Translators: in set-up, before the help that each player gets.
    return labelled(_("Help for each player"), "; ".join(given))


def choose_open_hands() -> str:
    return _("Secret hands need a terminal that can be wiped. Choose open hands to play here.")


def games_label(history: History) -> str:
    return labelled(_("Games"), games_counted(history) or "0")


def hall_told(hall: Sequence[Placed]) -> list[str]:
    """The people in their order, and then the bots."""
    lines = []
    for rank, career in hall:
        figures = career_figures(career, scores=False, between=", ")
        line = sentence(labelled(player_name(career.player), figures))
        lines.append(f"{rank}. {line}" if rank else line)
    return lines or [nobody_yet()]


def game_told(game: Listed) -> str:
    """Who played comes first, and the winner first of all."""
    state = state_of(UNSEEN, game).words
    if isinstance(game, Broken):
        return labelled(state, printable(game.file))
    names = player_names(game.players)
    who = listed(names)
    if final := game.final:
        seats = sorted(range(len(names)), key=final.ranks.__getitem__)
        who = ", ".join(f"{names[seat]} {final.totals[seat]}" for seat in seats)
    return f"{sentence(who)} {', '.join([state, moment_name(game.played), *marks_of(game)])}"


def no_pad() -> str:
    return _("The score pad needs the screens. To count a game here, run: draftosaurus score")


def deal_told(tries: Tries) -> list[str]:
    deal = f"{day_name(tries.day)}, {season_name(daily_match(tries.day).zoo)}"
    lines = [sentence(labelled(_("Deal of the day"), deal)), about_the_deal()]
    for name in tries.people():
        if done := tries.finished(name):
            score = sentence(labelled(name, points(done.total)))
            lines.append(f"{score} {streak_told(tries.streak(name))}")
    return lines


def who_tries(likeliest: str | None) -> str:
    if likeliest:
        return _("Who plays? Enter is for {name}.").format(name=likeliest)
    return _("Who plays?")
