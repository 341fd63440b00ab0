import contextlib
import sqlite3

import pytest

from fuzzing import samples
from periscope.camera.codec import write_png
from periscope.recordings.inspection import inspect
from periscope.recordings.settings import RecordingSettings
from periscope.wakes.reading import open_sequence, pictures
from support import sea_and_sky


def test_every_reader_waits_as_long_for_a_whole_frame(tmp_path):
    for at in range(999):
        (tmp_path / f"{at}.png").touch()
    write_png(tmp_path / "999.png", sea_and_sky(64)[..., 0])
    assert inspect(tmp_path, RecordingSettings()).facts["picture"] == "64x32"
    assert [one.seen is not None for one in pictures(open_sequence(tmp_path, None, None))] == [False] * 999 + [True]


def changed(folder, statement):
    (path := folder / "day.db3").write_bytes(samples.bag("day", "sqlite3")["day.db3"])
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)
    return inspect(path, RecordingSettings())


@pytest.mark.parametrize(
    ("usual", "other", "topic"),
    [
        ("Quaternion orientation", "Quaternion attitude", "/xsens/data"),
        ("float64 latitude", "string latitude", "/gnss"),
    ],
)
def test_a_type_that_only_shares_a_name_with_the_usual_one_is_not_used(tmp_path, usual, other, topic):
    text = "encoded_message_definition"
    found = changed(tmp_path, f"UPDATE message_definitions SET {text} = replace({text}, '{usual}', '{other}')")
    assert any(note.startswith(f"{topic} is not used: its type") for note in found.notes)
    roles = {row["topic"]: row["role"] for row in found.topics}
    assert (roles[topic], roles["/cam/image/compressed"]) == ("", "pictures")


@pytest.mark.parametrize("time", ["'noon'", "1.5", "-1"])
def test_a_time_that_is_none_is_damage(tmp_path, time):
    found = changed(tmp_path, f"UPDATE messages SET timestamp = {time} WHERE id = 2")
    assert (len(found.damage), found.facts["duration_s"]) == (1, 1.0)
