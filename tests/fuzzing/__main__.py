"""Prints, for each target, how many cases gave a result, how many were refused, and the first of each kind of fault."""

import argparse
import json
import random
import shutil
import tempfile
import traceback
from pathlib import Path

from capped import Hang, cap, trial
from fuzzing.targets import TARGETS
from periscope.errors import Refusal, sentence


def _outcome(target, seed, folder):
    try:
        with trial():
            target(random.Random(seed), folder)
    except (Refusal, OSError) as refusal:
        said = sentence(refusal)
        return "refused" if said.isprintable() and said.endswith(".") else f"No sentence: {said[:80]}", said[:300]
    except (Exception, Hang) as fault:
        frames = traceback.extract_tb(fault.__traceback__)
        last = next((one for one in reversed(frames) if "/periscope/periscope/" in one.filename), frames[-1])
        return f"{type(fault).__name__} at {Path(last.filename).name}:{last.lineno}", str(fault)[:200]
    return "read", ""


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("cases", type=int)
    parser.add_argument("targets", nargs="*", default=TARGETS)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="A folder for the inputs that show faults.")
    asked = parser.parse_args()
    found = {name: {"read": 0, "refused": 0, "faults": {}} for name in asked.targets}
    cap()
    for name, tally in found.items():
        for seed in range(asked.first, asked.first + asked.cases):
            with tempfile.TemporaryDirectory() as folder:
                outcome, detail = _outcome(TARGETS[name], seed, Path(folder))
                if outcome in tally:
                    tally[outcome] += 1
                elif outcome not in tally["faults"]:
                    tally["faults"][outcome] = f"case {seed}: {detail}"
                    if asked.keep:
                        shutil.copytree(folder, asked.keep / f"{name}-{seed}", dirs_exist_ok=True)
    print(json.dumps(found, indent=1))


main()
