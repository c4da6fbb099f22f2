"""A trained policy as a record, and its file."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from callersim.schema.errors import InputError
from callersim.schema.files import PathLike, read_record, top_of, write_record

_MOST_NAMED = 4


class Layer(msgspec.Struct, frozen=True):
    weights: list[list[float]]  # a row for each input
    biases: list[float]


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


class Training(msgspec.Struct, frozen=True):
    seed: int
    steps: int
    seconds: float
    simulator_seconds: float  # the part spent in the environment and its adapter


class Policy(msgspec.Struct, frozen=True, kw_only=True):
    """A feed-forward network that scores each action. The best unmasked one is taken."""

    format: Literal[1] = 1
    environment: str  # the name and version of the rules
    conditions: Conditions = Conditions()
    training: Training | None = None
    observation_names: list[str]
    action_names: list[str]
    activation: Literal["relu", "tanh"]
    layers: list[Layer]

    def __post_init__(self) -> None:
        widths = [len(self.observation_names), *(len(layer.biases) for layer in self.layers)]
        if len(widths) < 2 or widths[-1] != len(self.action_names):
            raise ValueError("the last layer must have an output for each action")
        for layer, (inputs, outputs) in zip(self.layers, itertools.pairwise(widths), strict=True):
            if len(layer.weights) != inputs or set(map(len, layer.weights)) != {outputs}:
                raise ValueError("a layer's weights do not fit its inputs and biases")
            if not (np.abs([*layer.weights, layer.biases]) < np.finfo(np.float32).max).all():
                raise ValueError("a weight is not a finite number")

    def __repr__(self) -> str:
        return f"<Policy for {self.environment}, {self.conditions}>"

    def save(self, path: PathLike) -> None:
        write_record(self, path)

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


def load_policy(path: PathLike) -> Policy:
    """Read a file that `train` wrote. It is JSON, and no code in it can run."""
    if top_of(path).startswith((b"PK\3\4", b"\x80")):
        raise InputError(
            f"{path}: a zip or a pickle can run code as it loads; if you trust it, load the model "
            "yourself and save `callersim.policy_of(model, env)`"
        )
    return read_record(Path(path), Policy, "policy")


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
