"""Builds a data set as a list of jobs, so that an interrupted run can go on."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from periscope.errors import Refusal
from periscope.learning.writing import Record, json_lines
from periscope.paths import require_unused

Job = Callable[[], list[Record]]
Jobs = Mapping[str, Job]
"""By name. Each writes its own pictures, and may be run again from its start."""
Pool = Callable[[list[Callable[[], str]]], Iterator[str]]
"""Runs jobs, and gives their results in any order."""


def _finish(job: Job, details: Path) -> str:
    records, unfinished = json_lines(job()), details.with_suffix(".part")
    unfinished.write_text(records)
    unfinished.replace(details)
    return details.stem


class Build:
    """A job is done once its file stands in details/."""

    def __init__(self, root: Path, recipe: Mapping[str, object]) -> None:
        self.root = root
        path, wanted = root / "recipe.json", json.dumps(recipe, indent=2, default=str) + "\n"
        if not path.is_file():
            require_unused(root, folder=True)
            root.mkdir(exist_ok=True)
            path.write_text(wanted)
        elif path.read_text() != wanted:
            raise Refusal(f"{root} was started with other options; repeat those in {path}, or choose another folder.")
        (root / "details").mkdir(exist_ok=True)

    def _details(self, name: str) -> Path:
        return self.root / "details" / f"{name}.jsonl"

    def left(self, jobs: Jobs) -> Jobs:
        return {name: job for name, job in jobs.items() if not self._details(name).exists()}

    def run(self, jobs: Jobs, pool: Pool | None) -> Iterator[str]:
        """Yields each name as its job ends. Without a pool, they run here."""
        whole: list[Callable[[], str]] = [partial(_finish, job, self._details(name)) for name, job in jobs.items()]
        return pool(whole) if pool else (job() for job in whole)
