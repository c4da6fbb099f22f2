"""Learns when to trust words over timing (Matsuyama and others, section 4.2)."""

from collections.abc import Iterator
from typing import Unpack

import numpy as np
from scipy import sparse

from callersim.engine.acts import Intent
from callersim.engine.state import FEATURES
from callersim.fitting.logit import Options, fit_logit
from callersim.runner.simulation import Run, run_of
from callersim.runner.switchboard import Settings
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike

_PENALTY = 1.0
_FEWEST = 20


def learn_alpha(
    *scenarios: PathLike | Domain, calls: int = 10_000, seed: int = 0, **settings: Unpack[Settings]
) -> list[float]:
    """Weights for the setting `alpha`, learned from `calls` simulated calls on each scenario.

    Each choice from a list that only one of timing and words gets right is an example.
    """
    each = [settings | {"scenario": scenario} for scenario in scenarios] or [settings]
    found = [pair for mine in each for pair in _examples(run_of(calls, seed, 1024, mine))]
    examples, labels = map(np.concatenate, zip(*found, strict=True))
    if len(labels) < _FEWEST:
        raise InputError(
            f"only {len(labels)} choices set timing against words; use more calls, and a scenario "
            "with `read_out`"
        )
    design = np.zeros((2 * len(labels), FEATURES + 1))  # a row for timing, and then one for words
    design[1::2, 0], design[1::2, 1:] = 1, examples
    chosen, choice_of = np.stack([~labels, labels], axis=1).ravel(), np.arange(len(design)) // 2
    options = Options(sparse.csr_array(design), np.zeros(len(design)), choice_of, chosen)
    return fit_logit(options, np.full(FEATURES + 1, _PENALTY)).round(2).tolist()


def _examples(run: Run) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Features, and whether words were right."""
    state = run.board.calls
    listing, said = state["belief"]["listing"], state["said"]["acts"]
    for _ in run.steps(range(run.calls)):
        chose = state["active"] & (said["intents"] >> Intent.CHOOSE & 1 == 1)
        lines = np.flatnonzero(chose & state["belief"]["reading"] & state["clock"]["barge_in"])
        in_list = np.arange(listing["rows"].shape[1]) < listing["count"][lines, None]
        meant = in_list & (listing["rows"][lines] == said["each"]["value"][lines, :1])
        timing, words = (
            _is_right(listing[key][lines] * in_list, meant) for key in ("by_timing", "by_words")
        )
        telling = (timing != words) & (listing["by_words"][lines] * in_list).any(axis=1)
        yield listing["features"][lines[telling]], words[telling]


def _is_right(scores: np.ndarray, meant: np.ndarray) -> np.ndarray:
    return meant[np.arange(len(scores)), scores.argmax(axis=1)] & scores.any(axis=1)
