import json

from draftosaurus_tui.cli import main

DEFAULTS = {"games": 6, "seed": 1, "jobs": 1}


def simulate(players="normal,easy,random", as_json=False, **given):
    flags = [f"--{k.replace('_', '-')}={v}" for k, v in (DEFAULTS | given).items() if v is not None]
    return main(["simulate", "--players", players, *flags, *["--json"] * as_json])


def read_trace(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
