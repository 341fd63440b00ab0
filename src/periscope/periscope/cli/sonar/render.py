"""`periscope sonar render`."""

from pathlib import Path
from typing import Annotated

import typer

from periscope.cli.options import ParamsFile, Preset, require_within

_START_S = 1_577_836_800.0
"""The start of 2020, so that a seed always gives the same file."""


def render(
    out: Annotated[Path, typer.Option(metavar="FILE.xtf", help="A new file.")],
    world: Annotated[str, typer.Option(help="A shipped world, or any SDF file.")] = "wreck_survey",
    area: Annotated[
        tuple[float, float, float, float] | None,
        typer.Option(metavar="X0 Y0 X1 Y1", help="In the world's metres; else around all that lies on the seabed."),
    ] = None,
    preset: Preset = None,
    range_m: Annotated[float | None, typer.Option(help="Slant range on each side; else the preset's.")] = None,
    samples: Annotated[int | None, typer.Option(help="On each side; 1024 unless given.")] = None,
    seabed: Annotated[str | None, typer.Option(help="mud, sand (the default), ripples, gravel, rock or weed.")] = None,
    altitude_m: Annotated[float | None, typer.Option(help="Above the seabed; else 15% of the range.")] = None,
    spacing_m: Annotated[float | None, typer.Option(help="Between lines; else 75% of the range.")] = None,
    speed_kn: float = 4.0,
    unsteadiness: Annotated[float, typer.Option(help="Of the towfish. 0 flies it straight and level.")] = 1.0,
    seed: Annotated[int | None, typer.Option(help="Of the speckle, the noise and the towfish's motion.")] = None,
    params_file: ParamsFile = None,
) -> None:
    """Flies a lawn-mower survey over a world, without ROS or Gazebo, and writes its pings as XTF."""
    import cv2

    from periscope.cli.output import progress, say
    from periscope.geometry.frames import KNOT
    from periscope.node_settings import SidescanSettings
    from periscope.parameter_files import read_parameters
    from periscope.paths import removed_on_failure, require_unused
    from periscope.simulation.lawnmower import Lawnmower, area_of
    from periscope.simulation.motion import OWN_SHIP, PROBE, TOWFISH
    from periscope.simulation.sdf import Sdf, find_world
    from periscope.simulation.sidescan import Sidescan
    from periscope.sonar.xtf_writer import XtfWriter

    # Its threads would only spin on arrays as small as these.
    cv2.setNumThreads(1)
    given = {"preset": preset, "range_m": range_m, "samples": samples, "seabed": seabed, "seed": seed}
    given = {name: value for name, value in given.items() if value is not None}
    settings = SidescanSettings.read(read_parameters(params_file)["sidescan"] | given).resolved()
    reach = settings.range_m
    flying = (
        require_within("--spacing-m", 0.75 * reach if spacing_m is None else spacing_m, 1, 10_000),
        require_within("--altitude-m", 0.15 * reach if altitude_m is None else altitude_m, 0.2, 0.9 * reach),
        require_within("--speed-kn", speed_kn, 0.1, 20) * KNOT,
        require_within("--unsteadiness", unsteadiness, 0, 10),
    )
    require_unused(out)
    with out.open("xb") as file, removed_on_failure([out]):
        sdf = Sdf(find_world(world))
        sonar = Sidescan(sdf, settings, (OWN_SHIP, PROBE, TOWFISH, settings.vehicle))
        survey, writer = Lawnmower(sonar, area or area_of(sdf, sonar), *flying), XtfWriter(file, settings)
        for ping in progress(survey.pings(_START_S), "Pinging", survey.count):
            writer.write(ping)
    say("{} pings, with lines in the area {:.0f} {:.0f} {:.0f} {:.0f}.".format(writer.pings, *survey.area))
    print(out)
