"""A coached seat's turns, along any route."""

from random import Random

from draftosaurus_tui.table.flow import Flow, Stage
from draftosaurus_tui.table.lesson import lesson_for
from draftosaurus_tui.words.names import area_keys
from rules.bots import decide
from rules.moves import Move
from rules.sides import Side
from tests.support.games import sitting


def any_table(seed):
    """One person among bots: these seeds go through every number of players, zoo and board."""
    rng = Random(seed)
    seats = ["bot:random"] * (2 + seed % 4)
    seats[rng.randrange(len(seats))] = "Mia"
    zoo = ("summer", "winter", "summer", "winter", "both")[seed % 5]
    marina, mountain = rng.choice([None, "straight", "fork"]), rng.choice([None, "ridge", "crater"])
    return sitting(seats, zoo, marina, mountain, seed=seed)


def turns(start, choose):
    """Each lesson, the table that it is given at, and the move about to be made there."""
    table, taught = Flow(start, lambda _: None), frozenset()
    while table.stage is not Stage.RESULTS:
        if table.stage is Stage.TURN:
            lesson = lesson_for(table.view(), start.bot_seed, taught)
            move = choose(lesson)
            taught = lesson.taught_by(move)
            yield lesson, table, move
            table.confirm(move)
        else:
            table.carry_on()


def obeying(lesson):
    return lesson.suggestion or decide("easy", lesson.view, 1)


def wandering(seed):
    """A child who does as the coach says about one time in three."""
    rng = Random(seed)
    return lambda lesson: (
        obeying(lesson) if rng.random() < 1 / 3 else decide("random", lesson.view, seed)
    )


def along(route):
    """Keys such as "1a 4c", and then as the coach says."""
    keys, places = iter(route.split()), {key: to for to, key in area_keys(Side.SUMMER).items()}

    def choose(lesson):
        if typed := next(keys, None):
            return Move(lesson.view.hand[int(typed[0]) - 1], places[typed[1]])
        return obeying(lesson)

    return choose
