"""A start for calls with several tasks.

A learner seldom gets through all of them by chance. With only turns to pay for, it would learn to
drive callers away before it had ever seen a success.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import VecEnvWrapper

from callersim.learning.vec_env import CallerVecEnv

_FADED_BY = 0.5  # of the training; the rest is on the environment's reward alone


class Encouraged(VecEnvWrapper):  # type: ignore[misc]
    """At first turns are free, and each task that the caller moves on from earns `bonus`."""

    def __init__(self, envs: CallerVecEnv, bonus: float, share: Callable[[], float]) -> None:
        super().__init__(envs)
        self._bonus, self._share = bonus, share

    def reset(self) -> Any:
        return self.venv.reset()

    def step_wait(self) -> Any:
        before = self.venv.info.get("tasks_done", 0)
        observations, rewards, over, infos = self.venv.step_wait()
        moved_on = self.venv.info["tasks_done"] > before
        weight = max(1 - self._share() / _FADED_BY, 0.0)
        rewards += weight * ~over * (self._bonus * moved_on - np.minimum(rewards, 0))
        return observations, rewards, over, infos
