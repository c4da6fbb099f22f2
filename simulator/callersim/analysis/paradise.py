"""PARADISE (Walker and others 1997): ratings regressed on success and on the costs of a call."""

from collections.abc import Mapping

import msgspec
import numpy as np
from scipy import stats

from callersim.analysis.estimates import Estimate
from callersim.engine.records import Floats

FEWEST_RATED = 30


class Paradise(msgspec.Struct, frozen=True):
    calls: int
    r_squared: float
    weights: dict[str, Estimate]  # in standard deviations of the rating, for one of the factor


def paradise(ratings: Floats, factors: Mapping[str, Floats]) -> Paradise | None:
    """NaN is unknown. A factor that is mostly unknown, or tells nothing new, is left out."""
    rated = ~np.isnan(ratings)
    known = {n: f for n, f in factors.items() if np.isnan(f[rated]).sum() < rated.sum() / 2}
    rated &= ~np.isnan([ratings, *known.values()]).any(axis=0)
    if rated.sum() < FEWEST_RATED or not np.ptp(ratings[rated]):
        return None
    columns: dict[str, Floats] = {}
    for name, values in known.items():
        if np.ptp(values[rated]):
            more = columns | {name: stats.zscore(values[rated])}
            columns = more if np.linalg.matrix_rank([*more.values()]) == len(more) else columns
    if not columns:
        return None
    design, scores = np.column_stack([*columns.values()]), stats.zscore(ratings[rated])
    weights, (squares,), *_ = np.linalg.lstsq(design, scores)
    freedom = len(scores) - len(weights) - 1
    errors = np.sqrt(np.diag(np.linalg.inv(design.T @ design)) * squares / freedom)
    bounds = weights[:, None] + np.outer(errors * stats.t.ppf(0.975, freedom), (0, -1, 1))
    return Paradise(
        len(scores),
        round(float(1 - squares / len(scores)), 3),
        {
            name: Estimate(value, low, high, len(scores))
            for name, (value, low, high) in zip(columns, bounds.round(3).tolist(), strict=True)
        },
    )
