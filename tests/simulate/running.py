import json

from draftosaurus_tui.commands.simulate import run

DEFAULTS = {
    "zoo": "summer",
    "marina": None,
    "aerial_show": None,
    "games": 6,
    "seed": 1,
    "jobs": 1,
    "trace": None,
    "as_json": False,
}


def simulate(players="normal,easy,random", **given):
    return run(players=players.split(","), **DEFAULTS | given)


def read_trace(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
