"""MCAP files, by their index or, where a cut has taken that, chunk by chunk. The format is at mcap.dev/spec.

The mcap package decodes the records, but its readers stop for good at any damage.
"""

import io
import os
import struct
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import lz4.frame
import numpy as np
import zstandard
from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from mcap.records import Channel, Chunk, Schema, Statistics
from mcap.stream_reader import get_chunk_data_stream

from periscope.arrays import Array
from periscope.errors import Refusal
from periscope.recordings.bags.storage import LARGEST_RECORD, Contents, Kind, Stored, in_order, unpacked

MAGIC = b"\x89MCAP0\r\n"
_RECORD, _MESSAGE = struct.Struct("<BQ"), struct.Struct("<HIQQ")
_FOOTER, _CHUNK_INDEX, _MESSAGE_INDEX = struct.Struct("<BQQQI8s"), struct.Struct("<QQQQI"), struct.Struct("<HI")
_RUN_BYTES = 2**20
_MOST_IN_CHUNK = 1_000_000
_DAMAGE = (
    McapError,
    EOFError,
    ValueError,
    KeyError,
    struct.error,
    zstandard.ZstdError,
    RuntimeError,
    OverflowError,
    MemoryError,
)


class _Block(NamedTuple):
    """A chunk, or a run of messages that are in none."""

    start_ns: int
    end_ns: int
    offset: int
    length: int
    channels: frozenset[int]
    index_length: int = 0
    """Of the message indexes that follow it."""


def _parsed(kind: Any, body: Any) -> Any:
    return kind.read(ReadDataStream(io.BytesIO(body)))


def _records(data: bytes, *, in_chunk: bool = False) -> Iterator[tuple[int, memoryview]]:
    """With those of each chunk in its place."""
    view, at, count = memoryview(data), 0, 0
    while at < len(data):
        opcode, length = _RECORD.unpack_from(data, at)
        body, at = view[at + _RECORD.size : at + _RECORD.size + length], at + _RECORD.size + length
        # A power failure may leave zeros where the data was to go.
        if not opcode or at > len(data):
            raise ValueError
        if in_chunk and (opcode == Opcode.CHUNK or (count := count + 1) > _MOST_IN_CHUNK):
            raise ValueError
        if opcode == Opcode.CHUNK:
            chunk = _parsed(Chunk, body)
            claimed = zstandard.frame_content_size(chunk.data) if chunk.compression == "zstd" else -1
            fits = claimed in (-1, chunk.uncompressed_size) and chunk.uncompressed_size <= LARGEST_RECORD
            if not fits or chunk.compression not in ("", "zstd", "lz4"):
                raise ValueError
            if chunk.compression == "lz4":
                # The mcap package would unpack it whatever size it came to.
                with lz4.frame.open(io.BytesIO(chunk.data)) as packed:
                    chunk.data, chunk.compression = unpacked(packed, chunk.uncompressed_size), ""
            stream, size = get_chunk_data_stream(chunk, validate_crc=True)
            yield from _records(stream.read(size), in_chunk=True)
        else:
            yield opcode, body


