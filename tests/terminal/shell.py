"""A shell with job control, for `Terminal` to run: `python -m tests.terminal.shell`."""

import os

if __name__ == "__main__":
    os.execvpe("sh", ["sh", "-i"], os.environ | {"PS1": "ready> ", "ENV": ""})
