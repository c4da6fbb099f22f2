"""Real processes, which are killed, and disks that fill."""

import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest
from support import ROOT, free_port, run

import callersim

CALLS = 12_000
SIMULATE = ["simulate", "--calls", CALLS, "--calls-per-caller", 3, "--out"]


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    out = tmp_path_factory.mktemp("alone") / "calls.jsonl"
    callersim.generate(out, calls=CALLS, calls_per_caller=3)
    return contents(out.parent)


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


@contextmanager
def started(module, *arguments, **options):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet | options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_shards(folder, count, process):
    while len(list(folder.glob(".*.parts/*.json"))) < count:
        assert process.poll() is None
        time.sleep(0.01)


@pytest.fixture
def cluster(tmp_path_factory):
    """Its address, and its two workers."""
    port, local = free_port(), ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
    address, home = f"tcp://127.0.0.1:{port}", tmp_path_factory.mktemp("cluster")
    worker = ["worker", address, "--nthreads", 1, "--no-nanny", "--local-directory", home]
    with ExitStack() as stack:
        processes = [
            stack.enter_context(started("dask", *arguments, *local, "--no-dashboard", cwd=home))
            for arguments in (["scheduler", "--port", port], worker, worker)
        ]
        yield address, processes[1:]


@pytest.mark.parametrize("to", ["jsonl.gz", "parquet", "convlab", "rasa"])
def test_workers_give_the_same_bytes(tmp_path, to):
    for workers in (1, 2):
        options = "--calls", 1100, "--to", to, "--splits", "80/20", "--workers", workers
        run("simulate", *options, "--out", tmp_path / str(workers), check=True)
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_workers_can_run_a_channel_of_ones_own():
    options = "simulate", "--calls", 1100, "--channel", "own_channel:bad_line", "--json"
    alone, shared = (run(*options, "--workers", n, cwd=ROOT / "examples") for n in (1, 2))
    assert alone.stdout == shared.stdout != ""


def test_a_killed_run_goes_on_from_its_whole_shards(tmp_path, expected):
    with started("callersim", *SIMULATE, tmp_path / "calls.jsonl") as process:
        wait_for_shards(tmp_path, 3, process)
    assert not (tmp_path / "calls.jsonl").exists()
    [first] = tmp_path.glob(".*.parts/0.calls")
    os.truncate(first, 1000)
    done = run(*SIMULATE, tmp_path / "calls.jsonl", "--workers", 2, check=True)
    assert "going on from" in done.stderr
    assert contents(tmp_path) == expected


def test_a_run_with_other_settings_takes_nothing_over(tmp_path, expected):
    with started("callersim", *SIMULATE, tmp_path / "calls.jsonl", "--wer", 0.5) as process:
        wait_for_shards(tmp_path, 2, process)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert "going on" not in run(*SIMULATE, tmp_path / "calls.jsonl", check=True).stderr
    assert contents(tmp_path) == expected


@pytest.mark.parametrize("megabytes", [1, 20])
def test_a_full_disk_keeps_the_old_file_and_the_work_done(write, tmp_path, expected, megabytes):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (megabytes << 20,) * 2)

    path = write("calls.jsonl", "precious")
    done = run(*SIMULATE, path, preexec_fn=fill)
    assert done.returncode == 2 and "cannot write" in done.stderr
    assert path.read_text() == "precious"
    assert ("going on from" in run(*SIMULATE, path).stderr) == (megabytes == 20)
    assert contents(tmp_path) == expected


def test_a_cluster_survives_the_death_of_a_worker_and_of_the_run(tmp_path, expected, cluster):
    address, workers = cluster
    command = [*SIMULATE, tmp_path / "calls.jsonl", "--scheduler", address]
    with started("callersim", *command) as process:
        wait_for_shards(tmp_path, 3, process)
    with started("callersim", *command) as process:
        wait_for_shards(tmp_path, 12, process)
        workers[0].kill()
        assert process.wait(timeout=120) == 0
    assert contents(tmp_path) == expected


def test_a_scheduler_that_is_not_there_is_named(tmp_path):
    done = run(*SIMULATE, tmp_path / "c.jsonl", "--scheduler", f"127.0.0.1:{free_port()}")
    assert done.returncode == 2 and "no Dask scheduler answers" in done.stderr
    assert not contents(tmp_path)
