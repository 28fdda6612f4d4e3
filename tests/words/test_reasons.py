"""What the hints and the review give as reasons: over random turns, at every kind of table."""

import re
from collections import Counter
from random import Random

import pytest

from draftosaurus_tui.words.learning.hints import reasons
from draftosaurus_tui.words.learning.reasons import against, what_it_does
from draftosaurus_tui.words.names import in_place, species_name
from rules import Move
from rules.bots.hints import explained_hints, search_for
from tests.rules.bots.mixes import planted
from tests.rules.positions import REX, STE, TRI
from tests.support.claims import KINDS, NAMES, Claim, verify
from tests.support.games import played, sitting
from tests.support.reviews import hastily
from tests.support.tiers import thorough

TABLES = [
    {"players": players, "zoo": zoo, "marina": marina, "mountain": mountain}
    for players in (2, 3, 4, 5)
    for zoo in ("summer", "winter")
    for marina, mountain in ((None, None), ("fork", None), (None, "crater"), ("straight", "ridge"))
]
NAMING = (
    r"(?:Not the ([\w-]+) (egg )?(.+?)(?:, though it adds (\d+) points?)?"
    r"|Do not discard the ([\w-]+)|Do not (swim on|wait)): (.+)"
)


def turns(table, seed, share):
    """That share of one game's turns, each from some seat, with every seat's true hand."""
    game, rng = sitting(seed=seed, **table), Random(f"{table} {seed}")
    while not game.match.is_over:
        if rng.random() < share:
            yield game.match.view(rng.choice(game.match.waiting)), game.match.game.hands
        game = played(game, 1, rng.choice(("easy", "easy", "random")))


def sentences(words):
    return re.split(r"(?<=\.) ", words)


def check_a_contrast(view, hands, worse, better):
    """Returns its kind. It names the worse move, and then says something true of it."""
    said, claim = against(view, NAMES, worse, better), Claim(view, worse.move, better.move)
    claim.hands = hands
    if said.endswith(" is almost as good."):
        assert better.lead - worse.lead < 1.5 and better.win_chance - worse.win_chance < 0.05
        return "close"
    piece, egg, where, adds, discard, swimming, clause = re.fullmatch(NAMING, said).groups()
    move = worse.move
    if piece:
        species, place = move.hatch if egg else move[:2]
        assert (piece, where) == (species_name(species), in_place(place))
        is_more = claim.gain > max(0, claim.of(better.move).gain) and "never be worth" not in clause
        assert int(adds or 0) == (claim.gain if is_more else 0)
    assert not discard or discard == species_name(move.discard)
    assert not swimming or (swimming == "swim on") == bool(move.swim)
    return verify(clause, claim)


def kinds_said(view, hands):
    """The kinds of sentence said of the best move, and of a few others set against it."""
    moves = view.moves()
    others = Random(len(moves)).sample(moves, min(3, len(moves)))
    with hastily():
        search = search_for(view, 1, others)
        best, *rest = search.explained({search.best(), *[*search.leads][:3], *others})
    for forecast in (best, *rest):
        for words in what_it_does(view, NAMES, forecast.move):
            yield from (verify(each, Claim(view, forecast.move)) for each in sentences(words))
    yield from (check_a_contrast(view, hands, worse, best) for worse in rest)


@pytest.mark.parametrize(
    ("seeds", "share", "unmet"), [([0], 0.5, 9), pytest.param(range(1, 5), 1, 3, marks=thorough)]
)
def test_every_sentence_of_a_reason_is_true(seeds, share, unmet):
    seen = Counter()
    for number, table in enumerate(TABLES):
        for seed in seeds:
            for view, hands in turns(table, 100 * seed + number, share):
                seen.update(["turns", *kinds_said(view, hands)])
    assert seen["turns"] >= 200
    assert len(KINDS.keys() - seen.keys()) <= unmet, KINDS.keys() - seen.keys()


def test_a_hint_is_a_few_short_sentences_with_no_forecast_in_them():
    for number, table in enumerate(TABLES):
        for view, _hands in turns(table, number, 0.15):
            with hastily():
                hints = explained_hints(view, 1)
            for wordings in reasons(view, NAMES, hints):
                assert len(wordings[-1]) <= 110
                for words in wordings:
                    assert re.fullmatch(r"[A-Z][^{}→−%]*\.", words), words
                    assert not re.search(r"should|about|a little|in 10|\d\.\d", words), words


def test_a_filled_trio_is_told_as_certain():
    view = planted("trio: REX STE", "", "", hand="TRI", turn=11)
    assert what_it_does(view, NAMES, Move(TRI, "trio")) == [
        "It fills your Trio, and adds 7 points."
    ]


@pytest.mark.parametrize(
    ("zoo", "move", "words"),
    [
        ("forest: TRI TRI", Move(TRI, "king"), "No zoo can end with more of them than yours."),
        ("forest: STE STE", Move(TRI, "island"), "It will stay your only Triceratops."),
    ],
)
def test_a_king_or_an_island_that_is_safe_is_told_so(zoo, move, words):
    view = planted(zoo, "", "", hand="TRI", turn=11)
    assert what_it_does(view, NAMES, move) == ["It adds 7 points.", words]
    assert verify(words, Claim(view, move))


def test_no_pair_is_begun_on_the_last_turn():
    view = planted("bridge-left: REX", "", "", hand="STE", turn=11, side="winter")
    assert what_it_does(view, NAMES, Move(STE, "bridge-right")) == ["It adds nothing."]


def test_a_beaten_king_is_told_with_both_counts():
    zoos = "meadow: TRI", "forest: STE STE STE", "meadow: REX"
    view = planted(*zoos, hand="REX STE", turn=10)
    worse, better = (
        search_for(view, 1, [move]).explained([move])[0]
        for move in (Move(STE, "king"), Move(REX, "meadow"))
    )
    assert against(view, NAMES, worse, better) == (
        "Not the Stegosaurus in the King's pen: Bo has 3 Stegosauruses, and you would have only 1."
    )
