"""The examples in the docs work, and the reference names what is really there."""

import json
import re
from operator import attrgetter
from pathlib import Path
from types import SimpleNamespace

import rules
from draftosaurus_tui.cli import main
from rules.formats.boards import read_marina, read_mountain
from rules.formats.record import Record
from tests.rules.positions import played

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / "reference" / name).read_text(encoding="utf-8")


def examples(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def test_the_python_examples_run_in_order(capsys):
    names = {}
    for example in examples("api.md", "python"):
        exec(example, names)
    assert capsys.readouterr().out == f"{names['result'].totals} {names['result'].winners}\n"


def test_the_api_page_names_every_export():
    assert [name for name in rules.__all__ if f"`{name}`" not in page("api.md")] == []


def test_every_promised_attribute_exists():
    view = rules.new_match(2).view(0)
    promised = re.findall(r"`((?:view|zoo)\.[\w.]+)", page("api.md"))
    assert None not in attrgetter(*promised)(SimpleNamespace(view=view, zoo=view.zoo))


def test_the_example_boards_can_be_played_on():
    marina, mountain = (example.encode() for example in examples("boards.md", "toml"))
    match = rules.new_match(
        3, marina=read_marina(marina), aerial_show=read_mountain(mountain), seed=1
    )
    assert {"marina", "mountain"} <= set(played(match).result().scores[0][0].points)


def test_the_example_tables_print_the_example_json(tmp_path, capsys):
    tables, outputs = examples("formats.md", "toml"), examples("formats.md", "json")
    assert len(tables) == 2
    for table, expected in zip(tables, outputs, strict=False):
        path = tmp_path / "table.toml"
        path.write_text(table, encoding="utf-8")
        assert main(["score", str(path), "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == json.loads(expected)


def test_every_key_of_a_record_is_described():
    described = page("formats.md").partition("## A record")[2]
    keys = [field.alias or name for name, field in Record.model_fields.items()]
    assert [key for key in keys if f"`{key}`" not in described] == []


def test_every_link_leads_to_a_page_a_heading_or_a_picture():
    def headings(path):
        titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}

    broken = []
    for path in [*DOCS.parent.glob("*.md"), *DOCS.rglob("*.md")]:
        prose = re.sub(r"(`+).*?\1", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        for link in re.findall(r"\]\((?!https:)(.*?)\)", prose):
            file, _, heading = link.partition("#")
            target = path.parent / file if file else path
            if not target.exists() or (heading and heading not in headings(target)):
                broken.append((path.name, link))
    assert broken == []
