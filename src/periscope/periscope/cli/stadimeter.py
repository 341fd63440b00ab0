"""`periscope stadimeter`."""

import json
import math
from typing import Annotated

import typer

from periscope.cli.options import AsJson, CatalogueFile, require_within
from periscope.errors import Refusal


def stadimeter(
    height_m: Annotated[float | None, typer.Option(help="From her waterline to her masthead.")] = None,
    label: Annotated[
        str | None, typer.Option("--class", help="Take the height, and its spread, from this class.")
    ] = None,
    angle_deg: Annotated[float | None, typer.Option(help="Of what shows above the waterline or horizon.")] = None,
    pixels: Annotated[
        float | None, typer.Option(help="The same in pixels, at the centre of a pinhole's picture.")
    ] = None,
    focal_px: Annotated[float | None, typer.Option(help="The focal length, for --pixels.")] = None,
    fov_deg: Annotated[float | None, typer.Option(help="Or the field of view; 360 is a panorama.")] = None,
    width_px: Annotated[int | None, typer.Option(min=1, max=10**6, help="The picture's width, for --fov-deg.")] = None,
    eye_m: Annotated[float, typer.Option(help="The camera's height above the water.")] = 0.4,
    height_sigma_pct: Annotated[
        float | None, typer.Option(help="The height's deviation; else the class's, or 0.")
    ] = None,
    angle_sigma_deg: Annotated[
        float | None, typer.Option(help="The angle's deviation; else half a pixel, or 0.")
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="D = fH/P, for a flat sea.")] = False,
    catalogue: CatalogueFile = None,
    as_json: AsJson = False,
) -> None:
    """Works out a vessel's range from her height and the angle that she fills."""
    from periscope.contacts import stadimeter as formulas
    from periscope.contacts.catalogue import TALLEST_M, Catalogue
    from periscope.geometry.frames import MILE_M
    from periscope.geometry.projections import Equirectangular, Pinhole

    if (height_m is None) == (label is None) or (angle_deg is None) == (pixels is None):
        raise Refusal("The stadimeter needs one of --height-m and --class, and one of --angle-deg and --pixels.")
    spread = 0.0
    if label is not None:
        classes = Catalogue.read(catalogue or "")
        kind = classes.find(label)
        height_m, spread = math.exp(classes.log_height[kind]), classes.height_spread[kind]
    height = require_within("--height-m", height_m, 1e-3, TALLEST_M)
    if height_sigma_pct is not None:
        spread = require_within("--height-sigma-pct", height_sigma_pct, 0, 200) / 100
    require_within("--eye-m", eye_m, 0, 500)
    focal, sigma_deg = 1.0, 0.0
    if pixels is not None:
        if fov_deg == 360 and width_px:
            focal = Equirectangular(width_px, 1).pixels_per_radian
        elif fov_deg is not None and width_px:
            focal = Pinhole(
                width_px, 1, math.radians(require_within("--fov-deg", fov_deg, 0.01, 179))
            ).pixels_per_radian
        elif focal_px is None:
            raise Refusal("--pixels needs the lens; give --focal-px, or --fov-deg with --width-px.")
        else:
            focal = require_within("--focal-px", focal_px, 1, 1e7)
        share = require_within("--pixels", pixels, 1e-3, 1e6) / focal
        angle_deg, sigma_deg = math.degrees(share if fov_deg == 360 else math.atan(share)), math.degrees(0.5 / focal)
    angle = math.radians(require_within("--angle-deg", angle_deg, 1e-5, 89))
    if angle_sigma_deg is not None:
        sigma_deg = require_within("--angle-sigma-deg", angle_sigma_deg, 0, 10)
    flat_m = formulas.plain_range(focal, height, pixels or math.tan(angle))
    # The interval's ends share the two errors between them, as a pair of normal ones would.
    sigmas = (spread, min(math.radians(sigma_deg) / angle, 3))
    taller, smaller = (math.exp(formulas.Z95 * one**2 / (math.hypot(*sigmas) or 1)) for one in sigmas)
    eye_m = max(eye_m, 1e-9)
    range_m, low, high = (
        flat_m * (taller * smaller) ** side
        if plain
        else float(formulas.range_from_angle(height * taller**side, min(angle / smaller**side, 1.56), eye_m))
        for side in (0, -1, 1)
    )
    if not plain and not math.isclose(formulas.angle_at(height, range_m, eye_m), angle, rel_tol=0.01):
        raise Refusal(f"From {eye_m:g} m up, {height:g} m never fills {angle_deg:g} degrees; check the three figures.")
    hidden_m = 0.0 if plain else float(formulas.hidden_height(range_m, eye_m))
    lengths = {
        "range_m": range_m,
        "range_low_m": low,
        "range_high_m": high,
        "plain_range_m": flat_m,
        "hidden_m": hidden_m,
    }
    if as_json:
        print(
            json.dumps(
                {name: round(value, 3) for name, value in lengths.items()} | {"method": "plain" if plain else "exact"}
            )
        )
    else:
        interval = f", 95% from {low:.0f} to {high:.0f} m" if any(sigmas) else ""
        hidden = f"; the horizon hides {hidden_m:.1f} m of her" if hidden_m >= 0.05 else ""
        print(f"{range_m:.0f} m ({range_m / MILE_M:.2f} NM){interval}{hidden}")
