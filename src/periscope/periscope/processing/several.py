"""Several recordings, each into a folder of its own. One that fails does not stop the rest."""

import json
import shutil
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from periscope.errors import Refusal, sentence
from periscope.paths import require_apart, require_unused
from periscope.processes import Interruption
from periscope.processing.naming import folder_names
from periscope.processing.task import Outcome, Progress, Stopped, Task, detector_of, require_free
from periscope.recordings.results.journal import require_same

if TYPE_CHECKING:
    from periscope.cluster.client import Cluster

Outcomes = Generator[tuple[Task, Outcome], None, None]
_FINISHED = ".finished"
"""The folder that holds the options and the outcome of each finished recording."""
_PATIENCE_S = 30.0


@dataclass(frozen=True)
class Part(Task):
    """One of several. Once finished, it gives its outcome again without any work."""

    @property
    def _record(self) -> Path:
        return self.out.parent / _FINISHED / f"{self.out.name}.json"

    def _finished(self) -> Outcome | None:
        if not (self._record.is_file() and (self.out / "report.html").is_file()):
            return None
        try:
            record = json.loads(self._record.read_text())
            require_same(self.out, self.about(), record["about"])
            return Outcome(**record["outcome"])
        except (ValueError, KeyError, TypeError) as error:
            raise Refusal(f"{self._record} is damaged; remove it and {self.out}, to do that one again.") from error

    def claim(self) -> None:
        if not self._finished():
            super().claim()
            self._record.parent.mkdir(parents=True, exist_ok=True)
            self._record.unlink(missing_ok=True)

    def run(self, progress: Progress = lambda frames, _: frames, interruption: Interruption | None = None) -> Outcome:
        if finished := self._finished():
            return finished
        outcome, draft = super().run(progress, interruption), self._record.with_suffix(".part")
        draft.write_text(json.dumps({"about": self.about(), "outcome": asdict(outcome)}))
        draft.replace(self._record)
        return outcome


def parts_of(whole: Task, sources: Sequence[Path]) -> list[Task]:
    """`whole` has the options, and the folders that hold those of the parts."""
    for option, value in (("--known", whole.known), ("--back", whole.reading.back), ("--start", whole.reading.start)):
        if value:
            raise Refusal(f"{option} is about one recording, and {len(sources)} were given; process that one alone.")
    require_apart(folders := whole.folders())
    if (begun := (whole.out / _FINISHED).is_dir()) and len(list(whole.out.iterdir())) == 1:
        # Every recording was refused, or its results have been removed.
        shutil.rmtree(whole.out / _FINISHED)
        begun = False
    require_free(whole.out, begun=begun, resume=whole.resume)
    if whole.capturing and not begun:
        require_unused(folders[1], folder=True)
    parts: list[Task] = []
    for source, name in folder_names(sources).items():
        capturing = whole.capturing and whole.capturing.model_copy(update={"capture": str(folders[1] / name)})
        parts.append(Part(**vars(replace(whole, source=source, out=whole.out / name, capturing=capturing))))
    return parts


def in_turn(tasks: Sequence[Task], progress_of: Callable[[Task], Progress]) -> Outcomes:
    """In this process, as one recording keeps every processor busy."""
    interruption = None
    if len(tasks) > 1:
        # A bad model is refused once, and Ctrl-C is not lost between two recordings.
        detector_of(tasks[0].looking)
        interruption = Interruption()
    for task in tasks:
        if interruption and interruption.asked:
            raise Stopped(f"before {task.source}")
        try:
            outcome = task.run(progress_of(task), interruption)
        except (Refusal, OSError) as error:
            outcome = Outcome(fault=sentence(error))
        yield task, outcome


def _sent(task: Task) -> Task:
    """A worker has another home folder."""
    files = {name: str(path) for name, path in task.inputs().items()} | {"capture": str(task.folders()[-1])}
    settings = {
        name: one.model_copy(update={key: files[key] for key in files.keys() & type(one).model_fields.keys()})
        for name in ("reading", "looking", "capturing")
        if (one := getattr(task, name))
    }
    return replace(task, claimed=True, **settings)


def spread(whole: Task, tasks: Sequence[Task], cluster: "Cluster") -> Outcomes:
    """As they end. Their folders are claimed here, so that a second attempt at one takes up the first."""
    sent = []
    for task in tasks:
        try:
            task.claim()
            sent.append(_sent(task))
        except (Refusal, OSError) as error:
            yield task, Outcome(fault=sentence(error))
    cluster.share(whole.folders(), list({path: None for task in sent for path in task.inputs().values()}))
    with closing(cluster.attempts([task.run for task in sent], _PATIENCE_S)) as attempts:
        for index, result in attempts:
            yield sent[index], Outcome(fault=str(result)) if isinstance(result, Refusal) else result
