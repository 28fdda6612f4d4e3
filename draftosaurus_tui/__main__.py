"""The entry point for `python -m draftosaurus_tui`."""

import os
import sys

if __name__ == "__main__":
    # `python -m` puts the current folder first on the import path, where a stray `signal.py` would
    # be imported in place of Python's own. That entry is removed, unless this package is in it.
    # Even pathlib could be shadowed in that way, so `os.path` is used here.
    beside_us = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120
    if not sys.flags.safe_path and sys.path[0] != beside_us:
        del sys.path[0]

    from draftosaurus_tui.cli import main

    sys.exit(main())
