"""A small good input of each kind."""

import functools
import io
import tempfile
from pathlib import Path

import numpy as np
import zstandard
from mcap.reader import make_reader
from mcap.writer import Writer
from pyais import encode_dict
from scipy.spatial.transform import Rotation

import field
from periscope.sonar.pings import Ping
from seabed import write_xtf
from support import sea_and_sky, sentence

OBSERVATIONS = (
    "time_s,own_east_m,own_north_m,bearing_deg,bearing_sigma_deg,range_m,range_sigma_m,bearing_reference,label,score,"
    "width_deg,top_deg,bottom_deg,height_sigma_deg,bottom_sigma_deg,eye_m,level_sigma_deg,layback_m,probe_heading_deg,"
    "own_heading_deg,own_speed_kn,own_course_deg,range_bias\n"
) + "".join(
    f"{at},{at * 2.5},7.5,{bearing},0.1,{seen},true,ferry,0.9,{outline},2.5,0.1,30,90,90,5,90,0.1\n"
    for at in range(4)
    for bearing, seen, outline in ((40.5, "900,20", ",,,,"), (200.5, ",", "3.5,1.2,-0.1,0.05,0.05"))
)
CATALOGUE = """label,height_m,height_spread_pct,length_m,length_spread_pct,beam_m,mast_aft_pct,top_speed_kn
ferry,22.5,5,120,10,20,10,25
pilot_boat,6,10,15,10,4.5,0,28
"""
TARGETS = "x1,y1,x2,y2,range_m,height_m,bearing_deg\n" + "".join(
    f"{x - 9},{360 - 2000 / far:.2f},{x + 9},{360 + 2000 / far:.2f},{far},4,{bearing}\n"
    for x, far, bearing in ((200, 50, -23.7), (640, 100, 0), (1000, 200, 19.8), (400, 400, -13.5))
)
TRACKS = (
    "time,lat,lon,heading\n" + "".join(f"2026-05-14T09:30:0{at}Z,50.000{at},-4.305,10.5\n" for at in range(4)),
    "Date;UTC;Latitude;Longitude\n" + "".join(f"14/05/2026;0930{at}0;50°1,{at}'N;4°18'3\"W\n" for at in range(4)),
    "epoch_s,lat,N/S,lon,E/W\n" + "".join(f"{field.EPOCH_S + at},50.000{at},N,4.305,W\n" for at in range(4)),
)
GPX = '<?xml version="1.0" encoding="UTF-8"?>\n<gpx xmlns="urn:gpx"><trk><trkseg>\n{}</trkseg></trk></gpx>'.format(
    "".join(
        f'<trkpt lat="50.000{at}" lon="-4.305"><time>2026-05-14T09:30:0{at}Z</time>'
        "<extensions><heading>10.5</heading></extensions></trkpt>\n"
        for at in range(4)
    )
)
_SHIP = {"mmsi": 235000001, "lat": 50.01, "lon": -4.0, "speed": 12, "course": 90, "heading": 91}
NMEA = "\n".join(
    [
        sentence("GPZDA,092959.00,14,05,2026,00,00"),
        sentence("GPRMC,093000.00,A,5000.000,N,00400.000,W,5.0,10.0,140526,2.5,W,A"),
        *map(sentence, ("HEHDT,10.5,T", "HCHDG,12.0,1.0,E,2.5,W", "HCHDM,12.0,M", "HETHS,10.5,A")),
        *encode_dict({"type": 5, "mmsi": 235000001, "shipname": "ANNA", "to_bow": 90}, sentence_type="VDM", seq_id=1),
        *(encode_dict(_SHIP | {"type": kind}, sentence_type="VDM")[0] for kind in (1, 18, 19, 21, 24)),
        *encode_dict(_SHIP | {"type": 1}, sentence_type="VDO"),
        sentence("GPGGA,093001.00,5000.001,N,00400.000,W,1,08,1.0,5.0,M,50.0,M,,"),
        sentence("GPGLL,5000.002,N,00400.000,W,093002.00,A,A"),
    ]
)
PARAMETERS = """/**:
  ros__parameters: {eye_m: 2.5, fixed_mount: true, mount_yaw_deg: 10, level_sigma_deg: 0.2, box_sigma_pct: 2.5}
contact_estimator:
  ros__parameters:
    cpa_limit_m: 500.0
    tcpa_limit_s: 600
    go_deep_s: 60
    sure_range_m: 3000
    own_length_m: 20
    own_beam_m: 5
    steady_deg_per_min: 1
player:
  ros__parameters: {start: 2026-05-14T09:30:00Z, heading: compass, nav_offset_s: 1.5, nav: track.csv}
"""
WORLD = """<?xml version="1.0" encoding="UTF-8"?>
<sdf version="1.9"><world name="w"><!-- a -- comment -->
<spherical_coordinates><latitude_deg>60</latitude_deg><longitude_deg>11.9</longitude_deg></spherical_coordinates>
<frame name="site"><pose degrees="true">1 2 3 0 0 90</pose></frame>
<include><uri>model://rock</uri><name>first</name><pose relative_to="site">5 0 -9 0 0 1</pose></include>
<model name="reef"><pose relative_to="first::base" rotation_format="quat_xyzw">0 0 1 0 0 0 1</pose>
<include merge="true"><uri>rock/model.sdf</uri><placement_frame>base</placement_frame></include>
<link name="bed"><visual name="a"><geometry><plane><size>90 90</size><normal>0 0 1</normal></plane></geometry></visual>
<visual name="b"><geometry><cone><radius>1</radius><length>2</length></cone></geometry></visual></link>
</model></world></sdf>"""
ROCK = """<sdf version="1.9"><model name="rock"><frame name="top" attached_to="base"/>
<link name="base"><pose>0 0 1 0 0 0</pose>
<visual name="v"><geometry><box><size>1 2 3</size></box></geometry></visual></link>
</model></sdf>"""
COMMANDS = (
    '{"type": "order", "id": 3, "label": "ferry", "height_m": 28.5, "acknowledge": true}',
    '{"type": "playback", "action": "seek", "position_s": 12.5}',
)


