"""The judge's own figures: how true its chances of winning are, and what `normal` picks."""

from collections import defaultdict
from random import Random
from statistics import mean
from time import process_time

from rules import BOTS, Species, new_match
from rules.bots import generator
from rules.bots.forecast import Depth
from rules.bots.judge.glance import glance
from rules.bots.judge.search import Search

# Nothing was trained or tuned on the seeds from here up.
SEED = 2_026_000
ASKED_A_GAME = 8


def network_alone(view, rng):
    return BOTS["hard"](view, rng) if view.rehousing else next(iter(glance(view).leads()))


def play(match, bots, seed):
    """The finished match, and each decision's view, move and CPU time."""
    decisions = []
    while not match.is_over:
        for seat in match.waiting:
            view, start = match.view(seat), process_time()
            move = bots[seat](view, generator(seed, view))
            decisions.append((view, move, process_time() - start))
            match = match.play(seat, move)
        match = match.reveal()
    return match, decisions


def share_of_win(match, seat):
    winners = match.result().winners
    return (seat in winners) / len(winners)


def normals_pieces(games, seed, **boards):
    """By the kind of piece: how often `normal` takes it when it is the best, and when it is not."""
    taken = defaultdict(list)
    for number in range(games):
        match = new_match(4, zoo=("summer", "winter")[number % 2], seed=seed + number, **boards)
        for view, move, _ in play(match, [BOTS["normal"]] * 4, seed + number)[1]:
            if len(set(view.hand)) > 1:
                best = network_alone(view, None).dinosaur
                for piece in set(view.hand):
                    kind = piece if piece in (Species.PLESIOSAUR, Species.PTERODACTYL) else "other"
                    taken[kind, piece is best].append(move.dinosaur is piece)
    return {key: mean(times) for key, times in taken.items()}


def chances_given(seed, zoos=("summer", "winter")):
    """Some of one game's chances, each with what happened. The network plays every seat."""
    rng = Random(seed)
    match = new_match(
        players := rng.randint(2, 5),
        zoo=rng.choice(zoos),
        marina=rng.choice((None, None, "straight", "fork")),
        aerial_show=rng.choice((None, None, "ridge", "crater")),
        seed=seed,
    )
    match, decisions = play(match, [network_alone] * players, seed)
    turns = [decision for decision in decisions if not decision[0].rehousing]

    def chance(view, move):
        # A third of a hint's worlds, so that thousands of games can be afforded.
        return Search(view, rng).ranked([move], Depth.QUICK)[0].win_chance

    asked = rng.sample(turns, ASKED_A_GAME * len(match.games))
    return [(chance(view, move), share_of_win(match, view.seat)) for view, move, _ in asked]


def calibration(chances):
    tenths = defaultdict(list)
    for chance, won in chances:
        tenths[min(round(100 * chance) // 10, 9)].append((chance, won))
    print("| Chance given | Moves | Mean chance | Won |\n|---|---|---|---|")
    for tenth, pairs in sorted(tenths.items()):
        given, won = map(mean, zip(*pairs, strict=True))
        print(f"| {10 * tenth}% to {10 * tenth + 10}% | {len(pairs):,} | {given:.1%} | {won:.1%} |")
