"""Many calls between simulated callers and the handcrafted manager."""

from collections.abc import Iterator
from typing import Unpack

import numpy as np

from callersim.engine.records import Ints
from callersim.runner.recorder import Recorder
from callersim.runner.stages import START, WAIT
from callersim.runner.switchboard import MOST_LINES, Settings, Switchboard
from callersim.schema.call import Call
from callersim.schema.errors import whole_number


def simulate(
    *, calls: int = 100, seed: int = 0, batch_size: int = 1024, **settings: Unpack[Settings]
) -> Iterator[Call]:
    """Yield `calls` calls in order. Each depends only on the settings, the seed and its id.

    The settings are `scenario`, `profile`, `channel`, `wer`, `calls_per_caller`, `confirm`,
    `reject_below`, `alpha`, `barge_in` and `max_turns`, as for the environment.
    """
    return _record(Run(calls, seed, batch_size, settings))


class Run:
    """Calls on a switchboard, a batch at a time."""

    def __init__(self, calls: int, seed: int, batch_size: int, settings: Settings) -> None:
        self._calls, self._seed = whole_number("calls", calls, 1), whole_number("seed", seed, 0)
        size = min(whole_number("batch_size", batch_size, 1, MOST_LINES), calls)
        self.board = Switchboard(size, **settings)

    def steps(self) -> Iterator[Ints]:
        """Run a turn, and yield the lines whose batch it has finished: all of them, or none."""
        board, size = self.board, len(self.board.calls)
        for first in range(0, self._calls, size):
            numbers = first + np.arange(size)
            board.queue(slice(None), self._seed, numbers)
            going = numbers < self._calls
            lines, commands = np.flatnonzero(going), np.where(going, START, WAIT)
            while going.any():
                board.step(commands)
                going &= board.results.ends == 0
                yield lines[:0] if going.any() else lines
                commands = np.where(going, board.advice(), WAIT)


def _record(run: Run) -> Iterator[Call]:
    recorder = Recorder(run.board)
    for finished in run.steps():
        recorder.listen()
        if len(finished):
            yield from recorder.calls(finished)
