import sys

from draftosaurus_tui.cli import main

if __name__ == "__main__":
    sys.exit(main())
