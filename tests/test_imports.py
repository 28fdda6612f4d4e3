"""What the start loads, and what is put off so that it need not."""

import ast
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
TO_HOME = """
import sys
from draftosaurus_tui import cli
from draftosaurus_tui.app import Draftosaurus
from draftosaurus_tui.commands import interactive

async def leave(pilot):
    await pilot.pause()
    pilot.app.exit()

Draftosaurus(interactive.Program(interactive.data_folder())).run(headless=True, auto_pilot=leave)
print(*sys.modules)
"""


def test_the_home_screen_needs_no_game_and_no_heavy_library():
    loaded = subprocess.check_output([sys.executable, "-c", TO_HOME], cwd=ROOT, text=True).split()
    assert "draftosaurus_tui.screens.home" in loaded
    heavy = {"numpy", "pydantic", "chardet", "filelock", "draftosaurus_tui.table.director"}
    assert not heavy & set(loaded)


def test_few_imports_are_put_off():
    sources = (*ROOT.glob("draftosaurus_tui/**/*.py"), *ROOT.glob("rules/**/*.py"))
    late = {
        (path.name, node.lineno)
        for path in sources
        for function in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert 0 < len(late) <= 30, sorted(late)
