"""The review's figures, from five-player games with one bot of each level."""

from statistics import mean, stdev
from time import process_time

from rules import BOTS, new_match
from rules.review.summary import summarise
from rules.review.verdicts import Verdict
from rules.review.work import jobs
from tests.tools.measure_bots import play

FAULTS = Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER


def reviews(games, seed):
    """Each game's reports by bot, and its CPU time. Summer and Winter take turns."""
    for number in range(games):
        names = [list(BOTS)[(number // 2 + seat) % len(BOTS)] for seat in range(len(BOTS))]
        match = new_match(len(names), zoo=("summer", "winter")[number % 2], seed=seed + number)
        match, _ = play(match, [BOTS[name] for name in names], seed + number)
        start = process_time()
        reports = summarise(match.result(), [job() for job in jobs(match, seed + number)])
        yield dict(zip(names, reports, strict=True)), process_time() - start


def table(reviewed):
    games, seconds = zip(*reviewed, strict=True)
    print(
        "| Bot | Accuracy | Lost | Luck | Inaccuracies, mistakes, blunders | Games with a blunder |"
    )
    print("|---|---|---|---|---|---|")
    for bot in reversed(list(BOTS)):
        reports = [game[bot] for game in games]
        verdicts = [[turn.verdict for turn in report.turns] for report in reports]
        luck = [report.luck for report in reports]
        cells = (
            f"`{bot}`",
            f"{mean(report.accuracy for report in reports):.1f}",
            f"{mean(report.lost for report in reports):.1f}",
            f"{mean(luck):.2f} ± {stdev(luck) / len(luck) ** 0.5:.2f}",
            ", ".join(f"{mean(game.count(fault) for game in verdicts):.2f}" for fault in FAULTS),
            f"{mean(Verdict.BLUNDER in game for game in verdicts):.0%}",
        )
        print(f"| {' | '.join(cells)} |")
    print(f"A review takes {mean(seconds):.1f} s of CPU, and at most {max(seconds):.1f} s")
