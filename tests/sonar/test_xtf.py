import math

import numpy as np
import pytest
import pyxtf
from pyproj import Geod, Transformer

from periscope.errors import Refusal
from periscope.sonar.xtf_reader import XtfReader
from seabed import BED, box, flown, write_world, write_xtf

PACKET = 256 + 2 * (64 + 2048)


@pytest.fixture(scope="module")
def pings(tmp_path_factory):
    world = write_world(tmp_path_factory.mktemp("world"), BED, box("wall", (50, 1, 3), (0, 30, -98.5)))
    return flown(world, (0, 0, 8, 0), unsteadiness=1)


@pytest.fixture
def path(pings, tmp_path):
    return write_xtf(tmp_path / "ours.xtf", pings)


def rewritten(path, change_header=None, change_ping=None):
    """By pyxtf, as another program would write it. `change_ping` may return packets to stand for the one."""
    header, packets = pyxtf.xtf_read(str(path))
    if change_header:
        change_header(header)
    data = bytes(header)
    for ping in packets[pyxtf.XTFHeaderType.sonar]:
        for channels in (change_ping and change_ping(ping)) or [
            list(zip(ping.ping_chan_headers, ping.data, strict=True))
        ]:
            body = b"".join(bytes(channel) + samples.tobytes() for channel, samples in channels)
            ping.NumChansToFollow, ping.NumBytesThisRecord = len(channels), 256 + len(body)
            data += bytes(ping) + body
    (other := path.with_name("theirs.xtf")).write_bytes(data)
    return other


def assert_same(read, pings):
    assert len(read) == len(pings)
    for one, ping in zip(read, pings, strict=True):
        assert np.abs(one.amplitudes - ping.amplitudes).max() < 1e-4
        assert (one.longitude_deg, one.latitude_deg) == pytest.approx(ping[4:6], abs=1e-8)
        assert (one.time_s, *one[2:4], *one[6:11]) == pytest.approx(
            (ping.time_s, *ping[2:4], *ping[6:11]), abs=6e-3, rel=0
        )


def test_pyxtf_reads_what_we_write_and_so_do_we(path, pings):
    header, packets = pyxtf.xtf_read(str(path))
    theirs = packets[pyxtf.XTFHeaderType.sonar]
    assert (header.NavUnits, [one.TypeOfChannel for one in header.sonar_info], len(theirs)) == (3, [1, 2], len(pings))
    scale = 2.0 ** -theirs[5].ping_chan_headers[0].Weight
    assert theirs[5].data[0][::-1] * scale == pytest.approx(pings[5].amplitudes[0], abs=scale)
    assert theirs[5].SensorHeading == pytest.approx(90, abs=1)
    assert theirs[5].SensorPrimaryAltitude == pytest.approx(12, abs=0.2)
    assert theirs[0].get_time() == np.datetime64(1_600_000_000, "s")
    assert_same(list(reader := XtfReader(path)), pings)
    assert not reader.loss()


def port_near_to_far(ping):
    ping.data[0] = ping.data[0][::-1]


def a_packet_for_each_side(ping):
    return [[side] for side in zip(ping.ping_chan_headers, ping.data, strict=True)]


def unnumbered_and_without_range(ping):
    for channel in ping.ping_chan_headers:
        channel.ChannelNumber = channel.SlantRange = 0


def the_ships_position_and_a_layback(ping):
    place = ping.SensorXcoordinate, ping.SensorYcoordinate
    ping.ShipXcoordinate, ping.ShipYcoordinate, _ = Geod(ellps="WGS84").fwd(*place, ping.SensorHeading, 2)
    ping.SensorXcoordinate, ping.SensorYcoordinate, ping.Layback = 0, 0, 2


@pytest.mark.parametrize(
    "change", [port_near_to_far, a_packet_for_each_side, unnumbered_and_without_range, the_ships_position_and_a_layback]
)
def test_other_programs_habits_give_the_same_pings(change, path, pings):
    assert_same(list(XtfReader(rewritten(path, change_ping=change))), pings)


def test_port_is_turned_the_right_way_when_it_is_alone_and_the_file_starts_on_deck(path, pings):
    def change(ping):
        on_deck = np.random.default_rng(ping.PingNumber).integers(50, size=1024).astype("u2")
        return [[(ping.ping_chan_headers[0], on_deck if ping.PingNumber < 20 else ping.data[0][::-1])]]

    last = list(XtfReader(rewritten(path, change_ping=change)))[-1]
    assert last.amplitudes == pytest.approx(pings[-1].amplitudes * [[1], [0]], abs=1e-4)


