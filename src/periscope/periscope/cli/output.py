"""Standard error carries everything that is not a result."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Item = TypeVar("Item")
_LINE_EVERY_S = 30.0


def say(text: str) -> None:
    print(text, file=sys.stderr)


def _in_lines(items: Iterable[Item], description: str, total: int | None) -> Iterator[Item]:
    said = time.monotonic()
    for count, item in enumerate(items, 1):
        yield item
        if time.monotonic() - said > _LINE_EVERY_S:
            said = time.monotonic()
            say(f"{description}: {count}" + (f" of {total}" if total else ""))


def progress(items: Iterable[Item], description: str, total: int | None) -> Iterable[Item]:
    """A bar on a terminal; in a log, a line now and then."""
    console = Console(stderr=True)
    if not console.is_terminal:
        return _in_lines(items, description, total)
    return track(items, description, total, console=console, transient=True)
