import pytest

from capped import in_own_process
from past_limits import CASES


@pytest.fixture(scope="module")
def ends():
    return in_own_process("past_limits")


@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused_under_a_cap_on_memory(ends, name):
    end = ends[name]
    assert CASES[name][0] in end["said"]
    assert (end["status"], len(end["said"].splitlines()), end["left"]) == (2, 1, [])
