"""Which nodes have fallen silent or been started again, from their diagnostics."""

from dataclasses import dataclass

_SILENCE_S = 3.5
"""Each reports every second."""
_SHOWN_S = 60.0
_AFTERMATH = {
    "contact_estimator": ": contacts are numbered afresh, and their classes and heights must be set again",
    "wreck_finder": ": it has forgotten its wrecks, and saw nothing meanwhile",
}


@dataclass
class _Member:
    heard_s: float
    restarts: int = 0
    gap: str = ""
    gap_until_s: float = 0.0


class RollCall:
    """Times are by a steady clock."""

    def __init__(self) -> None:
        self._members: dict[str, _Member] = {}

    def hear(self, now_s: float, node: str, restarts: int, age_s: float) -> None:
        """`age_s` is the time since the node last started."""
        one = self._members.setdefault(node, _Member(now_s))
        silent_s, restarted = now_s - one.heard_s, restarts > one.restarts and age_s < _SHOWN_S
        if restarted or silent_s > _SILENCE_S:
            gap = f" for {silent_s:.0f} s" if silent_s else ""
            one.gap = f"{node} was down{gap}{_AFTERMATH.get(node, '') if age_s < silent_s or restarted else ''}."
            one.gap_until_s = now_s + _SHOWN_S
        one.heard_s, one.restarts = now_s, max(restarts, one.restarts)

    def sentences(self, now_s: float) -> list[str]:
        down = [node for node, one in self._members.items() if now_s - one.heard_s > _SILENCE_S]
        gaps = [one.gap for node, one in self._members.items() if now_s < one.gap_until_s and node not in down]
        return [*(f"{node} is down." for node in down), *gaps]
