"""A batch of calls to a dialogue system. `Dialogue-v0`, `simulate` and `test` all run on it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

import numpy as np

from callersim.caller.phrasebook import build_phrasebook
from callersim.caller.temper import Temper, build_temper
from callersim.channels.keywords import build_keywords
from callersim.channels.leaning import lexis_of
from callersim.engine.records import Flags, Ints
from callersim.engine.world_builder import build_world
from callersim.manager.actions import action_names
from callersim.manager.deeds import Deed, build_deeds
from callersim.manager.full_belief import lay_out_belief, spell_out_all
from callersim.manager.observe import layout_of, observation_names
from callersim.manager.pace import build_paces
from callersim.manager.settings import Alpha, alpha_weights, tactics_of
from callersim.runner.board import Board, roster_of
from callersim.runner.channel_source import ChannelSource, parts_of
from callersim.runner.channel_stage import ChannelStage
from callersim.runner.rating import Rater
from callersim.runner.stages import RING, WAIT, Line, Terms, advise_all, listen_all, speak_all
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.errors import InputError, finite, fraction, one_of, whole_number
from callersim.schema.files import PathLike
from callersim.schema.population import Member, ProfileSource, load_population
from callersim.schema.register import REGISTERS, typed, typist, usual_channel

SUCCESS_REWARD = 20.0

_MOST_MEMBERS = 200
_MOST_NAMED = 20_000  # fields, or actions


class Settings(TypedDict, total=False):
    """What `simulate`, `Conversation` and the environments all take. See `Switchboard`."""

    scenario: PathLike | Domain
    profile: ProfileSource
    register: str
    channel: ChannelSource | None
    wer: float | tuple[float, float] | None
    calls_per_caller: int | PathLike | None
    confirm: str
    reject_below: float
    thresholds: Mapping[str, float]
    alpha: Alpha
    barge_in: bool | Literal["choose"]
    max_turns: int | None
    satisfaction: PathLike | None


class Switchboard(Board):
    """Calls to a dialogue system."""

    environment = "Dialogue-v0"

    def __init__(
        self,
        size: int,
        *,
        scenario: PathLike | Domain = "restaurant",
        profile: ProfileSource = "default",
        register: str = "spoken",
        channel: ChannelSource | None = None,
        wer: float | tuple[float, float] | None = None,
        calls_per_caller: int | PathLike | None = None,
        confirm: str = "confidence",
        reject_below: float = 0.0,
        thresholds: Mapping[str, float] = {},
        alpha: Alpha = "learned",
        barge_in: bool | Literal["choose"] = True,
        max_turns: int | None = None,
        observation: str = "summary",
        actions: str = "summary",
        masks: bool = True,
        success_reward: float = SUCCESS_REWARD,
        turn_reward: float = -1.0,
        second_reward: float = 0.0,
        satisfaction: PathLike | None = None,
        satisfaction_reward: float = 0.0,
    ) -> None:
        if barge_in not in (True, False, "choose"):
            raise InputError(f"barge_in={barge_in!r} must be True, False or 'choose'")
        if masks not in (True, False):
            raise InputError(f"masks={masks!r} must be True or False")
        self.tactics = tactics_of(confirm, reject_below, thresholds)
        self.domain = load_scenario(scenario)
        channel = usual_channel(register) if channel is None else channel
        if one_of("register", register, REGISTERS) == "typed":
            self.domain = typed(self.domain)
        self.members, self.world = self._population(profile), build_world(self.domain)
        self._temper, self._guests = build_temper(self.members), dict[str, Temper]()
        self._book, self.vocabulary = build_phrasebook(self.domain)
        spoken, drawn = lexis_of(self.domain, self.vocabulary.words), _rates_between(wer)
        parts = parts_of(channel, drawn[0] if isinstance(wer, tuple | list) else wer)
        self.channel = ChannelStage(parts, self.vocabulary, scenario=spoken)
        self._keywords = build_keywords(self.domain, self.world, self.vocabulary)
        deeds, names = self._lay_out(observation, actions)
        self.action_names = names + [f"{name}!" for name in names if barge_in == "choose"]
        roster = roster_of(calls_per_caller, self.members)
        may_cut_in = bool(barge_in) and not self.domain.is_typed
        paces = build_paces(self.domain)
        self.line = Line(roster, np.array([0]), deeds, paces, may_cut_in, len(names))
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
            layout_of(self.domain, bool(masks), deeds),
            alpha_weights(alpha),
            self._book.items,
        )
        reward = finite("satisfaction_reward", satisfaction_reward)
        self._shows_ratings = bool(satisfaction or reward or _mind_ratings(self.members))
        self._rater = Rater(satisfaction or "default", reward) if self._shows_ratings else None
        self._shows_wer, self._shows_member = bool(drawn), isinstance(profile, list | tuple | dict)
        self._shows_tasks = max(self.domain.tasks_per_call) > 1
        self._open(size)
        self._tune([self.channel])
        self.line = self.line._replace(rates=np.array(list(map(self._row_for, drawn)) or [0]))

    def step(self, commands: Ints) -> None:
        """Run one turn. Each command has been checked: compiled code trusts it."""
        speak_all(self.calls, commands, self.line, self.world, self._temper, self._book)
        self._carry(self.channel)
        listen_all(self.calls, self.world, self._keywords, self._terms, self.results)
        if self._belief_starts is not None:
            spell_out_all(self.calls, self.world, self._belief_starts, self.results.observations)
        if self._rater:
            self._rater(self.calls, self.results, self.ratings)

    def ring(self, lines: Flags, profile: ProfileSource | None, wer: float | None) -> None:
        """Begin calls that differ from the usual ones. They wait for a prompt to be GIVEN."""
        rates = self.line.rates if wer is None else np.array([self._row_for(wer)])
        temper = self._temper if profile is None else self._temper_of(profile)
        commands, line = np.where(lines, RING, WAIT), self.line._replace(rates=rates)
        speak_all(self.calls, commands, line, self.world, temper, self._book)

    def more_info(self) -> dict[str, Any]:
        info = {"satisfaction": self.ratings} if self._shows_ratings else {}
        if self._shows_tasks:
            info["tasks_done"] = self.calls["caller"]["goal_number"]
        if self._shows_wer:
            info["wer"] = np.array(self.channel.rates)[self.calls["rate"] - 1]
        if self._shows_member:
            info["profile"] = self.calls["caller"]["person"]["member"]
        return info

    def advice(self) -> Ints:
        """The handcrafted manager's next action on each line."""
        actions = np.empty(len(self.calls), np.int64)
        advise_all(self.calls, self.world, self.tactics, actions)
        return actions

    def _lay_out(self, observation: str, actions: str) -> tuple[Sequence[Deed], list[str]]:
        """Name the observation's fields. Returns the deeds, and the names of all actions."""
        self.observation_names, self._belief_starts = observation_names(self.domain), None
        if one_of("observation", observation, ("summary", "belief")) == "belief":
            self._belief_starts, fields = lay_out_belief(self.domain, len(self.observation_names))
            self.observation_names += fields
        with_values = one_of("actions", actions, ("summary", "values")) == "values"
        deeds, names = build_deeds(self.domain, self.world, with_values)
        for what, count in (("fields", len(self.observation_names)), ("actions", len(names))):
            if count > _MOST_NAMED:
                raise InputError(
                    f"the scenario's values and rows make {count:,} {what}, and the limit is "
                    f"{_MOST_NAMED:,}; use the summary"
                )
        return deeds, action_names(self.domain) + names

    def _population(self, profile: ProfileSource) -> list[Member]:
        members = load_population(profile)
        return list(map(typist, members)) if self.domain.is_typed else members

    def _temper_of(self, profile: ProfileSource) -> Temper:
        """Tables that draw callers from this profile. Its members join the board's."""
        if (key := repr(profile)) not in self._guests:
            guests, known = self._population(profile), len(self.members)
            if known + len(guests) > _MOST_MEMBERS:
                raise InputError(f"an environment takes at most {_MOST_MEMBERS} profiles in all")
            self.members = self.members + [guest._replace(share=0) for guest in guests]
            self._temper = build_temper(self.members)
            self._guests[key] = build_temper(
                self.members[:known] + guests, range(known, len(self.members))
            )
            if _mind_ratings(guests) and not self._rater:
                self._rater = Rater("default", 0.0)
        return self._guests[key]

    def _row_for(self, wer: float) -> int:
        row = self.channel.row_for(round(fraction("wer", wer), 2))
        self._tune([self.channel], row)
        return row

    def _make_ordinary(self, rate: int) -> None:
        self.tactics = tactics_of()
        self.line = self.line._replace(
            roster=np.array([0, 1]), rates=np.array([rate]), barge_in=not self.domain.is_typed
        )
        self._terms = self._terms._replace(
            max_turns=_room_for(self.domain), alpha=alpha_weights("learned")
        )


def _mind_ratings(members: list[Member]) -> bool:
    return any(member.profile.patience.displeasure for member in members)


def _rates_between(wer: object) -> list[float]:
    """The hundredths of a range. Empty for a single rate."""
    if not isinstance(wer, tuple | list):
        return []
    ends = [round(100 * fraction("wer", end)) for end in wer]
    if len(ends) != 2 or ends[0] > ends[1]:
        raise InputError(f"wer={wer!r} must be one rate, or a low and a high one such as (0, 0.4)")
    return [hundredths / 100 for hundredths in range(ends[0], ends[1] + 1)]


def _room_for(domain: Domain) -> int:
    """A turn limit that the longest goal can be met within, with time to spare for errors."""
    turns = sorted(max(30, 6 + 4 * len(service.fields)) for service in domain.services)
    return sum(turns[-max(domain.tasks_per_call) :])
