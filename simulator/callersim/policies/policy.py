"""A trained policy as a record, and its file."""

import itertools
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from callersim.policies.origin import Origin
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike, read_record, top_of, write_record


class Layer(msgspec.Struct, frozen=True):
    weights: list[list[float]]  # a row for each input
    biases: list[float]


class Training(msgspec.Struct, frozen=True):
    seed: int
    steps: int
    seconds: float
    simulator_seconds: float  # the part spent in the environment and its adapter
    minutes: float | None = None  # where the clock set its length


class Policy(Origin, frozen=True, kw_only=True):
    """A feed-forward network that scores each action. The best unmasked one is taken."""

    training: Training | None = None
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


def load_policy(path: PathLike) -> Policy:
    """Read a file that `train` wrote. It is JSON, and no code in it can run."""
    if top_of(path).startswith((b"PK\3\4", b"\x80")):
        raise InputError(
            f"{path}: a zip or a pickle can run code as it loads; if you trust it, load the model "
            "yourself and save `callersim.policy_of(model, env)`"
        )
    return read_record(Path(path), Policy, "policy")
