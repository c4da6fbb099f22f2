"""Many calls between simulated callers and the handcrafted policy."""

import functools
import inspect
from collections.abc import Iterator, Mapping
from typing import Any, Unpack

import numpy as np

from callersim.engine.records import Ints
from callersim.runner.batch import Batch
from callersim.runner.board import MOST_LINES, Board
from callersim.runner.clinic import Clinic, RelaySettings
from callersim.runner.minutes import Minutes
from callersim.runner.recorder import Recorder
from callersim.runner.stages import START, WAIT
from callersim.runner.switchboard import Settings, Switchboard
from callersim.schema.call import BATCH, Call
from callersim.schema.consultation import is_consultation
from callersim.schema.errors import InputError, whole_number


class AllSettings(Settings, RelaySettings, total=False):
    pass


def simulate(
    *, calls: int = 100, seed: int = 0, batch_size: int = BATCH, **settings: Unpack[AllSettings]
) -> Iterator[Call]:
    """Yield `calls` calls in order. Each depends only on the settings, the seed and its id.

    The settings are those of the environment: `scenario`, `profile`, `channel`, `wer`,
    `calls_per_caller` and `max_turns`; with `register`, `confirm`, `reject_below`, `alpha` and
    `barge_in`, or for a consultation `translator`, `translator_wer`, `interface` and `feedback`.
    """
    run = run_of(calls, seed, batch_size, settings)
    return (call for batch in run.batches(range(calls)) for call in batch.calls)


def run_of(calls: int, seed: int, batch_size: int, settings: Mapping[str, Any]) -> Run:
    is_relayed = is_consultation(settings.get("scenario"))
    own, other = (Clinic, Switchboard) if is_relayed else (Switchboard, Clinic)
    takes, other_takes = (inspect.signature(kind).parameters for kind in (own, other))
    for name in (name for name in settings if name in other_takes and name not in takes):
        where = "has no meaning in" if is_relayed else "applies only to"
        raise InputError(f"{name} {where} a consultation, such as `clinic`; leave it out")
    return Run(own, calls, seed, batch_size, settings)


def recorder_of(board: Board) -> Recorder | Minutes:
    if isinstance(board, Clinic):
        return Minutes(board)
    assert isinstance(board, Switchboard)
    return Recorder(board)


class Run:
    """Calls on a board of some kind, a batch at a time."""

    def __init__(self, kind: Any, calls: int, seed: int, batch_size: int, settings: Any) -> None:
        self.calls, self._seed = whole_number("calls", calls, 1), whole_number("seed", seed, 0)
        size = min(whole_number("batch_size", batch_size, 1, MOST_LINES), calls)
        self.board = kind(size, **settings)

    def steps(self, wanted: range) -> Iterator[Ints]:
        """Run a turn, and yield the lines whose batch it has finished: all of them, or none."""
        board, size = self.board, len(self.board.calls)
        for first in wanted[::size]:
            numbers = first + np.arange(size)
            board.queue(slice(None), self._seed, numbers)
            going = numbers < wanted.stop
            lines, commands = np.flatnonzero(going), np.where(going, START, WAIT)
            while going.any():
                board.step(commands)
                going &= board.results.ends == 0
                yield lines[:0] if going.any() else lines
                commands = np.where(going, board.advice(), WAIT)

    def batches(self, wanted: range) -> Iterator[Batch]:
        """The calls with these numbers."""
        for finished in self.steps(wanted):
            self._recorder.listen()
            if len(finished):
                yield self._recorder.batch(finished)

    @functools.cached_property
    def _recorder(self) -> Recorder | Minutes:
        return recorder_of(self.board)
