"""Ways to take items from a long iterator."""

import contextlib
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

Item = TypeVar("Item")

LANES = 2
"""Pictures that are worked on at once. One network spread over two cores leaves them idle between its layers."""


class Cursor(Generic[Item]):
    """Gives items as their times come."""

    def __init__(self, items: Iterable[Item], time_of: Callable[[Item], float]) -> None:
        self._items, self._time_of = iter(items), time_of
        self.waiting = next(self._items, None)
        """The next item."""

    def until(self, time_s: float) -> Iterator[Item]:
        while self.waiting is not None and self._time_of(self.waiting) <= time_s:
            yield self.waiting
            self.waiting = next(self._items, None)


def ahead(items: Iterator[Item], count: int = 2) -> Generator[Item, None, None]:
    """Another thread makes the next few items while this one is used."""
    with contextlib.ExitStack() as stack:
        pool = ThreadPoolExecutor(1)
        stack.callback(pool.shutdown, cancel_futures=True)
        coming = deque(pool.submit(next, items, None) for _ in range(count))
        while (item := coming.popleft().result()) is not None:
            coming.append(pool.submit(next, items, None))
            yield item


def started(jobs: Iterator[Callable[[], Item]], waiting: int) -> Generator["Future[Item]", None, None]:
    """In order. One thread makes the jobs, `LANES` run them, and `waiting` more stand ready."""
    with contextlib.ExitStack() as stack:
        pool = ThreadPoolExecutor(LANES)
        stack.callback(pool.shutdown, cancel_futures=True)
        yield from ahead(map(pool.submit, jobs), LANES - 1 + waiting)


def abreast(jobs: Iterator[Callable[[], Item]], waiting: int = 1) -> Generator[Item, None, None]:
    """Their results. One that fails is raised only once the next job has been made."""
    with contextlib.closing(started(jobs, waiting)) as running:
        yield from (job.result() for job in running)
