"""The entry point of every node: `ros2 run periscope NAME`, or `python -m periscope.nodes NAME`."""

import importlib
import os
import signal
import sys
from pathlib import Path

from periscope.errors import REFUSED, Refusal, sentence
from periscope.memory import NO_BLAS_THREADS, tune_memory
from periscope.processes import Interruption, end_with_launch


def _spin(name: str, interruption: Interruption) -> None:
    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    node_class = getattr(importlib.import_module(f"periscope.nodes.{name}"), name.title().replace("_", ""))
    if interruption.asked:
        return
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = node_class(name)
        executor = SingleThreadedExecutor()
        executor.add_node(node)
        try:
            while not interruption.asked and not node.finished:
                executor.spin_once(timeout_sec=0.2)
        finally:
            executor.shutdown()
            node.close()
            node.destroy_node()
        node.raise_failures()
        for place in node.broken_results.values():
            raise Refusal(f"{name} was started again during the run, so what it saw before that is not in {place}.")
    finally:
        rclpy.shutdown()


def main(name: str = "") -> int:
    # Before the slow imports, so that an early Ctrl-C leaves no traceback.
    interruption = Interruption()
    end_with_launch()
    tune_memory()
    os.environ.update(NO_BLAS_THREADS | dict(os.environ))
    try:
        _spin(name or Path(sys.argv[0]).name, interruption)
    except (Refusal, OSError) as error:
        print(sentence(error), file=sys.stderr)
        return REFUSED
    finally:
        # Python drops its handlers while it exits, and a signal then would look like a crash.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Only Ctrl-C ends the run: a node that is killed, however politely, is started again.
    return 0 if interruption.asked in (0, signal.SIGINT) else 128 + signal.SIGTERM


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
