"""`draftosaurus review` asks before it shows a deal that someone is still playing."""

import io

import pytest

from draftosaurus_tui.commands import review
from draftosaurus_tui.language import set_language
from tests.support.games import played, sitting, stored


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("language", "yes", "no"),
    [
        ("en", "Yes", "no"),
        ("de", "j", "nein"),
        ("es", "si", "n"),
        ("fr", "oui", "non"),
        ("pt", "s", "não"),
    ],
)
def test_yes_may_be_typed_in_the_players_language(home, monkeypatch, language, yes, no):
    set_language(language)
    stored(home, sitting())
    monkeypatch.setattr("sys.stdout", Terminal())
    for typed, shown in ((yes, True), ("y", True), (no, False), ("", False)):
        monkeypatch.setattr("sys.stdin", Terminal(f"{typed}\n"))
        assert review._may_show(played(sitting())) is shown
