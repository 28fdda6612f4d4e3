"""The words of History, which lists past games, and the news of bests and first wins."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, joined
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.records.honours import Honour
from draftosaurus_tui.storage.games import PRINTED, BoardId, Boards, StoredGame
from draftosaurus_tui.storage.history import Broken, History, Listed
from draftosaurus_tui.table.player_names import bot_name, player_names
from draftosaurus_tui.words.names import board_name, season_name
from draftosaurus_tui.words.phrases import listed
from draftosaurus_tui.words.questions import Asked
from rules.sitting import Kind

WIN = "☼"


def day_name(day: date) -> str:
    """A date in digits, in the order that the reader's language uses."""
    # Translators: a date in digits. Use your own order and separators, as in {day}/{month}/{year}.
    words = _("{year}-{month}-{day}")
    return words.format(year=f"{day.year:04}", month=f"{day.month:02}", day=f"{day.day:02}")


def in_local_time(moment: datetime) -> datetime:
    """The moment in this computer's time zone, or unchanged if it cannot be converted."""
    # Windows has no local time before 1970.
    with suppress(OSError):
        return moment.astimezone()
    return moment


def moment_name(moment: datetime) -> str:
    """A date and a time of day, in local time."""
    # Translators: a date and a time of day, in 16 cells.
    words = _("{date} {hour}:{minute}")
    moment = in_local_time(moment)
    return words.format(date=day_name(moment), hour=f"{moment:%H}", minute=f"{moment:%M}")


def boards_name(boards: Boards) -> str:
    """The names of a stored game's boards, as in "Winter + Marina (Fork)"."""

    def name(board: BoardId) -> str:
        # Translators: an expansion's own board, from the box, as in "Marina (printed)".
        return _("printed") if board == PRINTED else board_name(board)

    expansions = ((_("Marina"), boards.marina), (_("Aerial Show"), boards.mountain))
    named = (f"{expansion} ({name(board)})" for expansion, board in expansions if board)
    return " + ".join([season_name(boards.zoo), *named])


def games_counted(history: History) -> str:
    """How many games History has of each kind, as in "1 unfinished, 12 finished"."""
    waiting = sum(not game.final for game in history.games)
    over, broken = len(history.games) - waiting, len(history.broken)
    counts = (
        # Translators: these three count games.
        (ngettext("{count} unfinished", "{count} unfinished", waiting), waiting),
        (ngettext("{count} finished", "{count} finished", over), over),
        (ngettext("{count} unreadable", "{count} unreadable", broken), broken),
    )
    return ", ".join(words.format(count=count) for words, count in counts if count)


def no_games() -> str:
    return _("No games yet. Every game is saved here as you play.")


def state_of(look: Look, game: Listed) -> Span:
    """A game's state in History, in colour: Finished, Unfinished, Half-filled or Unreadable."""
    if isinstance(game, Broken):
        # Translators: the state of a game in History, in at most 16 cells.
        return Span(_("Unreadable"), look.bad)
    if game.final:
        # Translators: the state of a game in History, in at most 16 cells.
        return Span(_("Finished"), look.text)
    # Translators: the state of a score pad, or of a game, in at most 16 cells.
    return Span(_("Half-filled") if game.box else _("Unfinished"), look.good)


def players_of(look: Look, game: StoredGame) -> list[Span | str]:
    """The names of a game's players. Once it is over, their points and the winners' marks too."""
    names = player_names(game.players)
    if not game.final:
        return [listed(names)]
    return joined(
        (
            [Span(f"{WIN} {name} {total}", look.accent)] if rank == 1 else f"{name} {total}"
            for name, total, rank in zip(names, game.final.totals, game.final.ranks, strict=True)
        ),
        ", ",
    )


def marks_of(game: StoredGame) -> list[str]:
    """The labels that describe a game in History, such as "practice", ending with its boards."""
    helped = [each.name for each in game.players if each.was_helped and game.kind is Kind.COUNTED]
    marks = {
        # Translators: these mark a game in History.
        _("played with the box"): game.box,
        _("deal of {date}").format(date=day_name(game.daily or game.played)): game.daily,
        _("guided"): game.kind is Kind.GUIDED,
        _("practice"): game.kind is Kind.PRACTICE,
        _("open hands"): game.open_hands,
        # Translators: this marks one of two copies of a game that went on differently.
        _("a copy that does not count"): game.is_uncounted_copy,
        # Translators: this marks a game in History in which someone used hints or the coach.
        _("help for {names}").format(names=listed(helped or [""])): helped,
    }
    return [*(mark for mark, applies in marks.items() if applies), boards_name(game.boards)]


def about_game(look: Look, game: Listed) -> list[Span | str]:
    """The details of a game in History: players, marks and hints seen, or why it is unreadable."""
    if isinstance(game, Broken):
        return [Span(game.problem, look.bad)]
    seen = (
        ngettext("{name} saw {count} hint", "{name} saw {count} hints", each.hints_seen).format(
            name=each.name, count=each.hints_seen
        )
        for each in game.players
        if each.hints_seen
    )
    return joined([players_of(look, game), *marks_of(game), *seen], " · ")


def deleting_question(game: Listed) -> Asked:
    """The question asked before a game, or an unreadable file, is deleted from History."""
    question = (
        _("Delete this file?")
        if isinstance(game, Broken)
        else _("Delete the game of {names}?").format(names=listed(player_names(game.players)))
    )
    detail = _("It cannot be got back.")
    return Asked(question, detail, _("No, keep it"), {"delete": _("Yes, delete it")})


def announced(names: Sequence[str], found: Sequence[Honour]) -> str:
    """The sentences that announce a game's personal bests and first wins against bots.

    Players with the same kind of honour share a sentence, so that the text fits even if everyone
    has one.
    """
    bests = [each for each in found if each.old_best is not None]
    said = []
    if len(bests) == 1:
        words = _("A personal best for {name}, up from {score}!")
        said.append(words.format(name=names[bests[0].seat], score=bests[0].old_best))
    elif bests:
        words = _("Personal bests for {names}!")
        said.append(words.format(names=listed([names[each.seat] for each in bests])))
    if wins := [each for each in found if each.beaten]:
        winners = dict.fromkeys(names[each.seat] for each in wins)
        bots = dict.fromkeys(bot_name(each.beaten) for each in wins if each.beaten)
        # Translators: {names} is one or more players; {bots} is such as "Hard bot and Easy bot".
        words = _("A first win for {names} against {bots}!")
        said.append(words.format(names=listed([*winners]), bots=listed([*bots])))
    return " ".join(said)


def history_prompt(game: Listed | None) -> str:
    """History's prompt, which says what can be done with the selected game, if there is one."""
    if game is None:
        return _("Press Esc to go back and start a game.")
    if isinstance(game, Broken):
        return _("Choose a game with ↑ ↓, or press d to delete this file.")
    if not game.final:
        return _("Choose a game with ↑ ↓, then press Enter to continue it.")
    if game.box:
        return _("Choose a game with ↑ ↓, then press Enter to correct it.")
    return _("Choose a game with ↑ ↓, then press Enter to replay it.")
