"""What holds at every moment of a random game, for every mix of players, side and boards."""

import gc
from collections import Counter
from datetime import UTC, datetime
from enum import Enum
from functools import cache
from itertools import product
from random import Random

import pytest

from rules import BOTS, Crossing, Face, Hatch, Match, Move, Reason, Species, new_match
from rules.deal import Deal
from rules.formats.record import read_record, write_record
from rules.game import Game
from rules.sitting import Player, Sitting
from tests.rules.positions import PLE, PTE
from tests.support.tiers import sampled

MIXES = list(
    product(
        (2, 3, 4, 5),
        ("summer", "winter", "both"),
        (None, "straight", "fork"),
        (None, "ridge", "crater"),
    )
)
PLACES = [
    *("forest", "king", "trio", "meadow", "prairie", "island", "river", "box"),
    *("wood", "lookout", "bridge-left", "bridge-right", "quarantine", "pyramid"),
    *(f"pyramid:{slot}" for slot in range(7)),
    *(f"nest:{nest}" for nest in ("1a", "1b", "2a", "2b", "3", "4")),
]


@cache
def random_match(players, zoo, marina, aerial_show):
    """The match at its start, and after every pick and every reveal."""
    rng = Random(f"{players} {zoo} {marina} {aerial_show}")
    seed = rng.randrange(10**9)
    stages = [new_match(players, zoo=zoo, marina=marina, aerial_show=aerial_show, seed=seed)]
    while not (match := stages[-1]).is_over:
        if match.waiting:
            seat = rng.choice(match.waiting)
            stages.append(match.play(seat, BOTS["random"](match.view(seat), rng)))
        else:
            stages.append(match.reveal())
    return stages


@pytest.fixture(
    params=sampled(MIXES, MIXES[::4]), ids=lambda mix: "-".join(map(str, filter(None, mix)))
)
def stages(request):
    return random_match(*request.param)


def fresh_turns(stages):
    return [match.game for match in stages if not any(match.game.picks) and not match.is_over]


def out_of_the_bag(game):
    """Everything in a zoo, on a board, in a hand or back in the box."""
    found = Counter()
    for zoo in game.public.zoos:
        found.update([*zoo.dinosaurs(), *zoo.eggs])
        found.update([PLE] * len(zoo.downstream) + [PTE] * len(zoo.nests))
    for move in sum(game.public.moves, ()):
        found.update(filter(None, (move.discard, move.dinosaur if move.to == "box" else None)))
    if game.public.die:
        found.update(sum(game.hands, ()))
    return found


def drawn(game):
    """How many pieces the rounds so far have taken from the bag."""
    setup = game.public.setup
    round_ = setup.schedule[min(game.public.turn, len(setup.schedule) - 1)].round
    return setup.players * sum(setup.hand_sizes[: round_ + 1])


def test_pieces_are_conserved_and_the_bag_empties_exactly(stages):
    for game in fresh_turns(stages):
        assert out_of_the_bag(game) == Counter(sum(game.deal.eggs, game.deal.bag[: drawn(game)]))
    for game in stages[-1].games:
        assert game.public.turn == (14 if game.public.setup.marina else 12)
        assert out_of_the_bag(game) == game.public.setup.pieces()


def test_every_piece_in_a_hand_has_a_move(stages):
    for game in fresh_turns(stages):
        assert game.waiting
        for seen in map(game.view, game.waiting):
            assert {move.dinosaur for move in seen.options()} == set(seen.hand)


def accepted(seen):
    """Every move that `refusal` accepts, found by trying answers without asking for options."""
    bridges = seen.zoo.marina.bridges if seen.zoo.marina else ()
    # On the shipped boards a species opens one bridge, so a swim is one crossing or none.
    swims = [(), *((Crossing(b.source, b.target, n),) for b in bridges for n in range(9))]
    answers = {
        "hatch": [Hatch(*pair) for pair in product(Species, PLACES)],
        "swim": swims,
        "discard": list(Species),
    }
    unfinished = [Move(*pair) for pair in product(Species, PLACES)]
    while unfinished:
        move = unfinished.pop()
        reason = seen.refusal(move)
        if reason is None:
            yield move
        elif reason is Reason.STEP_MISSING:
            step = seen.step(move).value
            unfinished += [move._replace(**{step: answer}) for answer in answers[step]]


