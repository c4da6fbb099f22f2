"""Each frequent caller's barge-in rate over their history (Komatani, Kawahara and Okuno, 3)."""

import math
from typing import Any

import msgspec
import numpy as np
from scipy import optimize

from callersim.analysis.ledger import Ledger

FEWEST_UTTERANCES = 50
MOST_CURVES = 500

_STEPS = np.linspace(0, 1, 21)
_MOST_FITTED = 1000
_LEVEL = 0.1  # the slope at which a rate has settled


class BargeInCurve(msgspec.Struct, frozen=True):
    """f(x) = c - a exp(-b x), where x is the share of the caller's utterances so far."""

    caller: str
    utterances: int
    c: float
    a: float
    b: float
    final: float  # f(1)
    rise: float  # f(1) - f(0)
    settles_at: float | None  # where the slope is 0.1; None if the curve is flat
    error: float  # mean squared
    running: list[float]  # the rate itself, at even steps

    def fitted(self) -> list[float]:
        """f at the same steps."""
        return (self.c - self.a * np.exp(-self.b * _STEPS)).tolist()


def barge_in_curves(ledger: Ledger) -> list[BargeInCurve]:
    """For the callers with the most utterances."""
    turns, names = ledger.turns, list(ledger.callers)
    spoken = np.flatnonzero(turns["words"] > 0)
    numbers = ledger.calls["call_number"][turns["call"][spoken]]
    order = spoken[np.lexsort((numbers, turns["caller"][spoken]))]
    counts = np.bincount(turns["caller"][spoken])
    ends = np.cumsum(counts)
    return [
        _curve(names[who][1], turns["barge_in"][order[ends[who] - counts[who] : ends[who]]])
        for who in np.argsort(-counts, kind="stable")[:MOST_CURVES]
        if counts[who] >= FEWEST_UTTERANCES
    ]


def _curve(caller: str, cut_in: Any) -> BargeInCurve:
    counts = np.arange(1, len(cut_in) + 1)
    x, running = counts / len(cut_in), cut_in.cumsum() / counts
    some = slice(None, None, math.ceil(len(x) / _MOST_FITTED))
    fitted = optimize.least_squares(
        lambda p: p[0] - p[1] * np.exp(-p[2] * x[some]) - running[some],
        (running[-1], 0.01, 3),
        bounds=(0, (2, 2, 50)),
    )
    c, a, b = fitted.x.tolist()
    rise = a * -math.expm1(-b)
    return BargeInCurve(
        caller,
        len(cut_in),
        round(c, 3),
        round(a, 3),
        round(b, 3),
        round(c - a + rise, 3),
        round(rise, 3),
        round(math.log(a * b / _LEVEL) / b, 2) if rise >= 0.005 else None,
        round(float(np.mean(fitted.fun**2)), 5),
        np.interp(_STEPS, x, running).round(3).tolist(),
    )
