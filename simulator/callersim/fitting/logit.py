"""The conditional logit (McFadden 1974), with an L2 penalty and differences between people."""

from typing import Any, NamedTuple

import numpy as np
from scipy import optimize, special

from callersim.engine.records import Floats, Ints

_FEWEST_EVENTS = 50  # of each outcome, to tell how much people differ in it
_FEWEST_PEOPLE = 10
_EFFECTS = np.linspace(-8, 8, 161)
_SPREADS = np.arange(1, 61) / 20


class Options(NamedTuple):
    """A row for each option of each choice."""

    design: Any
    offsets: Floats
    choice_of: Ints  # counts from 0, in order
    chosen: Any  # marks one row of each choice


def fit_logit(options: Options, penalty: float) -> Floats:
    """Weights for the columns of the design."""
    design = options.design
    if not len(options.choice_of):
        return np.zeros(design.shape[1])

    def loss(weights: Floats) -> tuple[float, Floats]:
        logs = _log_chances(options, weights)
        value = penalty / 2 * (weights**2).sum() - logs[options.chosen].sum()
        return value, design.T @ (np.exp(logs) - options.chosen) + penalty * weights

    start, limits = np.zeros(design.shape[1]), {"maxiter": 2000, "ftol": 1e-12}
    return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options=limits).x


def fit_with_people(
    options: Options, penalty: float, person_of: Ints, traits: dict[str, Any]
) -> tuple[Floats, dict[str, float]]:
    """The weights for a middling person, and each trait's standard deviation between people.

    A trait marks at most one row of each choice, to whose log odds each person adds a normal
    effect. Its spread is found by marginal likelihood, and the weights are then fitted again.
    """
    weights, spreads = fit_logit(options, penalty), {}
    for name, marked in traits.items():
        chosen = options.chosen[marked]
        people, person = np.unique(person_of[marked], return_inverse=True)
        if min(chosen.sum(), (~chosen).sum()) >= _FEWEST_EVENTS and len(people) >= _FEWEST_PEOPLE:
            chances = np.exp(_log_chances(options, weights)[marked]).clip(1e-6, 1 - 1e-6)
            spreads[name], effects = _spread(special.logit(chances), chosen, person)
            offsets = options.offsets.copy()
            offsets[marked] += effects[person]
            options = options._replace(offsets=offsets)
    return fit_logit(options, penalty) if spreads else weights, spreads


def _log_chances(options: Options, weights: Floats) -> Floats:
    starts = np.flatnonzero(np.diff(options.choice_of, prepend=-1))
    scores = options.design @ weights + options.offsets
    scores -= np.maximum.reduceat(scores, starts)[options.choice_of]
    return scores - np.log(np.add.reduceat(np.exp(scores), starts))[options.choice_of]


def _spread(log_odds: Floats, chosen: Any, person: Ints) -> tuple[float, Floats]:
    """The likeliest spread, and under it each person's expected effect."""
    signs = np.where(chosen, 1, -1)
    logs = np.stack(
        [np.bincount(person, special.log_expit(signs * (log_odds + e))) for e in _EFFECTS], axis=1
    )
    likelihoods = np.exp(logs - logs.max(axis=1, keepdims=True))
    priors = special.softmax(-((_EFFECTS / _SPREADS[:, None]) ** 2) / 2, axis=1)
    best = np.log(likelihoods @ priors.T + 1e-300).sum(axis=0).argmax()
    posterior = likelihoods * priors[best]
    return float(_SPREADS[best]), posterior @ _EFFECTS / posterior.sum(axis=1)
