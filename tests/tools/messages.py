"""`make messages`: bring each catalogue up to date with the source, and compile it.

With a language's code as its argument, it works on that catalogue alone.
"""

import ast
import gettext
import io
import re
import sys
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from draftosaurus_tui.language import CATALOGUES, DOMAIN, LANGUAGES

TRANSLATED = [language for language in LANGUAGES if language != "en"]
# How many of each call's arguments are text.
CALLS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
NOTE = re.compile(r"^ *# Translators: (.*(?:\n *#.*)*)", re.MULTILINE)


def po_path(language):
    return CATALOGUES / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def extract(source=CATALOGUES.parent):
    """Every message in the source, with its files and its notes for translators."""
    template = Catalog()
    for path in sorted(source.rglob("*.py"), key=Path.as_posix):
        text, place = path.read_text(encoding="utf-8"), (path.relative_to(source).as_posix(), None)
        notes = [(text.count("\n", 0, note.start()) + 1, note[1]) for note in NOTE.finditer(text)]
        for line, _, call, words in sorted(_calls(text)):
            # A note is for the first message below it.
            own = [re.sub(r"\n *#", "", note) for at, note in notes if at < line]
            del notes[: len(own)]
            context = words.pop(0) if call == "pgettext" else None
            message = tuple(words) if call == "ngettext" else words[0]
            template.add(message, locations=[place], auto_comments=own, context=context)
    return template


def _calls(text):
    """Babel's own extractor misses a message in an f-string, or among another's arguments."""
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Call) and (call := getattr(node.func, "id", None)) in CALLS:
            words = node.args[: CALLS[call]]
            if all(isinstance(word, ast.Constant) for word in words):
                yield words[0].lineno, words[0].col_offset, call, [word.value for word in words]


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path, template):
    """A reworded message keeps its old translation, marked fuzzy, as something to start from."""
    if path.exists():
        catalogue = read(path)
    else:
        catalogue = Catalog(path.parents[1].name, header_comment="", project=DOMAIN, fuzzy=False)
    catalogue.update(template, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(_compiled(catalogue))


def faults(path, template):
    """What stands between this catalogue and a player who reads nothing but its language."""
    catalogue = read(path)
    found = [f"stale: {each.id!r}" for each in _messages(catalogue) if not _like(each, template)]
    for english in _messages(template):
        message = _like(english, catalogue)
        if not (message and all(_forms(message.string))):
            found.append(f"missing: {english.id!r}")
        elif message.fuzzy:
            found.append(f"fuzzy: {english.id!r}")
        elif not _has_the_fields(message):
            found.append(f"fields differ: {english.id!r}")
    compiled = path.with_suffix(".mo")
    if not compiled.exists() or _spoken(compiled.read_bytes()) != _spoken(_compiled(catalogue)):
        found.append(f"out of date: {compiled.name}")
    return found


def _messages(catalogue):
    return [message for message in catalogue if message.id]


def _like(message, catalogue):
    other = catalogue.get(message.id, message.context)
    return other if other and _forms(other.id) == _forms(message.id) else None


def _forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def _has_the_fields(message):
    """A singular may name the count where the English spells out "one"."""
    english = [_fields(form) for form in _forms(message.id)]
    try:
        first, *others = map(_fields, _forms(message.string))
    except ValueError:
        return False
    return first in english and all(fields == english[-1] for fields in others)


def _fields(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def _compiled(catalogue):
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def _spoken(compiled):
    """The messages and the plural rule, without the header, which names Babel's version."""
    translations = gettext.GNUTranslations(io.BytesIO(compiled))
    return translations._catalog | {"": translations.info()["plural-forms"]}


if __name__ == "__main__":
    messages = extract()
    for language in sys.argv[1:] or TRANSLATED:
        update(po_path(language), messages)
        to_do = faults(po_path(language), messages)
        print(f"{language}: {len(messages)} messages, {len(to_do)} to see to")
        for fault in to_do[:20]:
            print(f"  {fault}")
