"""`periscope nmea`."""

import json
import math
from pathlib import Path
from typing import Annotated

import typer

from periscope.cli.options import AsJson
from periscope.errors import Refusal


def nmea(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="An NMEA 0183 log.")], as_json: AsJson = False
) -> None:
    """Says what an NMEA log holds, and how much of it is damaged."""
    from periscope.contacts.ais import Target
    from periscope.nmea.logs import lines_of, utc
    from periscope.nmea.reader import Reader

    reader, ships, start_s = Reader(), set(), math.nan
    for line in lines_of(log):
        if isinstance(report := reader.read(line), Target):
            ships.add(report.mmsi)
        start_s = reader.utc_s if math.isnan(start_s) else start_s
    reader.finish()
    if not reader.counts["sentences"]:
        raise Refusal(f"{log} holds no NMEA 0183 sentences; give a text log whose lines start with $ or !.")
    times = {"start": utc(start_s), "end": utc(reader.utc_s)} if math.isfinite(start_s) else {}
    summary = {**times, **reader.counts, "ais_ships": len(ships)}
    print(json.dumps(summary) if as_json else "\n".join(f"{name}: {value}" for name, value in summary.items()))
