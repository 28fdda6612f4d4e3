"""What the hints say: over many random turns, at every kind of table."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from draftosaurus_tui.words.hints import hint_title, reasons
from draftosaurus_tui.words.names import the_line
from draftosaurus_tui.words.standing import Standing
from rules import Move, Species
from rules.bots.hints import Hint, explained_hints
from rules.scoring import trex_bonus
from tests.support.games import played, sitting
from tests.support.reviews import hastily
from tests.support.tiers import thorough

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed")
TABLES = [
    {"players": players, "zoo": zoo, "marina": marina, "mountain": mountain}
    for players in (2, 3, 4, 5)
    for zoo in ("summer", "winter")
    for marina, mountain in ((None, None), ("fork", None), (None, "crater"), ("straight", "ridge"))
]


def turns(table, seed, share):
    """That share of one game's turns, each from some seat."""
    game, rng = sitting(seed=seed, **table), Random(f"{table} {seed}")
    while not game.match.is_over:
        if rng.random() < share:
            yield game.match.view(rng.choice(game.match.waiting))
        game = played(game, 1, rng.choice(("easy", "easy", "random")))


def on_board(view, move=None):
    """The numbers that the board is given to draw, by what a sentence calls them."""
    standing = Standing.of(view.public, view.seat, NAMES, move and view.zoo_after(move))
    numbers = dict(standing.score.points)
    for pen, inside in standing.zoo.by_pen().items():
        if pen in numbers:
            numbers[pen] += trex_bonus(inside)
    return {the_line(line).lower(): number for line, number in numbers.items()}


def differences(view, own, other):
    """In points of lead, by the words that name each. A pen's has to show on the board too."""
    found, boards = {}, [on_board(view, each.move) for each in (own, other)]
    scores = [view.score_after(each.move).points for each in (own, other)]
    for line in own.points:
        name, gap = the_line(line).lower(), own.points[line] - other.points[line]
        bonus = (boards[0][name] - scores[0][line]) - (boards[1][name] - scores[1][line])
        found[name] = min(abs(gap), abs(gap + bonus)) if gap * (gap + bonus) > 0 else 0
    for seat, total in enumerate(own.totals):
        if seat != view.seat:
            found[NAMES[seat].lower()] = abs(total - other.totals[seat]) / (len(own.totals) - 1)
    return found


def check(view, seen):
    with hastily():
        hints = explained_hints(view, 1)
    said = reasons(view, NAMES, hints)
    unscored = reasons(view, NAMES, hints, scores=False)
    for wordings in (said, unscored):
        assert not any({*one} & {*other} for one, other in combinations(wordings, 2)), wordings
    assert not re.search(r"goes from|in 100", str(unscored))
    gists = [reasons(view, NAMES, [hint])[0][-1] for hint in hints]
    for hint, wordings in zip(hints, said, strict=True):
        other = hints[:2][-1] if hint is hints[0] else hints[0]
        gaps = differences(view, hint.forecast, other.forecast)
        largest = [name for name, gap in gaps.items() if gap >= max(0.5, *gaps.values()) - 1e-9]
        before, after = on_board(view), on_board(view, hint.advice.move)
        assert len(wordings[-1]) <= 110
        seen.update(["hints", *largest[:1]])
        # An earlier hint may have taken the one sentence that names it.
        for words in wordings if wordings[-1] in gists else wordings[:-1]:
            assert re.fullmatch(r"[A-Z][^{}→−]*[.!]", words), words
            text = words.lower()
            assert not largest or any(re.search(rf"\b{name}\b", text) for name in largest), words
            steps = r"(the [\w' ]+?)(?: goes|, which falls) from (\d+) to (\d+)"
            for name, start, end in re.findall(steps, text):
                assert (int(start), int(end)) == (before[name], after[name]), words
                seen["numbers"] += 1
            for name, end in re.findall(r"(the [\w' ]+?) ends on (\d+) points? instead", text):
                assert int(end) == after[name], words
            assert not re.search(r"\b(\d+) (points?|times? in 10) instead of \1\b", text), words


@pytest.mark.parametrize(
    ("seeds", "share"), [(range(1), 0.25), pytest.param(range(1, 3), 1, marks=thorough)]
)
def test_each_reason_is_its_own_and_names_the_largest_difference_in_the_boards_numbers(
    seeds, share
):
    seen = Counter()
    for number, table in enumerate(TABLES):
        for seed in seeds:
            for view in turns(table, 100 * seed + number, share):
                check(view, seen)
                seen["turns"] += 1
    assert seen["turns"] >= 90
    assert seen["numbers"] >= 90
    assert all(seen[cause] for cause in ("the t-rex bonus", "the marina", "the mountain"))


def planted(view, *moves):
    """Hints for these moves, each given with the lines on which it ends higher than the rest."""
    with hastily():
        hint = explained_hints(view, 1)[0]
    level = dict.fromkeys(hint.forecast.points, 0.0)
    ends = [hint.forecast._replace(move=move, points={**level, **more}) for move, more in moves]
    return [
        Hint(hint.advice._replace(move=each.move), each, ends[each is ends[0]]) for each in ends
    ]


def test_a_pens_numbers_include_its_t_rex_and_the_bonus_is_named():
    view = sitting().match.view(0)._replace(hand=(Species.TREX, Species.STEGOSAURUS) * 3)
    hints = planted(
        view,
        (Move(Species.TREX, "forest"), {"forest": 11.2, "meadow": 6, "trex": 1}),
        (Move(Species.STEGOSAURUS, "meadow"), {"forest": 6.8, "meadow": 9}),
    )
    best, second = reasons(view, NAMES, hints)
    assert best[0] == (
        "The Forest goes from 0 to 3, and should end on about 12 points instead of 7."
        " It earns the T-Rex bonus: 1 point more in the Forest."
    )
    assert second[1] == (
        "The Meadow should end on about 9 points instead of 6."
        " But the Forest should end on about 7 points instead of 12."
    )


@pytest.mark.parametrize(
    ("turns", "scores", "told"), [(11, True, True), (11, False, False), (12, True, False)]
)
def test_no_hint_tells_who_is_winning_while_the_points_are_kept_back(turns, scores, told):
    match = played(sitting(zoo="winter", seed=4), turns).match
    view = match.view(match.waiting[0])
    with hastily():
        best, other, *_rest = explained_hints(view, 1)
    wins = best.forecast._replace(chances=(1.0,) * 3, risk=None)
    loses = wins._replace(move=other.advice.move, chances=(0.0,) * 3)
    hint = Hint(other.advice._replace(toss_up=False), loses, wins)
    said = reasons(view, NAMES, [hint], scores=scores)[0][0]
    aside = hint_title(view, hint, first=False, scores=scores)[1]
    assert ("in 100" in said, "wins" in aside) == (told, told)
