"""Rates and means with 95% intervals, which allow for one caller's calls being alike."""

import math
from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from scipy import stats

from callersim.engine.records import Ints

FEWEST = 10  # things counted, for a figure to be given


class Estimate(msgspec.Struct, frozen=True):
    value: float
    low: float
    high: float
    count: int  # of the calls, turns or segments that it rests on


def _wilson(rate: float, count: float) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    z = 1.96
    middle = (rate + z**2 / (2 * count)) / (1 + z**2 / count)
    margin = z * math.sqrt(rate * (1 - rate) / count + (z / (2 * count)) ** 2) / (1 + z**2 / count)
    return max(middle - margin, 0.0), min(middle + margin, 1.0)


def mean_over_runs(values: Sequence[float]) -> Estimate:
    """Student's interval for two or more whole runs, such as trainings with different seeds."""
    count, mean = len(values), float(np.mean(values))
    margin = float(stats.t.ppf(0.975, count - 1) * np.std(values, ddof=1)) / math.sqrt(count)
    return Estimate(round(mean, 4), round(mean - margin, 4), round(mean + margin, 4), count)


def mean_of(values: Any, groups: Ints, per: Any = 1.0) -> Estimate | None:
    """The sum of the values over that of `per`. None if there are too few.

    The variance is the ratio estimator's, with each group as one draw. Booleans are a share, whose
    interval is Wilson's at the number of independent events that would vary as much.
    """
    count, per = len(values), np.broadcast_to(per, len(values))
    if count < FEWEST or not per.sum():
        return None
    value = float(values.sum() / per.sum())
    residuals = values - value * per
    if np.count_nonzero(sizes := np.bincount(groups)) >= FEWEST:
        residuals = np.bincount(groups, residuals)[sizes > 0]
    variance = residuals @ residuals * len(residuals) / (len(residuals) - 1) / per.sum() ** 2
    if values.dtype == bool:
        low, high = _wilson(
            value, min(value * (1 - value) / variance, count) if variance else count
        )
    elif not values.any():  # the rule of three
        low, high = 0.0, 3 / per.sum()
    else:
        margin = stats.t.ppf(0.975, len(residuals) - 1) * math.sqrt(variance)
        low, high = max(value - margin, 0.0 if values.min() >= 0 else -math.inf), value + margin
    return Estimate(round(value, 4), round(float(low), 4), round(float(high), 4), count)
