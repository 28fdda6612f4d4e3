"""Output that is sent to a file whose encoding lacks some of our letters."""

import io
import re
import sys

import pytest

from draftosaurus_tui.background import Background
from draftosaurus_tui.cli import main
from draftosaurus_tui.commands import review
from tests.support.games import played, sitting, stored
from tests.support.reviews import hastily


def printed(monkeypatch, encoding, *arguments):
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", stream)
    assert main(arguments) == 0
    return stream.buffer.getvalue().decode(encoding).replace("\r", "")


@pytest.mark.parametrize(("encoding", "language"), [("cp1252", "en"), ("ascii", "fr")])
def test_a_review_is_spelled_in_the_letters_that_there_are(home, monkeypatch, encoding, language):
    monkeypatch.setattr(review, "Background", lambda: Background(processes=1))
    stored(home, played(sitting(["Zoé", "Юля", "Bo"])))
    with hastily():
        text = printed(monkeypatch, encoding, "review", "--language", language)
    assert "\\" not in text
    assert re.search(r" -\d", text), "luck adds up to nothing, so someone's is bad"
    assert ("Zoé" if encoding == "cp1252" else "Zoe") in text and "Yulya" in text
    assert max(map(len, text.splitlines())) <= 80
    assert len({*map(len, text.split("\n\n")[1].splitlines())}) == 1


def test_a_score_keeps_its_columns_when_a_name_is_spelled_longer(tmp_path, monkeypatch):
    names = "".join(f'[[players]]\nname = "{name}"\n' for name in ("Щукина", "Bo"))
    (path := tmp_path / "table.toml").write_text(f'zoo = "summer"\n{names}', encoding="utf-8")
    table = printed(monkeypatch, "ascii", "score", str(path)).split("\n\n")[0].splitlines()
    assert table[0].split() == ["Summer", "Shchukina", "Bo"]
    assert len({*map(len, table)}) == 1