def test_the_options_are_exactly_the_moves_that_are_accepted(stages):
    for game in fresh_turns(stages):
        seen = game.view(game.waiting[game.public.turn % len(game.waiting)])
        assert Counter(seen.moves()) == Counter(set(accepted(seen)))


def sitting_at(match):
    players = tuple(Player(f"Player {seat}") for seat in range(len(match.game.hands)))
    return Sitting(match, players, 7, *[datetime(2025, 1, 2, tzinfo=UTC)] * 2)


def test_the_record_replays_to_the_same_match(stages):
    # Replaying every stage is quadratic, so each mix takes its first and last turns and a sample.
    edges = [m for m in stages if m.game.public.turn == 0 or m.game.public.die is None]
    for sitting in map(sitting_at, edges + Random(len(stages)).sample(stages, 6)):
        assert read_record(write_record(sitting)) == sitting


@pytest.mark.parametrize("mix", [(2, "both", "fork", "ridge"), (5, "both", "straight", "crater")])
def test_the_record_replays_to_the_same_match_at_every_stage(mix):
    for sitting in map(sitting_at, random_match(*mix)):
        assert read_record(write_record(sitting)) == sitting


def redealt(game, seat, rng):
    """The game with new future rolls, and all that this seat has not yet held shuffled."""
    setup, turn = game.public.setup, game.public.turn
    round_, passes = setup.schedule[turn]
    size = setup.hand_sizes[round_]
    first = drawn(game) - size * setup.players
    held = {(seat - back) % setup.players for back in range(passes + 1)}
    bag = list(game.deal.bag)
    hidden = list(range(drawn(game), len(bag)))
    for origin in set(range(setup.players)) - held:
        spots = range(first + origin * size, first + (origin + 1) * size)
        # What was played from an unseen hand is public, so it stays there.
        moves = [
            game.public.moves[turn - passes + step][(origin + step) % setup.players]
            for step in range(passes)
        ]
        shown = Counter(piece for move in moves for piece in (move.dinosaur, move.discard))
        for spot in spots:
            if shown[bag[spot]]:
                shown[bag[spot]] -= 1
            else:
                hidden.append(spot)
    for spot, piece in zip(hidden, rng.sample([bag[s] for s in hidden], len(hidden)), strict=True):
        bag[spot] = piece
    dice = [rng.choice(list(Face)) if t > turn else face for t, face in enumerate(game.deal.dice)]
    other = Game.start(setup, game.deal._replace(bag=tuple(bag), dice=tuple(dice)))
    for moves in game.public.moves:
        for mover, move in enumerate(moves):
            other = other.play(mover, move)
        other = other.reveal()
    return other


def test_changing_hidden_things_leaves_a_seats_view_unchanged(stages):
    rng, changed = Random(0), False
    for game in filter(lambda game: game.public.die, fresh_turns(stages)):
        seat = rng.choice(game.waiting)
        other = redealt(game, seat, rng)
        changed |= other.hands != game.hands
        for rival in set(other.waiting) - {seat}:
            other = other.play(rival, BOTS["random"](other.view(rival), rng))
        assert other.view(seat) == game.view(seat)
        assert other.result() == game.result()
    assert changed


def test_a_view_has_no_path_to_the_deal_or_the_game(stages):
    match = stages[len(stages) // 3]
    secrets = [match.game.deal.bag, match.game.deal.dice, match.game.hands, match.game.picks]
    reached, unvisited = set(), [match.view(0)]
    while unvisited:
        value = unvisited.pop()
        if id(value) not in reached and not isinstance(value, type | Enum):
            reached.add(id(value))
            assert not isinstance(value, Deal | Game | Match | Random)
            unvisited += gc.get_referents(value)
    assert id(match.view(0).zoo.pens) in reached
    assert not reached & set(map(id, secrets))
