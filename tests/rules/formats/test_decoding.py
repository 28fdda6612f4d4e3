"""Bytes as editors save them, and TOML as people type it."""

import subprocess
import sys

import pytest

from rules.formats.decoding import MAX_BYTES, BadFile, decode, is_unicode, parse_json
from rules.formats.toml import parse_toml

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
HUGE = MAX_BYTES - 100


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_common_encoding_reads_the_same(encoding, line_end):
    data = f'name = "Zoé"{line_end}extra = 1{line_end}'.encode(encoding)
    assert parse_toml(data) == {"name": "Zoé", "extra": 1}


@pytest.mark.parametrize("encoding", ENCODINGS[:-1])
@pytest.mark.parametrize(
    "name", ["Ana", "José", "ÉLÉA", "Ñoño", "★Bo★", "❤️" * 9, "علی\u200cرضا", "李", "Аня"]
)
def test_no_name_makes_unicode_pass_for_something_else(encoding, name):
    for parse, text in (
        (parse_toml, f'name = "{name}"'),
        (parse_toml, f'# Été à Noël\nname = "{name}"'),
        (parse_toml, f'# ¡Hola!\nname = "{name}"'),
        (parse_json, f'{{"name": "{name}"}}'),
    ):
        assert parse(text.encode(encoding)) == {"name": name}
        assert is_unicode(text.encode(encoding))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a = [“red”, ”green“, „blue“, ‘pink’]", {"a": ["red", "green", "blue", "pink"]}),
        ("a = ‘O’Brien’", {"a": "O’Brien"}),
        ("a = “O'Brien # True”  # it's “so”", {"a": "O'Brien # True"}),
        ('a = "Ana “Rex”"', {"a": "Ana “Rex”"}),
        ("Lovers' Bridge, left  bank = 1", {"Lovers' Bridge, left bank": 1}),
        ("“Woody Trio” = 1", {"Woody Trio": 1}),
        ("\u00a0a\u00a0=\u00a0TRUE\u200b", {"a": True}),
        ("```toml\na = 1\n```", {"a": 1}),
        ("[[P]]\na = 1\n[[p]]\na = 2\n[[P]]", {"p": [{"a": 1}, {"a": 2}, {}]}),
        ("# " + "[.a" * 99 + "\na = '" + ".a" * 99 + "'", {"a": ".a" * 99}),
    ],
)
def test_slips_with_one_meaning_are_understood(typed, meant):
    assert parse_toml(typed.encode()) == meant


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("a = 1\nb = [green]", r"line 2 .*needs quotes.*b = \[green\]"),
        ('a = ["red" "green"]', "line 1 .*lacks a comma"),
        ("a = 1\n\na = 2", "line 3 .*given twice"),
        ('a = 1\nb = "open', "line 2 "),
        (" \n", "it is empty"),
    ],
)
def test_broken_toml_names_its_line(typed, complaint):
    with pytest.raises(BadFile, match=complaint):
        parse_toml(typed.encode())


@pytest.mark.parametrize(
    ("parse", "data", "complaint"),
    [
        (parse_toml, b"#" * (MAX_BYTES + 1), "over 1 MB"),
        (parse_toml, b"a = " + b"[" * HUGE, "nested"),
        (parse_toml, b"a = " + b"{a=" * (HUGE // 3), "nested"),
        (parse_toml, b"a." * (HUGE // 2) + b"a = 1", "nested"),
        (parse_toml, b"[" + b'"a" . ' * (HUGE // 6) + b"a]", "nested"),
        (parse_toml, b"a = 0x" + b"f" * HUGE, "too long"),
        (parse_toml, b"\x81\x8d\x90", "not plain text"),
        (parse_json, b"{}" + b" " * MAX_BYTES, "over 1 MB"),
        (parse_json, b"[" * HUGE, "nested"),
        (parse_json, b"9" * HUGE, "too long"),
        (parse_json, b'{"format": 1, "ru', "cut off"),
        (parse_json, '{"name": "Zoé"}'.encode("cp1252"), "not saved as UTF-8"),
        (parse_json, b"\xef\xbb\xbf\n", "it is empty"),
        (parse_json, b"[]", "not one of this game's files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_absurd_file_is_refused(parse, data, complaint):
    with pytest.raises(BadFile, match=complaint):
        parse(data)


def test_a_short_file_in_utf_8_is_not_taken_for_utf_16():
    for padding in range(4):
        text = '# ¡Hola!\nzoo = "summer"\n\n[[players]]\nname = "José"\nking = "red"\n'
        text += " " * padding
        assert decode(text.encode()) == text


def test_what_the_app_loads_at_start_up_imports_nothing_slow():
    script = (
        "import sys, draftosaurus_tui.storage.settings, draftosaurus_tui.storage.resume;"
        "print(sorted({'pydantic', 'tomllib', 'difflib', 'chardet'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
