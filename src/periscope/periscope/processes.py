"""Child processes that cannot outlive their parent."""

import contextlib
import ctypes
import multiprocessing
import operator
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any, TypeVar

from periscope.errors import Refusal
from periscope.memory import NO_BLAS_THREADS, tune_memory

Result = TypeVar("Result")
_PR_SET_PDEATHSIG = 1
LAUNCHED = "PERISCOPE_LAUNCHED"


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


def end_with_launch() -> None:
    """`ros2 launch` leaves its nodes running when it is sent SIGTERM, or is killed."""
    if os.environ.get(LAUNCHED):
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


def prepare_for_job(scratch: str) -> None:
    """The parent removes `scratch`, so a job that is killed leaves nothing."""
    tune_memory()
    tempfile.tempdir = scratch
    # Else Mesa makes a folder for all to share, and crashes in whichever job comes second to it.
    os.environ.setdefault("XDG_RUNTIME_DIR", scratch)
    os.environ.update(NO_BLAS_THREADS)


def _prepare_worker(scratch: str) -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    os.setsid()
    prepare_for_job(scratch)
    os.environ.update(OPENCV_FOR_THREADS_NUM="1")


def in_fresh_processes(jobs: Sequence[Callable[[], Result]]) -> Iterator[Result]:
    """In order. Each job has a new process. Two run on each processor, as Gazebo idles while it starts."""
    return _in_pool(jobs, min(2 * len(os.sched_getaffinity(0)), 8), 1)


def on_every_processor(jobs: Sequence[Callable[[], Result]]) -> Iterator[Result]:
    """In order."""
    return _in_pool(jobs, len(os.sched_getaffinity(0)), None)


def _in_pool(jobs: Sequence[Callable[[], Result]], workers: int, jobs_each: int | None) -> Iterator[Result]:
    context = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory(prefix="periscope-") as scratch,
        ProcessPoolExecutor(workers, context, _prepare_worker, (scratch,), max_tasks_per_child=jobs_each) as pool,
    ):
        try:
            yield from pool.map(operator.call, jobs)
        except BaseException as error:
            # Gazebo takes over the signals that would ask a worker to end.
            for worker in multiprocessing.active_children():
                worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise Refusal("A worker process died; run the same command again to go on.") from error
            raise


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


def has_display() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def how_it_ended(code: int) -> str:
    return f"killed by {signal.Signals(-code).name}" if code < 0 else f"exit status {code}"


class Interruption:
    """Notes SIGINT, SIGTERM and SIGHUP instead of raising, so that a second Ctrl-C cannot break the cleaning up."""

    def __init__(self) -> None:
        self.asked = 0
        """The signal that came, if one has."""
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._note)

    def _note(self, number: int, _: object) -> None:
        self.asked = number
