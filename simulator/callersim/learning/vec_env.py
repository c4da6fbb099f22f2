"""The native vector environment as a stable-baselines3 `VecEnv`."""

import time
from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import VecEnv

from callersim.envs.vector import BoardVectorEnv
from callersim.schema.errors import InputError


class CallerVecEnv(VecEnv):  # type: ignore[misc]
    """A member's info is empty until its call ends. It then has `episode`, as under a `Monitor`."""

    def __init__(self, envs: BoardVectorEnv) -> None:
        self.envs, self.seconds = envs, 0.0  # spent in stepping and on masks
        self.info: dict[str, Any] = {}  # the vector environment's own, from the last step
        self.bootstraps = True  # whether the learner is told that a call at the limit was cut short
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self._returns, self._lengths = np.zeros(envs.num_envs), np.zeros(envs.num_envs, np.int64)

    def reset(self) -> Any:
        seeds, options = self._seeds, self._options
        self._reset_seeds()
        self._reset_options()
        if all(option == options[0] for option in options):
            observations, _ = self.envs.reset(seed=seeds, options=options[0])
        else:
            self.envs.reset(seed=seeds)
            for option, alone in zip(options, np.eye(self.num_envs, dtype=bool), strict=True):
                observations, _ = self.envs.reset(
                    seed=seeds, options=option | {"reset_mask": alone}
                )
        self._returns[:], self._lengths[:] = 0, 0
        return observations

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> Any:
        began = time.perf_counter()
        observations, rewards, terminated, truncated, self.info = self.envs.step(self._actions)
        over = terminated | truncated
        self._returns += rewards
        self._lengths += 1
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        if len(lines := np.flatnonzero(over)):
            last, final = self.info["final_obs"], self.info["final_info"]
            columns = self._returns, self._lengths, truncated, final["success"], final["end"]
            rows = zip(lines.tolist(), *(column[lines].tolist() for column in columns), strict=True)
            for line, total, length, is_cut, success, end in rows:
                infos[line] = {
                    "terminal_observation": last[line],
                    "TimeLimit.truncated": is_cut and self.bootstraps,
                    "episode": {"r": total, "l": length},
                    "is_success": success,
                    "end": end,
                }
            self._returns[lines], self._lengths[lines] = 0, 0
        self.seconds += time.perf_counter() - began
        return observations, rewards.astype(np.float32), over, infos

    def env_method(self, method_name: str, *given: Any, indices: Any = None, **named: Any) -> Any:
        """Call a method that answers for each member, such as `action_masks`."""
        began = time.perf_counter()
        answers = getattr(self.envs, method_name)(*given, **named)
        self.seconds += time.perf_counter() - began
        return answers if indices is None else [answers[i] for i in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise InputError(f"{attr_name} cannot be set; give settings to `make_sb3_env`")

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [wrapper_class.__name__ == "Monitor" for _ in self._get_indices(indices)]

    def render(self, mode: str | None = None) -> Any:
        """Each member's call so far, with `render_mode="ansi"`."""
        return self.envs.render()

    def close(self) -> None:
        self.envs.close()
