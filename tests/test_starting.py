"""The README's ways to start work where Python skips the editable install's .pth file."""

import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from draftosaurus_tui import __version__

ROOT = Path(__file__).parents[1]


def test_make_play_and_uv_run_need_no_pth_file():
    makefile, readme = ((ROOT / name).read_text("utf-8") for name in ("Makefile", "README.md"))
    modules = re.findall(r"play/\S+/python -m (\w+)", makefile)
    modules += re.findall(r"`uv run python -m (\w+)`", readme)
    assert len(modules) == 2
    libraries = os.environ | {"PYTHONPATH": sysconfig.get_path("purelib")}
    for module in modules:
        # With -S no .pth file is read, as none is when iCloud has marked them all hidden.
        command = [sys.executable, "-S", "-m", module, "--version"]
        assert __version__ in subprocess.check_output(command, cwd=ROOT, env=libraries, text=True)
