"""What a recording holds and lacks, from its index and a few messages. `periscope inspect` prints it."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from periscope.arrays import Array
from periscope.camera.fisheyes import find_circles
from periscope.camera.lenses import Lens, Optics
from periscope.contacts.readings import Motion
from periscope.errors import Lacking, Refusal
from periscope.geometry.projections import Calibrated, Equirectangular
from periscope.nmea.logs import Log, utc
from periscope.nmea.own_ship import Fix, Heading
from periscope.recordings.bags.files import Bag, is_bag
from periscope.recordings.bags.recording import BagRecording, BagTopics
from periscope.recordings.feed import Feed, open_log
from periscope.recordings.frames import Frame, Recording, Unseen, decoded, opening_of
from periscope.recordings.settings import RecordingSettings
from periscope.recordings.sources import TwoLenses, open_recording
from periscope.recordings.track_logs import DATED_S
from periscope.recordings.video import Video

_LEAST_GAP_S = 0.5
_LOGS = (".gpx", ".csv", ".tsv", ".nmea", ".log", ".txt")
_NO_IMU = (
    "No IMU: pictures are levelled by their horizon, which is less exact in a seaway and fails where it is hidden."
)
_NO_HEADING = (
    "No heading: bearings are relative to the bow, and there is no collision alarm, course or chart of contacts. "
    "Give a log with --nav; if it has positions alone, --heading course takes her course for her heading."
)
_NO_POSITION = "No position: there is no course, speed, track chart or AIS. Give a log with --nav."


@dataclass
class Findings:
    facts: dict[str, Any] = field(default_factory=dict)
    topics: list[dict[str, Any]] = field(default_factory=list)
    damage: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    choices: list[list[str]] = field(default_factory=lambda: [[]])
    """For each way to go on, the options that it needs."""


def _known(value: float, digits: int = 3) -> float | None:
    return round(float(value), digits) + 0.0 if math.isfinite(value) else None


def _pace(times_ns: Array, start_ns: int) -> dict[str, Any]:
    """A gap is a wait of over three times the usual one."""
    steps = np.diff(times_ns) * 1e-9
    if not steps.sum():
        return {"rate_hz": None, "gaps": 0, "longest_gap_s": None, "longest_gap_at_s": None}
    gaps = steps > max(3 * np.percentile(steps, 75, method="lower"), _LEAST_GAP_S)
    longest = (steps.max(), (times_ns[steps.argmax()] - start_ns) * 1e-9) if gaps.any() else (math.nan, math.nan)
    rate = (~gaps).sum() / (steps[~gaps].sum() or math.nan)
    return {
        "rate_hz": _known(rate, 2),
        "gaps": int(gaps.sum()),
        "longest_gap_s": _known(longest[0], 2),
        "longest_gap_at_s": _known(longest[1], 1),
    }


def _list_topics(topics: BagTopics, found: Findings) -> None:
    bag, times = topics.bag, topics.bag.times()
    found.facts |= {"kind": "bag", "files": len(bag.files), "bytes": sum(file.stat().st_size for file in bag.files)}
    found.facts |= {"duration_s": _known((bag.end_ns - bag.start_ns) * 1e-9)}
    if bag.start_ns * 1e-9 > DATED_S:
        found.facts["began"] = utc(bag.start_ns * 1e-9)
    for topic, kind in sorted(bag.kinds.items()):
        lag_s = topics.lag_s(topic) if topics.chooser.may_use(topic) else math.nan
        row = {"topic": topic, "type": kind.type, "messages": bag.counts[topic], "role": ""}
        found.topics.append(
            row | _pace(times.get(topic, np.zeros(0)), bag.start_ns) | {"clock_offset_s": _known(lag_s)}
        )


def _lens(frame: Frame, picture: Array, lens: Lens, found: Findings) -> list[str]:
    """The options that its projection needs."""
    height, width = picture.shape[:2]
    found.facts["picture"] = f"{width}x{height}"
    if lens.projection == "dual-fisheye" or any(find_circles(picture)):
        found.facts["projection"] = "dual-fisheye"
        if lens.fov_deg >= 180:
            return []
        found.missing.append(
            "The lenses' field of view: look it up, as each degree wrong is half a degree of bearing abeam."
        )
        return ["--projection", "dual-fisheye", "--fov-deg", "190"]
    try:
        projection = Optics(lens).fit(picture, frame.name, frame.calibration)[1]
    except Refusal as refusal:
        found.facts["projection"] = "one fisheye" if isinstance(refusal, Lacking) else "pinhole"
        found.missing.append(str(refusal))
        return refusal.options if isinstance(refusal, Lacking) else ["--fov-deg", "DEGREES"]
    found.facts["projection"] = "equirectangular" if isinstance(projection, Equirectangular) else "pinhole"
    if isinstance(projection, Calibrated):
        found.facts["fov_deg"] = _known(math.degrees(projection.fov), 1)
    return []


def _lacks(recording: Recording, settings: RecordingSettings, found: Findings) -> None:
    roles = recording.roles.topics if isinstance(recording, BagRecording) else {}
    heading = bool(roles.keys() & {"imu", "odometry", "heading"}) or settings.heading == "course"
    position, logged = recording.has_odometry or recording.has_fix, bool(settings.nav or settings.nmea_log)
    try:
        feed = Feed(recording, settings, 0.0)
    except Lacking as refusal:
        found.missing.append(str(refusal))
        found.choices = [[*options, *refusal.options] for options in found.choices]
    else:
        # The first seconds show what the sentences and the logs give.
        motions = [
            one.own_ship
            for one in feed.until(0.0, recording.zero_s) + feed.until(9.0, recording.zero_s + 9)
            if isinstance(one, Motion)
        ]
        heading |= any(math.isfinite(own.heading) for own in motions)
        position |= any(math.isfinite(own.position[0]) for own in motions)
        found.notes += feed.notes + ["The log has no position at the recording's beginning."] * (
            logged and not position
        )
        found.missing += [_NO_HEADING] * (not heading) + [_NO_POSITION] * (not position)
    found.missing += [_NO_IMU] * (not recording.has_imu)


def _inspect_log(path: Path, settings: RecordingSettings) -> Findings:
    log, found = open_log(path, settings, settings.zero_s), Findings()
    if isinstance(log, Log):
        kinds = {type(report) for report in log.until(math.inf)}
        has_headings, has_fixes, found.notes = Heading in kinds, Fix in kinds, [f"Skipped: {log.skipped}."]
    else:
        has_headings, has_fixes, found.notes = log.has_headings, True, log.notes
    span = {
        name: utc(at) if at > DATED_S else _known(at) for name, at in (("began", log.start_s), ("ended", log.reached_s))
    }
    found.facts = {"kind": "navigation log", **span, "has_headings": has_headings}
    found.missing = [_NO_HEADING.partition(" Give")[0]] * (not has_headings) + ["No position."] * (not has_fixes)
    return found


def inspect(path: Path, settings: RecordingSettings) -> Findings:
    found = Findings()
    recording: Recording
    if path.is_file() and path.suffix.lower() in _LOGS:
        return _inspect_log(path, settings)
    if path.exists() and is_bag(path):
        _list_topics(topics := BagTopics(Bag(path), settings), found)
        found.damage = topics.bag.losses
        try:
            recording = BagRecording(topics, settings)
        except Lacking as refusal:
            found.missing.append(str(refusal))
            for topic in topics.chooser.candidates("pictures"):
                chosen = settings.model_copy(update={"topic": topic})
                other = BagRecording(BagTopics(topics.bag, chosen), chosen)
                found.choices.append(["--topic", topic, *_first_lens(other, Findings())])
            del found.choices[0]
            return found
        used = {topic: role for role, topic in recording.roles.topics.items()} | dict.fromkeys(recording.sonar, "sonar")
        for row in found.topics:
            row["role"] = used.get(row["topic"], "")
    else:
        recording = open_recording(path, settings)
        front = recording.front if isinstance(recording, TwoLenses) else recording
        found.facts = {"kind": "pictures", "frames": recording.count, "duration_s": _known(recording.duration_s)}
        if isinstance(front, Video):
            found.facts |= {"kind": "video", "codec": front.codec, "rate_hz": _known(1 / front.step_s, 2)}
            found.facts |= {"created_by_the_cameras_clock": front.created} if front.created else {}
            front.check_end()
    found.damage, found.notes = recording.losses, recording.notes
    if recording.has_pictures:
        found.choices = [_first_lens(recording, found)]
        _lacks(recording, settings, found)
    else:
        found.facts["pictures"], found.choices = 0, [[]] * bool(recording.sonar)
        found.missing.append("No pictures: there can be no lookout.")
    return found


def _first_lens(recording: Recording, found: Findings) -> list[str]:
    try:
        frame, picture, _ = opening_of(recording, map(decoded, recording.frames()))[-1]
    except Unseen as refusal:
        if not isinstance(recording, BagRecording):
            raise
        found.missing.append(str(refusal))
        return []
    return _lens(frame, np.asarray(picture), recording.lens, found)
