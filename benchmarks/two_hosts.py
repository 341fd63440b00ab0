"""The camera on one host and the lookout on another, over a wire that loses packets. It needs root. Prints a table.

./run exec python benchmarks/two_hosts.py VIDEO [SECONDS [LOSS_PCT…]]
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from rosbags.highlevel import AnyReader

from periscope import processes
from periscope.recordings.messages import seconds

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
from hosts import two_hosts

_START_UP_S = 12


def measure(video: str, length_s: float, loss: float) -> str:
    live = [sys.executable, "-m", "periscope", "live", "--lan"]
    with tempfile.TemporaryDirectory() as folder, two_hosts(loss) as wire:
        commands = wire.on(0, *live, video, "--part", "camera"), wire.on(1, *live, "--part", "lookout", "--record", "b")
        runs = [processes.start(command, cwd=folder) for command in commands]
        time.sleep(_START_UP_S + length_s)
        ended_s = time.time()
        processes.stop(runs, 15)
        with AnyReader([Path(folder, "b")]) as bag:
            stored = bag.messages([one for one in bag.connections if one.topic == "/contacts"])
            scans = [(ns * 1e-9, bag.deserialize(data, one.msgtype)) for one, ns, data in stored]
    seen = [(at_s, scan) for at_s, scan in scans if 0 < ended_s - at_s < length_s]
    ages = [at_s - seconds(scan) for at_s, scan in seen if not scan.blind] or [np.nan]
    figures = (len(ages) / length_s, *np.percentile(ages, [50, 100]), sum(bool(scan.blind) for _, scan in seen))
    return ", ".join(f"{one:.3g}" for one in (100 * loss, *figures))


def main(video: str, length_s: str = "30", *losses: str) -> None:
    print("Loss in %, scans a second, median age in s, greatest age, blind scans")
    for loss in losses or ("0", "1", "5", "10"):
        print(measure(str(Path(video).resolve()), float(length_s), float(loss) / 100), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
