"""What every batch of calls in progress has, whoever is on the other end."""

import abc
import contextlib
import copy
import os
from collections.abc import Sequence
from typing import Any

import numpy as np

from callersim.caller.person import build_roster
from callersim.engine.records import Ints, table
from callersim.engine.state import CallState
from callersim.runner.channel_stage import ChannelStage
from callersim.runner.stages import START, Results
from callersim.schema.errors import whole_number
from callersim.schema.files import PathLike
from callersim.schema.population import Member, load_population
from callersim.schema.profile import MOST_CALLS_PER_CALLER

MOST_LINES = 100_000

_PILOT_LINES, _PILOT_TURNS = 256, 48


class Board(abc.ABC):
    """Lines, each with one call at a time. `step` overwrites `results` in place."""

    action_names: list[str]
    observation_names: list[str]
    members: list[Member]
    environment: str  # the name and version of its rules
    _is_pilot = False

    def queue(self, line: int | slice | Ints, seed: int, call: int | Ints = 0) -> None:
        """Make the next START on these lines begin call number `call` of this seed."""
        stream = self.calls["stream"]
        stream["seed"][line], stream["call"][line] = whole_number("seed", seed, 0), call - 1

    @abc.abstractmethod
    def step(self, commands: Ints) -> None:
        """Run one turn. Each command has been checked: compiled code trusts it."""

    def more_info(self) -> dict[str, Any]:
        """What only some settings add to an environment's info, as an array over the lines."""
        return {}

    @abc.abstractmethod
    def advice(self) -> Ints:
        """The handcrafted policy's next action on each line."""

    @abc.abstractmethod
    def _make_ordinary(self, rate: int) -> None:
        """Put back the system's default settings, so that any two systems meet the same noise."""

    def _open(self, size: int) -> None:
        self.calls, self.ratings = table(CallState, size), np.zeros(size)
        self.results = Results(
            np.zeros((size, len(self.observation_names)), np.float32),
            np.zeros((size, len(self.action_names)), np.int8),
            np.zeros(size),
            np.zeros(size, np.int64),
            np.zeros(size, bool),
            np.zeros(size),
        )

    def _carry(self, channel: ChannelStage) -> None:
        if self._is_pilot:  # the rate is that of ordinary speech
            self.calls["strain"] = 1
        channel(self.calls)

    def _tune(self, channels: Sequence[ChannelStage], rate: int = 0) -> None:
        """Words differ in how well they are heard, so pilot calls find the level for these."""
        if not any(channel.needs_tuning for channel in channels):
            return
        pilot = copy.copy(self)
        pilot._is_pilot = True
        pilot._make_ordinary(rate)
        pilot._open(_PILOT_LINES)
        pilot.queue(slice(None), 0, np.arange(_PILOT_LINES) * _PILOT_TURNS)
        commands = np.full(_PILOT_LINES, START)
        with contextlib.ExitStack() as stack:
            for channel in channels:
                stack.enter_context(channel.tuning())
            for _ in range(_PILOT_TURNS):
                pilot.step(commands)
                commands = np.where(pilot.results.ends, START, pilot.advice())


def roster_of(calls_per_caller: int | PathLike | None, members: list[Member]) -> Ints:
    if calls_per_caller is None:
        return build_roster(members)
    if isinstance(calls_per_caller, str | os.PathLike):
        return build_roster(load_population(calls_per_caller))
    return np.array(
        [0, whole_number("calls_per_caller", calls_per_caller, 1, MOST_CALLS_PER_CALLER)]
    )
