import shutil

import pytest

from field import SHIPS, day_at_sea, opened, write_bag, write_video
from periscope.nodes import topics
from periscope.recordings.bags.files import Bag
from support import free_port

pytestmark = [pytest.mark.system, pytest.mark.skipif(not shutil.which("ros2"), reason="ros2 launch is not installed")]


def launch(start, name, *arguments):
    return start("ros2", "launch", "periscope", f"{name}.launch.py", *arguments)


def test_full_gives_contacts_and_ends_on_one_ctrl_c(start, ear, tmp_path):
    run = launch(
        start, "full", "world:=coast", "seed:=2", "gui:=true", f"port:={free_port()}", f"record:={tmp_path}/bag"
    )
    ear.until_tracking()
    run.press_ctrl_c()
    assert run.finish(20) == 0
    assert "ERROR" not in run.output
    assert (tmp_path / "bag/metadata.yaml").is_file()


def test_sim_and_lookout_work_together(start, ear):
    runs = [launch(start, "sim"), launch(start, "lookout", "use_sim_time:=true", "xr:=false")]
    ear.until_tracking()
    for run in runs:
        run.press_ctrl_c()
        assert run.finish(20) == 0


def test_sonar_pings_and_ends_by_itself(start, ear):
    ear.listen(topics.PORT)
    run = launch(start, "sonar", "world:=wreck_survey", "duration:=8", "xr:=false")
    ear.until(lambda: len(ear.heard[topics.PORT]) > 10)
    assert run.finish() == 0


def test_a_killed_node_comes_back(start, ear):
    ear.listen(topics.PORT)
    run = launch(start, "sonar", "xr:=false")
    ear.until(lambda: ear.heard[topics.PORT])
    (killed := run.find("periscope/sidescan")).kill()
    ear.until(lambda: "is being started again" in run.output)
    heard = len(ear.heard[topics.PORT])
    ear.until(lambda: len(ear.heard[topics.PORT]) > heard + 20)
    assert run.find("periscope/sidescan").pid != killed.pid
    run.press_ctrl_c()
    assert run.finish(20) == 0


def test_sigterm_leaves_no_node_running(start, ear):
    ear.listen(topics.CLOCK)
    run = launch(start, "sonar", "xr:=false")
    ear.until(lambda: ear.heard[topics.CLOCK])
    run.process.terminate()
    ear.until(lambda: not run.processes(), timeout=20)


def test_replay_plays_a_bag_and_ends_and_live_plays_a_file(start, ear, tmp_path):
    bag = write_bag(tmp_path / "day", day_at_sea())
    ear.listen(topics.CONTACTS)
    window = ("rate:=2", "from_s:=0.5", "every_frame:=true")
    run = launch(start, "replay", f"bag:={bag}", *window, "xr:=false", f"record:={tmp_path}/again")
    ear.until(lambda: run.process.poll() is not None)
    assert (run.finish(), "ERROR" in run.output) == (0, False)
    scans = [scan for *_, scan in Bag(tmp_path / "again").read(["/contacts"])]
    assert sum(not scan.blind for scan in scans) == opened(tmp_path / "again").count == 10
    ear.heard.clear()
    run = launch(
        start, "live", f"source:={write_video(tmp_path / 'day.mp4', [SHIPS, SHIPS[:, ::-1].copy()])}", "xr:=false"
    )
    ear.until_tracking()
    run.press_ctrl_c()
    assert run.finish(20) == 0


def test_replay_without_a_bag_keeps_to_its_own_namespace(start, ear):
    ear.listen(ours := topics.Topic("/replay/contacts", topics.CONTACTS.type))
    launch(start, "replay", "xr:=false")
    ear.until(lambda: ear.heard[ours])
    assert ear.heard[ours][0].blind


def test_wake_gives_thermal_pictures_and_ends_by_itself(start, ear):
    ear.listen(topics.WAKES_ANNOTATED)
    run = launch(start, "wake", "duration:=3", "light:=day", "xr:=false")
    ear.until(lambda: ear.heard[topics.WAKES_ANNOTATED])
    assert run.finish() == 0


def test_a_missing_world_fails_the_launch(start):
    run = launch(start, "full", "world:=atlantis")
    assert run.finish(30) != 0
    assert "There is no world 'atlantis'" in run.output
