"""A finished game: the count, and then its zoos, its replay, its review or a rematch."""

from collections.abc import Callable
from datetime import date
from functools import partial

from draftosaurus_tui.art.look import UNSEEN
from draftosaurus_tui.art.text import plain
from draftosaurus_tui.language import _
from draftosaurus_tui.plain.console import Console
from draftosaurus_tui.plain.menu import choose, offer
from draftosaurus_tui.plain.replay import replay
from draftosaurus_tui.plain.review import review
from draftosaurus_tui.plain.setup import SetupMenu
from draftosaurus_tui.plain.words import table as told
from draftosaurus_tui.records.honours import feats
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.table.seating import rematch
from draftosaurus_tui.words import coach
from draftosaurus_tui.words.daily import feats_told, par_told, shared
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.phrases import sentence
from draftosaurus_tui.words.results import wins_told
from draftosaurus_tui.words.standing import Standing
from rules.sitting import Kind, Sitting


def results(console: Console, sitting: Sitting, *, just_played: bool = False) -> None:
    names, result = player_names(sitting.players), sitting.match.result()
    console.say(*told.count_told(names, result))
    if just_played and (wins := console.window.evening.wins(sitting, from_games=2)):
        console.say(wins_told(names, wins))
    if sitting.kind is Kind.GUIDED:
        console.say(coach.praise(result))
    look_back = console.window.keeping.look_back
    won = feats(console.window.home, sitting)
    par = _par(console, sitting.daily) if sitting.daily else None
    console.say(*plain(feats_told(UNSEEN, sitting, won, par)).splitlines())
    actions: dict[str, Callable[[], object]] = {
        _("Zoos"): partial(_zoos, console, sitting),
        _("Review"): partial(look_back, sitting, partial(review, console, sitting)),
        _("Replay"): partial(look_back, sitting, partial(replay, console, sitting)),
        _("Rematch"): lambda: console.window.play(rematch(sitting)),
    }
    if sitting.kind is Kind.GUIDED:
        actions = {_("New game"): lambda: SetupMenu(console).run(), **actions}
    if par is not None:
        text = shared(sitting, par, won.streak, bar=False)
        actions[_("Share")] = partial(console.say, *text.splitlines())
    offer(console, _("Results"), actions)


def _par(console: Console, day: date) -> int:
    known: list[int] = []
    console.window.pars.ask(day, known.append)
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
