"""The built-in system's settings, checked."""

import numbers
from collections.abc import Sequence
from enum import auto
from importlib import resources
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from callersim.engine.records import Floats
from callersim.engine.state import FEATURES
from callersim.schema.behaviour import Named
from callersim.schema.documents import Document, Format, Section
from callersim.schema.errors import InputError, fraction, one_of

Alpha = float | str | Sequence[float]


class Confirming(Named):
    """How the handcrafted manager checks what it has heard."""

    CONFIDENCE = auto()
    EXPLICIT = auto()
    IMPLICIT = auto()
    NONE = auto()


class Tactics(NamedTuple):
    confirming: int
    reject_below: float


class _Learned(Section, kw_only=True):
    format: Format = 1
    weights: list[Annotated[float, msgspec.Meta(ge=-1000, le=1000)]]


def tactics_of(confirm: str, reject_below: float) -> Tactics:
    return Tactics(
        Confirming.names().index(one_of("confirm", confirm, Confirming.names())),
        fraction("reject_below", reject_below),
    )


def alpha_weights(alpha: Alpha) -> Floats:
    """One fixed number, or the intercept and weights of the logistic regression."""
    if isinstance(alpha, str):
        if alpha != "learned":
            raise InputError(f"alpha={alpha!r} must be 'learned' or a fraction from 0 to 1")
        path = Path(str(resources.files(__package__) / "alpha.yaml"))
        return np.array(Document(path).read(_Learned).weights)
    if not isinstance(alpha, Sequence | np.ndarray):
        return np.array([fraction("alpha", alpha)])
    finite = all(isinstance(weight, numbers.Real) and abs(weight) < np.inf for weight in alpha)
    if len(alpha) != FEATURES + 1 or not finite:
        raise InputError(f"alpha={alpha!r} must be the {FEATURES + 1} numbers from learn_alpha")
    return np.array(alpha, float)
