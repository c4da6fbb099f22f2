"""Has shards made here, by processes on this machine, or on a Dask cluster."""

import itertools
import secrets
import signal
import zlib
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, wait
from typing import Any

from callersim.datasets.job import Job, make_shard, take_job
from callersim.datasets.receipt import Receipt
from callersim.schema.errors import InputError
from callersim.schema.plugins import require

MOST_WORKERS = 1024

_IDLE_SECONDS = 20  # after which a worker whose program was killed leaves too
_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60
_AHEAD = 2000  # shards that a cluster is given at once

Made = Generator[tuple[int, Receipt]]


def make(job: Job, shards: Sequence[int], workers: int, scheduler: str | None) -> Made:
    """Yields each shard's number and receipt, in any order."""
    if scheduler:
        return _on_cluster(job, shards, scheduler)
    if (workers := min(workers, len(shards))) > 1:
        return _in_processes(job, shards, workers)
    return ((shard, job.make(shard)) for shard in shards)


def _start(name: str, packed: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the program's to deal with
    take_job(name, packed)


def _in_processes(job: Job, shards: Sequence[int], workers: int) -> Made:
    from loky import ProcessPoolExecutor

    given, waiting = ("job", job.packed()), iter(shards)
    pool = ProcessPoolExecutor(workers, timeout=_IDLE_SECONDS, initializer=_start, initargs=given)
    running: set[Any] = set()
    try:
        while True:
            more = itertools.islice(waiting, 2 * workers - len(running))
            if not (running := running | {pool.submit(make_shard, shard) for shard in more}):
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    except BrokenExecutor:
        raise InputError("a worker died, perhaps for lack of memory; try fewer workers") from None
    finally:
        pool.shutdown(kill_workers=True)


def _on_cluster(job: Job, shards: Sequence[int], address: str) -> Made:
    """Dask runs a lost shard again on another worker."""
    require("cluster", "distributed")
    import distributed

    name, waiting = secrets.token_hex(8), iter(shards)
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"scheduler={address!r}: no Dask scheduler answers ({cause})") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
            packed = client.submit(zlib.decompress, zlib.compress(job.packed(), 1), pure=False)

            def submit(shard: int) -> Any:
                return client.submit(make_shard, shard, name, packed, key=(f"calls-{name}", shard))

            first = list(map(submit, itertools.islice(waiting, _AHEAD)))
            running = distributed.as_completed(first, loop=client.loop)
            del first
            for future in running:
                yield future.result()
                running.update(list(map(submit, itertools.islice(waiting, 1))))
        except (distributed.KilledWorker, CancelledError, TimeoutError, ConnectionError) as error:
            cause = str(error).partition("\n")[0]
            raise InputError(f"the cluster at {address} could not go on ({cause})") from None
