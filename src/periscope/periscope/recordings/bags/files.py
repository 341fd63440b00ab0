"""A bag's files read as one, whether split or compressed, with or without metadata.yaml. None is ever changed."""

import contextlib
import io
import re
import shutil
import sqlite3
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
import zstandard

from periscope.arrays import Array
from periscope.errors import Refusal, Sentences
from periscope.paths import by_name
from periscope.recordings.bags.definitions import parser
from periscope.recordings.bags.mcap_files import McapFile
from periscope.recordings.bags.ros1_files import Ros1File
from periscope.recordings.bags.sqlite_files import SqliteFile
from periscope.recordings.bags.storage import Kind, Storage, in_order, unpacked
from periscope.settings import read_yaml

_STORAGES: dict[str, Callable[[Path, str, Callable[[str], None]], Storage]] = {
    "mcap": McapFile, "db3": SqliteFile, "bag": Ros1File,
}  # fmt: skip
_FILE = re.compile(r"(?P<stem>[^.].*?)(?P<split>_\d+)?\.(?P<storage>mcap|db3|bag)(?P<tail>\.zstd?|\.active)?", re.I)
_ZSTD = b"\x28\xb5\x2f\xfd"


def _files_in(folder: Path) -> list[Path]:
    """A recorder that dies while compressing leaves a file in both forms."""
    found = [path for path in folder.iterdir() if _FILE.fullmatch(path.name) and path.is_file()]
    return by_name(path for path in found if path.with_suffix("") not in found)


def is_bag(path: Path) -> bool:
    if path.is_dir():
        return (path / "metadata.yaml").is_file() or bool(_files_in(path))
    return bool(_FILE.fullmatch(path.name)) or path.name == "metadata.yaml"


class Bag:
    def __init__(self, path: Path) -> None:
        self.path = path = path.parent if path.name == "metadata.yaml" else path
        self.losses, self.notes = Sentences(), Sentences()
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self.files = _files_in(path) if path.is_dir() else [path]
        self._note_missing()
        storages = self._without_copies({file: storage for file in self.files if (storage := self._open(file))})
        spans = [(storage.contents.span_ns, storage) for storage in storages if storage.contents.span_ns]
        self._storages = sorted(spans, key=lambda pair: pair[0])
        if not spans:
            cause = (
                "is cut short before its first whole message"
                if self.losses and not path.is_dir()
                else "holds no messages"
            )
            raise Refusal(f"{path} {cause}, so there is nothing to read; give another recording.")
        self.start_ns, self.end_ns = self._storages[0][0][0], max(span[1] for span, _ in spans)
        self.kinds: dict[str, Kind] = {}
        self.counts = Counter[str]()
        for storage in storages:
            self.counts.update(storage.contents.counts)
            for topic, kind in storage.contents.kinds.items():
                self.kinds[topic] = kind._replace(type=re.sub(r"^(\w+)/(\w+)$", r"\1/msg/\2", kind.type))
        self.first = cache(self._first)

    def _note_missing(self) -> None:
        """metadata.yaml says nothing else that the files do not, and may be the part that is damaged."""
        with contextlib.suppress(Refusal, KeyError, TypeError):
            listed = read_yaml(self.path / "metadata.yaml")["rosbag2_bagfile_information"]["relative_file_paths"]
            present = {file.name.removesuffix(".zstd") for file in self.files}
            for name in (Path(one).name for one in listed):
                if name.removesuffix(".zstd") not in present:
                    self.losses.add(f"{self.path / name} is missing, so that part of the bag was not read.")

    def _unpacked(self, file: Path) -> Path:
        """A plain copy, where the file is compressed whole or has SQLite's log of its last writes beside it."""
        log = file.with_name(f"{file.name}-wal")
        compressed, logged = file.suffix.lower() in (".zstd", ".zst"), log.is_file() and log.stat().st_size
        if not (compressed or logged):
            return file
        self._scratch = self._scratch or tempfile.TemporaryDirectory(prefix="periscope-")
        copy = Path(self._scratch.name, file.name)
        with file.open("rb") as source, copy.open("wb") as target, contextlib.suppress(zstandard.ZstdError):
            shutil.copyfileobj(zstandard.open(source) if compressed else source, target)
        if logged:
            shutil.copyfile(log, copy.with_name(log.name))
            with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(copy)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return copy

    def _open(self, file: Path) -> Storage | None:
        """One bad file among several is a loss, and no reason to refuse the rest."""
        named = _FILE.fullmatch(file.name)
        assert named
        try:
            if not file.stat().st_size:
                raise Refusal(f"{file} is empty; give a recording that holds messages.")
            return _STORAGES[named["storage"].lower()](self._unpacked(file), str(file), self.losses.add)
        except Refusal as refusal:
            if len(self.files) == 1:
                raise
            self.losses.add(f"{str(refusal).rpartition(';')[0]}, and was left out.")
            return None

    def _without_copies(self, opened: dict[Path, Storage]) -> list[Storage]:
        """Splits never begin together. Of a file and its repaired copy, the fuller is kept."""
        kept: dict[Any, Storage] = {}
        for file, storage in sorted(opened.items(), key=lambda item: -sum(item[1].contents.counts.values())):
            contents = storage.contents
            beginning = (
                contents.span_ns[0] if contents.span_ns else file,
                *sorted(filter(contents.counts.get, contents.counts)),
            )
            if kept.setdefault(beginning, storage) is not storage:
                self.notes.add(f"{file} repeats another file of the bag, and is left out.")
        return list(kept.values())

    @cached_property
    def beginning(self) -> "Bag | None":
        """The first file of a split bag, where this is a later one given alone. It holds what is said only once."""
        if self.path.is_dir() or not (own := _FILE.fullmatch(self.path.name)) or not own["split"]:
            return None
        first = self.path.with_name(f"{own['stem']}_0.{own['storage']}{own['tail'] or ''}")
        with contextlib.suppress(Refusal):
            return Bag(first) if first != self.path and first.is_file() else None
        return None

    def times(self) -> dict[str, Array]:
        """When each topic's messages were logged, in order."""
        found = defaultdict(list)
        for _, storage in self._storages:
            for topic, times in storage.times().items():
                found[topic].append(times)
        return {topic: np.sort(np.concatenate(parts)) for topic, parts in found.items()}

    def _parse(self, topic: str, data: Any) -> Any:
        try:
            # rosbag2 may compress each message, and CDR never starts like that.
            if self.kinds[topic].encoding == "cdr" and data[: len(_ZSTD)] == _ZSTD:
                data = unpacked(zstandard.open(io.BytesIO(data)))
            return parser(self.kinds[topic])(data)
        except Exception:  # rosbags passes on whatever its parsers raise.
            self.losses.add(f"Some messages on {topic} in {self.path} cannot be decoded, and were left out.")
            return None

    def read(self, topics: Collection[str], start_ns: int = 0) -> Iterator[tuple[int, str, Any]]:
        """When each message was logged, its topic, and the message."""
        runs = (
            (span[0], partial(storage.messages, topics, start_ns))
            for span, storage in self._storages
            if span[1] >= start_ns and any(map(storage.contents.counts.get, topics))
        )
        for logged_ns, topic, data in in_order(runs):
            if (message := self._parse(topic, data)) is not None:
                yield logged_ns, topic, message

    def _first(self, topic: str, start_ns: int = 0) -> tuple[int, Any] | None:
        return next(((logged_ns, message) for logged_ns, _, message in self.read([topic], start_ns)), None)
