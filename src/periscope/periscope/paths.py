"""Where shipped files are, and the rule that results never replace anything."""

import contextlib
import itertools
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from periscope.errors import Refusal

PACKAGE = Path(__file__).resolve().parent


def shared(folder: str) -> Path:
    """`worlds`, `models` or `launch`: beside the package in a checkout, under share/ once installed."""
    if PACKAGE.with_name("package.xml").is_file():
        return PACKAGE.with_name(folder).resolve()
    for prefix in PACKAGE.parents:
        if (path := prefix / "share" / "periscope" / folder).is_dir():
            return path.resolve()
    raise Refusal(f"No folder above {PACKAGE} has share/periscope/{folder}; install Periscope again.")


def by_name(paths: Iterable[Path]) -> list[Path]:
    """With 2 before 10."""
    return sorted(paths, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path)))


def require_unused(path: Path, *, folder: bool = False) -> None:
    """Refuses a place for results that already holds something, and makes the folders above it."""
    if path.exists() and not (folder and path.is_dir() and not any(path.iterdir())):
        raise Refusal(f"{path} already exists and would be overwritten; choose another name or remove it.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path if path.is_dir() else path.parent).close()
    except OSError as error:
        raise Refusal(f"Cannot write {path} ({error.strerror}); choose another place.") from error


@contextlib.contextmanager
def whole_or_nothing(path: Path) -> Iterator[TextIO]:
    """A new text file, which is removed if the work fails, so that part of a result cannot pass for all of it."""
    require_unused(path)
    with path.open("x", encoding="utf-8", newline="") as file, removed_on_failure([path]):
        yield file


@contextlib.contextmanager
def removed_on_failure(paths: Sequence[Path]) -> Iterator[None]:
    """For new files that the work writes. The list may grow meanwhile."""
    try:
        yield
    except BaseException:
        for path in paths:
            path.unlink(missing_ok=True)
        raise


def require_apart(places: Iterable[str | Path]) -> None:
    """Refuses results that would lie inside other results."""
    for inner, outer in itertools.permutations([Path(place).expanduser().resolve() for place in places], 2):
        if inner.is_relative_to(outer):
            raise Refusal(f"{inner} would lie in {outer}; choose a place beside it.")
