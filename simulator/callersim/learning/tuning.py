"""`tune_manager`: the handcrafted manager's best thresholds, by coordinate ascent."""

from typing import Any

from callersim.envs.reward import rewarder_of
from callersim.learning.conditions import settings_of
from callersim.learning.outcomes import outcomes_of
from callersim.manager.settings import Confirming, Thresholds, tactics_of
from callersim.runner.simulation import run_of
from callersim.runner.switchboard import Switchboard
from callersim.schema.call import BATCH

_SEED = 2**19  # apart from those of training and evaluation
_ROUNDS = 3
_CHOICES: dict[str, list[Any]] = {
    "most_asks": [0, 1, 2, 3],
    "many_matches": [2, 3, 4],
    "confirm": Confirming.names(),
    "sure_of_constraint": [0.25, 0.3, 0.4, 0.5, 0.7],
    "sure_of_detail": [0.25, 0.4, 0.6, 0.8],
    "plain": [0.0, 0.5, 0.9, 1.0],
    "close_rival": [0.1, 0.25, 1.0],
    "worth_checking": [0.02, 0.1, 0.2, 1.0],
    "sure_of_no": [0.6, 0.9, 1.0],
    "reject_below": [0.0, 0.3, 0.6],
    "failures_to_help": [2, 3, 1000],
}


def tune_manager(env: str | None = None, *, calls: int = 4000, **settings: Any) -> dict[str, Any]:
    """The settings `confirm`, `reject_below` and `thresholds` that earn the most reward.

    Every trial meets the same callers, who are not those of `evaluate`.
    """
    given = settings_of(env, settings)
    rewarder = rewarder_of(given.pop("reward", None))
    run = run_of(calls, _SEED, BATCH, given)
    if not isinstance(board := run.board, Switchboard):  # a device has one rule, or none
        earned = {
            on: outcomes_of(run_of(calls, _SEED, BATCH, given | {"feedback": on}), rewarder)
            for on in (True, False)
        }
        return {"feedback": max(earned, key=lambda on: earned[on]["reward"].mean())}
    earnings: dict[tuple[Any, ...], float] = {}

    def earning(trial: dict[str, Any]) -> float:
        if (key := tuple(trial.values())) not in earnings:
            board.tactics = tactics_of(**_as_settings(trial))
            earnings[key] = outcomes_of(run, rewarder)["reward"].mean()
        return earnings[key]

    best = {"confirm": "confidence", "reject_below": 0.0, **Thresholds()._asdict()}
    for name, values in list(_CHOICES.items()) * _ROUNDS:
        best = max([best, *(best | {name: value} for value in values)], key=earning)
    return _as_settings(best)


def _as_settings(trial: dict[str, Any]) -> dict[str, Any]:
    thresholds = {name: trial[name] for name in Thresholds._fields}
    return {k: v for k, v in trial.items() if k not in thresholds} | {"thresholds": thresholds}
