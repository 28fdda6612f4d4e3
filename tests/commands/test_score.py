"""`draftosaurus score`."""

import json
import re

import pytest
from rich.cells import cell_len

from draftosaurus_tui.cli import main
from rules import new_match
from tests.rules.positions import played

EXAMPLE = """zoo = "summer"

[[players]]                       # in seating order, clockwise
name = "Zoé"
forest = ["green", "green", "green"]
trio = ["spinosaurus", "spinosaurus", "stegosaurus"]
prairie = ["pink", "pink"]
meadow = ["yellow", "blue", "T-Rex", "orange"]
extra = 0
"""


def table(zoo, **players):
    seats = (f'[[players]]\nname = "{name}"\n{pens}\n' for name, pens in players.items())
    return f'zoo = "{zoo}"\n' + "".join(seats)


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *flags, encoding="utf-8"):
        path = tmp_path / "table.toml"
        path.write_bytes(text.encode(encoding))
        return main(["score", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.fixture
def scored(run):
    def scored(text, **options):
        status, out, err = run(text, "--json", **options)
        assert (status, err) == (0, "")
        return json.loads(out)

    return scored


def prose(output):
    return " ".join(output.split())


def test_the_rulebook_example_scores_31(scored):
    points = {"forest": 8, "king": 0, "trio": 7, "meadow": 10, "prairie": 5, "island": 0}
    points |= {"river": 0, "trex": 1, "extra": 0}
    assert scored(EXAMPLE) == {
        "players": [{"name": "Zoé", "total": 31, "points": points}],
        "winners": ["Zoé"],
    }


def test_winter_has_one_bridge_line_and_counts_gaps_the_river_and_extra(scored):
    pens = 'bridge-left = ["pink"]\nbridge-right = ["BRA"]\nlookout = ["blue"]\nriver = ["red"]\n'
    pens += 'pyramid = ["pink", "green", "pink", "-", "blue"]\nextra = 9'
    both = scored(table("winter", Ana=pens, Bo="", Cy='river = ["blue", "blue"]'))
    points = {"wood": 0, "lookout": 4, "bridge": 6, "quarantine": 0, "pyramid": 10}
    assert both["players"][0]["points"] == points | {"river": 1, "trex": 0, "extra": 9}
    assert [player["total"] for player in both["players"]] == [30, 0, 2]


def test_a_zoo_alone_scores_its_king_and_nothing_for_its_lookout(scored):
    assert scored(table("summer", Ana='king = ["blue"]'))["players"][0]["total"] == 7
    assert scored(table("winter", Ana='lookout = ["blue"]'))["players"][0]["total"] == 0


@pytest.mark.parametrize("side", ["summer", "winter"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_played_game_typed_in_scores_as_it_did(scored, side, players):
    match = played(new_match(players, zoo=side, seed=players))
    zoos = {
        f"P{seat}": "\n".join(
            f"{pen} = {json.dumps([species or '-' for species in inside])}"
            for pen, inside in (zoo.by_pen() | {"river": zoo.river}).items()
        )
        for seat, zoo in enumerate(match.game.public.zoos)
    }
    totals = [player["total"] for player in scored(table(side, **zoos))["players"]]
    assert tuple(totals) == match.result().totals


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_type_and_save_it_scores_like_a_clean_one(run, scored, encoding):
    typed = """ZOO = " Summer "
    [[ Players ]]
    Name = “ Zoé ”
    Forest of Sameness = [“Green”, "PAR", ' parasaurolophus ',]
    "The Woody Trio" = "orange, orange, blue"
    prairie_of_love = [‘pink’, ‘pink’]
    MEADOW = ["yellow", "blue", "T Rex", "orange"]
    King of the Jungle = ""
    """.replace("\n", "\r\n")
    status, out, err = run(typed, "--json", encoding=encoding)
    assert (status, json.loads(out)) == (0, scored(EXAMPLE))
    assert bool(err) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "key", ["Lovers' Bridge {} bank", '"Lovers’ Bridge ({})"', "{} bank", "Bridge_{}"]
)
def test_the_banks_go_by_many_names(scored, key):
    pens = f'{key.format("left")} = ["pink"]\n{key.format("right")} = ["pink"]'
    assert scored(table("winter", Ana=pens))["players"][0]["total"] == 6


@pytest.mark.parametrize(
    ("zoo", "pens", "complaint"),
    [
        ("summer", 'forest = ["green", "red"]', "forest .*T-Rex.*only one species"),
        ("summer", 'meadow = ["red", "REX"]', "meadow .*no two alike"),
        ("summer", 'trio = "red, red, red, red"', "trio .*full"),
        ("summer", 'king = ["red", "red"]', "king .*full"),
        ("winter", 'wood = ["red", "blue", "blue"]', "wood .*in turn"),
        ("winter", 'pyramid = ["red", "blue", "-", "pink"]', "pyramid .*slot 3.*row beneath"),
        ("winter", 'pyramid = ["red", "red"]', "pyramid .*slot 1.*touches"),
        ("winter", 'pyramid = "-, -, -, -, -, -, red"', "pyramid .*7 slots"),
        ("summer", 'forest = ["red", "-", "red"]', "forest .*gaps"),
        ("summer", 'river = ["plesiosaur"]', 'river .*expansion piece.*"extra"'),
        ("summer", 'trio = ["PTE"]', 'trio .*expansion piece.*"extra"'),
        ("summer", 'trio = ["gren"]', 'trio .*did you mean "green"'),
        ("summer", "trio = 3", "trio .*unknown species"),
        ("summer", "trio = {red = 3}", "trio .*list of species"),
        ("summer", "prairie = [" + '"red",' * 61 + "]", "prairie .*the box holds 60"),
        ("summer", 'forrest = ["red"]', 'did you mean "forest"'),
        ("summer", 'trio = []\n"Woody Trio" = []', '"trio" is given twice'),
        ("summer", "pyramid = []", '"pyramid" is a Winter pen'),
        ("winter", 'bridge = ["red"]', "bridge-left and bridge-right"),
        ("summer", "extra = 1.5", "extra: .*whole number"),
        ("summer", "extra = -1", "extra: "),
        ("summer", "marina = [2, -1]", "marina #2: "),
        ("summer", 'mountain = ["three"]', "mountain #1: .*whole number"),
    ],
)
def test_a_fault_names_the_file_the_player_and_the_pen(run, zoo, pens, complaint):
    status, out, err = run(table(zoo, Ana="", Bo=pens))
    assert (status, out) == (2, "")
    assert re.search(rf"table\.toml: Bo\b.*{complaint}", err)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (table("sumer", Ana=""), 'did you mean "summer"'),
        (table("autumn", Ana=""), "choose from summer, winter, both"),
        (table("both", Ana='forest = "red"'), 'Ana: with zoo = "both", put "forest" under'),
        (table("both", Ana='[players.winter]\nking = "red"'), "is under [players.winter]"),
        (table("both", Ana='[[players.winter]]\nwood = "red"'), "in single brackets"),
        (table("summer", ㅤ=""), "player 1: name: a name cannot be empty"),
        (table("summer"), "players: it is missing"),
        (table("summer", **dict.fromkeys("ABCDEF", "")), "there are 6"),
        (table("summer", Ana="", ANA=""), "two players"),
        ('zoo = "summer"\n[players]\nname = "Ana"', "[[players]]"),
        ('zoo = "summer"\n[[players]]', "player 1: name: it is missing"),
        (table("summer", **{"\\u001b[2J": ""}), 'player 1: name: the name "\\x1b[2J"'),
    ],
)
def test_a_fault_in_the_table_is_named(run, text, complaint):
    status, out, err = run(text)
    assert (status, out) == (2, "")
    assert complaint in err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["score", str(tmp_path / "lost.toml")]) == 2
    assert "lost.toml" in capsys.readouterr().err


