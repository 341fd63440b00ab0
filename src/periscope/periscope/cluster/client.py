"""Gives jobs to a cluster. It only connects to the scheduler, and listens on nothing."""

import asyncio
import contextlib
import logging
import pickle
import queue
import signal
import time
import uuid
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from periscope.cluster.terms import Terms, edition, size_of
from periscope.errors import Refusal
from periscope.needs import CLUSTER

try:
    from distributed import Client, KilledWorker, Security, rpc

    from periscope.cluster import worker
except ModuleNotFoundError as missing:
    raise CLUSTER.refusal() from missing

Result = TypeVar("Result")
_ANSWER_S = 4.0
_LOOK_EVERY_S = 2.0


def _sealed(call: Callable[..., Result]) -> Callable[..., Result]:
    """A lambda travels as its code, so the scheduler can unpack this without Periscope."""
    packed = pickle.dumps(call)
    return lambda *more: pickle.loads(packed)(*more)


async def _kind_at(address: str) -> str:
    """A Client would wait for ever at a port that accepts it and says nothing."""
    async with (
        asyncio.timeout(_ANSWER_S + 0.5),
        rpc(address, timeout=_ANSWER_S, connection_args=Security().get_connection_args("client")) as server,
    ):
        return str((await server.identity())["type"])


def _connect(address: str) -> Any:
    try:
        parts = urlsplit(address)
        understood = parts.scheme in ("tcp", "tls") and parts.hostname and parts.port and not parts.path.strip("/")
    except ValueError:
        understood = False
    if not understood:
        raise Refusal(f"--cluster {address} is not understood; write it as tcp://HOST:8786 or tls://HOST:8786.")
    # Dask logs a traceback for each fault that is refused here.
    logging.getLogger("distributed").handlers = [logging.NullHandler()]
    warnings.filterwarnings("ignore", module="distributed")
    try:
        if (kind := asyncio.run(_kind_at(address := address.rstrip("/")))) != "Scheduler":
            raise ValueError(f"that is a {kind.lower()}")
        return Client(address, timeout=_ANSWER_S, set_as_default=False, direct_to_workers=False)
    except Exception as error:  # Those of sockets, TLS and Dask's handshake share no narrower base.
        cause = " ".join(str(error.__cause__ or error).rpartition(">: ")[2].split()).rstrip(".") or "no answer"
        remedy = "Dask's TLS settings" if parts.scheme == "tls" else "that it runs"
        raise Refusal(f"No Dask scheduler answers at {address} ({cause}); check the address, and {remedy}.") from error


class Cluster:
    def __init__(self, address: str, say: Callable[[str], None]) -> None:
        self._address, self._say, self._held = address, say, contextlib.ExitStack()
        self._terms, self._folder = Terms(edition(), []), Path()

    def __enter__(self) -> "Cluster":
        """From here on, any signal to end is a KeyboardInterrupt."""
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.default_int_handler)
        with contextlib.ExitStack() as held, self._in_touch():
            self._client = held.enter_context(contextlib.closing(_connect(self._address)))
            try:
                self._client.wait_for_workers(1, _ANSWER_S)
            except TimeoutError:
                raise Refusal(f"The cluster at {self._address} has no workers; start one with `dask worker`.") from None
            self._require(self._terms)
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    @contextlib.contextmanager
    def _in_touch(self) -> Iterator[None]:
        try:
            yield
        except (OSError, CancelledError) as error:
            raise Refusal(f"The scheduler at {self._address} was lost; start it, and take the run up again.") from error

    def _require(self, terms: Terms) -> None:
        with self._in_touch():
            answers = self._client.run(_sealed(terms.unmet), on_error="return")
        for name, answer in sorted(answers.items()):
            if isinstance(answer, ImportError):
                answer = "lacks this version of Periscope; install it there, and start the worker again"
            # One that has just died gets no jobs.
            if answer and not isinstance(answer, OSError):
                raise Refusal(f"The worker {name} {answer if isinstance(answer, str) else f'failed: {answer!r}'}.")

    def share(self, results: Sequence[Path], inputs: Sequence[Path] = ()) -> None:
        """Proves that every worker finds these at the same paths. Jobs then take relative ones as they are here."""
        if not all(path.is_absolute() for path in (*results, *inputs)):
            self._folder = Path.cwd()
        tokens = []
        for place in (self._folder / path for path in results):
            nearest = next(folder for folder in (place, *place.parents) if folder.is_dir())
            tokens.append(token := nearest / f".periscope-{uuid.uuid4().hex}")
            self._held.callback(token.unlink, missing_ok=True)
            token.touch()
        self._terms = replace(self._terms, tokens=tokens)
        self._require(replace(self._terms, sizes={self._folder / path: size_of(path) for path in inputs}))

    def _next(self, ended: "queue.SimpleQueue[Any]") -> Any:
        said = False
        while True:
            with contextlib.suppress(queue.Empty):
                return ended.get(timeout=_LOOK_EVERY_S)
            if not said and not self._client.nthreads():
                self._say(f"The cluster at {self._address} has lost its workers; waiting for one.")
                said = True

    def _call_off(self, run: str, futures: Sequence[Any], patience_s: float) -> None:
        """Returns once the jobs' processes have ended, so that the run can be taken up at once."""
        busy, deadline = _sealed(partial(worker.busy_with, run)), time.monotonic() + patience_s + _ANSWER_S
        with contextlib.suppress(OSError, CancelledError):
            self._client.cancel(futures)
            while time.monotonic() < deadline:
                if not any(self._client.run(lambda dask_worker: busy(dask_worker), on_error="ignore").values()):
                    return
                time.sleep(0.1)

    def attempts(
        self, jobs: Sequence[Callable[[], Result]], patience_s: float = 0.0
    ) -> Generator[tuple[int, Result | Refusal], None, None]:
        """Each job's index and how it ended, as they end. A job whose worker dies starts again on another.

        If this is closed early, the running jobs get SIGINT, and are killed after `patience_s`.
        """
        run, ended = f"periscope-{uuid.uuid4().hex}", queue.SimpleQueue[Any]()
        do, left = _sealed(partial(worker.do, self._terms, self._folder, patience_s)), {}
        try:
            with self._in_touch():
                keys = [f"{run}-{index}" for index in range(len(jobs))]
                for index, future in enumerate(self._client.map(do, [pickle.dumps(job) for job in jobs], key=keys)):
                    left[future] = index
                    future.add_done_callback(ended.put)
                while left:
                    result = self._result(future := self._next(ended))
                    # Else Dask would do the job again if the worker that holds its result died.
                    index = left.pop(future)
                    future.release()
                    yield index, result
        finally:
            if left and self._client.status == "running":
                self._call_off(run, list(left), patience_s)

    def _result(self, future: Any) -> Any:
        try:
            result = pickle.loads(future.result())
        except KilledWorker:
            return Refusal("A job was given up, as its workers kept dying; see their logs.")
        except ImportError as error:
            raise Refusal("A worker that has joined lacks this version of Periscope; install it there.") from error
        if isinstance(result, worker.Unfit):
            raise result
        return result

    def results(self, jobs: Sequence[Callable[[], Result]]) -> Iterator[Result]:
        """As they end. The first job to fail stops the rest."""
        with contextlib.closing(self.attempts(jobs)) as attempts:
            for _, result in attempts:
                if isinstance(result, Refusal):
                    raise result
                yield result
