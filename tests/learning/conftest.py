import cv2
import pytest
from threadpoolctl import threadpool_limits

from periscope.memory import NO_BLAS_THREADS
from support import sea_and_sky


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """Another test has the other core, and a thread that waits for it spins."""
    for name, value in NO_BLAS_THREADS.items():
        monkeypatch.setenv(name, value)
    with threadpool_limits(1):
        yield


@pytest.fixture
def photographs(tmp_path):
    """Two dozen letterboxed pictures, each of one red tug."""
    source = tmp_path / "photographs"
    for kind in ("images", "labels"):
        (source / kind).mkdir(parents=True)
    (source / "classes.txt").write_text("tug\nyacht\n")
    picture = sea_and_sky(400)
    picture[:20] = picture[180:] = 0
    picture[70:110, 100:260] = (0, 0, 255)
    for index in range(24):
        cv2.imwrite(str(source / "images" / f"{index}.png"), picture)
        (source / "labels" / f"{index}.txt").write_text("0 0.45 0.45 0.4 0.2\n")
    return source
