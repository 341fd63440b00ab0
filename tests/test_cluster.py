"""`--cluster`, on a real scheduler and workers."""

import os
import signal
import socket
import subprocess
from functools import partial
from pathlib import Path

import numpy as np
import psutil
import pytest

from clusters import Dask, until
from field import SHIPS, lines, write_video
from periscope.cluster import client
from periscope.cluster.terms import Terms, edition
from periscope.errors import Refusal
from support import PERISCOPE, assert_refused, free_port, periscope


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with Dask(tmp_path_factory.mktemp("dask")) as started:
        yield started


@pytest.fixture
def connect(monkeypatch):
    """Here, with little patience. The test run keeps its own handling of signals."""
    monkeypatch.setattr(client, "_ANSWER_S", 1.0)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    return partial(client.Cluster, say=print)


@pytest.fixture
def worker(dask):
    yield (started := dask.worker("--nthreads", "2"))
    dask.kill(started)


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def video(name, frames):
    return write_video(name, [np.roll(SHIPS[::2, ::2], at, 1) for at in range(frames)])


def test_an_address_where_no_scheduler_answers_is_refused(connect, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for port in (free_port(), silent.getsockname()[1]):
            with pytest.raises(Refusal, match=f"No Dask scheduler answers at .*{port}"):
                connect(f"tcp://127.0.0.1:{port}").__enter__()
    assert_refused(periscope("dataset", "--out", tmp_path / "out", "--cluster", "127.0.0.1"), "tcp://HOST:8786")
    assert not (tmp_path / "out").exists()


def test_a_cluster_with_no_worker_or_one_that_lacks_periscope_is_refused(dask, connect, tmp_path):
    with pytest.raises(Refusal, match="has no workers"):
        connect(dask.address).__enter__()
    (tmp_path / "periscope.py").touch()
    bare = dask.worker("--no-nanny", env={"PYTHONPATH": str(tmp_path)})
    with pytest.raises(Refusal, match="lacks this version of Periscope"):
        connect(dask.address).__enter__()
    dask.kill(bare)


def test_a_worker_must_have_the_same_code_and_inputs(tmp_path):
    (given := tmp_path / "day.mp4").write_bytes(b"12345")
    assert not Terms(edition(), [given], {given: 5}).unmet()
    assert "another version" in Terms("other", [given]).unmet()
    assert str(given) in Terms(edition(), [], {given: 6}).unmet()


def test_jobs_keep_apart_and_land_only_on_the_clients_disk(dask, worker, connect, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with connect(dask.address) as cluster:
        first, crashed, second, processors = (
            result
            for _, result in sorted(
                cluster.attempts([os.getpid, partial(os._exit, 7), os.getpid, partial(os.sched_getaffinity, 0)])
            )
        )
        assert len({first, second, *(one.pid for one in worker.children())}) == 2 + len(worker.children())
        assert "exit status 7" in str(crashed)
        assert len(processors) <= (len(os.sched_getaffinity(0)) + 1) // 2
        # This path is another folder in each process, as it would be on a disk that is not shared.
        with pytest.raises(Refusal, match="does not see this machine's /proc/self/cwd"):
            cluster.share([Path("/proc/self/cwd/out")])
        with pytest.raises(Refusal, match="does not see"):
            list(cluster.results([os.getpid]))
    assert not list(tmp_path.iterdir())


def test_the_files_are_those_of_a_local_run(dask, worker, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bad.mp4").write_text("no video")
    command = ("process", video("day.mp4", 6), "bad.mp4", "--out", "made/results", "--capture", "made/saved")
    here = periscope(*command)
    Path("made").rename("local")
    there = periscope(*command, "--cluster", dask.address)
    assert (there.returncode, there.stdout) == (here.returncode, here.stdout)
    assert sorted(there.stderr.splitlines()) == sorted(here.stderr.splitlines())
    assert len(lines(Path("made/results/day"))) == 6
    assert files("made") == files("local")


def test_ctrl_c_ends_the_job_and_a_dead_workers_job_goes_on_elsewhere(dask, tmp_path):
    out, saved, doomed = tmp_path / "out", tmp_path / "saved", dask.worker("--no-nanny")
    command = [*PERISCOPE, "process", video(tmp_path / "day.mp4", 48), "--out", out, "--cluster", dask.address]
    command += ["--capture", saved, "--capture-when", "always", "--capture-every-s", "0", "--resume"]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        until((saved / "raw/000001.jpg").exists)
        assert psutil.CONN_LISTEN not in {one.status for one in run.net_connections()}
        run.send_signal(signal.SIGINT)
        assert run.communicate()[1].splitlines() == ["Stopped; run the same command with --resume to go on."]
    assert run.returncode == 130
    assert not doomed.children()
    assert "stopped before the end" in (out / "report.html").read_text()
    done, first = len(lines(out)), (saved / "raw/000000.jpg").stat().st_mtime_ns

    with subprocess.Popen(command) as run:
        until((saved / f"raw/{done + 1:06d}.jpg").exists)
        (job,) = doomed.children()
        doomed.kill()
        until(lambda: not job.is_running() or job.status() == psutil.STATUS_ZOMBIE)
        assert (out / "unfinished.db").exists()
        spare = dask.worker("--no-nanny")
    dask.kill(spare)
    assert run.returncode == 0
    assert [line["frame"] for line in lines(out)] == list(range(48))
    assert len(list(saved.glob("raw/*"))) == 48
    assert (saved / "raw/000000.jpg").stat().st_mtime_ns == first
