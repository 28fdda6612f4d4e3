"""Runs the benchmarks that are named, or all the quick ones."""

import argparse
from importlib import import_module

QUICK = ("engine", "app", "history", "review", "plain")
NAMES = (*QUICK, "strength")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.tools.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}")
    names = parser.parse_args().names or QUICK
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(NAMES)}")
    for name in names:
        print(f"== {name} ==", flush=True)
        import_module(f"tests.tools.benchmarks.{name}").main()
        print()


if __name__ == "__main__":
    main()