def test_a_layback_is_not_applied_twice_and_follows_the_course_without_a_heading(tmp_path):
    pings = flown(write_world(tmp_path, BED), (0, 0, 14, 0))
    path = write_xtf(tmp_path / "ours.xtf", pings)

    def ship_ahead(ping):
        place = ping.SensorXcoordinate, ping.SensorYcoordinate
        ping.ShipXcoordinate, ping.ShipYcoordinate, _ = Geod(ellps="WGS84").fwd(*place, 90, 30)
        ping.Layback = 30

    def ship_alone(ping):
        ship_ahead(ping)
        ping.SensorXcoordinate = ping.SensorYcoordinate = ping.SensorHeading = ping.ShipGyro = 0

    for change in (ship_ahead, ship_alone):
        assert list(XtfReader(rewritten(path, change_ping=change)))[-1][4:6] == pytest.approx(pings[-1][4:6], abs=1e-5)


def test_float_samples_on_a_grid_in_two_frequencies(path, pings):
    to_grid = Transformer.from_crs(4326, 32632, always_xy=True)

    def change_header(header):
        header.NavUnits, header.NumberOfSonarChannels = 0, 4
        for number in range(4):
            info = header.ChanInfo[number]
            info.TypeOfChannel, info.Frequency = 1 + number % 2, (100, 450)[number // 2]
            info.BytesPerSample, info.SampleFormat = 4, 5

    def change_ping(ping):
        ping.SensorXcoordinate, ping.SensorYcoordinate = to_grid.transform(
            ping.SensorXcoordinate, ping.SensorYcoordinate
        )
        channels = [pyxtf.XTFPingChanHeader.from_buffer_copy(ping.ping_chan_headers[0]) for _ in range(4)]
        for number, channel in enumerate(channels):
            channel.ChannelNumber = number
        return [[(one, ping.data[at % 2].astype("f4") * (at // 2)) for at, one in enumerate(channels)]]

    other = rewritten(path, change_header, change_ping)
    assert_same(list(XtfReader(other, "EPSG:32632", 450)), pings)
    assert math.isnan(next(iter(XtfReader(other))).latitude_deg)
    with pytest.raises(Refusal, match="100 or 450"):
        XtfReader(other, frequency_khz=900)


@pytest.mark.parametrize("extra", [1, 10, 200, 300, PACKET - 1])
def test_a_file_cut_short_gives_its_whole_pings_and_says_what_was_lost(extra, path, pings):
    path.write_bytes(path.read_bytes()[: 1024 + 20 * PACKET + extra])
    assert_same(list(reader := XtfReader(path)), pings[:20])
    assert f"cut short: its 20 intact pings were used, and {extra} bytes (about 1 ping)" in reader.loss()


@pytest.mark.parametrize(("first", "count", "junk"), [(0, 100, 100), (1000, 500, 0), (3000, 2000, 2000), (10, 4, 4)])
def test_reading_goes_on_after_damage(first, count, junk, path, pings):
    data, at = path.read_bytes(), 1024 + 10 * PACKET + first
    path.write_bytes(data[:at] + b"\xff" * junk + data[at + count :])
    read = list(reader := XtfReader(path))
    assert_same(read[:10] + read[-28:], pings[:10] + pings[-28:])
    assert len(read) == len(pings) - 1
    assert "is damaged" in reader.loss()


def test_random_damage_is_read_or_refused(path):
    rng, clean = np.random.default_rng(0), np.frombuffer(path.read_bytes(), np.uint8)
    counts = []
    for _ in range(40):
        data = clean.copy()
        data[1024 + PACKET * rng.integers(40, size=30) + rng.integers(320, size=30)] = rng.integers(256, size=30)
        path.write_bytes(data.tobytes())
        counts.append(len(list(XtfReader(path))))
    assert min(counts) > 25


@pytest.mark.parametrize(("data", "named"), [(b"", "not an XTF"), (b"a,b\n" * 900, "not an XTF"), (None, "no whole")])
def test_what_is_no_survey_is_refused(data, named, path):
    path.write_bytes(path.read_bytes()[:1500] if data is None else data)
    with pytest.raises(Refusal, match=named):
        XtfReader(path)


def test_the_real_file_has_its_range_sides_and_positions(data):
    pings = list(XtfReader(data / "sonar/wreck-pass.xtf"))
    assert (len(pings), pings[0].range_m) == (461, pytest.approx(29.98, abs=0.01))
    assert math.isnan(pings[0].latitude_deg)
    assert (pings[100].latitude_deg, pings[100].longitude_deg) == pytest.approx((48.4455, -68.8280), abs=1e-4)
    assert (pings[100].amplitudes[:, 50:250].mean(1) < 0.1 * pings[100].amplitudes[:, 500:].mean(1)).all()
