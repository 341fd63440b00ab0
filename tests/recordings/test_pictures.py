"""Encodings, codecs and projections all give the same picture of the world."""

import struct
import zlib
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest

from field import (
    BEARINGS,
    EPOCH_S,
    SHIPS,
    bearing_errors,
    fisheyes,
    header,
    jpeg,
    lines,
    observed,
    opened,
    packets,
    process,
    reprojected,
    rows,
    write_bag,
    write_video,
)
from periscope.camera.codec import decode
from periscope.camera.encodings import decode_compressed, decode_raw
from periscope.errors import Refusal
from periscope.recordings.messages import calibration_of

SMOOTH = cv2.GaussianBlur(cv2.resize(SHIPS, (96, 48), interpolation=cv2.INTER_AREA), (0, 0), 3)
GREY = cv2.cvtColor(SMOOTH, cv2.COLOR_BGR2GRAY)


def mosaic(pattern):
    channels = np.tile(np.reshape(["bgr".index(colour) for colour in pattern], (2, 2)), (24, 48))
    return np.take_along_axis(SMOOTH, channels[..., None], 2)[..., 0]


def by_ffmpeg(layout):
    frame = av.VideoFrame.from_ndarray(SMOOTH, "bgr24").reformat(format=layout)
    rows = [np.frombuffer(plane, np.uint8).reshape(plane.height, -1) for plane in frame.planes]
    return np.vstack([one[:, : 96 * (1 if layout.startswith("nv") else 2)] for one in rows])


RAW = {
    "bgr8": SMOOTH, "rgb8": SMOOTH[..., ::-1], "bgra8": np.dstack([SMOOTH, GREY]), "8UC3": SMOOTH, "mono8": GREY,
    "mono16": GREY.astype("<u2") * 257, "16UC1": GREY.astype(">u2") * 16,
    "rgb16": SMOOTH[..., ::-1].astype("<u2") * 257,
    **{f"bayer_{pattern}8": mosaic(pattern) for pattern in ("rggb", "bggr", "gbrg", "grbg")},
    "bayer_rggb16": mosaic("rggb").astype("<u2") * 257,
    "yuv422": by_ffmpeg("uyvy422"), "yuv422_yuy2": by_ffmpeg("yuyv422"), "nv21": by_ffmpeg("nv21"),
}  # fmt: skip


@pytest.mark.parametrize("encoding", RAW)
def test_each_raw_encoding_with_padded_rows_gives_the_picture(encoding):
    samples = RAW[encoding]
    data = np.pad(np.frombuffer(samples.tobytes(), np.uint8).reshape(len(samples), -1), ((0, 0), (0, 7)))
    fields = {"width": 96, "height": 48, "step": data.shape[1], "is_bigendian": samples.dtype.byteorder == ">"}
    picture = decode_raw(SimpleNamespace(encoding=encoding, data=data.tobytes(), **fields), "camera")
    expected = np.dstack([GREY] * 3) if "mono" in encoding or encoding == "16UC1" else SMOOTH
    assert cv2.absdiff(picture, expected).mean() < 1.5


def test_a_compressed_mosaic_is_coloured():
    message = SimpleNamespace(format="bayer_grbg8; png compressed ", data=cv2.imencode(".png", mosaic("grbg"))[1])
    assert cv2.absdiff(decode_compressed(message, "camera"), SMOOTH).mean() < 1.5


def test_a_frame_past_the_limit_is_refused_from_its_header(monkeypatch):
    monkeypatch.setattr(cv2, "imdecode", None)
    png = cv2.imencode(".png", GREY)[1].tobytes()
    chunk = b"IHDR" + struct.pack(">II", 30_000, 15_000) + png[24:29]
    with pytest.raises(Refusal, match="30000x15000, past the limit"):
        decode(png[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:], "huge.png")
    with pytest.raises(Refusal, match="past the limit"):
        decode_raw(SimpleNamespace(encoding="mono8", width=30_000, height=15_000), "camera")


@pytest.mark.parametrize(
    ("codec", "kind", "field", "said", "options"),
    [
        ("libx264", "sensor_msgs/CompressedImage", "format", "h264", {}),
        ("libx264", "sensor_msgs/CompressedImage", "format", "H.264", {"bf": "2"}),
        ("libx265", "sensor_msgs/CompressedImage", "format", "h265", {}),
        ("libx264", "ffmpeg_image_transport_msgs/FFMPEGPacket", "encoding", "libx264", {}),
        ("libx265", "ffmpeg_image_transport_msgs/FFMPEGPacket", "encoding", "hevc;yuv420p;bgr8;bgr8", {}),
    ],
)
def test_video_packets_that_start_between_keyframes_are_decoded_from_the_next(
    codec, kind, field, said, options, tmp_path
):
    sent = packets([np.full((64, 128, 3), 20 + 15 * index, np.uint8) for index in range(12)], codec, **options)
    messages = [
        (EPOCH_S + index, "/cam/video", kind, {"header": header(EPOCH_S + one.pts), field: said, "data": bytes(one)})
        for index, one in enumerate(sent)
    ]
    recording = opened(write_bag(tmp_path / "day", messages[2:]))
    found = [(frame.time_s - EPOCH_S, round((frame.decode().mean() - 20) / 15)) for frame in recording.frames()]
    assert found == [(index, index) for index in range(4, 12)]
    assert "2 packets on /cam/video precede a keyframe" in recording.notes[0]
    assert [frame.time_s - EPOCH_S for frame in recording.frames(7)] == [9, 10, 11] or options


