"""Ctrl+c that cuts a game short but never a tally, a trace line or the clearing up."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class CtrlC:
    def __init__(self) -> None:
        self.pressed = False
        self._waiting = False

    @contextmanager
    def watched(self) -> Iterator[None]:
        before = signal.signal(signal.SIGINT, self._on_signal)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)

    def until_pressed(self, items: Iterator[T]) -> Iterator[T]:
        """Only the wait for the next item is interrupted, not what the caller does with one."""
        while True:
            try:
                self._waiting = True
                item = None if self.pressed else next(items, None)
                self._waiting = False
            except KeyboardInterrupt:
                return
            if item is None:
                return
            yield item

    def _on_signal(self, *_: object) -> None:
        self.pressed = True
        if self._waiting:
            self._waiting = False
            raise KeyboardInterrupt
