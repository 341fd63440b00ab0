"""What each kind of bag file gives."""

import heapq
import io
import itertools
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple, Protocol

from periscope.arrays import Array

LARGEST_RECORD = 2**30
"""Bytes. A raw picture of the largest size allowed is smaller."""


def unpacked(stream: IO[bytes], most: int = LARGEST_RECORD) -> bytes:
    """A few compressed bytes can stand for terabytes, and one read of the most allowed would ask for that much."""
    whole = io.BytesIO()
    while piece := stream.read(2**20):
        if whole.tell() + len(piece) > most:
            raise ValueError
        whole.write(piece)
    return whole.getvalue()


class Kind(NamedTuple):
    """Of a topic's messages."""

    type: str
    definition: str = ""
    """As .msg text; empty where the file has none."""
    encoding: str = "cdr"


class Stored(NamedTuple):
    logged_ns: int
    topic: str
    data: Any


@dataclass
class Contents:
    kinds: dict[str, Kind] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    span_ns: tuple[int, int] | None = None
    """When the first message and the last were logged."""


class Storage(Protocol):
    contents: Contents

    def times(self) -> dict[str, Array]:
        """When each message was logged, in any order."""

    def messages(self, topics: Collection[str], start_ns: int) -> Iterator[Stored]:
        """In order of logging. Several may run at once, on different threads."""


def in_order(runs: Iterable[tuple[int, Callable[[], Iterator[Stored]]]]) -> Iterator[Stored]:
    """Merges runs, given in order of their first times. Each is opened only when its turn comes."""
    heap: list[tuple[int, int, Stored, Iterator[Stored]]] = []

    def take(rank: int, run: Iterator[Stored]) -> None:
        if message := next(run, None):
            heapq.heappush(heap, (message.logged_ns, rank, message, run))

    for rank, (start_ns, opening) in enumerate(itertools.chain(runs, [(2**64, lambda: iter(()))])):
        while heap and heap[0][0] <= start_ns:
            _, its_rank, message, run = heapq.heappop(heap)
            yield message
            take(its_rank, run)
        take(rank, opening())
