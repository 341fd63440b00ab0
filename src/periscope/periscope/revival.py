"""Which nodes come back when they end, however the graph was started, and where their results then go on."""

import itertools
import os
import time
from collections import defaultdict
from pathlib import Path

from periscope.errors import REFUSED, Refusal
from periscope.node_settings import CLOCKS
from periscope.processes import how_it_ended

_VARIABLE = "PERISCOPE_RESTARTS"
_MOST_RESTARTS, _WINDOW_S = 4, 60.0


def restarts() -> int:
    """How often this node has been started again."""
    return int(os.environ.get(_VARIABLE, 0))


def beside(place: Path) -> Path:
    """The place itself if it holds nothing, and else the first free one of `day-2`, `day-3` and so on."""
    if not place.exists() or (place.is_dir() and not any(place.iterdir())):
        return place
    place = place.resolve()
    stem, suffix = (place.name, "") if place.is_dir() else (place.stem, place.suffix)
    return next(one for count in itertools.count(2) if not (one := place.with_name(f"{stem}-{count}{suffix}")).exists())


class Revival:
    def __init__(self) -> None:
        self._deaths = defaultdict[str, list[float]](list)

    @staticmethod
    def is_due(status: int) -> bool:
        """A node that has finished, or has refused its input, would only do so again."""
        return status not in (0, REFUSED)

    def after(self, node: str, status: int) -> tuple[str, dict[str, str]]:
        """A sentence for the log, and what to add to the node's environment. Refuses one that keeps dying."""
        self._deaths[node].append(now := time.monotonic())
        # These start their world or recording again, so a fault late in it would come round for ever.
        lately = sum(node in {*CLOCKS, "xtf_player"} or now - then < _WINDOW_S for then in self._deaths[node])
        stopped = f"The node {node} stopped ({how_it_ended(status)})"
        if lately > _MOST_RESTARTS:
            raise Refusal(f"{stopped} {lately} times, so the run was ended; mend the cause, and start it again.")
        return f"{stopped}, and is being started again.", {_VARIABLE: str(len(self._deaths[node]))}

    def require_unbroken(self) -> None:
        """For a run that has ended by itself, so that nobody may have seen the console."""
        if self._deaths:
            raise Refusal(f"The run has a gap, as {', '.join(self._deaths)} had to be started again; repeat it.")
