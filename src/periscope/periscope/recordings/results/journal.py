"""What has been seen in each frame so far. A run that was stopped is taken up from it, without looking again."""

import contextlib
import errno
import json
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from periscope.contacts.looking import Look
from periscope.detection.boxes import Box
from periscope.errors import Refusal
from periscope.geometry.projections import Calibrated, Equirectangular, Pinhole, Projection
from periscope.recordings.results.footage import Packet

NAME = "unfinished.db"
_VERSION = 1
_SAVED_EVERY_S = 2.0
_PROJECTIONS = {kind.__name__: kind for kind in (Equirectangular, Pinhole, Calibrated)}
_TABLES = """
    CREATE TABLE IF NOT EXISTS run (about TEXT);
    CREATE TABLE IF NOT EXISTS steps (step TEXT, tick INTEGER, key INTEGER, packet BLOB);
    CREATE TABLE IF NOT EXISTS portraits (lap INTEGER, id INTEGER, height REAL, jpeg BLOB, PRIMARY KEY (lap, id));
"""


@dataclass(frozen=True)
class Step:
    time_s: float
    at_s: float
    name: str
    projection: Projection | None
    """None for a frame that is damaged."""
    look: Look
    votes: int

    def text(self) -> str:
        look, lens = self.look, self.projection and [type(self.projection).__name__, *astuple(self.projection)]
        boxes = [[box.label, *map(float, (box.score, *box.edges))] for box in look.boxes]
        return json.dumps(
            [self.time_s, self.at_s, self.name, self.votes, lens, boxes, look.blind, look.levelled_by, look.horizon]
        )

    @classmethod
    def of(cls, text: str) -> "Step":
        time_s, at_s, name, votes, lens, boxes, blind, levelled_by, horizon = json.loads(text)
        look = Look(blind, [Box(*box) for box in boxes], levelled_by, tuple(horizon))
        return cls(time_s, at_s, name, lens and _PROJECTIONS[lens[0]](*lens[1:]), look, votes)


@contextlib.contextmanager
def disk_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise OSError(errno.EIO, str(error), str(folder)) from error


def require_same(folder: Path, about: dict[str, Any], before: dict[str, Any]) -> None:
    """A setting that did not yet exist when the run was begun is passed over."""
    if changed := [name for name, value in json.loads(json.dumps(about)).items() if value != before.get(name, value)]:
        raise Refusal(f"{folder} was begun with another {', '.join(changed)}; give the same, or a new folder.")


class Journal:
    def __init__(self, folder: Path, about: dict[str, Any]) -> None:
        """`about` holds whatever the results depend on."""
        self._path, self._saved_at = folder / NAME, time.monotonic()
        with contextlib.ExitStack() as held:
            self._database = held.enter_context(contextlib.closing(sqlite3.connect(self._path, timeout=0)))
            self._begin({"version": _VERSION, **about})
            held.pop_all()

    def _begin(self, about: dict[str, Any]) -> None:
        try:
            # The lock is on a file, as over NFS one on a folder holds for one machine only.
            self._database.executescript(f"PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; {_TABLES}")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise Refusal(f"Another run is writing into {self._path.parent}; wait for it, or stop it.") from None
        if stored := self._database.execute("SELECT about FROM run").fetchone():
            require_same(self._path.parent, about, json.loads(stored[0]))
        else:
            self._database.execute("INSERT INTO run VALUES (?)", [json.dumps(about)])
        self._database.commit()

    def steps(self) -> Iterator[Step]:
        return (Step.of(text) for (text,) in self._database.execute("SELECT step FROM steps ORDER BY rowid"))

    def packets(self) -> Iterator[Packet]:
        rows = self._database.execute("SELECT tick, key, packet FROM steps ORDER BY rowid")
        return map(Packet._make, rows)

    def portrait(self, lap: int, number: int) -> tuple[float, bytes]:
        """Her height in it, and the picture."""
        found = self._database.execute("SELECT height, jpeg FROM portraits WHERE lap = ? AND id = ?", (lap, number))
        return found.fetchone() or (0.0, b"")

    def keep_portrait(self, lap: int, number: int, height: float, jpeg: bytes) -> None:
        self._database.execute("REPLACE INTO portraits VALUES (?, ?, ?, ?)", (lap, number, height, jpeg))

    def add(self, step: Step, packet: Packet) -> None:
        self._database.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", (step.text(), *packet))
        if time.monotonic() - self._saved_at > _SAVED_EVERY_S:
            self._database.commit()
            self._saved_at = time.monotonic()

    def close(self, *, finished: bool) -> None:
        with contextlib.closing(self._database):
            self._database.commit()
        if finished:
            self._path.unlink()
