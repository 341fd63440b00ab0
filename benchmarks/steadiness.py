"""The full simulation for a long time, or with each node killed in turn, as a client of its console sees it.

./run exec python benchmarks/steadiness.py soak [MINUTES]
./run exec python benchmarks/steadiness.py kills
"""

import sys
import tempfile
import time

import numpy as np

from periscope.bench.consoles import Watched, watching

_STEP_S = 300


def wait_for(condition, patience_s: float = 60) -> None:
    deadline = time.monotonic() + patience_s
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.1)


def megabytes(run: Watched) -> dict[str, float]:
    nodes = run.nodes()
    return {name: one.memory_full_info().pss / 1e6 for name, one in nodes.items()} | {
        "gazebo": nodes["sim_bridge"].children()[0].memory_full_info().pss / 1e6
    }


def soak(minutes: str = "60") -> None:
    with watching("sim", "--no-antialiasing") as run:
        wait_for(run.scans)
        print("Minute, scans a second, blind scans, age in s: median, 99th percentile, greatest; MB:", *megabytes(run))
        for _ in range(round(60 * float(minutes) / _STEP_S)):
            run.heard.clear()
            time.sleep(_STEP_S)
            seen, ages = len(run.scans()), np.percentile(run.ages_s(), [50, 99, 100])
            figures = (run.now_s // 60, seen / _STEP_S, len(run.of_type("scan")) - seen, *ages)
            print(*(f"{one:.3g}" for one in figures), *map(round, megabytes(run).values()), sep=", ", flush=True)
    print(b"".join(run.log).decode())


def kill(run: Watched, node: str) -> None:
    killed_s = run.now_s
    run.nodes()[node].kill()

    def told() -> list:
        heard = run.of_type("gaps", killed_s)
        return [(one.at_s, gap) for one in heard for gap in one.fields["gaps"] if gap.startswith(f"{node} was down")]

    wait_for(told)
    back_s, gap = told()[0]
    wait_for(lambda: run.scans(back_s) and run.of_type("waterfall", back_s))
    blind_s = np.diff([killed_s, *(one.at_s for one in run.scans(killed_s))]).max()
    print(f"{node}, {back_s - killed_s:.1f}, {blind_s:.1f}, {gap}", flush=True)


def kills() -> None:
    with tempfile.TemporaryDirectory() as folder:
        results = {"record": "bag", "report": "r.json", "capture": "saved", "xtf-out": "s.xtf", "nmea-out": "p.nmea"}
        with watching(
            "sim", "--no-antialiasing", *(f"--{option}={folder}/{name}" for option, name in results.items())
        ) as run:
            wait_for(lambda: len(run.scans()) > 20)
            print("Node, seconds until the console says that it is back, longest wait for contacts, what it says")
            for node in run.nodes():
                kill(run, node)
        print(b"".join(run.log).decode())


if __name__ == "__main__":
    {"soak": soak, "kills": kills}[sys.argv[1]](*sys.argv[2:])
