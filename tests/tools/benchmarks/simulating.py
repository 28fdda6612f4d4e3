"""Running `simulate` as a person would."""

import json
import subprocess
import sys


def command(arguments: str) -> list[str]:
    return [sys.executable, "-m", "draftosaurus_tui", "simulate", "--json", *arguments.split()]


def simulate(arguments: str) -> dict:
    return json.loads(subprocess.check_output(command(arguments)))
