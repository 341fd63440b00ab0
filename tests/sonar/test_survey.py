import json
import math
import tracemalloc

import cv2
import numpy as np
import pytest
import rasterio
from pyproj import Proj

from periscope.geometry.geodesy import Anchor
from periscope.sonar.survey import tiles
from periscope.sonar.survey.mosaic import Mosaic
from periscope.sonar.survey.shadows import shadow_at
from periscope.sonar.survey.strips import Corrector
from periscope.sonar.survey.wrecks import Wreck, distinct
from seabed import BED, ORIGIN, box, flown, model, write_world, write_xtf
from support import assert_refused, periscope

PLATE = (4, 25)


@pytest.fixture(scope="module")
def pings(tmp_path_factory):
    """Eastward, with a steel plate to port."""
    world = write_world(tmp_path_factory.mktemp("world"), BED, box("plate", (2, 2, 0.1), (*PLATE, -100)))
    return flown(world, (-30, 0, 30, 0), unsteadiness=1)


def laid(pings, folder):
    mosaic = Mosaic(folder)
    for strip in Corrector(100).strips(pings):
        mosaic.add(strip)
    mosaic.write(folder / "mosaic.tif")
    return folder / "mosaic.tif"


def brightest(path):
    """In metres east and north of the world's origin."""
    with rasterio.open(path) as file:
        smooth = cv2.GaussianBlur(file.read(1).astype("f4"), (0, 0), 0.6 / file.res[0])
        row, column = np.unravel_index(smooth.argmax(), smooth.shape)
        longitude, latitude = Proj(file.crs.to_string())(*file.xy(row, column), inverse=True)
    return Anchor(*ORIGIN).place(latitude, longitude)


def test_the_bottom_is_tracked_within_a_sample_and_the_seabed_comes_out_even(tmp_path):
    pings = flown(write_world(tmp_path, BED), (-30, 0, 30, 0), unsteadiness=3)
    strips = list(Corrector(100).strips(ping._replace(altitude_m=30) for ping in pings))
    misses = np.concatenate([strip.altitude_m for strip in strips]) - [ping.altitude_m for ping in pings]
    assert np.abs(misses).max() < 1.5 * strips[0].sample_m
    assert np.abs(misses).mean() < 0.6 * strips[0].sample_m
    across = np.concatenate([strip.ground for strip in strips])[:, 64:-64].reshape(len(pings), -1, 64).mean((0, 2))
    assert across == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize(
    ("across", "height", "width"), [(30, 3, 0.05), (45, 2, 0.05), (20, 2, 6), (40, 3, 4), (25, 4, 10), (50, 2, 2)]
)
def test_height_from_shadow_is_within_three_percent(across, height, width, tmp_path):
    body = box("block", (6, width, height), (0, -across - width / 2, height / 2 - 100))
    (strip,) = Corrector().strips(flown(write_world(tmp_path, BED, body), (-15, 0, 15, 0)))
    shadow = shadow_at(strip.slant[70:79, 1].mean(0), strip.sample_m, strip.altitude_m[75], across)
    assert shadow.whole
    assert shadow.height_m == pytest.approx(height, rel=0.03)


@pytest.mark.parametrize(("heading_deg", "y"), [(0, 25), (90, -40), (217, 55)])
def test_a_mosaic_places_a_target_within_half_a_metre_from_either_direction(heading_deg, y, tmp_path):
    world = write_world(tmp_path, BED, box("plate", (2, 2, 0.1), (4, y, -100)), heading_deg=heading_deg)
    pings = flown(world, (-12, -60 + y / 5, 12, 60 + y / 5), unsteadiness=1)
    place = complex(4, y) * np.exp(1j * math.radians(heading_deg))
    assert math.dist(brightest(laid(pings, tmp_path)), (place.real, place.imag)) < 0.5


def wild(number, ping, pings):
    return ping._replace(latitude_deg=10.0) if number in (0, 120, 170, 171) else ping


