"""Writes rules/bots/par.json from the network's games against itself."""

import json
from itertools import product
from pathlib import Path

import numpy as np
from rich.progress import track

from rules.bots import par
from rules.bots.judge.rollout import play_on
from rules.formats.boards import (
    SHIPPED_MARINAS,
    SHIPPED_MOUNTAINS,
    shipped_marina,
    shipped_mountain,
)
from rules.scoring import score
from rules.setup import MAX_PLAYERS, MIN_PLAYERS, Setup
from rules.sides import Side
from rules.zoo import Zoo
from tests.tools.training.selfplay import new_games

ZOOS = 1500


def mean_points(side, players, marina, mountain):
    boards = marina and shipped_marina(marina), mountain and shipped_mountain(mountain)
    setup = Setup(players, side, *boards)
    batch, draws = new_games(setup, ZOOS // players, np.random.default_rng(1))
    means = play_on(batch, draws, len(setup.schedule)).final_points().mean(axis=1).tolist()
    lines = score([Zoo.empty(side, *boards)], 0).points
    return {line: round(means[batch.layout.lines.index(line)], 1) for line in lines}


def main() -> None:
    seats = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    tables = list(product(Side, seats, (None, *SHIPPED_MARINAS), (None, *SHIPPED_MOUNTAINS)))
    rows = [
        f'"{par.setup_key(*table)}": {json.dumps(mean_points(*table))}'
        for table in track(tables, "Par")
    ]
    text = "{\n" + ",\n".join(rows) + "\n}\n"
    Path(par.__file__).with_suffix(".json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
