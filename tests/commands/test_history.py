"""`draftosaurus history`."""

import csv
import io
import json
import os
import subprocess
import sys

from draftosaurus_tui.cli import main
from draftosaurus_tui.records.renaming import rename
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.history import History
from tests.support.careers import known_games
from tests.support.games import played, sitting, stored


def printed(capsys, *flags):
    assert main(["history", *flags]) == 0
    return capsys.readouterr().out


def test_json_has_each_seat_of_each_finished_game_the_earliest_first(home, capsys):
    known_games(home)
    stored(home, sitting(2), day=50)
    stored(home, played(sitting(["Ana", "bot:easy"], "winter", "fork", "ridge")), day=40)
    rename(History(home), "Ana", "Anna")
    rows = json.loads(printed(capsys, "--json"))
    assert [row["kind"] for row in rows if not row["seat"]] == [
        *["counted"] * 5,
        "guided",
        "practice",
        "box",
        "counted",
    ]
    # Format 1 does not say how the tie for second place was broken.
    assert [(row["name"], row["points"], row["rank"]) for row in rows[3:5]] == [
        ("Anna", 30, 2),
        ("Bo", 30, 4),
    ]
    assert rows[-1] | {"game": "", "points": 0, "rank": 0} == {
        "game": "",
        "played": History(home).games[1].played.astimezone().isoformat(),
        "kind": "counted",
        "zoo": "winter",
        "marina": "fork",
        "aerial_show": "ridge",
        "seat": 1,
        "name": "Easy bot",
        "bot": "easy",
        "points": 0,
        "rank": 0,
        "helped": False,
    }


def test_a_copy_that_went_on_differently_is_exported_and_does_not_count(home, capsys):
    path = stored(home, played(sitting(2), 8))
    for (save, game), bot in [(GameSave.open(home, path), bot) for bot in ("easy", "random")]:
        save.update(played(game, bot=bot))
    kinds = {row["game"]: row["kind"] for row in json.loads(printed(capsys, "--json"))}
    assert sorted(kinds.values()) == ["counted", "practice"]


def test_csv_keeps_every_name_as_text_whatever_the_outputs_encoding(home):
    stored(home, played(sitting(["=1+1", "007", 'Zoë, "Z"', "恐竜", "2Pac"])))
    command = [sys.executable, "-m", "draftosaurus_tui", "history", "--csv"]
    data = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert data.startswith(b"\xef\xbb\xbfgame,played,kind,") and b"\r\r" not in data
    rows = [*csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]
    assert [row["name"] for row in rows] == ["'=1+1", "'007", 'Zoë, "Z"', "恐竜", "2Pac"]
    assert {(row["bot"], row["marina"], row["helped"]) for row in rows} == {("", "", "false")}


def test_the_list_to_read_names_the_winner_and_a_damaged_file_is_warned_of(home, capsys):
    assert printed(capsys) == "Nobody has finished a game yet.\n"
    known_games(home)
    (home / "finished" / "bad.json").write_text("{")
    assert main(["history"]) == 0
    out, err = capsys.readouterr()
    assert "Ana 30, Bo 29, ☼ Easy bot 34" in out.splitlines()[0] and "bad.json" in err
