"""`periscope inspect`."""

import json
import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from periscope.cli import reading
from periscope.cli.options import AsJson, ParamsFile
from periscope.errors import printable

_COLUMNS = {
    "topic": "Topic", "type": "Type", "role": "Used as", "messages": "Messages", "rate_hz": "Hz", "gaps": "Gaps",
    "longest_gap_s": "Longest (s)", "longest_gap_at_s": "At (s)", "clock_offset_s": "Logged - stamp (s)",
}  # fmt: skip
_TEXT_COLUMNS = 3


def _shown(value: Any) -> str:
    return printable("" if value is None else str(value))


def _table(topics: list[dict[str, Any]]) -> list[str]:
    rows = [
        list(_COLUMNS.values()),
        *([_shown(one[name]).replace("/msg/", "/") for name in _COLUMNS] for one in topics),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            (cell.ljust if at < _TEXT_COLUMNS else cell.rjust)(widths[at]) for at, cell in enumerate(row)
        ).rstrip()
        for row in rows
    ]


def _commands(source: Path, facts: dict[str, Any], choices: list[list[str]], given: dict[str, Any]) -> list[str]:
    """They repeat the options that were given."""
    names = {name: "--nmea" if name == "nmea_log" else f"--{name.replace('_', '-')}" for name in given}
    path = f"./{source}" if str(source).startswith("-") else str(source)
    if facts["kind"] == "navigation log":
        choices = [["--nav", path, *["--heading", "course"] * (not facts["has_headings"])]]
    out, count = f"./{source.resolve().stem}-results", 1
    while Path(out + f"-{count}" * (count > 1)).exists():
        count += 1
    commands = []
    for options in choices:
        kept = [
            word
            for name, value in given.items()
            if value is not None and names[name] not in options
            for word in (names[name], str(value))
        ]
        start = ["process", "INPUT" if path in options else path, "--out", out + f"-{count}" * (count > 1)]
        commands.append(
            shlex.join(["periscope", *(["replay", path] if facts.get("pictures") == 0 else start), *kept, *options])
        )
    return commands


def inspect(
    source: Annotated[Path, typer.Argument(metavar="FILE", help="A bag, a video, pictures or a navigation log.")],
    topic: reading.PictureTopic = None,
    projection: reading.ProjectionName = None,
    fov_deg: reading.FieldOfView = None,
    back: reading.Back = None,
    imu_topic: reading.ImuTopic = None,
    fix_topic: reading.FixTopic = None,
    odometry_topic: reading.OdometryTopic = None,
    heading_topic: reading.HeadingTopic = None,
    heading: reading.HeadingKind = None,
    variation_deg: reading.Variation = None,
    nav: reading.Nav = None,
    nmea_log: reading.NmeaLog = None,
    start: reading.Start = None,
    params_file: ParamsFile = None,
    as_json: AsJson = False,
) -> None:
    """Says what a recording holds, what it lacks, and what to run next."""
    given = {name: value for name, value in locals().items() if name not in ("source", "as_json")}
    from periscope.recordings import inspection
    from periscope.recordings.settings import RecordingSettings

    parameters = {}
    if params_file:
        from periscope.parameter_files import read_parameters

        parameters = read_parameters(params_file)["player"]
    found = inspection.inspect(source, RecordingSettings.over(parameters, given))
    lists = {"damage": found.damage, "missing": found.missing, "notes": found.notes}
    lists["next"] = _commands(source, found.facts, found.choices, given)
    if as_json:
        print(json.dumps({"input": str(source), **found.facts, "topics": found.topics, **lists}))
        return
    facts = {"input": source, **found.facts}
    parts = [[f"{name}: {_shown(value)}" for name, value in facts.items() if value is not None]]
    parts += [_table(found.topics)] if found.topics else []
    parts += [[f"{name.title()}:", *(f"  {_shown(line)}" for line in lines)] for name, lines in lists.items() if lines]
    print("\n\n".join("\n".join(part) for part in parts))