def slow(number, ping, pings):
    fix = pings[number // 10 * 10]
    return ping._replace(latitude_deg=fix.latitude_deg, longitude_deg=fix.longitude_deg)


def lost(number, ping, pings):
    return ping._replace(latitude_deg=math.nan) if 160 < number < 185 else ping


def headless(number, ping, pings):
    return ping._replace(heading=math.nan)


def one_sided(number, ping, pings):
    return ping._replace(amplitudes=ping.amplitudes * np.float32([[1], [0]]))


def hissing(number, ping, pings):
    return ping._replace(
        amplitudes=np.float32([ping.amplitudes[0], np.random.default_rng(number).rayleigh(0.01, 1024)])
    )


def jittery(number, ping, pings):
    return ping._replace(latitude_deg=ping.latitude_deg + np.random.default_rng(number).normal(0, 1 / 111_000))


def odd(number, ping, pings):
    changes = {100: {"time_s": 0.0}, 165: {"amplitudes": ping.amplitudes[:, :-1]}, 175: {"range_m": 150.0}}
    return ping._replace(**changes.get(number, {}))


def gapped(number, ping, pings):
    return None if 140 < number < 160 else ping


@pytest.mark.parametrize("spoil", [wild, slow, lost, headless, one_sided, hissing, jittery, odd, gapped])
def test_poor_navigation_or_a_dead_side_leaves_the_target_in_place(spoil, pings, tmp_path):
    path = laid(filter(None, (spoil(number, ping, pings) for number, ping in enumerate(pings))), tmp_path)
    assert math.dist(brightest(path), PLATE) < (1.5 if spoil is headless else 0.5)
    with rasterio.open(path) as file:
        swath = 60 * 74 * (1 if spoil in (one_sided, hissing) else 2)
        assert np.count_nonzero(file.read(1)) * file.res[0] ** 2 == pytest.approx(swath, rel=0.05)


def test_memory_does_not_grow_with_the_survey(pings, tmp_path, monkeypatch):
    monkeypatch.setattr(tiles, "_HELD", 6)
    anchor, mosaic, held = Anchor(*ORIGIN), Mosaic(tmp_path), []

    def long_line():
        for number in range(6000):
            longitude, latitude = anchor.locate(0.2 * number, 0)
            yield pings[number % 300]._replace(time_s=number / 10, longitude_deg=longitude, latitude_deg=latitude)

    tracemalloc.start()
    for strip in Corrector().strips(long_line()):
        mosaic.add(strip)
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-2] < held[5] + 1e6
    mosaic.write(tmp_path / "long.tif")
    with rasterio.open(tmp_path / "long.tif") as file:
        assert np.count_nonzero(file.read(1)) * 0.04 == pytest.approx(1200 * 148, rel=0.03)


def test_render_then_mosaic_marks_the_shipped_wrecks_where_they_lie(tmp_path):
    xtf, tif = tmp_path / "site.xtf", tmp_path / "site.tif"
    assert periscope("sonar", "render", "--out", xtf, "--area", -30, 0, 100, 0).returncode == 0
    assert (result := periscope("sonar", "mosaic", xtf, "--out", tif)).returncode == 0
    wrecks = [one["properties"] for one in json.loads((tmp_path / "site.wrecks.geojson").read_text())["features"]]
    assert [(one["label"], one["side"]) for one in wrecks] == [("ship", "starboard"), ("plane", "port")]
    places = [Anchor(50.2, -4.3).place(one["latitude_deg"], one["longitude_deg"]) for one in wrecks]
    assert np.abs(np.subtract(places, [(10, -35), (70, 36)])).max() < 3
    assert wrecks[0]["length_m"] == pytest.approx(42, abs=4)
    assert len(result.stdout.splitlines()) == 2
    assert cv2.imread(str(tmp_path / "site.chart.png")).any()
    assert_refused(periscope("sonar", "mosaic", xtf, "--out", tif), tif, "overwritten")


def test_the_real_wreck_is_marked_to_starboard(data, tmp_path):
    xtf = data / "sonar/wreck-pass.xtf"
    assert periscope("sonar", "mosaic", xtf, "--out", tmp_path / "pass.tif").returncode == 0
    (wreck,) = (one["properties"] for one in json.loads((tmp_path / "pass.wrecks.geojson").read_text())["features"])
    assert (wreck["label"], wreck["side"]) == ("ship", "starboard")
    assert wreck["pings"] == pytest.approx([170, 380], abs=25)
    with rasterio.open(tmp_path / "pass.tif") as file:
        assert file.crs.to_epsg() == 32619
        assert file.lnglat() == pytest.approx((-68.8281, 48.44566), abs=1e-4)


