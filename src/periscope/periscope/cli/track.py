"""`periscope track`."""

from pathlib import Path
from typing import Annotated

import typer

from periscope.cli.options import CatalogueFile, EyeHeight, Known, NmeaLog, ParamsFile, Start


def track(
    source: Annotated[Path, typer.Argument(metavar="OBSERVATIONS.csv", help="Bearings, with or without ranges.")],
    out: Annotated[Path, typer.Option(metavar="CONTACTS.csv", help="A new file for the contacts.")],
    eye_m: EyeHeight = None,
    catalogue: CatalogueFile = None,
    known: Known = None,
    nmea: NmeaLog = None,
    start: Start = None,
    nmea_out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file for a plotter's sentences.")] = None,
    params_file: ParamsFile = None,
) -> None:
    """Runs the tracker and the risk assessment alone, on a table of observations."""
    from contextlib import ExitStack

    from periscope.cli.lookout import Lookout
    from periscope.cli.output import progress
    from periscope.contacts.table import CONFIRMED
    from periscope.nmea.plotter import Plotter
    from periscope.paths import require_apart, whole_or_nothing
    from periscope.recordings.scans import ContactWriter, ObservationFile

    scans = ObservationFile(source)
    given = {"eye_m": eye_m, "catalogue": catalogue}
    lookout = Lookout(params_file, given, known, nmea, start, {"eye_m": scans.eye_m})
    require_apart(filter(None, (out, nmea_out)))
    count, numbers, alarmed, plotter = 0, set(), set(), Plotter()
    with ExitStack() as files:
        contacts = ContactWriter(files.enter_context(whole_or_nothing(out)))
        sentences = files.enter_context(whole_or_nothing(nmea_out)) if nmea_out else None
        for listed in progress(scans, "Tracking", None):
            logged = lookout.navigation.at(listed.time_s) if nmea else None
            scan = lookout.estimator.update(listed.time_s, *listed.seen_from(logged))
            contacts.add(scan)
            count += 1
            numbers |= {one.id for one in scan.contacts if one.status in CONFIRMED}
            alarmed |= {one.id for one in scan.contacts if one.alarms}
            if sentences:
                lines = plotter.sentences(lookout.zero_s + scan.time_s, scan.watch, scan.contacts)
                sentences.writelines(f"{line}\r\n" for line in lines)
    lookout.say_what_was_missing()
    print(f"{count} scans, {len(numbers)} contacts, {len(alarmed)} with an alarm: {out}")