class McapFile:
    def __init__(self, path: Path, name: str, lose: Callable[[str], None]) -> None:
        self._path, self._name, self._lose = path, name, lose
        self._schemas: dict[int, Any] = {}
        self._topics: dict[int, str] = {}
        self._sets: dict[frozenset[int], frozenset[int]] = {}
        self._counts = Counter[int]()
        self._blocks: list[_Block] = []
        self.contents = Contents()
        with path.open("rb") as file:
            if not MAGIC.startswith(file.read(len(MAGIC))):
                raise Refusal(f"{name} is not an MCAP file; give a bag that ROS or Foxglove has recorded.")
            try:
                self._read_index(file)
            except (*_DAMAGE, OSError):
                self._counts, self._blocks = Counter(), []
                self._walk(file)
        self._blocks.sort(key=lambda block: (block.start_ns, block.offset))
        for channel, topic in self._topics.items():
            self.contents.counts[topic] = self.contents.counts.get(topic, 0) + self._counts[channel]
        if self._blocks:
            self.contents.span_ns = self._blocks[0].start_ns, max(block.end_ns for block in self._blocks)

    def _learn(self, opcode: int, body: memoryview) -> None:
        if opcode == Opcode.SCHEMA:
            schema = _parsed(Schema, body)
            self._schemas[schema.id] = schema
        elif opcode == Opcode.CHANNEL:
            channel = _parsed(Channel, body)
            schema = self._schemas.get(channel.schema_id)
            text = schema.data.decode() if schema and schema.encoding in ("ros1msg", "ros2msg") else ""
            self.contents.kinds[channel.topic] = Kind(schema.name if schema else "", text, channel.message_encoding)
            self._topics[channel.id] = channel.topic

    def _add(self, start_ns: int, end_ns: int, offset: int, length: int, channels: Any, index_length: int = 0) -> None:
        shared = self._sets.setdefault(frozenset(channels), frozenset(channels))
        self._blocks.append(_Block(start_ns, end_ns, offset, length, shared, index_length))

    def _read_index(self, file: BinaryIO) -> None:
        end = file.seek(-_FOOTER.size, os.SEEK_END)
        opcode, _, start, _, _, magic = _FOOTER.unpack(file.read())
        if (opcode, magic) != (Opcode.FOOTER, MAGIC) or not 0 < end - start < min(end, LARGEST_RECORD):
            raise ValueError
        file.seek(start)
        for opcode, body in _records(file.read(end - start)):
            if opcode == Opcode.CHUNK_INDEX:
                start_ns, end_ns, offset, length, size = _CHUNK_INDEX.unpack_from(body)
                *channels, index_length = struct.unpack_from(
                    "<" + "H8x" * (min(size, len(body)) // 10) + "Q", body, _CHUNK_INDEX.size
                )
                outside = offset + length + index_length > start or max(length, index_length) > LARGEST_RECORD
                if outside or max(start_ns, end_ns) >= 2**63 or (0 < end_ns >= start_ns and not channels):
                    raise ValueError
                if channels:
                    self._add(start_ns, end_ns, offset, length, channels, index_length)
            elif opcode == Opcode.STATISTICS:
                self._counts.update(_parsed(Statistics, body).channel_message_counts)
            else:
                self._learn(opcode, body)
        if not (self._blocks and self._counts and self._topics and self._schemas):
            raise ValueError

    def _take(self, file: BinaryIO, offset: int, length: int) -> bool:
        """Whether the block is whole."""
        file.seek(offset)
        try:
            found = []
            for opcode, body in _records(file.read(length)):
                self._learn(opcode, body)
                if opcode == Opcode.MESSAGE:
                    channel, _, logged_ns, _ = _MESSAGE.unpack_from(body)
                    found.append((logged_ns, channel))
        except _DAMAGE:
            return False
        if found and max(found)[0] >= 2**63:
            return False
        if found:
            self._counts.update(channel for _, channel in found)
            self._add(min(found)[0], max(found)[0], offset, length, {channel for _, channel in found})
        return True

    def _walk(self, file: BinaryIO) -> None:
        size, lost = self._path.stat().st_size, 0
        start = at = min(len(MAGIC), size)
        while True:
            file.seek(at)
            opcode, length = _RECORD.unpack(file.read(_RECORD.size).ljust(_RECORD.size, b"\xff"))
            end = at + _RECORD.size + length
            over = opcode in (0, Opcode.DATA_END, Opcode.FOOTER) or end > size or length > LARGEST_RECORD
            if over or opcode == Opcode.CHUNK or at - start > _RUN_BYTES:
                lost, start = lost + (0 if self._take(file, start, at - start) else at - start), at
            if over:
                break
            if opcode == Opcode.CHUNK:
                lost, start = lost + (0 if self._take(file, at, end - at) else end - at), end
            at = end
        file.seek(max(size - len(MAGIC), 0))
        ended = opcode in (Opcode.DATA_END, Opcode.FOOTER)
        times = [block.end_ns for block in self._blocks] + [block.start_ns for block in self._blocks]
        kept = f"{self._counts.total():,} messages over {(max(times, default=0) - min(times, default=0)) * 1e-9:.1f} s"
        if lost or not ended:
            unread = lost + (0 if ended else size - at)
            self._lose(
                f"{self._name} is cut short or damaged: only its intact {kept} were read, and {unread:,} bytes "
                "and whatever was to follow are lost."
            )
        elif file.read() != MAGIC:
            self._lose(f"{self._name} is cut short, but has lost only its index: all {kept} were read.")

    def _stored(self, file: BinaryIO, block: _Block, channels: Collection[int], start_ns: int) -> Iterator[Stored]:
        found = []
        try:
            for opcode, body in _records(os.pread(file.fileno(), block.length, block.offset)):
                if opcode == Opcode.MESSAGE:
                    channel, _, logged_ns, _ = _MESSAGE.unpack_from(body)
                    if channel in channels and logged_ns >= start_ns:
                        found.append(Stored(logged_ns, self._topics[channel], body[_MESSAGE.size :]))
        except _DAMAGE:
            since_s = (block.start_ns - self._blocks[0].start_ns) * 1e-9
            self._lose(f"{self._name} has a damaged chunk {since_s:.1f} s in, which was left out.")
            return iter(())
        return iter(sorted(found, key=lambda message: message.logged_ns))

    def messages(self, topics: Collection[str], start_ns: int) -> Iterator[Stored]:
        channels = {channel for channel, topic in self._topics.items() if topic in topics}
        with self._path.open("rb") as file:
            yield from in_order(
                (block.start_ns, partial(self._stored, file, block, channels, start_ns))
                for block in self._blocks
                if block.end_ns >= start_ns and not channels.isdisjoint(block.channels)
            )

    def times(self) -> dict[str, Array]:
        found: defaultdict[str, bytearray] = defaultdict(bytearray)
        with self._path.open("rb") as file:
            # Told of them all, the disk fetches these scattered pieces together.
            for block in self._blocks if hasattr(os, "posix_fadvise") else ():
                os.posix_fadvise(
                    file.fileno(), block.offset + block.length, block.index_length or 1, os.POSIX_FADV_WILLNEED
                )
            for block in self._blocks:
                try:
                    for _, body in _records(os.pread(file.fileno(), block.index_length, block.offset + block.length)):
                        channel, size = _MESSAGE_INDEX.unpack_from(body)
                        entries = body[_MESSAGE_INDEX.size :][:size]
                        found[self._topics[channel]] += entries[: len(entries) - len(entries) % 16]
                    if block.index_length:
                        continue
                except _DAMAGE:
                    pass
                for message in self._stored(file, block, self._topics, 0):
                    found[message.topic] += struct.pack("<Q8x", message.logged_ns)
        return {topic: np.frombuffer(entries, "<i8")[::2] for topic, entries in found.items()}