def test_a_change_of_size_mid_stream_keeps_the_contacts(tmp_path):
    larger = cv2.resize(SHIPS, (2560, 1280), interpolation=cv2.INTER_CUBIC)
    process(
        write_bag(tmp_path / "day", [jpeg(1 + at / 4, larger if at > 4 else SHIPS) for at in range(8)]),
        tmp_path / "out",
    )
    table = [row for row in rows(tmp_path / "out/contacts.csv") if row["status"] == "tracking"]
    assert {row["id"] for row in table if row["time_s"] == "2.0"} == {
        row["id"] for row in table if row["time_s"] == "2.75"
    }
    assert max(bearing_errors(observed(tmp_path / "out"), BEARINGS)) < 0.4


def test_dual_fisheye_is_never_taken_for_a_panorama_and_is_stitched_when_its_lenses_are_known(tmp_path):
    cv2.imwrite(str(path := tmp_path / "both.png"), np.hstack(fisheyes(200)))
    for options in ({}, {"projection": "equirectangular"}, {"fov_deg": 90}):
        with pytest.raises(Refusal, match="two fisheye circles; give --projection dual-fisheye"):
            process(path, tmp_path / "out", **options)
    process(path, tmp_path / "out", projection="dual_fisheye", fov_deg=200)
    assert max(bearing_errors(observed(tmp_path / "out"), BEARINGS)) < 0.6


def test_a_gopro_fusions_two_cards_are_joined_and_two_tracks_are_converted_or_refused(tmp_path):
    for picture, name in zip(fisheyes(), ("100GFRNT/GPFR0007.MP4", "100GBACK/GPBK0007.MP4"), strict=True):
        (tmp_path / name).parent.mkdir()
        write_video(tmp_path / name, [picture] * 2)
    process(tmp_path / "100GBACK/GPBK0007.MP4", tmp_path / "pair")
    process(write_video(tmp_path / "two.mp4", *([one] for one in fisheyes())), tmp_path / "tracks", fov_deg=190)
    assert (
        max(
            bearing_errors(observed(tmp_path / "pair"), BEARINGS)
            + bearing_errors(observed(tmp_path / "tracks"), BEARINGS)
        )
        < 0.6
    )
    with pytest.raises(Refusal, match="--back"):
        process((tmp_path / "100GFRNT/GPFR0007.MP4").rename(tmp_path / "alone.mp4"), tmp_path / "out")
    with pytest.raises(Refusal, match="export it as equirectangular"):
        opened(write_video(tmp_path / "max.mp4", *[[SMOOTH]] * 2).rename(tmp_path / "GS010001.360"))


MATRIX = np.array([[330.0, 0, 335], [0, 325, 170], [0, 0, 1]])


def camera_info(model, distortion):
    return {"width": 640, "height": 360, "distortion_model": model, "d": distortion, "k": MATRIX.ravel()}


@pytest.mark.parametrize(
    ("model", "distortion"), [("plumb_bob", [-0.25, 0.06, 0.002, -0.003, 0]), ("equidistant", [0.03, -0.01, 0.002, 0])]
)
def test_a_calibrated_lens_agrees_with_opencv(model, distortion):
    roi = SimpleNamespace(width=0, height=0, x_offset=0, y_offset=0)
    lens = calibration_of(SimpleNamespace(roi=roi, **camera_info(model, distortion)))
    optical = np.c_[np.random.default_rng(0).uniform(-1, 1, (200, 2)) * (0.9, 0.5), np.ones(200)]
    project = (cv2.fisheye if model == "equidistant" else cv2).projectPoints
    x, y = project(optical[:, None], np.zeros(3), np.zeros(3), MATRIX, np.array(distortion))[0][:, 0].T + 0.5
    rays = optical[:, [2, 0, 1]] * (1, -1, -1) / np.linalg.norm(optical, axis=1, keepdims=True)
    assert np.allclose(lens.pixels(rays), (x, y), atol=0.01)
    assert np.allclose(lens.directions(x, y), rays, atol=1e-4)
    assert abs(lens.pixels(np.array([[-1.0, 0.1, 0]]))[0][0]) > 640


def test_camera_info_takes_the_distortion_out_of_bearings_and_the_unseen_sector_is_stated(tmp_path):
    distortion, wide = [-0.25, 0.06, 0, 0, 0], reprojected(SHIPS, "output=flat:h_fov=120:v_fov=120:w=1200:h=1200")
    pixels = np.mgrid[:360, :640][::-1].reshape(2, -1).T.astype(np.float32)
    undistorted = cv2.undistortImagePoints(pixels, MATRIX, np.array(distortion), None, (3, 50, 1e-9))
    flat = (undistorted.reshape(360, 640, 2) - MATRIX[:2, 2]) / MATRIX.diagonal()[:2]
    picture = cv2.remap(wide, (flat * 600 / np.tan(np.radians(60)) + 599.5).astype(np.float32), None, cv2.INTER_CUBIC)
    info = (1, "/cam/camera_info", "sensor_msgs/CameraInfo", camera_info("plumb_bob", distortion))
    process(
        write_bag(
            tmp_path / "day.bag", [info, jpeg(1, cv2.resize(picture, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC))]
        ),
        tmp_path / "out",
    )
    assert max(bearing_errors(observed(tmp_path / "out"), BEARINGS[:2])) < 0.5
    assert lines(tmp_path / "out")[0]["width"] == 1280
    assert 245 < float(rows(tmp_path / "out/watch.csv")[0]["masked_width_deg"]) < 260