def test_the_plain_output_gives_each_line_and_the_winner(run):
    output = prose(run(EXAMPLE + '[[players]]\nname = "Bo"\nking = "orange"')[1])
    assert "Forest of Sameness 8 0 King of the Jungle 0 0 Woody Trio 7 0" in output
    assert output.endswith("Total 31 0 Zoé wins with 31 points.")


def test_the_tie_break_is_named_when_it_decided(run):
    output = prose(run(table("summer", Ana='river = "red"', Bo='river = "blue"'))[1])
    assert "Bo wins with 1 point. The tie-break is fewer T-Rexes: Bo has 0 and Ana has 1" in output


def test_a_win_can_be_shared(run, scored):
    level = table("summer", Ana="extra = 2", Bo="", Cy="extra = 2")
    assert prose(run(level)[1]).endswith("Ana and Cy share the win with 2 points.")
    assert scored(level)["winners"] == ["Ana", "Cy"]


@pytest.mark.parametrize("stem", ["[/]", "[bold]" * 3, "恐竜" * 4])
def test_five_names_show_as_typed_within_80_columns(run, stem):
    names = [f"{stem}{seat}" for seat in range(5)]
    output = run(table("summer", **dict.fromkeys(names, "extra = 100")))[1]
    assert all(output.count(name) == 2 for name in names)
    assert max(map(cell_len, output.splitlines())) <= 80
    first_table = output.split("\n\n")[0].splitlines()
    assert len(set(map(cell_len, first_table))) == 1


