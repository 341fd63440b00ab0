"""What a worker must have in common with the machine that gives it jobs."""

import hashlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from periscope.paths import PACKAGE

_SHARE = "share that folder at the same path on every machine"


def edition() -> str:
    """Of the code and the shipped networks. The version's number does not change with every commit."""
    digest = hashlib.sha256()
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.bin")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def size_of(path: Path) -> int:
    """Of a file, or of the files in a folder. 0 if there is none."""
    return sum(one.stat().st_size for one in (path.iterdir() if path.is_dir() else [path]) if one.is_file())


@dataclass(frozen=True)
class Terms:
    edition: str
    tokens: Sequence[Path]
    """Files that have just been made where the results go. Another disk cannot hold them."""
    sizes: Mapping[Path, int] = field(default_factory=dict)
    """Of the inputs."""

    def unmet(self) -> str:
        """The rest of a sentence about this worker. Empty if it is fit."""
        if edition() != self.edition:
            return "has another version of Periscope; install this one there, and start the worker again"
        for token in self.tokens:
            if not os.path.exists(token):
                return f"does not see this machine's {token.parent}; {_SHARE}"
            if not os.access(token.parent, os.W_OK):
                return f"may not write in {token.parent}; run it as a user who may"
        for path, size in self.sizes.items():
            if size and not (os.access(path, os.R_OK) and size_of(path) == size):
                return f"does not see this machine's {path}; {_SHARE}"
        return ""
