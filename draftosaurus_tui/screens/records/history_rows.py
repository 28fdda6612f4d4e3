"""One game of History, in two rows."""

from textual.content import Content

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, joined
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.records.board_filter import boards_name
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import Broken
from draftosaurus_tui.table.names import player_names
from draftosaurus_tui.widgets.score.recent_scores import WIN
from draftosaurus_tui.words.names import listed
from draftosaurus_tui.words.records import day_name, moment_name
from rules.formats.spelling import printable
from rules.sitting import Kind

Listed = StoredGame | Broken


def row(look: Look, game: Listed, chosen: bool) -> Content:
    if isinstance(game, Broken):
        # Translators: the state of a game in History, in at most 16 cells.
        left = [Span(_("Unreadable"), look.bad), Span("")]
        right = [content(printable(game.file), look.soft), Content()]
    else:
        left = [_state(look, game), Span(moment_name(game.played), look.faint)]
        right = [content(_table(look, game)), content(" · ".join(_marks(game)), look.faint)]
    width = max(16, *(content([each]).cell_length for each in left)) + 2
    marks = (Span("► " if chosen else "  ", look.accent), Span("  "))
    return Content("\n").join(
        content([mark, words]).truncate(width + 2, pad=True) + rest
        for mark, words, rest in zip(marks, left, right, strict=True)
    )


def about(look: Look, game: Listed) -> list[Span | str]:
    """All that the rows may have had no room for."""
    if isinstance(game, Broken):
        return [Span(game.problem, look.bad)]
    return joined([_table(look, game), *_marks(game)], " · ")


def names_in(game: StoredGame) -> str:
    return listed(player_names(game.players))


def _state(look: Look, game: StoredGame) -> Span:
    if game.final:
        # Translators: the state of a game in History, in at most 16 cells.
        return Span(_("Finished"), look.text)
    # Translators: the state of a score pad, or of a game, in at most 16 cells.
    return Span(_("Half-filled") if game.box else _("Unfinished"), look.good)


def _table(look: Look, game: StoredGame) -> list[Span | str]:
    """The players, with their points and the winners' marks once it is over."""
    if not game.final:
        return [names_in(game)]
    seats = zip(player_names(game.players), game.final.totals, game.final.ranks, strict=True)
    return joined(
        (
            [Span(f"{WIN} {name} {total}", look.accent)] if rank == 1 else f"{name} {total}"
            for name, total, rank in seats
        ),
        ", ",
    )


def _marks(game: StoredGame) -> list[str]:
    marks = {
        # Translators: these mark a game in History.
        _("played with the box"): game.box,
        _("deal of {date}").format(date=day_name(game.daily or game.played)): game.daily,
        _("guided"): game.kind is Kind.GUIDED,
        _("practice"): game.kind is Kind.PRACTICE,
        _("open hands"): game.open_hands,
    }
    return [*(mark for mark, applies in marks.items() if applies), boards_name(game.boards)]
