"""A finished game in plain mode: the count, and a menu of its zoos, replay, review and rematch."""

from collections.abc import Callable
from datetime import date
from functools import partial

from draftosaurus_tui.art.look import NO_COLOURS
from draftosaurus_tui.art.text import unstyled
from draftosaurus_tui.language import _
from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.menu import choose, run_menu
from draftosaurus_tui.plain.replay import replay
from draftosaurus_tui.plain.review import review
from draftosaurus_tui.plain.setup import SetupMenu
from draftosaurus_tui.plain.words import public as told
from draftosaurus_tui.program.afterwards import Afterwards, afterwards
from draftosaurus_tui.records.honours import feats
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.table.seating import rematch
from draftosaurus_tui.words.learning import coach
from draftosaurus_tui.words.looking_back.daily import feats_told, par_told, shared
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.phrases import sentence
from draftosaurus_tui.words.playing.between_turns import wins_told
from draftosaurus_tui.words.playing.standing import Standing
from rules.sitting import Sitting


def results_told(console: Console, sitting: Sitting, *, just_played: bool = True) -> list[str]:
    """The lines of a game's result: the count, the wins so far, and any praise from the coach.

    The wins since the program was started are told only for a game that was `just_played`.
    """
    names, result = player_names(sitting.players), sitting.match.result()
    wins = console.lobby.evening.wins(sitting) if just_played else ()
    return [
        *told.count_told(names, result),
        wins_told(names, wins) if wins else "",
        coach.praise(sitting),
    ]


def results(console: Console, sitting: Sitting, *, just_played: bool = False) -> None:
    """Say a finished game's result and what it achieved, and offer the menu of what to do next."""
    console.say(*results_told(console, sitting, just_played=just_played))
    look_back = console.lobby.saves.look_back
    won = feats(console.lobby.home, sitting)
    par = _par(console, sitting.daily) if sitting.daily else None
    console.say(*unstyled(feats_told(NO_COLOURS, sitting, won, par)).splitlines())

    def share() -> None:
        assert par is not None
        console.say(*shared(sitting, par, won.streak, bar=False).splitlines())

    lines: dict[Afterwards, tuple[str, Callable[[], object]]] = {
        Afterwards.NEW_GAME: (_("New game"), lambda: SetupMenu(console).run()),
        Afterwards.REVIEW: (
            _("Review"),
            partial(look_back, sitting, partial(review, console, sitting)),
        ),
        Afterwards.REPLAY: (
            _("Replay"),
            partial(look_back, sitting, partial(replay, console, sitting)),
        ),
        Afterwards.REMATCH: (_("Rematch"), lambda: console.lobby.play(rematch(sitting))),
        Afterwards.SHARE: (_("Share"), share),
    }
    choices = afterwards(sitting)
    actions = [lines[choice] for choice in choices]
    # The screens show the zoos as tabs, so `afterwards` has no choice for them. Here they get a
    # line of the menu, just before the review.
    actions.insert(choices.index(Afterwards.REVIEW), (_("Zoos"), partial(_zoos, console, sitting)))
    run_menu(console, _("Results"), dict(actions))


def _par(console: Console, day: date) -> int:
    known: list[int] = []
    console.lobby.pars.ask(day, known.append)
    if not known:
        console.say(par_told(None))
        console.wait_until(lambda: known)
    return known[0]


def _zoos(console: Console, sitting: Sitting) -> None:
    names, games = player_names(sitting.players), sitting.match.games
    if (seat := choose(console, _("Zoos"), dict(enumerate(names)))) is not None:
        for game in games:
            console.say(sentence(season_name(game.public.setup.side)) if games[1:] else "")
            standing = Standing(game.public.zoos, seat, names)
            console.say(*told.zoo_told(standing))
