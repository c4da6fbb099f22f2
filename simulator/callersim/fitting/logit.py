"""The conditional logit (McFadden 1974), with an L2 penalty."""

from typing import Any

import numpy as np
from scipy import optimize

from callersim.engine.records import Floats, Ints


def fit_logit(design: Any, offsets: Floats, choice_of: Ints, chosen: Any, penalty: float) -> Floats:
    """Weights for the columns of `design`, which has a row for each option of each choice.

    `choice_of` numbers each row's choice, from 0 and in order. `chosen` marks one row of each.
    """
    if not len(choice_of):
        return np.zeros(design.shape[1])
    starts = np.flatnonzero(np.diff(choice_of, prepend=-1))

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = design @ weights + offsets
        scores -= np.maximum.reduceat(scores, starts)[choice_of]
        odds = np.exp(scores)
        totals = np.add.reduceat(odds, starts)
        value = np.log(totals).sum() - scores[chosen].sum() + penalty / 2 * (weights**2).sum()
        return value, design.T @ (odds / totals[choice_of] - chosen) + penalty * weights

    start, options = np.zeros(design.shape[1]), {"maxiter": 2000, "ftol": 1e-12}
    return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x
