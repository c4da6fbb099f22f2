"""A batch of calls in progress. The environments and `simulate` all run on it."""

import math
import numbers
import os
from typing import Literal, TypedDict

import numpy as np

from callersim.caller.person import build_roster
from callersim.caller.phrasebook import build_phrasebook
from callersim.caller.temper import build_temper
from callersim.channels.keywords import build_keywords
from callersim.engine.records import Ints, table
from callersim.engine.state import CallState
from callersim.engine.world_builder import build_world
from callersim.manager.actions import action_names
from callersim.manager.observe import layout_of, observation_names
from callersim.manager.pace import build_paces
from callersim.manager.settings import Alpha, alpha_weights, tactics_of
from callersim.runner.channel_stage import ChannelSource, channel_stage
from callersim.runner.stages import Line, Results, Terms, advise_all, listen_all, speak_all
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.errors import InputError, whole_number
from callersim.schema.files import PathLike
from callersim.schema.population import Member, ProfileSource, load_population
from callersim.schema.profile import MOST_CALLS_PER_CALLER

MOST_LINES = 100_000


class Settings(TypedDict, total=False):
    """What `simulate`, `Conversation` and the environments all take. See `Switchboard`."""

    scenario: PathLike | Domain
    profile: ProfileSource
    channel: ChannelSource
    wer: float | None
    calls_per_caller: int | PathLike | None
    confirm: str
    reject_below: float
    alpha: Alpha
    barge_in: bool | Literal["choose"]
    max_turns: int | None


class Switchboard:
    """`size` lines, each with one call at a time. `step` overwrites `results` in place."""

    def __init__(
        self,
        size: int,
        *,
        scenario: PathLike | Domain = "restaurant",
        profile: ProfileSource = "default",
        channel: ChannelSource = "default",
        wer: float | None = None,
        calls_per_caller: int | PathLike | None = None,
        confirm: str = "confidence",
        reject_below: float = 0.0,
        alpha: Alpha = "learned",
        barge_in: bool | Literal["choose"] = True,
        max_turns: int | None = None,
        success_reward: float = 20.0,
        turn_reward: float = -1.0,
        second_reward: float = 0.0,
    ) -> None:
        if barge_in not in (True, False, "choose"):
            raise InputError(f"barge_in={barge_in!r} must be True, False or 'choose'")
        self._tactics = tactics_of(confirm, reject_below)
        self.domain = load_scenario(scenario)
        self.world = build_world(self.domain)
        self.members = load_population(profile)
        self._temper = build_temper(self.members)
        self._book, self.vocabulary = build_phrasebook(self.domain)
        self.channel = channel_stage(channel, wer, self.vocabulary)
        self._keywords = build_keywords(self.domain, self.world, self.vocabulary)
        names = action_names(self.domain)
        self.action_names = names + [f"{name}!" for name in names if barge_in == "choose"]
        self.observation_names = observation_names(self.domain)
        roster = _roster(calls_per_caller, self.members)
        self.line = Line(roster, build_paces(self.domain), bool(barge_in), len(names))
        self.has_practice = roster[-1] > len(roster) - 1 or any(
            m.profile.habit.calls_before for m in self.members
        )
        self._terms = Terms(
            _room_for(self.domain)
            if max_turns is None
            else whole_number("max_turns", max_turns, 2),
            _finite("success_reward", success_reward),
            _finite("turn_reward", turn_reward),
            _finite("second_reward", second_reward),
            layout_of(self.domain),
            alpha_weights(alpha),
            self._book.items,
        )
        self.calls = table(CallState, size)
        self.results = Results(
            np.zeros((size, len(self.observation_names)), np.float32),
            np.zeros((size, len(self.action_names)), np.int8),
            np.zeros(size),
            np.zeros(size, np.int64),
            np.zeros(size, bool),
            np.zeros(size),
        )

    def queue(self, line: int | slice | Ints, seed: int, call: int | Ints = 0) -> None:
        """Make the next START on these lines begin call number `call` of this seed."""
        stream = self.calls["stream"]
        stream["seed"][line], stream["call"][line] = whole_number("seed", seed, 0), call - 1

    def step(self, commands: Ints) -> None:
        """Run one turn. Each command has been checked: compiled code trusts it."""
        speak_all(self.calls, commands, self.line, self.world, self._temper, self._book)
        self.channel(self.calls)
        listen_all(self.calls, self.world, self._keywords, self._terms, self.results)

    def advice(self) -> Ints:
        """The handcrafted manager's next action on each line."""
        actions = np.empty(len(self.calls), np.int64)
        advise_all(self.calls, self.world, self._tactics, actions)
        return actions


def _roster(calls_per_caller: int | PathLike | None, members: list[Member]) -> Ints:
    if calls_per_caller is None:
        return build_roster(members)
    if isinstance(calls_per_caller, str | os.PathLike):
        return build_roster(load_population(calls_per_caller))
    return np.array(
        [0, whole_number("calls_per_caller", calls_per_caller, 1, MOST_CALLS_PER_CALLER)]
    )


def _room_for(domain: Domain) -> int:
    """A turn limit that the longest goal can be met within, with time to spare for errors."""
    turns = sorted(max(30, 6 + 4 * len(service.fields)) for service in domain.services)
    return sum(turns[-max(domain.tasks_per_call) :])


def _finite(name: str, value: float) -> float:
    if not (isinstance(value, numbers.Real) and math.isfinite(value)):
        raise InputError(f"{name}={value!r} must be a finite number")
    return float(value)
