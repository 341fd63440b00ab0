"""rosbag2's SQLite files. rosbags' own reader gives nothing of one that is cut short."""

import contextlib
import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.recordings.bags.storage import Contents, Kind, Stored

_DAMAGE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_TOPICS = "SELECT id, name, type, serialization_format FROM topics"
_TIMED = "typeof(timestamp) = 'integer' AND timestamp >= 0"
"""SQLite lets any column hold a value of any type."""


def _tables_only(_action: int, *names: str | None) -> int:
    """The last name is that of a view, which could run for ever."""
    return sqlite3.SQLITE_DENY if names[-1] else sqlite3.SQLITE_OK


class SqliteFile:
    def __init__(self, path: Path, name: str, lose: Callable[[str], None]) -> None:
        self._path, self._name, self._lose = path, name, lose
        self.contents, self._whole = Contents(), True
        try:
            topics = [row for row in self._query(_TOPICS) if [*map(type, row)] == [int, str, str, str]]
        except _DAMAGE:
            raise Refusal(f"{name} is not a rosbag2 SQLite file; give a bag that ROS 2 has recorded.") from None
        definitions: dict[str, str] = {}
        # Bags before Iron have none.
        with contextlib.suppress(*_DAMAGE):
            definitions.update(
                self._query(
                    "SELECT topic_type, encoded_message_definition FROM message_definitions WHERE encoding = 'ros2msg'"
                )
            )
        self._topics = {number: topic for number, topic, *_ in topics}
        self.contents.kinds = {topic: Kind(kind, definitions.get(kind, ""), code) for _, topic, kind, code in topics}
        tally = "SELECT topic_id, count(*), min(timestamp), max(timestamp) FROM messages NOT INDEXED GROUP BY topic_id"
        try:
            with path.open("rb") as file:
                header = file.read(32)
            pages, page_size = int.from_bytes(header[28:32]), int.from_bytes(header[16:18])
            if pages * page_size > path.stat().st_size:
                raise sqlite3.DatabaseError
            rows = [(self._topics.get(number, ""), *rest) for number, *rest in self._query(tally)]
            if not all(isinstance(time_ns, int) and time_ns >= 0 for row in rows for time_ns in row[2:]):
                raise sqlite3.DatabaseError
        except _DAMAGE:
            self._whole = False
            rows = [(topic, len(times), int(times.min()), int(times.max())) for topic, times in self.times().items()]
            self._damaged()
        self.contents.counts = dict.fromkeys(self.contents.kinds, 0) | {
            topic: count for topic, count, *_ in rows if topic
        }
        if rows:
            self.contents.span_ns = min(row[2] for row in rows), max(row[3] for row in rows)

    def _damaged(self) -> None:
        self._lose(f"{self._name} is cut short or damaged: only the messages before the damage were read.")

    def _query(self, statement: str) -> Iterator[Any]:
        """Opened as immutable, SQLite writes nothing beside the file. With a writable schema it reads a short one."""
        address = f"{self._path.resolve().as_uri()}?immutable=1"
        with contextlib.closing(sqlite3.connect(address, uri=True, check_same_thread=False)) as database:
            database.execute("PRAGMA writable_schema = ON")
            database.set_authorizer(_tables_only)
            yield from database.execute(statement)

    def _rows(self, statement: str) -> Iterator[Any]:
        try:
            yield from self._query(statement)
        except _DAMAGE:
            self._damaged()

    def times(self) -> dict[str, Array]:
        found: defaultdict[int, array[int]] = defaultdict(lambda: array("q"))
        for number, logged_ns in self._rows(f"SELECT topic_id, timestamp FROM messages NOT INDEXED WHERE {_TIMED}"):
            found[number].append(logged_ns)
        return {self._topics[number]: np.asarray(times) for number, times in found.items() if number in self._topics}

    def messages(self, topics: Collection[str], start_ns: int) -> Iterator[Stored]:
        numbers = ", ".join(str(int(number)) for number, topic in self._topics.items() if topic in topics)
        chosen = f"WHERE topic_id IN ({numbers}) AND {_TIMED} AND timestamp >= {start_ns}"
        # The index of a damaged file is likely to be lost sooner than its rows.
        order = f"{chosen} ORDER BY timestamp" if self._whole else f"NOT INDEXED {chosen}"
        for logged_ns, number, data in self._rows(f"SELECT timestamp, topic_id, data FROM messages {order}"):
            yield Stored(logged_ns, self._topics[number], data)
