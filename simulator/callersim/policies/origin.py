"""Where a policy was trained: the rules, the settings, and what it saw and could do."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import msgspec

_MOST_NAMED = 4


class Conditions(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The settings that a file can hold. One that was not given is None."""

    scenario: str | None = None
    profile: str | list[str] | dict[str, float] | None = None
    register: str | None = None
    channel: str | None = None
    wer: float | tuple[float, float] | None = None
    calls_per_caller: int | str | None = None
    alpha: float | str | list[float] | None = None
    barge_in: bool | Literal["choose"] | None = None
    max_turns: int | None = None
    observation: str | None = None
    actions: str | None = None
    masks: bool | None = None
    success_reward: float | None = None
    turn_reward: float | None = None
    second_reward: float | None = None
    satisfaction: str | None = None
    satisfaction_reward: float | None = None
    translator: str | None = None
    translator_wer: float | None = None
    interface: str | None = None
    unsaved: dict[str, str] = {}  # the others, such as functions, each with its name


class Origin(msgspec.Struct, frozen=True, kw_only=True):
    format: Literal[1] = 1
    environment: str  # the name and version of the rules
    conditions: Conditions = Conditions()
    observation_names: list[str]
    action_names: list[str]

    def mismatch(
        self, environment: str, observations: Sequence[str], actions: Sequence[str]
    ) -> str | None:
        """Why it cannot run where these are the rules, the fields and the actions."""
        if environment != self.environment:
            return f"it was trained on {self.environment}, and this is {environment}"
        tasks = _tasks(self.observation_names), _tasks(observations)
        if tasks[0] != tasks[1]:
            return "it was trained on a scenario with {}, and this one has {}".format(*tasks)
        return _difference("actions", self.action_names, actions) or _difference(
            "observation fields", self.observation_names, observations
        )


def origin_of(env: Any) -> Origin | None:
    """Of one of our environments, under any wrappers or as a `VecEnv`. None for anything else."""
    names = "environment", "settings", "observation_names", "action_names"
    try:
        environment, settings, observations, actions = [
            env.get_attr(name, 0)[0] if hasattr(env, "get_attr") else getattr(env.unwrapped, name)
            for name in names
        ]
    except AttributeError:
        return None
    return Origin(
        environment=environment,
        conditions=conditions_of(settings),
        observation_names=observations,
        action_names=actions,
    )


def conditions_of(settings: Mapping[str, Any]) -> Conditions:
    kept, unsaved = dict[str, Any](), dict[str, str]()
    for name, value in settings.items():
        if name in (*Conditions.__struct_fields__, "reward") and value is not None:
            try:
                plain = {name: _plain(value)}
                msgspec.convert(plain, Conditions)
                kept |= plain
            except msgspec.ValidationError:
                called = getattr(value, "__name__", type(value).__name__)
                unsaved[name] = value if isinstance(value, str) else called
    return msgspec.convert(kept | {"unsaved": unsaved}, Conditions)


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {_plain(key): _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.tolist() if hasattr(value, "tolist") else value


def _tasks(observations: Sequence[str]) -> str:
    return ", ".join(name[len("task:") :] for name in observations if name.startswith("task:"))


def _difference(what: str, own: Sequence[str], given: Sequence[str]) -> str | None:
    if list(own) == list(given):
        return None
    sides = [("the policy", own, set(given)), ("this environment", given, set(own))]
    parts = [
        f"only {owner} has {', '.join(names[:_MOST_NAMED])}{', ...' * (len(names) > _MOST_NAMED)}"
        for owner, mine, others in sides
        if (names := [name for name in mine if name not in others])
    ]
    return f"the {what} differ: {'; '.join(parts) or 'they are in another order'}"
