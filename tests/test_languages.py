"""Which language is spoken, and whether each catalogue is whole."""

import plistlib
import sys
from pathlib import Path

import pytest

from draftosaurus_tui.cli import main
from draftosaurus_tui.language import current_language, system_language
from draftosaurus_tui.storage.settings import Settings, settings_file
from tests.tools.messages import TRANSLATED, extract, faults, po_path, read, update

SOURCE = """
_("Hello, {name}.")
ngettext("one egg", "{count} eggs", 2)
"""


@pytest.fixture(scope="module")
def template():
    return extract()


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_every_message_and_no_other(template, language):
    found = faults(po_path(language), template)
    assert not found[:10], (
        f"{len(found)} faults: run `make messages`, and see docs/contributing/translating.md"
    )


@pytest.mark.parametrize(
    ("language", "rule"), {"fr": ">", "pt": "!=", "es": "!=", "de": "!="}.items()
)
def test_zero_is_singular_only_in_french(language, rule):
    assert read(po_path(language)).plural_expr.strip("()") == f"n {rule} 1"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", None),
        ('"ein Ei"', '"{count} Ei"', None),
        ("Hallo, {name}.", "", "missing"),
        ("{count} Eier", "", "missing"),
        ("Hallo, {name}", "Hallo, {nom}", "fields differ"),
        ("Hallo, {name}", "Hallo, {name", "fields differ"),
        ("{count} Eier", "Eier", "fields differ"),
        ('msgid "Hello', '#, fuzzy\nmsgid "Hello', "fuzzy"),
        ('msgid "Hello', 'msgid "Bye"\nmsgstr "Ade"\n\nmsgid "Hello', "stale"),
        ("Hallo", "Servus", "out of date"),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, old, new, fault):
    def rewrite(*pairs):
        text = path.read_text(encoding="utf-8")
        for before, after in pairs:
            text = text.replace(before, after)
        path.write_text(text, encoding="utf-8")

    (tmp_path / "source.py").write_text(SOURCE, encoding="utf-8")
    path, template = tmp_path / "de/LC_MESSAGES/test.po", extract(tmp_path)
    update(path, template)
    rewrite(
        ('{name}."\nmsgstr ""', '{name}."\nmsgstr "Hallo, {name}."'),
        ('[0] ""', '[0] "ein Ei"'),
        ('[1] ""', '[1] "{count} Eier"'),
    )
    if not fault:
        rewrite((old, new))
    update(path, template)
    rewrite((old, new))
    first = next(iter(faults(path, template)), None)
    assert (first and first.partition(":")[0]) == fault


def test_a_message_is_found_wherever_it_stands_and_keeps_its_note(tmp_path):
    source = """
# Translators: a note
# of two lines.
show(
    f"{_('inner')}", ngettext("egg", "eggs", len(pgettext("key", "Enter"))), _(TABLE["id"])
)
"""
    (tmp_path / "source.py").write_text(source, encoding="utf-8")
    assert [(m.context, m.id, m.auto_comments) for m in extract(tmp_path) if m.id] == [
        (None, "inner", ["a note of two lines."]),
        (None, ("egg", "eggs"), []),
        ("key", "Enter", []),
    ]


@pytest.fixture
def unset(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt"),
        ({"LANG": "de_AT@euro"}, "de"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR", "LC_ALL": "C", "LANGUAGE": "fr"}, "en"),
        ({"LANG": "POSIX", "LANGUAGE": "fr"}, "en"),
        ({"LANG": "C", "LC_MESSAGES": "de_DE", "LANGUAGE": "fr"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "", "LC_MESSAGES": "es_MX"}, "es"),
        ({"LANG": "en_GB", "LANGUAGE": "ca:es:en"}, "es"),
    ],
)
def test_the_system_language_is_read_as_gettext_reads_it(unset, monkeypatch, variables, language):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert system_language() == language


@pytest.mark.parametrize(
    ("stored", "language"),
    [
        (plistlib.dumps({"AppleLanguages": ["nl-BE", "fr-BE"]}, fmt=plistlib.FMT_BINARY), "fr"),
        (plistlib.dumps({}), "en"),
        (b"damaged", "en"),
    ],
    ids=["set", "unset", "damaged"],
)
@pytest.mark.parametrize("lang", ["", "C.UTF-8"])
def test_macos_has_its_languages_in_a_file(unset, monkeypatch, tmp_path, stored, language, lang):
    monkeypatch.setenv("LANG", lang)
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(stored)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "home", lambda: tmp_path)
        patch.setattr(sys, "platform", "darwin")
        assert system_language() == language


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows")
@pytest.mark.parametrize(("answer", "language"), [(0x0416, "pt"), (0x0411, "en"), (0, "en")])
def test_windows_is_asked_for_its_display_language(unset, monkeypatch, answer, language):
    from ctypes import windll

    assert windll.kernel32.GetUserDefaultUILanguage()
    monkeypatch.setattr(windll.kernel32, "GetUserDefaultUILanguage", lambda: answer)
    assert system_language() == language


@pytest.mark.parametrize(
    ("setting", "arguments", "language"),
    [
        (None, "resume", "fr"),
        ("es", "resume", "es"),
        ("es", "resume --language DE", "de"),
        ("es", "--language pt resume", "pt"),
        ("es", "score missing.toml", "en"),
    ],
)
def test_the_flag_beats_the_setting_which_beats_the_system(
    home, monkeypatch, setting, arguments, language
):
    monkeypatch.setenv("LANGUAGE", "fr")
    settings_file(home).remember(Settings(language=setting))
    assert main(arguments.split()) == 2
    assert current_language() == language
