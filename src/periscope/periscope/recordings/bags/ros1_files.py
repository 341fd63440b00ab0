"""ROS 1 bags, through rosbags."""

import bz2
import copy
import io
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import lz4.frame
import numpy as np
from rosbags.rosbag1 import Reader

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.recordings.bags.storage import Contents, Kind, Stored, unpacked

_OPENERS: dict[Any, Any] = {bz2.decompress: bz2.open, lz4.frame.decompress: lz4.frame.open}
"""For the decompressors of rosbags, which stop at no size."""


def _unpacked(opener: Any, data: bytes) -> bytes:
    with opener(io.BytesIO(data)) as stream:
        return unpacked(stream)


class Ros1File:
    def __init__(self, path: Path, name: str, lose: Callable[[str], None]) -> None:
        self._path, self._name, self._lose = path, name, lose
        self._reader, self.contents = Reader(path), Contents()
        with path.open("rb") as file:
            if file.read(7) != b"#ROSBAG":
                raise Refusal(f"{name} is not a ROS 1 bag; give one that rosbag has recorded.")
        try:
            self._reader.open()
        except Exception as error:  # rosbags passes on whatever its decompressors and parsers raise.
            raise Refusal(f"{name} has lost its index or is damaged; run `rosbag reindex` on a copy of it.") from error
        for at, chunk in self._reader.chunks.items():
            if opener := _OPENERS.get(chunk.decompressor):
                self._reader.chunks[at] = chunk._replace(decompressor=partial(_unpacked, opener))
        for one in self._reader.connections:
            self.contents.kinds[one.topic] = Kind(one.msgtype, one.msgdef.data, "ros1")
            self.contents.counts[one.topic] = self.contents.counts.get(one.topic, 0) + one.msgcount
        if self._reader.chunk_infos:
            self.contents.span_ns = self._reader.start_time, self._reader.end_time - 1

    def times(self) -> dict[str, Array]:
        found: defaultdict[str, list[int]] = defaultdict(list)
        for one in self._reader.connections:
            found[one.topic] += [entry.time for entry in self._reader.indexes[one.id]]
        return {topic: np.array(times, np.int64) for topic, times in found.items()}

    def messages(self, topics: Collection[str], start_ns: int) -> Iterator[Stored]:
        # The copy shares the index, and has its own place in the file.
        reader = copy.copy(self._reader)
        reader.current_chunk = (-1, io.BytesIO())
        with self._path.open("rb") as reader.bio:
            try:
                chosen = [one for one in reader.connections if one.topic in topics]
                for connection, logged_ns, data in reader.messages(chosen, start_ns) if chosen else ():
                    if connection.topic not in topics:
                        raise ValueError
                    yield Stored(logged_ns, connection.topic, data)
            except Exception:
                self._lose(f"{self._name} is damaged: only the messages before the damage were read.")
