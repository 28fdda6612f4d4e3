"""The deal of the day, without a screen."""

from datetime import date, timedelta
from random import Random

from draftosaurus_tui.program.daily import (
    PAR_GAMES,
    Pars,
    daily_match,
    daily_sitting,
    par_game,
)
from tests.support.careers import DAY
from tests.support.games import played
from tests.support.tiers import thorough

CHRISTMAS = date(2026, 12, 25)
BAG = (
    "REX REX REX BRA BRA BRA STE SPI TRI STE TRI SPI TRI PAR PAR BRA TRI STE SPI STE STE STE STE"
    " TRI REX REX SPI PAR SPI PAR TRI SPI REX SPI PAR TRI BRA PAR STE PAR PAR REX BRA REX TRI SPI"
    " BRA BRA"
)
ROLLS = (
    "empty-pen grasslands woodlands woodlands no-trex restrooms restrooms no-trex grasslands"
    " restrooms empty-pen no-trex"
)


def test_a_date_keeps_its_deal_whatever_python_does_to_shuffle_and_choice(monkeypatch):
    for name in ("shuffle", "choice", "randrange", "getrandbits", "_randbelow"):
        monkeypatch.setattr(Random, name, None)
    match = daily_match(CHRISTMAS)
    assert match.zoo == "winter"
    assert " ".join(species.chip for species in match.game.deal.bag) == BAG
    assert " ".join(match.game.deal.dice) == ROLLS


def test_a_date_keeps_its_bots_and_their_moves():
    game = daily_sitting(CHRISTMAS, "Ana", first_try=True)
    assert ([player.bot for player in game.players], game.players[0].gets_hints) == (
        [None, *["easy"] * 3],
        False,
    )
    assert played(game).match.result().totals == (34, 34, 32, 35)


def test_each_day_has_a_sound_deal_of_its_own_on_either_side():
    games = [daily_match(DAY + timedelta(days=days)).game for days in range(200)]
    assert all(game.deal.fits(game.public.setup) for game in games)
    assert len({game.deal for game in games}) == len(games)
    assert 70 < sum(game.public.setup.side == "winter" for game in games) < 130


class Thinker:
    """Stands in for the background. The best bot scores 30 in its first game, then 31..."""

    def __init__(self):
        self.jobs = []

    def ask(self, job, then):
        self.jobs.append(lambda: then(30 + job.args[1]))

    def work(self, most=99):
        done = 0
        while self.jobs and done < most:
            self.jobs.pop()()
            done += 1
        return done


def test_par_is_the_mean_of_eight_games_and_none_of_them_is_played_twice(home):
    thinker, told = Thinker(), []
    Pars(home, thinker).ask(DAY, told.append)
    assert (thinker.work(3), told) == (3, [])
    thinker = Thinker()
    pars = Pars(home, thinker)
    pars.ask(DAY, told.append)
    pars.ask(DAY, told.append)
    assert (thinker.work(), told) == (5, [34, 34])
    Pars(home, thinker).ask(DAY, told.append)
    assert (thinker.work(), told) == (0, [34] * 3)


@thorough
def test_the_games_that_make_par_differ_and_can_be_repeated():
    scores = [par_game(DAY, number) for number in range(PAR_GAMES)]
    assert len(set(scores)) > 1 and scores[0] == par_game(DAY, 0)
