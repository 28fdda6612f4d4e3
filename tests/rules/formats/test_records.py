"""Records. The files in records/ must open for ever, so they are never written again."""

import json
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import pytest

from rules import BOTS, Move, Species, new_match
from rules.formats.decoding import BadFile
from rules.formats.record import read_record, read_summary, write_record
from rules.sitting import Help, Kind, Player
from tests.rules.positions import pieces

UNFINISHED = (Path(__file__).parents[2] / "stored/records/format-1-unfinished.json").read_bytes()
FINISHED = (Path(__file__).parents[2] / "stored/records/format-1-finished.json").read_bytes()
UNFINISHED_2 = (Path(__file__).parents[2] / "stored/records/format-2-unfinished.json").read_bytes()
FINISHED_2 = (Path(__file__).parents[2] / "stored/records/format-2-finished.json").read_bytes()
UNFINISHED_3 = (Path(__file__).parents[2] / "stored/records/format-3-unfinished.json").read_bytes()
UNFINISHED_4 = (Path(__file__).parents[2] / "stored/records/format-4-unfinished.json").read_bytes()


def edited(data, path, value):
    """The record with one value changed, at a path such as "players 0 name"."""
    root = parent = json.loads(data)
    *keys, last = (int(key) if key.isdigit() else key for key in path.split())
    for key in keys:
        parent = parent[key]
    parent[last] = value
    return json.dumps(root).encode()


def test_an_unfinished_format_1_record_opens_with_its_unrevealed_pick():
    sitting = read_record(UNFINISHED)
    assert sitting.players == (Player("Ana"), Player("Zoé"), Player("Easy", "easy", True))
    assert (sitting.bot_seed, sitting.opener, sitting.confirmed) == (11, 1, 1)
    assert sitting.played.isoformat() == "2026-12-25T10:15:00+01:00"
    match = sitting.match
    assert (match.game.public.turn, match.waiting) == (7, (0, 2))
    assert match.game.picks[1] == Move(Species.BRACHIOSAURUS, "king")
    assert match.view(0).hand == pieces("TRI TRI STE STE PAR")
    assert match.result().totals == (9, 6, 16)


def test_a_finished_format_1_record_opens_with_both_games_and_both_boards():
    match, kept = read_record(FINISHED).match, json.loads(FINISHED)["result"]
    assert match.is_over
    assert [game.public.turn for game in match.games] == [14, 14]
    assert (match.view(0).zoo.marina.name, match.view(0).zoo.mountain.name) == ("Fork", "Crater")
    assert any(match.game.rehoused)
    assert [list(game.result().totals) for game in match.games] == kept["scores"]
    assert list(match.result().winners) == kept["winners"]


def test_a_format_2_record_opens_with_all_that_it_adds():
    sitting = read_record(UNFINISHED_2)
    assert sitting.players[2] == Player("Easy bot", "easy", stand_in=True)
    assert (sitting.kind, sitting.daily) == (Kind.PRACTICE, date(2026, 12, 24))
    assert (sitting.took_back, sitting.open_hands) == ((1,), True)
    assert read_record(FINISHED_2).firsts == ("winter", "marina")


def test_a_format_3_record_opens_with_all_that_it_adds():
    sitting = read_record(UNFINISHED_3)
    assert sitting.players == (
        Player("Ana", help=Help.NONE, came_back=True),
        Player("Bo", hints_seen=2),
        Player("Cy", help=Help.COACH),
    )
    assert all(player.was_helped for player in sitting.players)
    assert [game.public.setup.first_roller for game in sitting.match.games] == [2, 2]
    assert sitting.begun < sitting.played


def test_a_format_4_record_opens_with_all_that_it_adds():
    sitting, head = read_record(UNFINISHED_4), read_summary(UNFINISHED_4)
    assert (sitting.players[0].had_coach, sitting.players[1].plain, sitting.hinted) == (
        True,
        True,
        (0,),
    )
    assert write_record(sitting, head.revision, head.renames) == UNFINISHED_4


@pytest.mark.parametrize(
    ("path", "value", "help"),
    [("hints", True, Help.HINTS), ("hints", False, Help.NONE), ("kind", "guided", Help.COACH)],
)
def test_an_older_record_gives_each_person_the_help_of_its_table(path, value, help):
    for read in (read_record, read_summary):
        assert read(edited(UNFINISHED_2, path, value)).players[0].help is help