def test_a_wreck_is_one_across_two_files_and_a_dead_side_is_named(tmp_path):
    wreck = "<include><uri>model://ship_wreck</uri><pose>0 35 -100 0 0 0.3</pose></include>"
    pings = flown(write_world(tmp_path, BED, wreck), (-40, 0, 30, 0))
    pings = [hissing(number, ping, pings) for number, ping in enumerate(pings)]
    files = write_xtf(tmp_path / "1.xtf", pings[:200]), write_xtf(tmp_path / "2.xtf", pings[200:])
    result = periscope("sonar", "mosaic", *files, "--out", tmp_path / "site.tif")
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["ship"]
    assert "No seabed shows to starboard in 350 of 350 pings" in result.stderr


def test_a_wreck_that_was_flown_over_is_listed_as_another_line_saw_her_abeam():
    overhead = Wreck("plane", 0.98, 0, *ORIGIN, 91, 29, 1.4, "starboard", (3800, 4100), (-48, 47), 11)
    abeam = overhead._replace(label="ship", length_m=43, pings=(200, 500), across_m=(-49, -20))
    scrap = abeam._replace(length_m=6)
    assert distinct([scrap, overhead, abeam]) == [abeam]
    assert distinct([scrap, overhead]) == [overhead]


def test_a_cut_file_is_still_drawn_and_measured_and_the_loss_is_said(tmp_path):
    world = write_world(tmp_path, BED, box("block", (6, 4, 3), (0, 42, -98.5)))
    xtf = write_xtf(tmp_path / "cut.xtf", flown(world, (-15, 0, 15, 0)))
    xtf.write_bytes(xtf.read_bytes()[:-1000])
    result = periscope("sonar", "waterfall", xtf, "--out", tmp_path / "cut.png")
    assert result.returncode == 2
    assert "149 intact pings" in result.stderr
    page = cv2.imread(str(tmp_path / "cut.png"), cv2.IMREAD_GRAYSCALE)
    middle = page[len(page) // 2 - 5 : len(page) // 2 + 5]
    assert middle[:, 200:300].mean() < 0.3 * middle[:, -300:-200].mean(), "the shadow is on the left"
    asked = ("sonar", "height", xtf, "--side", "port", "--range-m", 41, "--ping")
    assert json.loads(periscope(*asked, 75, "--json").stdout)["height_m"] == pytest.approx(3, rel=0.03)
    assert_refused(periscope(*asked, 900), "149")


def test_the_sea_surface_is_not_taken_for_a_seabed(tmp_path):
    world = write_world(tmp_path, BED)
    (deep,), (shallow,) = (
        Corrector().strips(flown(world, (0, 0, 8, 0), up, surface_m=-100 + up + 10)) for up in (85, 11)
    )
    assert deep.blind.all()
    assert shallow.altitude_m == pytest.approx(11, abs=0.1)


def test_a_sonar_that_sees_no_seabed_says_so_and_leaves_no_file(pings, tmp_path):
    rng = np.random.default_rng(0)
    noise = np.geomspace(1e-4, 1e-2, 1024, dtype="f4")
    deaf = [ping._replace(amplitudes=rng.rayleigh(noise, (2, 1024)).astype("f4")) for ping in pings]
    xtf = write_xtf(tmp_path / "deaf.xtf", deaf)
    assert_refused(periscope("sonar", "mosaic", xtf, "--out", tmp_path / "deaf.tif"), "a seabed")
    assert [path.name for path in tmp_path.iterdir()] == ["deaf.xtf"]


@pytest.mark.parametrize(
    ("content", "options", "named"),
    [
        (model("fence", "<polyline/>"), (), "<polyline>"),
        (model("hulk", "<mesh><uri>absent.glb</uri></mesh>"), (), "absent.glb"),
        ("", ("--area", 2000, 0, 2100, 0), "no seabed"),
        ("", ("--area", 10, 0, -10, 0), "least x"),
        ("", ("--altitude-m", 100), "--altitude-m"),
    ],
)
def test_render_names_what_it_cannot_do_and_leaves_no_file(content, options, named, tmp_path):
    world = write_world(tmp_path, BED, content)
    assert_refused(periscope("sonar", "render", "--world", world, "--out", tmp_path / "out.xtf", *options), named)
    assert not (tmp_path / "out.xtf").exists()
