"""The two forms of a shared zoo, worked out with no screen."""

import re
from collections import Counter
from itertools import combinations, product

import pytest
from textual.geometry import Size

from draftosaurus_tui import language
from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import look_for, token_letters
from draftosaurus_tui.art.text import Ink, unstyled
from draftosaurus_tui.widgets.board.park import least_rows
from draftosaurus_tui.widgets.board.summary import holdings
from draftosaurus_tui.widgets.board.zoo_plan import NARROWEST
from draftosaurus_tui.widgets.ring.grid import Grid, name_band, zoo_bands, zoo_columns
from draftosaurus_tui.widgets.ring.plan import as_boards
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.widgets.score.tally_grid import tally_grid
from draftosaurus_tui.words.playing.explanations import why_each_scored
from rules.sides import Side
from rules.species import Species
from rules.zoo import Zoo
from tests.rules.test_prospects import zoo
from tests.support.gallery import FAMILY, LONG_NAMES, everything
from tests.support.games import played, sitting

LOOK = look_for("none", True, True)


def drawn(grid):
    canvas = Canvas(80, grid.height, Ink())
    grid.paint(canvas, LOOK, 0)
    return [canvas.strip(y).text for y in range(grid.height)]


def finished(seed):
    return played(sitting(**everything(seed=seed)), bot="random").match


def counted_in(rows):
    """The pieces that these rows show as tokens."""
    species = {token_letters(each): each for each in Species}
    found = Counter()
    for token, times in re.findall(rf"({'|'.join(species)})(?![a-z])(?:×(\d+))?", " ".join(rows)):
        found[species[token]] += int(times or 1)
    return found


def test_a_grid_of_five_full_zoos_shows_every_dinosaur_in_its_owners_column():
    for seed in range(10):
        zoos = finished(seed).game.public.zoos
        columns = zoo_columns(LOOK, zoos, 80)
        rows = drawn(Grid(columns, zoo_bands(LOOK, zoos, columns.room)))
        assert len(rows) <= 13 and "…" not in "".join(rows)
        for seat, each in enumerate(zoos):
            cell = columns.cell(seat, 0, 1)
            shown = counted_in(row[cell.x : cell.right] for row in rows)
            assert shown == Counter([*each.dinosaurs(), *each.eggs])


def test_pairs_stand_together_and_a_large_herd_is_counted():
    own = zoo("prairie TRI REX TRI REX, meadow TRI REX, river STE STE STE STE STE BRA STE")
    held = {
        place: unstyled(run.rows(99)[0])
        for place, run in holdings(LOOK, own, tokens=True).items()
        if run.items
    }
    assert held == {"prairie": "RxRxTrTr", "meadow": "TrRx", "river": "St×6Br"}


def test_a_name_is_whole_or_ends_in_an_ellipsis_and_never_takes_a_second_row():
    band = name_band(LOOK, [FAMILY[0], *LONG_NAMES[:2]], 12)
    names = [unstyled(line).strip() for [line] in band.cells]
    assert names == ["Grandmother", "Bartholomew…", "恐竜ファン…"]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_no_two_species_share_a_token(code):
    language.set_language(code)
    assert len({token_letters(each) for each in Species}) == len(Species)


def test_the_count_leaves_out_the_quarantine_and_shows_only_the_lines_that_it_has_reached():
    match = finished(1)
    tally = Tally.of(FAMILY, match.result(), [match.game.public.zoos])
    assert "quarantine" not in tally.lines and tuple(tally.totals()) == match.result().totals
    rows = drawn(tally_grid(LOOK, tally._replace(reached=1), 80))
    wood = [str(score.points["wood"]) for score in match.result().scores[0]]
    assert re.findall(r"\d+", rows[1]) == re.findall(r"\d+", rows[-1]) == wood
    assert not re.search(r"\d", next(row for row in rows if "Pyramid" in row))


def test_the_count_says_why_for_each_king_island_and_lookout_and_for_no_other_pen():
    zoos = [zoo("king REX, island TRI, forest STE"), zoo("king REX, river REX"), zoo("")]
    assert why_each_scored(zoos, "ABC", "king") == {
        0: "B has 2 T-Rexes, and this zoo only 1.",
        1: "This zoo has 2 T-Rexes, and none has more.",
    }
    assert why_each_scored(zoos, "ABC", "island") == {0: "It is the zoo's only Triceratops."}
    assert not why_each_scored(zoos, "ABC", "forest")
    winter = [zoo("lookout REX", Side.WINTER), zoo("river REX REX", Side.WINTER)]
    assert why_each_scored(winter, "AB", "lookout") == {0: "It sees 2 T-Rexes in B's zoo."}


@pytest.mark.parametrize("seats", range(1, 6))
def test_at_any_size_boards_lie_apart_on_the_screen_and_leave_the_middle_what_it_needs(seats):
    zoos, found = [Zoo.empty(Side.WINTER)] * seats, 0
    for size in map(Size._make, product(range(80, 260, 7), range(21, 70, 3))):
        if plan := as_boards(zoos, size, lambda _wide: (3, 1), lambda width: 300 // width, 12):
            found += 1
            regions = [*plan.seats, plan.middle, *plan.verges]
            assert all(map(size.region.contains_region, regions)), size
            assert not any(one.overlaps(other) for one, other in combinations(regions, 2)), size
            assert plan.middle.height >= 300 // plan.middle.width
            assert plan.zoo(0).width >= NARROWEST and plan.zoo(0).height >= least_rows(zoos[0])
    assert found
