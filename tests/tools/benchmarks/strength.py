"""The figures of the bots, the judge and the review. They take about 20 minutes of two cores."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

from tests.tools.benchmarks.simulating import simulate
from tests.tools.measure_bots import SEED, calibration, chances_given, normals_pieces
from tests.tools.measure_reviews import reviews, table

TRIALS = (
    ("normal,easy,easy,easy", 1000),
    ("clever,normal,normal,normal", 600),
    ("hard,clever,clever,clever", 250),
    ("hard,normal,normal,normal", 100),
)


def row(players: str, games: int) -> str:
    bot, others = simulate(f"--players {players} --games {games} --seed {SEED}")["bots"]
    cells = (
        f"`{players}`",
        f"{games:,}",
        "{:.1%} ({:.1%} to {:.1%})".format(bot["win_rate"], *bot["win_interval"]),
        f"{1 / (1 + others['seats']):.0%}",
        f"{bot['mean_score']:.1f} to {others['mean_score']:.1f}",
        f"{1000 * bot['mean_seconds']:.1f}, {1000 * bot['p95_seconds']:.1f}",
    )
    return f"| {' | '.join(cells)} |"


def check_chances(games: int, zoos: tuple[str, ...]) -> None:
    with ProcessPoolExecutor() as pool:
        given = pool.map(partial(chances_given, zoos=zoos), range(SEED, SEED + games), chunksize=20)
        calibration(chain.from_iterable(given))


def main() -> None:
    print(
        "| `--players` | Games | First bot wins (95%) | Chance | Mean score | CPU ms: mean, p95 |"
    )
    print("|---|---|---|---|---|---|")
    for trial in TRIALS:
        print(row(*trial), flush=True)
    for board in ({"marina": "fork"}, {"aerial_show": "ridge"}):
        for (piece, best), share in sorted(normals_pieces(40, SEED, **board).items()):
            print(
                f"normal takes {share:.0%} of {piece} pieces that are {'' if best else 'not '}best"
            )
    check_chances(4000, ("summer", "winter"))
    check_chances(1500, ("both",))
    table(reviews(24, SEED))


if __name__ == "__main__":
    main()
