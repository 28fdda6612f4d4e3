"""Marina and Mountain boards that someone typed in."""

import pytest

from rules import Species
from rules.formats import boards
from rules.formats.boards import read_board, read_marina, read_mountain
from rules.formats.decoding import BadFile

MARINA = """name = "Mine"
[segments]
harbour = 2
ocean = 5
[[bridges]]
from = "river"
to = "harbour"
species = ["trex", "spinosaurus"]
[[bridges]]
from = "harbour"
to = "ocean"
species = ["stegosaurus"]
"""
MOUNTAIN = """name = "Mine"
[[nests]]
id = "1"
effect = "per-neighbour-pterodactyl"
points = 2
[[nests]]
id = "2a"
after = ["1"]
effect = "per-species"
species = "trex"
points = 3
"""


def bridge(source, target):
    return f'[[bridges]]\nfrom = "{source}"\nto = "{target}"\nspecies = ["red"]\n'


def test_a_marina_is_read_as_written():
    marina = read_marina(MARINA.encode())
    assert (marina.name, marina.reconstructed) == ("Mine", False)
    assert marina.segments == (("harbour", 2), ("ocean", 5))
    assert marina.bridges[1] == ("harbour", "ocean", (Species.STEGOSAURUS,))


def test_a_mountain_is_read_as_written():
    assert read_mountain(MOUNTAIN.encode()).nests[1] == ("2a", "per-species", ("1",), 3, "trex")


def test_the_shipped_boards_say_that_they_are_reconstructions():
    shipped = [
        *map(boards.shipped_marina, boards.SHIPPED_MARINAS),
        *map(boards.shipped_mountain, boards.SHIPPED_MOUNTAINS),
    ]
    assert [board.name for board in shipped if board.reconstructed] == [
        "Straight",
        "Fork",
        "Ridge",
        "Crater",
    ]


@pytest.mark.parametrize("clean", [MARINA, MOUNTAIN], ids=["marina", "mountain"])
def test_a_carelessly_typed_board_reads_like_a_clean_one(clean):
    typed = clean.upper().replace("MINE", " Mine ").replace("TREX", "Red").replace("BOUR-", "BOR ")
    typed = typed.replace('["1"]', "1").replace('"OCEAN"', "“ Ocean ”").replace("\n", " \r\n")
    assert read_board(typed.encode("utf-16")) == read_board(clean.encode())


FAULTS = [
    (MARINA.replace("stego", "stega"), 'bridges #2, species #1: .*did you mean "Stegosaurus"'),
    (MARINA.replace("stegosaurus", "plesiosaur"), "bridges #2, species #1: .*base species"),
    (MARINA.replace('["stegosaurus"]', "[]"), "bridges #2: it shows no species"),
    (MARINA.replace('to = "ocean"', 'to = "ocaen"'), 'bridges #2: .*did you mean "ocean"'),
    (MARINA.replace("from", "form"), 'bridges #1: unknown key "form"; did you mean "from"'),
    (MARINA.replace("= 5", "= -5"), "segments, ocean: "),
    (MARINA.replace("= 5", "= true"), "segments, ocean: it should be a whole number"),
    (MARINA.replace("= 5", "= 5\npond = 1"), "segments, pond: no bridge leads to it"),
    (MARINA.replace("= 5", "= 5\nRiver = 1"), "segments: .*own River"),
    (MARINA.replace("= 5", "= 5\nOcean = 1"), 'segments: "Ocean" is given twice'),
    (MARINA.replace("= 5", "= 5" + "".join(f"\ns{n} = 1" for n in range(7))), "segments: .* 9,"),
    (MARINA + bridge("ocean", "harbour"), "bridges: they make a loop"),
    (MARINA + bridge("ocean", "ocean"), "bridges: they make a loop"),
    (MARINA + bridge("harbour", "ocean"), "bridges #3: an earlier bridge"),
    (MOUNTAIN.replace('["1"]', '["2a"]'), 'nests #2: "2a" can never open'),
    (MOUNTAIN.replace('["1"]', '["9"]'), 'nests #2, after: unknown nest "9"'),
    (MOUNTAIN.replace('"2a"', '"1"'), 'nests #2: an earlier nest is also "1"'),
    (MOUNTAIN.replace("per-species", "per-specie"), 'nests #2, effect: .*mean "per-species"'),
    (MOUNTAIN.replace("points = 3", ""), 'nests #2: .*needs "points"'),
    (MOUNTAIN.replace("per-species", "points"), 'nests #2: .*takes no "species"'),
    (MOUNTAIN.replace("[[nests]]", "[[nest]]"), 'did you mean "nests"'),
    (MOUNTAIN + "".join(f'[[nests]]\nid = "n{n}"\neffect = "hatch"\n' for n in range(8)), " 10,"),
    (MOUNTAIN.replace('name = "Mine"', ""), "name: it is missing"),
    (MARINA.replace('"stegosaurus"', '"x",' * 20_000), "bridges #2, species #1: unknown"),
    ('zoo = "summer"', "it is not a board"),
]


@pytest.mark.parametrize(("typed", "complaint"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_a_fault_is_named_with_its_entry(typed, complaint):
    with pytest.raises(BadFile, match=complaint):
        read_board(typed.encode())


def test_a_board_given_for_the_wrong_expansion_says_which_it_is():
    with pytest.raises(BadFile, match="it is a Mountain"):
        read_marina(MOUNTAIN.encode())
    with pytest.raises(BadFile, match="it is a Marina"):
        read_mountain(MARINA.encode())
