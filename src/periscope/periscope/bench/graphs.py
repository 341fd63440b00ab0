"""The running nodes, through their topics and the console."""

import json
import statistics
import time
from collections.abc import Iterator

from periscope.bench.consoles import Watched, watching
from periscope.bench.figures import Figure
from periscope.bench.inputs import Inputs
from periscope.errors import Refusal

_SIMULATED_S, _LEAST_SCANS = 20, 30


def _await_end(run: Watched) -> None:
    status = run.process.wait()
    run.close()
    if status or len(run.scans()) <= _LEAST_SCANS:
        raise Refusal(f"A run that was being timed failed: {b''.join(run.log[-1:]).decode().strip()}")


def topics(inputs: Inputs) -> Iterator[Figure]:
    """Each picture of a replay waits for the contacts of the one before."""
    for scene, clients in (("empty", 1), ("busy", 10)):
        with watching("replay", inputs.bag(scene), "--rate", 20, "--every-frame", clients=clients) as run:
            _await_end(run)
        # The first picture waits for the network to be compiled.
        scans, work = [*{one.fields["time_s"]: one for one in reversed(run.scans())}.values()], f"{scene.title()} sea"
        rate = (len(scans) - 2) / (scans[0].at_s - scans[-2].at_s)
        yield Figure(f"{work}: `replay --every-frame`", rate, "frames/s")
        yield Figure(f"{work}: picture to contacts, at the console", 1000 * statistics.median(run.ages_s()), "ms")
        share = 100 * min(min(run.pictures) / len(scans), 1)
        yield Figure(f"{work}: pictures that reached the console's slowest client, of {clients}", share, "%")


def sim(inputs: Inputs) -> Iterator[Figure]:
    report, megabytes = inputs.folder / "report.json", 0.0
    with watching("sim", "--duration", _SIMULATED_S, "--report", report) as run:
        while run.process.poll() is None and not megabytes:
            time.sleep(0.5)
            if len(run.scans()) >= _LEAST_SCANS:
                # A library's pages are counted once, shared out among the nodes that use them.
                nodes = [one for name, one in run.nodes().items() if name != "scorer"]
                megabytes = sum(one.memory_full_info().pss for one in nodes) / 1e6
        _await_end(run)
    scores = json.loads(report.read_text())
    tracking = [one for one in run.scans() if any(seen["status"] == "tracking" for seen in one.fields["contacts"])]
    if not tracking or not megabytes:
        raise Refusal("The simulation gave no contact, or too few pictures, to be timed; try it with `periscope sim`.")
    yield Figure("With sonar and console", scores["frame_rate_hz"], "frames/s", headline="frame_rate_hz")
    yield Figure("Simulated time for each second", scores["real_time_factor"], "s", headline="real_time_factor")
    yield Figure("From the command to the first contact", tracking[0].at_s, "s", headline="first_contact_s")
    yield Figure("The nodes' memory", megabytes, "MB", headline="nodes_mb")