def test_a_dinosaur_in_quarantine_scores_as_it_stands_and_gets_a_suggestion(run, scored):
    text = table("winter", Ana='quarantine = "blue"\nbridge-left = "blue"\nextra = 2')
    assert scored(text)["players"][0]["total"] == 2
    assert "Lovers' Bridge, right: 6 points more, for a total of 8." in prose(run(text)[1])


def test_a_list_in_quotes_may_end_with_a_comma(scored):
    assert (
        scored(table("summer", Ana='trio = "red, blue, blue,"'))["players"][0]["points"]["trio"]
        == 7
    )


def test_a_file_that_is_not_unicode_is_scored_with_a_warning(run):
    status, out, err = run(table("summer", Аня='king = "red"'), "--json", encoding="cp1251")
    assert (status, json.loads(out)["players"][0]["total"]) == (0, 8)
    assert "Windows-1252" in err and "UTF-8" in err


@pytest.mark.parametrize("marina", ["[2, 2, 5]", '"2, 2, 5,"', "9"])
def test_the_expansion_boards_are_lines_of_their_own_beside_extra(scored, marina):
    ana = f"Marina = {marina}\nAerial Show = [3, 0, 7]\nextra = 1"
    ana, bo = scored(table("summer", Ana=ana, Bo=""))["players"]
    assert list(ana["points"].items())[-3:] == [("marina", 9), ("mountain", 10), ("extra", 1)]
    assert (ana["total"], bo["points"]["marina"]) == (20, 0)


MATCH = table(
    "both",
    Ana='[players.summer]\nriver = "red"\n[players.Winter]\nwood = "blue"\nriver = "red"',
    Bo='[players.winter]\nwood = "blue, green"',
)


def test_a_match_adds_up_both_games_and_counts_trexes_over_both(run, scored):
    match = scored(MATCH)
    ana = match["players"][0]
    assert [sum(game.values()) for game in ana["games"]] == [1, 3]
    assert (ana["total"], ana["points"]["river"], match["winners"]) == (4, 2, ["Bo"])
    assert re.search(r"Match Ana Bo -+ Summer 1 0 Winter 3 4 -+ Total 4 4", prose(run(MATCH)[1]))


def test_a_table_that_the_box_cannot_produce_is_scored_with_warnings(run):
    text = table("summer", Ana=f"prairie = {json.dumps(['red'] * 14)}", Bo="")
    status, out, err = run(text)
    assert status == 0 and "Ana wins" in out
    assert err.splitlines() == [
        "draftosaurus: The table has 14 T-Rexes, but the bag holds only 8.",
        "draftosaurus: Ana has 14 dinosaurs, but a game places only 12.",
        "draftosaurus: Bo has 0 dinosaurs, but a game places 12.",
    ]
    assert run(text, "--json")[2].splitlines() == err.splitlines()[:2]
    assert run(EXAMPLE)[2] == ""
