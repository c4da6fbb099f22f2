"""Fits the satisfaction model to ratings of turns, of whole calls, or of both.

The weights make each rating as likely as can be, given the call up to it. That needs no rating at
the other steps, and predicts better than counting emissions does, since the signs overlap.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import optimize, sparse, special

from callersim.analysis.satisfaction import (
    SCALE,
    Satisfaction,
    first_steps,
    forward,
    marks_by_step,
    prompt_words,
    signs_of,
    words_in,
)
from callersim.analysis.tagging import is_tagged, tag_calls
from callersim.caller.mood import SIGNS, Chain
from callersim.corpora.reading import Corpus, describe
from callersim.engine.records import Floats, table
from callersim.schema.call import Call
from callersim.schema.errors import InputError
from callersim.schema.satisfaction import RATINGS, RatingModel

FEWEST_RATINGS = 30

_FEWEST_CALLS = 10  # that have a word
_LEVELS = np.linspace(-1, 1, RATINGS)
_SHAPES = np.array([_LEVELS, _LEVELS**2 - 0.5])  # a sign lifts the rating, or makes it extreme
# These were chosen by cross-validation, on DSTC2's train split and on USS.
_SHAPE_PENALTIES, _TRANSITION_PENALTY, _LEVEL_PENALTY = (60.0, 200.0), 10.0, 0.3
_STICKINESS = 3 * np.abs(SCALE[:, None] - SCALE)


def train_satisfaction(
    corpus: Corpus, *, split: str | None = None, words: bool = False
) -> Satisfaction:
    """With `words`, the prompts' words are signs too, which ties the model to that system.

    So they are where the calls cannot be tagged.
    """
    calls = [call for call in tag_calls(corpus, split=split) if any(marks_by_step([call]))]
    votes, words = (
        np.array(list(map(_votes, marks_by_step(calls)))),
        words or not any(map(is_tagged, calls)),
    )
    if votes.sum() < FEWEST_RATINGS:
        raise InputError(
            f"the calls have {votes.sum():.0f} ratings, and training needs {FEWEST_RATINGS}; give "
            "calls or turns a `rating` from 1 to 5"
        )
    if np.count_nonzero(votes.sum(axis=0)) < 2:
        raise InputError("all the ratings are the same, so there is nothing to learn")
    used = Counter(
        word
        for call in (calls if words else ())
        for word in set().union(*(prompt_words(turn.system.text) for turn in call.turns))
    )
    known = sorted(word for word, count in used.items() if count >= _FEWEST_CALLS)
    design = signs_of(calls)[:, list(SIGNS.values())]
    if known:
        design = sparse.hstack([design, words_in(calls, {w: i for i, w in enumerate(known)})])
    weights, start, transitions = _Fit(sparse.csr_array(design), votes, calls).solve()
    rows = list(zip([*SIGNS, *known], weights.clip(-20, 20).round(3).tolist(), strict=True))
    return Satisfaction(
        RatingModel(
            source=f"fitted on {describe(corpus, split, calls)}",
            usual=(votes.sum(axis=0) / votes.sum()).round(4).tolist(),
            start=start.round(4).tolist(),
            transitions=transitions.round(6).tolist(),
            signs={name: row for name, row in rows[: len(SIGNS)] if any(row)},
            words=dict(rows[len(SIGNS) :]),
        )
    )


def _votes(marks: tuple[float, ...]) -> Floats:
    """A mark between two ratings is shared between them."""
    return (1 - np.abs(np.reshape(marks, (-1, 1)) - SCALE)).clip(0).sum(axis=0)


class _Fit:
    def __init__(self, design: Any, votes: Floats, calls: Sequence[Call]) -> None:
        self._design, self._votes, self._firsts = design, votes, first_steps(calls)
        depths = np.arange(len(votes)) - np.repeat(self._firsts[:-1], np.diff(self._firsts))
        self._by_depth = np.split(np.argsort(depths), np.cumsum(np.bincount(depths))[:-1])
        self._penalties = np.concatenate(
            [
                np.tile(_SHAPE_PENALTIES, design.shape[1]),
                np.full(RATINGS**2, _TRANSITION_PENALTY),
                np.full(2 * RATINGS, _LEVEL_PENALTY),
            ]
        )

    def solve(self) -> tuple[Floats, Floats, Floats]:
        """Each column's weights, the chances at the start, and the transitions."""
        zeros, limits = np.zeros(len(self._penalties)), {"maxiter": 1000, "ftol": 1e-11}
        found = optimize.minimize(self._loss, zeros, jac=True, method="L-BFGS-B", options=limits)
        return self._unpack(found.x)

    def _unpack(self, values: Floats) -> tuple[Floats, Floats, Floats]:
        shapes, moves, start, levels = np.split(
            values, [-RATINGS * (RATINGS + 2), -2 * RATINGS, -RATINGS]
        )
        weights = shapes.reshape(-1, len(_SHAPES)) @ _SHAPES
        weights[list(SIGNS).index("always")] += levels
        transitions = special.softmax(moves.reshape(RATINGS, RATINGS) - _STICKINESS, axis=1)
        return weights, special.softmax(start), transitions

    def _loss(self, values: Floats) -> tuple[float, Floats]:
        """The gradient comes from running the forward recursion backward."""
        weights, start, transitions = self._unpack(values)
        chains = table(Chain, 1)
        chains["start"], chains["transitions"] = start, transitions
        chances = forward(self._design @ weights, self._firsts, chains)
        by_chance, by_score = -self._votes / chances, np.zeros_like(chances)
        by_move = np.zeros_like(transitions)
        for depth, at in reversed(list(enumerate(self._by_depth))):
            by_score[at] = _through_softmax(chances[at], by_chance[at])
            if depth:
                by_prior = by_score[at] / (chances[at - 1] @ transitions)
                by_move += chances[at - 1].T @ by_prior
                by_chance[at - 1] += by_prior @ transitions.T
        parts = (
            self._design.T @ by_score @ _SHAPES.T,
            _through_softmax(transitions, by_move),
            by_score[self._by_depth[0]].sum(axis=0),
            by_score.sum(axis=0),
        )
        value = self._penalties @ values**2 / 2 - (self._votes * np.log(chances)).sum()
        return value, np.concatenate([part.ravel() for part in parts]) + self._penalties * values


def _through_softmax(chances: Floats, gradient: Floats) -> Floats:
    return chances * (gradient - (gradient * chances).sum(axis=1, keepdims=True))
