from pathlib import Path

import pytest

from rules import Crossing, Face, Hatch, Move, Species
from rules.deal import Deal
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.game import Game
from rules.setup import Setup
from rules.sides import Side
from tests.commands.simulate.running import read_trace, simulate

KEYS = "zoo marina aerial_show players eggs turns quarantine scores winners"


def as_move(seat):
    hatch = seat.get("hatch")
    return Move(
        Species(seat["dinosaur"]),
        seat["to"],
        hatch and Hatch(Species(hatch["dinosaur"]), hatch["to"]),
        tuple(Crossing(each["from"], each["to"], each["count"]) for each in seat.get("swim", ())),
        Species(seat["discard"]) if "discard" in seat else None,
    )


def replayed(line):
    """The game that a line describes, rebuilt from it alone and checked at each turn."""
    turns = line["turns"]
    marina, mountain = shipped_marina(line["marina"]), shipped_mountain(line["aerial_show"])
    setup = Setup(len(line["players"]), Side(line["zoo"]), marina, mountain, turns[0]["roller"])
    dealt = [turn for turn, at in zip(turns, setup.schedule, strict=True) if not at.turn_in_round]
    bag = tuple(
        Species(piece) for turn in dealt for seat in turn["seats"] for piece in seat["hand"]
    )
    eggs = tuple(tuple(map(Species, clutch)) for clutch in line["eggs"])
    deal = Deal(eggs, bag, tuple(Face(turn["die"]) for turn in turns))
    assert deal.fits(setup)
    game = Game.start(setup, deal)
    for turn in turns:
        assert turn["roller"] == game.public.roller
        for number, seat in enumerate(turn["seats"]):
            assert seat["hand"] == list(game.hands[number])
            assert seat["options"] == [list(move[:2]) for move in game.view(number).options()]
            game = game.play(number, as_move(seat))
        game = game.reveal()
    for seat in game.waiting:
        game = game.play(seat, Move(game.hands[seat][0], line["quarantine"][seat] or "quarantine"))
    return game if game.is_over else game.reveal()


@pytest.mark.parametrize("players", ["random,normal", "random,easy,normal,random,easy"])
def test_a_trace_holds_all_that_is_needed_to_replay_its_games(players, tmp_path):
    boards = {"marina": "fork", "aerial_show": "ridge"}
    simulate(players, zoo="both", games=5, trace=tmp_path / "trace", **boards)
    lines = read_trace(tmp_path / "trace")
    assert [line["zoo"] for line in lines] == ["summer", "winter"] * 5
    for line in lines:
        result = replayed(line).result()
        assert (line["scores"], line["winners"]) == (list(result.totals), list(result.winners))
        assert "quarantine" not in line["quarantine"]
    assert any(any(line["quarantine"]) for line in lines)
    seats = [seat for line in lines for turn in line["turns"] for seat in turn["seats"]]
    for step in ("hatch", "swim"):
        assert {bool(seat[step]) for seat in seats if step in seat} == {True}


def test_a_plain_game_has_nulls_and_empty_lists_for_what_it_lacks(tmp_path):
    simulate(games=1, trace=tmp_path / "trace")
    (line,) = read_trace(tmp_path / "trace")
    assert list(line) == KEYS.split()
    assert (line["marina"], line["aerial_show"]) == (None, None)
    assert (line["eggs"], line["quarantine"]) == ([[]] * 3, [None] * 3)
    keys = {tuple(seat) for turn in line["turns"] for seat in turn["seats"]}
    assert keys == {("hand", "options", "dinosaur", "to")}


def test_each_bot_takes_each_seat_in_turn(tmp_path):
    simulate(games=4, trace=tmp_path / "trace")
    seatings = [
        "".join(bot[0] for bot in line["players"]) for line in read_trace(tmp_path / "trace")
    ]
    assert seatings == ["ner", "ern", "rne", "ner"]


def test_the_games_depend_on_the_seed_and_not_on_the_jobs(tmp_path):
    for name, seed, jobs in (("one", 1, 1), ("three", 1, 3), ("other", 2, 1)):
        simulate(games=7, seed=seed, jobs=jobs, trace=tmp_path / name)
    assert (tmp_path / "one").read_bytes() == (tmp_path / "three").read_bytes()
    assert not any(line in read_trace(tmp_path / "one") for line in read_trace(tmp_path / "other"))


def test_a_trace_that_cannot_be_opened_fails_before_any_game(tmp_path, capsys):
    assert simulate(games=10**9, trace=tmp_path / "missing" / "trace") == 2
    assert f"Cannot write the trace to {tmp_path / 'missing'}" in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_reported(capsys):
    assert simulate(trace="/dev/full") == 2
    assert "No space left" in capsys.readouterr().err
