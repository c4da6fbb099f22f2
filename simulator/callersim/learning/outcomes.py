"""How each of a run's calls went, without the cost of writing it down."""

from typing import Any

import numpy as np

from callersim.engine.state import End
from callersim.envs.reward import Rewarder
from callersim.runner.simulation import Run

_COLUMNS = [
    *(("success", bool), ("reward", float), ("turns", int), ("seconds", float)),
    *(("satisfaction", float), ("end", int), ("caller", int)),
]


def outcomes_of(run: Run, rewarder: Rewarder | None = None) -> Any:
    """A record for each call. All run to their ends, so long calls count as much as short ones."""
    board, outcomes = run.board, np.zeros(run.calls, _COLUMNS)
    calls, results = board.calls, board.results
    rewards, seconds, done = np.zeros(len(calls)), np.zeros(len(calls)), 0
    for commands, lines in run.steps(range(run.calls)):
        if rewarder:
            rewarder(board, commands)
        rewards += results.rewards * calls["active"]
        seconds += results.seconds * calls["active"]
        if count := len(lines):
            columns = (
                *(results.successes, rewards, calls["turn"] + 1, seconds),
                *(board.ratings, results.ends, calls["caller"]["person"]["number"]),
            )
            for (name, _), column in zip(_COLUMNS, columns, strict=True):
                outcomes[name][done : done + count] = column[:count]
            rewards[:], seconds[:], done = 0, 0, done + count
    return outcomes


def ends_of(outcomes: Any) -> dict[str, int]:
    counts = np.bincount(outcomes["end"], minlength=len(End)).tolist()
    return {name: count for name, count in zip(End.names(), counts, strict=True) if count}
