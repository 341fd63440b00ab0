"""Settings for processes that handle one large array after another."""

import ctypes
import gc

NO_BLAS_THREADS = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
"""For work on small arrays, where a thread that spins while it waits takes a core from the rest."""
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4
_USUAL_COLLECTION = gc.get_threshold()


def tune_memory() -> None:
    """Call before the slow imports, a sixth of whose time would go on full garbage collections."""
    gc.set_threshold(*_USUAL_COLLECTION[:2], 100)
    # glibc gives each large block back to the kernel, and faulting it in again takes as long as decoding into it.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)


def give_back_memory() -> None:
    """Once start-up is over, since what it freed will not be needed again."""
    gc.set_threshold(*_USUAL_COLLECTION)
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
