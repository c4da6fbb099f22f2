"""The conditional logit (McFadden 1974), with an L2 penalty and differences between people."""

from typing import Any, NamedTuple

import numpy as np
from scipy import optimize, special

from callersim.engine.records import Floats, Ints

_FEWEST_EVENTS = 50  # of each outcome, to tell how much people differ in it
_FEWEST_PEOPLE = 10
_EFFECTS = np.linspace(-8, 8, 161)
_GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly
_MIDDLES = np.arange(-20, 21) / 10
_SPREADS = np.arange(1, 61) / 20


class Options(NamedTuple):
    """A row for each option of each choice."""

    design: Any
    offsets: Floats
    choice_of: Ints  # counts from 0, in order
    chosen: Any  # marks one row of each choice


def fit_logit(options: Options, penalty: Floats) -> Floats:
    """Weights for the columns of the design, each of which has its penalty."""
    design = options.design
    if not len(options.choice_of):
        return np.zeros(design.shape[1])

    def loss(weights: Floats) -> tuple[float, Floats]:
        logs = _log_chances(options, weights)
        value = penalty @ weights**2 / 2 - logs[options.chosen].sum()
        return value, design.T @ (np.exp(logs) - options.chosen) + penalty * weights

    start, limits = np.zeros(design.shape[1]), {"maxiter": 2000, "ftol": 1e-12}
    return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options=limits).x


def fit_with_people(
    options: Options, penalty: Floats, person_of: Ints, traits: dict[str, Any]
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
            offsets[marked] += effects
            options = options._replace(offsets=offsets)
    return fit_logit(options, penalty) if spreads else weights, spreads


def _log_chances(options: Options, weights: Floats) -> Floats:
    starts = np.flatnonzero(np.diff(options.choice_of, prepend=-1))
    scores = options.design @ weights + options.offsets
    scores -= np.maximum.reduceat(scores, starts)[options.choice_of]
    return scores - np.log(np.add.reduceat(np.exp(scores), starts))[options.choice_of]


def _spread(log_odds: Floats, chosen: Any, person: Ints) -> tuple[float, Floats]:
    """The likeliest spread, and for each choice an effect drawn from its person's posterior.

    The middle is found with the spread, since a middling person makes a rare move less often than
    people do on average. Expected effects would differ less than people do.
    """
    signs = np.where(chosen, 1, -1)
    logs = np.stack(
        [np.bincount(person, special.log_expit(signs * (log_odds + e))) for e in _EFFECTS], axis=1
    )
    likelihoods = np.exp(logs - logs.max(axis=1, keepdims=True))
    gaps = (_EFFECTS - _MIDDLES[:, None]) / _SPREADS[:, None, None]
    priors = special.softmax(-(gaps**2) / 2, axis=2)
    fits = np.log(priors @ likelihoods.T + 1e-300).sum(axis=2)
    best = np.unravel_index(fits.argmax(), fits.shape)
    up_to = np.cumsum(likelihoods * priors[best], axis=1)
    points = (np.arange(1, len(person) + 1) * _GOLDEN % 1) * up_to[person, -1]
    effects = _EFFECTS[(up_to[person] < points[:, None]).sum(axis=1)]
    return float(_SPREADS[best[0]]), effects - _MIDDLES[best[1]]
