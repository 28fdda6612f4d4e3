"""The small values that are remembered: the settings, the last table and what it has met."""

import shutil
from pathlib import Path

import pytest

from draftosaurus_tui.storage.last_table import last_table_file, note_firsts
from draftosaurus_tui.storage.settings import Settings, settings_file
from rules.sitting import Help
from tests.support.games import sitting

STORED = Path(__file__).parents[1] / "stored"


def test_settings_are_remembered(home):
    assert settings_file(home).value == Settings(bell=False)
    assert settings_file(home).remember(Settings(dark=False, bell=True)) is None
    assert settings_file(home).value == Settings(dark=False, bell=True)


@pytest.mark.parametrize("opener", [settings_file, last_table_file])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "da', "cut off"),
        ('{"format": 9}', "newer"),
        ('{"dark": true}', 'missing its version, as in "format"'),
        ('{"format": 2, "language": ["fr"]}', ""),
        ('{"format": 1, "dark": 3}', ""),
    ],
)
def test_broken_preferences_are_named_and_never_written_over(home, opener, text, cause):
    default = opener(home).value
    home.mkdir()
    for name in ("settings.json", "table.json"):
        (home / name).write_text(text, encoding="utf-8")
    preference = opener(home)
    assert preference.value == default
    assert ".json" in preference.problem
    assert cause in preference.remember(default)
    assert {path.read_text(encoding="utf-8") for path in home.iterdir()} == {text}


def test_preferences_of_format_1_still_open():
    assert settings_file(STORED / "release-1").value == Settings(dark=False, bell=True)
    table = last_table_file(STORED / "release-1").value
    assert [(p.name, p.bot) for p in table.players] == [("Zoë", None), ("Hard bot", "hard")]
    assert (table.zoo, table.marina, table.aerial_show, table.hints) == (
        "both",
        "fork",
        None,
        False,
    )


def test_preferences_of_format_2_open():
    home = STORED / "format-2"
    assert settings_file(home).value == Settings(dark=False, tips=False, language="pt")
    assert last_table_file(home).value.open_hands


def test_preferences_of_format_3_open():
    home = STORED / "format-3"
    assert settings_file(home).value == Settings()
    assert [seat.help for seat in last_table_file(home).value.seats] == [Help.NONE, Help.COACH]


def test_settings_of_format_4_open_and_an_older_file_loses_its_details_when_it_is_saved(home):
    assert settings_file(STORED / "format-4").value == Settings(running_scores=False)
    shutil.copytree(STORED / "format-3", home)
    older = settings_file(home)
    assert older.problem is None
    older.remember(Settings(running_scores=False))
    assert (home / "settings.json").read_bytes() == (STORED / "format-4/settings.json").read_bytes()


def test_winter_and_each_expansion_are_met_for_the_first_time_once(home):
    assert note_firsts(home, sitting()) == ()
    assert note_firsts(home, sitting(zoo="both", marina="fork")) == ("winter", "marina")
    assert note_firsts(home, sitting(3, "winter", "straight", "ridge")) == ("aerial-show",)
    assert note_firsts(home, sitting(3, "winter", "straight", "ridge")) == ()
    shutil.copy(STORED / "format-2/firsts.json", home)
    assert note_firsts(home, sitting(3, "winter", "straight", "ridge")) == ()
