"""`generate`: simulated calls to disk, on any number of workers, in a run that can be resumed."""

import inspect
import math
import os
import warnings
from collections import deque
from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Unpack

from callersim.datasets import workers as working
from callersim.datasets.finish import Written, discard, finish, open_scratch, stream, written
from callersim.datasets.job import Job
from callersim.datasets.output import Splits, output_for
from callersim.datasets.receipt import Receipt
from callersim.runner.simulation import AllSettings, Run, run_of
from callersim.schema.call import BATCH
from callersim.schema.errors import InputError, whole_number
from callersim.schema.files import PathLike
from callersim.schema.register import usual_channel

MOST_SHARDS = 1_000_000

_USUAL_SHARDS = 64
_MOST_BATCHES = 40  # in a shard: about a second's work


def generate(
    out: PathLike | None,
    *,
    calls: int = 100,
    seed: int = 0,
    to: str | None = None,
    splits: Splits = None,
    text: str | None = None,
    shard_size: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    on_calls: Callable[[int], object] | None = None,
    **settings: Unpack[AllSettings],
) -> Written:
    """Write the calls of `simulate`, with a data card. With no `out`, only count them.

    The files are the same however many workers made them. If a run stops, the same call takes it
    up again. See `docs/corpora.md`.
    """
    if whole_number("workers", workers, 1, working.MOST_WORKERS) > 1 and scheduler:
        raise InputError("a cluster has its own workers; give `workers` or `scheduler`, not both")
    if out is None and (to or splits or text or shard_size):
        raise InputError("a format, splits, a text and shards are for an output; give `out` too")
    system = settings.get("system")
    if out and isinstance(system, str | os.PathLike) and _place(system) == _place(out):
        raise InputError(f"{out}: that would replace the policy; name another file")
    in_shards = shard_size is not None
    output = None if out is None else output_for(out, to, splits, text, in_shards=in_shards)
    run = run_of(calls, seed, BATCH, settings)
    usual = BATCH * min(math.ceil(calls / _USUAL_SHARDS / BATCH), _MOST_BATCHES)
    least = math.ceil(calls / MOST_SHARDS)
    size = (
        max(usual, least) if shard_size is None else whole_number("shard_size", shard_size, least)
    )
    job = Job(run, size, output)
    if output and output.is_stream:
        if workers > 1 or scheduler:
            raise InputError(
                f"{output.path} is a pipe or a device, and workers write files; name one"
            )
        return stream(output, run.batches(range(run.calls)))
    origin = {"synthetic": True, "seed": seed, "settings": _with_defaults(run, settings)}
    job.scratch = output.scratch(job.fingerprint()) if output else None
    try:
        if output and job.scratch:
            open_scratch(job.scratch, output)
        progress = _Progress(job, on_calls or int)
        with closing(progress.shards(workers, scheduler)) as shards:
            if output and job.scratch:
                return finish(output, job.scratch, shards, lambda: progress.total, origin)
            deque(shards, maxlen=0)
            return written(progress.total)
    except (InputError, KeyboardInterrupt) as error:
        if output and job.scratch and any(job.scratch.glob("*.json")):
            error.add_note(f"What is done is kept in {job.scratch}. Run it again to go on.")
        elif output and job.scratch:
            discard(job.scratch, output)
        raise


def _place(path: PathLike) -> Path:
    return Path(path).expanduser().resolve()


def _with_defaults(run: Run, settings: Mapping[str, Any]) -> dict[str, Any]:
    usual = inspect.signature(type(run.board)).parameters
    filled = {
        name: one.default for name, one in usual.items() if name in AllSettings.__annotations__
    }
    filled |= {**run.settings, **settings}
    channel, wer = filled["channel"], filled["wer"]
    channel = usual_channel(filled["register"]) if channel is None else channel
    filled |= {"channel": channel, "wer": "as fitted" if wer is None else wer}
    return {name: value for name, value in filled.items() if value not in (None, {})}


class _Progress:
    def __init__(self, job: Job, on_calls: Callable[[int], object]) -> None:
        self.total = Receipt()
        self._job, self._on_calls = job, on_calls
        self._ready: dict[int, tuple[str, ...]] = {}

    def shards(self, workers: int, scheduler: str | None) -> Generator[tuple[str, ...]]:
        """Make those that are missing. Yields the splits that each has calls in, in order."""
        job, left = self._job, []
        count = math.ceil(job.run.calls / job.shard_size)
        for shard in range(count):
            if receipt := job.made(shard):
                self._add(shard, receipt)
            else:
                left.append(shard)
        if done := self.total.totals.counts.get("calls"):
            warnings.warn(f"going on from {done:,} calls that an earlier run made", stacklevel=1)
        with closing(working.make(job, left, workers, scheduler)) as made:
            for shard in range(count):
                while shard not in self._ready:
                    number, receipt = next(made)
                    if job.scratch and not job.made(number):
                        raise InputError(
                            f"a shard is not in {job.scratch}; all workers must share it"
                        )
                    self._add(number, receipt)
                yield self._ready.pop(shard)

    def _add(self, shard: int, receipt: Receipt) -> None:
        self.total, self._ready[shard] = self.total + receipt, tuple(receipt.splits)
        self._on_calls(len(self._job.numbers(shard)))
