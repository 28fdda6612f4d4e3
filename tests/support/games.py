"""Seeded games, stopped wherever a test wants them."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.table.seating import named, sit_down
from rules.bots import decide
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.moves import Move
from rules.sitting import Help, Player, new_id

NAMES = ("Maya", "Tom", "Priya", "恐竜ファン", "Zoë [b]")


def sitting(players=3, zoo="summer", marina=None, mountain=None, seed=1, hints=True):
    """`players` is a number of people, or a list such as ["Ana", "bot:easy"]."""
    names = NAMES[:players] if isinstance(players, int) else players
    seats = [Player("", n[4:]) if n.startswith("bot:") else Player(n) for n in names]
    boards = marina and shipped_marina(marina), mountain and shipped_mountain(mountain)
    seats = [seat._replace(help=Help.HINTS if hints else Help.NONE) for seat in seats]
    return sit_down(named(seats), zoo, *boards, seed=seed)


def with_help(start, *helps):
    """The first seats get these kinds of help."""
    players = [each._replace(help=kind) for each, kind in zip(start.players, helps, strict=False)]
    return replace(start, players=(*players, *start.players[len(players) :]))


def played(start, turns=None, bot="easy"):
    """The sitting after so many reveals, or at its end."""
    match, count = start.match, 0
    while not match.is_over and count != turns:
        for seat in match.waiting:
            match = match.play(seat, decide(bot, match.view(seat), start.bot_seed))
        match, count = match.reveal(), count + 1
    return replace(start, match=match)


def all_in_the_river(seed):
    """A game in which Ana puts every dinosaur in the River."""
    game = sitting(["Ana", "bot:easy", "bot:easy"], seed=seed)
    while not game.match.is_over:
        match = game.match.play(0, Move(game.match.view(0).hand[0], "river"))
        game = played(replace(game, match=match), 1)
    return game


def stored(home, game, day=0):
    """Save a sitting as a game of its own, played on a known day, and return its file."""
    save = GameSave(home)
    when = datetime(2026, 3, 1, 18, 30, tzinfo=UTC) + timedelta(days=day)
    save.update(replace(game, played=when, begun=when, id=new_id()))
    return save.path
