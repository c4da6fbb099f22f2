"""Many calls between simulated callers and a policy."""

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
from callersim.runner.system import HANDCRAFTED, System, SystemSource
from callersim.schema.call import BATCH, Call
from callersim.schema.consultation import is_consultation
from callersim.schema.errors import InputError, suggest, whole_number


class AllSettings(Settings, RelaySettings, total=False):
    system: SystemSource


def simulate(
    *, calls: int = 100, seed: int = 0, batch_size: int = BATCH, **settings: Unpack[AllSettings]
) -> Iterator[Call]:
    """Yield `calls` calls in order. Each depends only on the settings, the seed and its id.

    `system` is a policy to answer in place of the handcrafted one. The other settings are those of
    the environment, such as `scenario`, `profile`, `channel` and `wer`.
    """
    run = run_of(calls, seed, batch_size, settings)
    return (call for batch in run.batches(range(calls)) for call in batch.calls)


def run_of(calls: int, seed: int, batch_size: int, settings: Mapping[str, Any]) -> Run:
    given = dict(settings)
    system = given.pop("system", HANDCRAFTED)
    system = system if isinstance(system, System) else System(system)
    return Run(system.needs | given, system, calls, seed, batch_size)


def kind_of_board(settings: Mapping[str, Any]) -> type[Clinic | Switchboard]:
    is_relayed = is_consultation(settings.get("scenario"))
    own, other = (Clinic, Switchboard) if is_relayed else (Switchboard, Clinic)
    takes, other_takes = (inspect.signature(kind).parameters for kind in (own, other))
    for name in (name for name in settings if name not in takes):
        if name not in other_takes:
            raise InputError(f"there is no setting {name!r}; {suggest(name, list(takes)[1:])}")
        where = "has no meaning in" if is_relayed else "applies only to"
        raise InputError(f"{name} {where} a consultation, such as `clinic`; leave it out")
    return own


def recorder_of(board: Board) -> Recorder | Minutes:
    if isinstance(board, Clinic):
        return Minutes(board)
    assert isinstance(board, Switchboard)
    return Recorder(board)


class Run:
    """Calls on a board of some kind, a batch at a time."""

    def __init__(
        self, settings: Mapping[str, Any], system: System, calls: int, seed: int, batch_size: int
    ) -> None:
        self.calls, self._seed = whole_number("calls", calls, 1), whole_number("seed", seed, 0)
        size = min(whole_number("batch_size", batch_size, 1, MOST_LINES), calls)
        self.board, self.settings = kind_of_board(settings)(size, **settings), settings
        self._system = system
        system.check(self.board)

    def steps(self, wanted: range) -> Iterator[tuple[Ints, Ints]]:
        """Run a turn. Yields its commands, and the lines of the batch if that is now finished."""
        board, size = self.board, len(self.board.calls)
        for first in wanted[::size]:
            numbers = first + np.arange(size)
            board.queue(slice(None), self._seed, numbers)
            going = lines = np.flatnonzero(numbers < wanted.stop)
            commands = np.where(numbers < wanted.stop, START, WAIT)
            while len(going):
                board.step(commands)
                going = going[board.results.ends[going] == 0]
                yield commands, lines[:0] if len(going) else lines
                commands = np.full(size, WAIT)
                if len(going):
                    commands[going] = self._system.choose(board, going)

    def batches(self, wanted: range) -> Iterator[Batch]:
        """The calls with these numbers."""
        for _, finished in self.steps(wanted):
            self._recorder.listen()
            if len(finished):
                yield self._recorder.batch(finished)

    @functools.cached_property
    def _recorder(self) -> Recorder | Minutes:
        return recorder_of(self.board)
