import os

import pytest

from capped import in_own_process
from fuzzing.targets import TARGETS

CASES = int(os.environ.get("PERISCOPE_FUZZ_CASES", "12"))


@pytest.fixture(scope="module")
def found():
    return in_own_process("fuzzing", CASES)


@pytest.mark.parametrize("name", TARGETS)
def test_spoilt_input_gives_a_result_or_a_refusal(found, name):
    assert found[name]["faults"] == {}
    assert found[name]["read"], "no case got past the first check"
