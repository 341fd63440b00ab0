"""Settings for processes that handle one large array after another."""

import ctypes
import gc

NO_BLAS_THREADS = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
"""For work on small arrays, where a thread that spins while it waits takes a core from the rest."""
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4
_FULL_COLLECTION_EVERY = 100
"""At Python's 10, searching the libraries for garbage again and again takes a sixth of the time to import them."""


def tune_memory() -> None:
    """Call before the slow imports."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _FULL_COLLECTION_EVERY)
    # glibc gives each large block back to the kernel, and faulting it in again takes as long as decoding into it.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)


def give_back_memory() -> None:
    """Once start-up is over, since what it freed will not be needed again."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
