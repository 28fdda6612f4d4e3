import os
import sys

if __name__ == "__main__":
    # `python -m` puts the current folder first, where a `signal.py` would pass for Python's own.
    # Even pathlib could come from there.
    beside_us = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120
    if not sys.flags.safe_path and sys.path[0] != beside_us:
        del sys.path[0]

    from draftosaurus_tui.cli import main

    sys.exit(main())
