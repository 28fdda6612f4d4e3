import json
from argparse import Namespace

from draftosaurus_tui.commands.simulate import run

DEFAULTS = {"zoo": "summer", "games": 6, "seed": 1, "jobs": 1, "trace": None}


def simulate(players="normal,easy,random", marina=None, aerial_show=None, as_json=False, **given):
    return run(Namespace(players=players, json=as_json, **DEFAULTS | given), marina, aerial_show)


def read_trace(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
