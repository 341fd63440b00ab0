"""What runs on a Dask worker. A job gets a new process, which Gazebo needs, and whose crash spares the worker."""

import contextlib
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from distributed import Reschedule, Status, get_worker

from periscope import processes
from periscope.cluster import child
from periscope.cluster.terms import Terms
from periscope.errors import Refusal

_THREADS: list[int] = []
_POLL_S = 0.1


class Unfit(Refusal):
    """No job should go to this worker."""


def _processors(threads: int) -> list[int]:
    """This thread's share of the worker's."""
    if (thread := threading.get_ident()) not in _THREADS:
        _THREADS.append(thread)
    ours, rank = sorted(os.sched_getaffinity(0)), _THREADS.index(thread) % threads
    first = rank * len(ours) // threads
    return ours[first : max((rank + 1) * len(ours) // threads, first + 1)]


def _wait(running: "subprocess.Popen[bytes]", worker: Any, patience_s: float) -> None:
    """Dask cannot stop a task's thread. It only marks the task, also when the client has gone."""
    task = worker.state.tasks[worker.get_current_task()]
    while running.poll() is None:
        leaving = worker.status in (Status.closing, Status.closed, Status.failed)
        if leaving or task.state == "cancelled":
            # The job of a worker that leaves is about to start elsewhere, in the same folder.
            processes.stop([running], 0 if leaving else patience_s)
            raise Reschedule
        with contextlib.suppress(subprocess.TimeoutExpired):
            running.wait(_POLL_S)


def do(terms: Terms, folder: Path, patience_s: float, job: bytes) -> bytes:
    """The pickle of the job's result, or of a Refusal. It runs in `folder`, or if that is relative in a new one."""
    worker = get_worker()
    if unmet := terms.unmet():
        return pickle.dumps(Unfit(f"The worker {worker.address} {unmet}."))
    with tempfile.TemporaryDirectory(prefix="periscope-", dir=worker.local_directory) as name:
        scratch = Path(name)
        (scratch / child.JOB).write_bytes(pickle.dumps((scratch / folder, _processors(worker.state.nthreads), job)))
        with (scratch / "log").open("wb") as log:
            command, quiet = [sys.executable, "-P", "-m", child.__name__, name], {"OPENCV_LOG_LEVEL": "OFF"}
            running = processes.start(command, stdout=log, stderr=log, env=os.environ | quiet)
        _wait(running, worker, patience_s)
        if not running.returncode:
            return (scratch / child.RESULT).read_bytes()
        said = (scratch / "log").read_text(errors="replace").strip()
    print(said, file=sys.stderr)
    how = ": ".join([processes.how_it_ended(running.returncode), *said.splitlines()[-1:]])
    return pickle.dumps(Refusal(f"A job died on the worker {worker.address} ({how}); see that worker's log."))


def busy_with(run: str, worker: Any) -> bool:
    return any(str(key).startswith(run) for key in list(worker.active_keys))
