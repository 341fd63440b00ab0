"""One job, in a process of its own: `python -m periscope.cluster.child SCRATCH`."""

import os
import pickle
import signal
import sys
from pathlib import Path

from periscope.errors import Refusal, sentence
from periscope.offline import keep_offline
from periscope.processes import prepare_for_job

JOB, RESULT = "job.pickle", "result.pickle"


def main(scratch: Path) -> None:
    # A worker that was started in the background hands on an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder, processors, job = pickle.loads((scratch / JOB).read_bytes())
    # Libraries size their pools of threads by this as they load.
    os.sched_setaffinity(0, processors)
    prepare_for_job(str(scratch))
    keep_offline()
    try:
        os.chdir(folder)
        result = pickle.loads(job)()
    except (Refusal, OSError) as error:
        result = Refusal(sentence(error))
    (scratch / RESULT).write_bytes(pickle.dumps(result))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
