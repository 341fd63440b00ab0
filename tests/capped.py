"""Runs trials in a process with a cap on its memory, and on the processor time of each."""

import contextlib
import io
import json
import os
import resource
import signal
import subprocess
import sys
import warnings
from pathlib import Path

import psutil

from periscope.memory import NO_BLAS_THREADS

SPARE_BYTES = 2**29
"""Of address space, over what the libraries take."""
MOST_CPU_S = 10


class Hang(BaseException):
    """No `except Exception` in the product can hide it."""


def cap(spare_bytes=SPARE_BYTES):
    def hang(*_):
        raise Hang

    signal.signal(signal.SIGPROF, hang)
    hard = resource.getrlimit(resource.RLIMIT_AS)[1]
    resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + spare_bytes, hard))


@contextlib.contextmanager
def trial(most_cpu_s=MOST_CPU_S):
    """Gives what is printed, and what is said on standard error. A warning from NumPy is a fault."""
    out, said = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(said), warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)
        signal.setitimer(signal.ITIMER_PROF, most_cpu_s)
        try:
            yield out, said
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)


def in_own_process(module, *words):
    """The JSON that a module of the tests prints."""
    command = [sys.executable, "-m", module, *map(str, words)]
    done = subprocess.run(
        command, capture_output=True, text=True, cwd=Path(__file__).parent, env=os.environ | NO_BLAS_THREADS
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
