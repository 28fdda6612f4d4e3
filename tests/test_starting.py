"""The README's ways to start work where Python skips the editable install's .pth file."""

import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from draftosaurus_tui import __version__

ROOT = Path(__file__).parents[1]
# With -S no .pth file is read, as none is when iCloud has marked them all hidden.
WITHOUT_PTH = f"import runpy, sys; sys.path.append({sysconfig.get_path('purelib')!r}); "


def test_make_play_and_uv_run_need_no_pth_file():
    makefile, readme = ((ROOT / name).read_text("utf-8") for name in ("Makefile", "README.md"))
    modules = re.findall(r"play/\S+/python -m (\w+)", makefile)
    modules += re.findall(r"`uv run python -m (\w+)`", readme)
    assert len(modules) == 2
    for module in modules:
        program = WITHOUT_PTH + f"runpy.run_module({module!r}, run_name='__main__')"
        command = [sys.executable, "-S", "-c", program, "--version"]
        assert __version__ in subprocess.check_output(command, cwd=ROOT, text=True)
