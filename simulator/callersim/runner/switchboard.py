"""A batch of calls to a dialogue system. `Dialogue-v0`, `simulate` and `test` all run on it."""

from typing import Literal, TypedDict

import numpy as np

from callersim.caller.phrasebook import build_phrasebook
from callersim.caller.temper import build_temper
from callersim.channels.keywords import build_keywords
from callersim.channels.leaning import lexis_of
from callersim.engine.records import Ints
from callersim.engine.world_builder import build_world
from callersim.manager.actions import action_names
from callersim.manager.observe import layout_of, observation_names
from callersim.manager.pace import build_paces
from callersim.manager.settings import Alpha, alpha_weights, tactics_of
from callersim.runner.board import Board, roster_of
from callersim.runner.channel_source import ChannelSource, parts_of
from callersim.runner.channel_stage import ChannelStage
from callersim.runner.rating import Rater
from callersim.runner.stages import Line, Terms, advise_all, listen_all, speak_all
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.errors import InputError, finite, one_of, whole_number
from callersim.schema.files import PathLike
from callersim.schema.population import ProfileSource, load_population
from callersim.schema.register import REGISTERS, typed, typist, usual_channel


class Settings(TypedDict, total=False):
    """What `simulate`, `Conversation` and the environments all take. See `Switchboard`."""

    scenario: PathLike | Domain
    profile: ProfileSource
    register: str
    channel: ChannelSource | None
    wer: float | None
    calls_per_caller: int | PathLike | None
    confirm: str
    reject_below: float
    alpha: Alpha
    barge_in: bool | Literal["choose"]
    max_turns: int | None
    satisfaction: PathLike | None


class Switchboard(Board):
    """Calls to a dialogue system."""

    def __init__(
        self,
        size: int,
        *,
        scenario: PathLike | Domain = "restaurant",
        profile: ProfileSource = "default",
        register: str = "spoken",
        channel: ChannelSource | None = None,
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
        satisfaction: PathLike | None = None,
        satisfaction_reward: float = 0.0,
    ) -> None:
        if barge_in not in (True, False, "choose"):
            raise InputError(f"barge_in={barge_in!r} must be True, False or 'choose'")
        self._tactics = tactics_of(confirm, reject_below)
        self.domain, self.members = load_scenario(scenario), load_population(profile)
        channel = usual_channel(register) if channel is None else channel
        if one_of("register", register, REGISTERS) == "typed":
            self.domain, self.members = typed(self.domain), list(map(typist, self.members))
        self.world = build_world(self.domain)
        self._temper = build_temper(self.members)
        self._book, self.vocabulary = build_phrasebook(self.domain)
        spoken = lexis_of(self.domain, self.vocabulary.words)
        self.channel = ChannelStage(parts_of(channel, wer), self.vocabulary, scenario=spoken)
        self._keywords = build_keywords(self.domain, self.world, self.vocabulary)
        names = action_names(self.domain)
        self.action_names = names + [f"{name}!" for name in names if barge_in == "choose"]
        self.observation_names = observation_names(self.domain)
        roster = roster_of(calls_per_caller, self.members)
        may_cut_in = bool(barge_in) and not self.domain.is_typed
        self.line = Line(roster, build_paces(self.domain), may_cut_in, len(names))
        self.has_practice = roster[-1] > len(roster) - 1 or any(
            m.profile.habit.calls_before for m in self.members
        )
        self._terms = Terms(
            _room_for(self.domain)
            if max_turns is None
            else whole_number("max_turns", max_turns, 2),
            finite("success_reward", success_reward),
            finite("turn_reward", turn_reward),
            finite("second_reward", second_reward),
            layout_of(self.domain),
            alpha_weights(alpha),
            self._book.items,
        )
        reward = finite("satisfaction_reward", satisfaction_reward)
        self.follows_ratings = bool(
            satisfaction or reward or any(m.profile.patience.displeasure for m in self.members)
        )
        self._rater = Rater(satisfaction or "default", reward) if self.follows_ratings else None
        self._open(size)
        self._tune([self.channel])

    def step(self, commands: Ints) -> None:
        """Run one turn. Each command has been checked: compiled code trusts it."""
        speak_all(self.calls, commands, self.line, self.world, self._temper, self._book)
        self._carry(self.channel)
        listen_all(self.calls, self.world, self._keywords, self._terms, self.results)
        if self._rater:
            self._rater(self.calls, self.results, self.ratings)

    def advice(self) -> Ints:
        """The handcrafted manager's next action on each line."""
        actions = np.empty(len(self.calls), np.int64)
        advise_all(self.calls, self.world, self._tactics, actions)
        return actions

    def _make_ordinary(self) -> None:
        self._tactics = tactics_of("confidence", 0.0)
        self.line = self.line._replace(roster=np.array([0, 1]), barge_in=not self.domain.is_typed)
        self._terms = self._terms._replace(
            max_turns=_room_for(self.domain), alpha=alpha_weights("learned")
        )


def _room_for(domain: Domain) -> int:
    """A turn limit that the longest goal can be met within, with time to spare for errors."""
    turns = sorted(max(30, 6 + 4 * len(service.fields)) for service in domain.services)
    return sum(turns[-max(domain.tasks_per_call) :])
