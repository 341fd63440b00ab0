"""A folder's name for each of several recordings."""

import os
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path


def _candidates(source: Path) -> list[str]:
    """Shortest first."""
    path = Path(os.path.abspath(source))
    above, ends = path.parent.parts[1:], [path.name] if path.is_dir() else [path.stem, path.name]
    names = ["-".join([*above[len(above) - depth :], end]) for depth in range(len(above) + 1) for end in ends]
    names.append(f"{ends[0]}-{zlib.crc32(bytes(path)):08x}")
    return [shown for name in names if (shown := name.lstrip("."))]


def folder_names(sources: Sequence[Path]) -> dict[Path, str]:
    """Its own name, with as much of its suffix and path as tells it from the rest, on a disk that ignores case too.

    The order of the recordings changes nothing. One that is given twice is taken once.
    """
    distinct = {os.path.realpath(source): source for source in sorted(sources, reverse=True)}.values()
    candidates = {source: _candidates(source) for source in sorted(distinct, key=sources.index)}
    uses = Counter(name for names in candidates.values() for name in {name.casefold() for name in names})
    return {source: next(name for name in names if uses[name.casefold()] == 1) for source, names in candidates.items()}
