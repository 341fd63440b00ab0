"""Child processes that cannot outlive their parent."""

import contextlib
import ctypes
import os
import signal
import subprocess
import time
from collections.abc import Iterable, Sequence
from typing import Any

_PR_SET_PDEATHSIG = 1


def start(command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
    """In its own session, so that Ctrl-C reaches the parent alone. The kernel kills it if the parent dies."""
    prctl = ctypes.CDLL(None).prctl
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGKILL),
        **options,
    )


def _signal_group(child: "subprocess.Popen[bytes]", number: int) -> None:
    """Gazebo's window is a child of the command that opens it."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child.pid, number)


def stop(children: Iterable["subprocess.Popen[bytes]"], patience_s: float) -> None:
    """Interrupts them all, and kills those that take too long."""
    children = list(children)
    for child in children:
        _signal_group(child, signal.SIGINT)
    deadline = time.monotonic() + patience_s
    for child in children:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(max(deadline - time.monotonic(), 0))
        _signal_group(child, signal.SIGKILL)
        child.wait()


def how_it_ended(code: int) -> str:
    return f"killed by {signal.Signals(-code).name}" if code < 0 else f"exit status {code}"


class Interruption:
    """Notes SIGINT, SIGTERM and SIGHUP instead of raising, so that a second Ctrl-C cannot break the cleaning up."""

    def __init__(self) -> None:
        self.asked = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._note)

    def _note(self, *_: object) -> None:
        self.asked = True
