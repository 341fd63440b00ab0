import threading
from functools import partial

import pytest

from periscope.flow import LANES, abreast


def test_jobs_run_together_and_their_results_keep_their_order():
    second_is_done = threading.Event()
    jobs = [lambda: second_is_done.wait(30) and "first", lambda: second_is_done.set() or "second"]
    assert list(abreast(iter(jobs))) == ["first", "second"]


def test_what_came_before_a_failure_is_still_given():
    def jobs():
        yield from (partial(int, number) for number in range(5))
        raise OSError

    results = []
    with pytest.raises(OSError):
        results.extend(abreast(jobs()))
    assert results == [0, 1, 2, 3, 4]


def test_only_a_few_jobs_are_made_ahead():
    numbers = iter(range(1000))
    results = abreast((partial(int, number) for number in numbers), waiting=1)
    assert next(results) == 0
    results.close()
    assert next(numbers) <= LANES + 1
