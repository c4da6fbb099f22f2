"""A reward function of the user's own."""

import math
import numbers
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from callersim.engine.records import Ints, ShortFloats
from callersim.engine.state import End
from callersim.runner.board import Board
from callersim.schema.errors import InputError
from callersim.schema.plugins import import_function, is_reference, takes


class Step(NamedTuple):
    """What a reward function is told of one step of one call."""

    action: str | None  # its name; None where acts or text were given
    turn: int  # the agent's first is 1
    seconds: float
    barge_in: bool
    end: End
    success: bool
    reward: float  # the usual one
    observation: ShortFloats  # after the step


type RewardSource = str | Callable[[Step], float]

_ENDS = list(End)


class Rewarder:
    def __init__(self, source: RewardSource) -> None:
        is_named = isinstance(source, str) and is_reference(source)
        function = import_function(str(source), "reward") if is_named else source
        if not (callable(function) and takes(function, None)):
            raise InputError(
                f"reward={source!r} must be a function of one Step, or module:function"
            )
        self._function = function

    def __call__(self, board: Board, commands: Ints) -> None:
        """Replace the rewards of the step just run."""
        calls, results, names = board.calls, board.results, board.action_names
        lines = np.flatnonzero(calls["active"] & (calls["turn"] > 0))
        plain = calls["turn"], results.seconds, calls["clock"]["barge_in"]
        steps = map(
            Step,
            [names[command] if command >= 0 else None for command in commands[lines].tolist()],
            *(column[lines].tolist() for column in plain),
            map(_ENDS.__getitem__, results.ends[lines].tolist()),
            results.successes[lines].tolist(),
            results.rewards[lines].tolist(),
            results.observations[lines],
        )
        results.rewards[lines] = list(map(_checked, map(self._function, steps)))


def rewarder_of(source: RewardSource | None) -> Rewarder | None:
    return None if source is None else Rewarder(source)


def _checked(reward: object) -> float:
    if not (isinstance(reward, numbers.Real | np.bool_) and math.isfinite(reward)):
        raise InputError(f"the reward function returned {reward!r:.100}; return a finite number")
    return float(reward)
