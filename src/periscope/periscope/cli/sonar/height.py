"""`periscope sonar height`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from periscope.cli.options import AsJson, require_within
from periscope.cli.sonar.surveying import Frequency, Survey
from periscope.errors import Refusal


def height(
    file: Annotated[Path, typer.Argument(metavar="FILE.xtf")],
    ping: Annotated[int, typer.Option(min=0, help="Counted from 0, as the waterfall does.")],
    side: Annotated[Literal["port", "starboard"], typer.Option()],
    range_m: Annotated[float, typer.Option(help="The slant range of the object, or of any part of her shadow.")],
    pings: Annotated[int, typer.Option(min=1, max=200, help="How many are averaged, to calm the speckle.")] = 9,
    frequency_khz: Frequency = None,
    as_json: AsJson = False,
) -> None:
    """Measures an object's height from her shadow."""
    import numpy as np

    from periscope.sonar.pings import SIDES
    from periscope.sonar.survey.shadows import shadow_at

    survey, asked, near = Survey([file], None, frequency_khz), None, []
    for strip in survey.strips():
        if strip.first - pings // 2 <= ping < strip.first + len(strip.times_s) + pings // 2:
            near.append(strip)
            asked = strip if strip.first <= ping else asked
    if ping >= survey.corrector.pings or asked is None:
        raise Refusal(f"{file} has only {survey.corrector.pings} intact pings; give a lower --ping.")
    if asked.blind[ping - asked.first, SIDES.index(side)]:
        raise Refusal(f"No seabed shows to {side} in ping {ping} of {file}; choose another.")
    require_within("--range-m", range_m, 0, asked.range_m)
    rows = [
        strip.slant[max(ping - strip.first - pings // 2, 0) : ping - strip.first + pings // 2 + 1, SIDES.index(side)]
        for strip in near
        if (strip.range_m, strip.sample_m) == (asked.range_m, asked.sample_m)
    ]
    altitude_m = float(asked.altitude_m[ping - asked.first])
    if (shadow := shadow_at(np.nanmean(np.concatenate(rows), 0), asked.sample_m, altitude_m, range_m)) is None:
        raise Refusal(f"There is no shadow at or beyond {range_m:g} m to {side} in ping {ping}; choose another place.")
    if as_json:
        measures = {
            "height_m": shadow.height_m,
            "altitude_m": altitude_m,
            "start_m": shadow.start_m,
            "end_m": shadow.end_m,
        }
        print(json.dumps({name: round(value, 3) for name, value in measures.items()} | {"whole": shadow.whole}))
    else:
        print(
            f"{'' if shadow.whole else 'At least '}{shadow.height_m:.2f} m high, by a shadow from {shadow.start_m:.2f} "
            f"to {shadow.end_m:.2f} m and an altitude of {altitude_m:.2f} m."
        )
    survey.end()