@functools.cache
def messages():
    """Each as `field.write_bag` takes it, but as a list."""
    turn, found = Rotation.from_euler("z", 0.3), []
    lens = {"width": 64, "height": 32, "k": [50.0, 0, 32.0, 0, 50.0, 16.0, 0, 0, 1], "d": [0.1, 0.0, 0.0, 0.0, 0.0]}
    ship = {
        "mmsi": 2,
        "latitude_deg": 50.01,
        "longitude_deg": -4.0,
        "speed_kn": 5.0,
        "course_deg": 9.0,
        "length_m": 9.0,
    }
    moving = {
        "pose": {"pose": {"position": {"x": 1.0, "y": 2.0}, "orientation": field.quaternion(turn)}},
        "twist": {"twist": {"linear": {"x": 2.0}}},
    }
    for at in field.EPOCH_S + np.arange(3) / 2:
        stamped = {"header": field.header(at, "map")}
        found += [
            field.jpeg(at, sea_and_sky(64)),
            field.imu(at, turn),
            field.fix(at, 50.0, -4.0),
            (at, "/cam/camera_info", "sensor_msgs/CameraInfo", stamped | lens | {"distortion_model": "plumb_bob"}),
            (at, "/odom", "nav_msgs/Odometry", stamped | moving),
            (at, "/heading", "std_msgs/Float64", {"data": 45.0}),
            (at, "/ais", "periscope_msgs/AisTarget", stamped | ship),
        ]
    found.append(field.static(field.EPOCH_S, ("base_link", "cam", turn), ("base_link", "imu", turn)))
    return [list(one) for one in found]


@functools.cache
def bag(name, storage="mcap", compression=None):
    """Its files, by name."""
    with tempfile.TemporaryDirectory() as folder:
        field.write_bag(Path(folder, name), messages(), storage, compression)
        return {path.name: path.read_bytes() for path in sorted(Path(folder).rglob("*")) if path.is_file()}


@functools.cache
def mcap_files():
    """As rosbags writes it, as Foxglove does with chunks and without, and compressed whole."""
    files = [plain := bag("day")["day.mcap"]]
    for chunked in (True, False):
        (writer := Writer(out := io.BytesIO(), 2000, use_chunking=chunked, enable_crcs=False)).start()
        channels = {}
        for schema, channel, message in make_reader(io.BytesIO(plain)).iter_messages():
            if channel.topic not in channels:
                kind = writer.register_schema(schema.name, schema.encoding, schema.data)
                channels[channel.topic] = writer.register_channel(channel.topic, "cdr", kind)
            writer.add_message(channels[channel.topic], message.log_time, message.data, message.log_time)
        writer.finish()
        files.append(out.getvalue())
    return [*(("day.mcap", one) for one in files), ("day.mcap.zstd", zstandard.compress(plain))]


@functools.cache
def xtf():
    echoes = np.random.default_rng(0).rayleigh(0.02, (12, 2, 64)).astype(np.float32) * (np.arange(64) > 9)
    pings = [
        Ping(1.6e9 + at / 10, one, 50.0, 450.0, 11.9, 60 + at * 2e-6, 0.1, 0.0, 0.0, 20.0, 8.0, 2.0)
        for at, one in enumerate(echoes)
    ]
    with tempfile.TemporaryDirectory() as folder:
        return write_xtf(Path(folder, "line.xtf"), pings, samples=64).read_bytes()