def holds(new, old):
    """Whether every key of the old value is in the new one, unchanged."""
    if isinstance(old, dict):
        return all(holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(
    "data", [UNFINISHED, FINISHED, UNFINISHED_2, FINISHED_2, UNFINISHED_3], ids=range(5)
)
def test_an_older_record_is_written_back_with_none_of_its_keys_dropped(data):
    sitting = read_record(data)
    assert read_record(write_record(sitting)) == sitting
    assert holds(json.loads(write_record(sitting)), json.loads(data) | {"format": 4})


def test_the_first_roller_changes_neither_the_deal_nor_the_rolls():
    usual, moved = (new_match(3, seed=4, first_roller=seat).game for seat in (0, 1))
    assert (moved.deal, moved.public.roller) == (usual.deal, 1)
    with pytest.raises(ValueError, match="no seat 3"):
        new_match(3, first_roller=3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_summary_has_the_result_and_no_secret(encoding):
    summary = read_summary(FINISHED.decode().encode(encoding))
    assert summary.result.model_dump() == json.loads(FINISHED)["result"] | dict.fromkeys(
        ("points", "trexes")
    )
    assert (summary.marina.name, summary.aerial_show.name) == ("Fork", "Crater")
    assert not {"games", "picks"} & set(summary.model_dump())


def test_a_summary_of_format_2_needs_no_replay():
    sitting, summary = read_record(FINISHED_2), read_summary(FINISHED_2)
    assert summary.players == sitting.players
    scores = sitting.match.result().scores
    assert summary.result.points == [[score.points for score in game] for game in scores]
    head = read_summary(UNFINISHED_2)
    assert (head.kind, head.open_hands, head.daily) == (Kind.PRACTICE, True, date(2026, 12, 24))


def test_points_moved_from_one_line_to_another_are_noticed():
    lines = json.loads(FINISHED_2)["result"]["points"][0][0]
    moved = dict.fromkeys(lines, 0) | {"river": sum(lines.values())}
    with pytest.raises(BadFile, match="has been edited"):
        read_record(edited(FINISHED_2, "result points 0 0", moved))
    with pytest.raises(BadFile, match="do not add up"):
        read_summary(edited(FINISHED_2, "result points 0 0 river", 77))


@pytest.mark.parametrize(
    ("name", "stands_in"), [("Easy bot", False), ("Easy bot 2", False), ("Easy bother", True)]
)
def test_a_format_1_bot_with_a_persons_name_stands_in_for_them(name, stands_in):
    for read in (read_record, read_summary):
        assert read(edited(UNFINISHED, "players 2 name", name)).players[2].stand_in == stands_in


@pytest.mark.parametrize("bot", BOTS)
def test_any_bot_may_take_over_a_seat_that_has_just_confirmed(bot):
    sitting = read_record(edited(UNFINISHED, "players 1 bot", bot))
    assert (sitting.players[1].bot, sitting.confirmed) == (bot, None)


@pytest.mark.parametrize("played", ["1969-12-31T19:00:05-05:00", "2025-01-02T03:04:05"])
def test_an_unset_clock_or_a_missing_time_zone_does_not_lose_the_game(played):
    sitting = replace(read_record(UNFINISHED), played=datetime.fromisoformat(played))
    assert read_record(write_record(sitting)).played.timestamp() == sitting.played.timestamp()


@pytest.mark.parametrize("read", [read_record, read_summary])
@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("format", 5, "newer version"),
        ("rules", 2, "newer version"),
        ("players 0 name", "\x1b[2J", "players #1, name: .*cannot be shown"),
        ("players 0 name", "\ud800", "players #1, name: .*cannot be shown"),
        ("players 0 name", "bo", "two players"),
        ("result winners", [2], "result: "),
        ("played", "0001-01-01T00:00:00+01:00", "played: "),
    ],
    ids=range(7),
)
def test_a_bad_head_is_refused_in_a_list_too(read, path, value, complaint):
    with pytest.raises(BadFile, match=complaint):
        read(edited(FINISHED, path, value))


@pytest.mark.parametrize("read", [read_record, read_summary])
def test_a_cut_off_or_overlong_record_is_refused_in_a_list_too(read):
    with pytest.raises(BadFile, match="cut off"):
        read(FINISHED[:-20])
    with pytest.raises(BadFile, match="over 1 MB"):
        read(FINISHED + b" " * 1_000_000)


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("result scores 0 0", 99, "has been edited"),
        ("result", None, "has been edited"),
        ("games 0 bag", ["trex"] * 56, "summer deal"),
        ("games 0 turns", [], "second game begins before the first is over"),
        ("games 1 turns 2 1 to", "forest", "winter turn 3 has an illegal move by seat 2"),
        ("games 1 turns 2 1", None, "winter turn 3 has the wrong number of moves"),
        ("marina bridges 0 to", "moon", 'marina: bridges #1: unknown segment "moon"'),
        ("opener", 2, "opener: "),
        ("first_roller", 2, "first_roller: "),
        ("took_back", [2], "took_back: "),
        ("confirmed", -1, "confirmed: "),
    ],
)
def test_an_edited_record_is_refused_with_the_cause(path, value, complaint):
    with pytest.raises(BadFile, match=complaint):
        read_record(edited(FINISHED, path, value))


def test_a_complaint_about_an_unrevealed_pick_is_the_same_whatever_the_pick():
    def complaints(*picks):
        found = set()
        for pick in picks:
            with pytest.raises(BadFile) as error:
                read_record(edited(UNFINISHED, "picks 1", pick))
            found.add(str(error.value))
        return found

    held = {"dinosaur": "spinosaurus", "to": "river"}
    illegal = complaints(held | {"dinosaur": "trex"}, held | {"to": "box"})
    assert illegal == {"summer turn 8 has an illegal move by seat 2"}
    damaged = complaints(held | {"hatch": {}}, held | {"swim": 1}, held | {"dinosaur": "spino"})
    assert damaged == {"picks: this turn's picks are damaged"}
