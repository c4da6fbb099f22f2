"""The built-in system's settings, checked."""

import numbers
from collections.abc import Mapping, Sequence
from enum import auto
from importlib import resources
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np

from callersim.engine.records import Floats
from callersim.engine.state import FEATURES
from callersim.manager.tracker import MANY
from callersim.schema.behaviour import Named
from callersim.schema.documents import Document, Format, Section
from callersim.schema.errors import InputError, fraction, one_of, whole_number

Alpha = float | str | Sequence[float]


class Confirming(Named):
    """How the handcrafted manager checks what it has heard."""

    CONFIDENCE = auto()
    EXPLICIT = auto()
    IMPLICIT = auto()
    NONE = auto()


class Thresholds(NamedTuple):
    """Where the handcrafted manager draws its lines. All but the counts are chances."""

    sure_of_constraint: float = 0.4  # an offer restates constraints, so they need less checking
    sure_of_detail: float = 0.6
    close_rival: float = 0.25
    worth_checking: float = 0.1
    plain: float = 0.9
    sure_of_no: float = 0.9  # to "anything else?", before it says goodbye
    most_asks: int = 2  # for a constraint; the search then goes on without it
    many_matches: int = MANY  # with fewer, it offers one and asks no more
    failures_to_help: int = 3


class Tactics(NamedTuple):
    confirming: int
    reject_below: float
    thresholds: Thresholds


class _Learned(Section, kw_only=True):
    format: Format = 1
    weights: list[Annotated[float, msgspec.Meta(ge=-1000, le=1000)]]


def tactics_of(
    confirm: str = "confidence", reject_below: float = 0.0, thresholds: Mapping[str, float] = {}
) -> Tactics:
    if not isinstance(thresholds, Mapping):
        raise InputError(f"thresholds={thresholds!r} must be a mapping, such as {{'plain': 0.8}}")
    usual = Thresholds()._asdict()
    checked: dict[str, Any] = {
        name: whole_number(name, value, 0, 1000)
        if isinstance(usual[one_of("thresholds", name, usual)], int)
        else fraction(name, value)
        for name, value in thresholds.items()
    }
    return Tactics(
        Confirming.names().index(one_of("confirm", confirm, Confirming.names())),
        fraction("reject_below", reject_below),
        Thresholds(**checked),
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
