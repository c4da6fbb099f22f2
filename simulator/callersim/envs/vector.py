"""A board as a native vector environment: one compiled batch, and no loop in Python."""

from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from callersim.engine.records import Flags, Floats, Ints
from callersim.engine.state import End
from callersim.envs.reward import RewardSource
from callersim.envs.shared import METADATA, OnBoard, seed_from
from callersim.runner.board import MOST_LINES
from callersim.runner.stages import START, WAIT
from callersim.schema.errors import InputError, whole_number

Observations = NDArray[np.float32]

_TURN_LIMIT = End.TURN_LIMIT.value


class BoardVectorEnv(OnBoard, VectorEnv[Observations, Ints, Any]):
    """After `reset(seed=s)`, member i equals a single environment seeded s + i."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        reward: RewardSource | None = None,
        **settings: Any,
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs, 1, MOST_LINES)
        if "max_episode_steps" in settings:
            raise InputError("the vector environment limits calls by max_turns; use that instead")
        modes = [mode.value for mode in AutoresetMode]
        if autoreset_mode not in (*AutoresetMode, *modes):
            raise InputError(f"autoreset_mode={autoreset_mode!r} must be one of {modes}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = METADATA | {"autoreset_mode": self.autoreset_mode}
        self.render_mode = render_mode
        spaces = self._set_up(self.num_envs, render_mode, reward, settings)
        self.single_observation_space, self.single_action_space = spaces
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._everyone = np.ones(self.num_envs, bool)
        self._started = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observations, dict[str, Any]]:
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise InputError(f"reset_mask must be {self.num_envs} booleans, not {chosen!r}")
        if not (self._started or chosen.all()):
            raise gym.error.ResetNeeded("reset every member once before you use reset_mask")
        seeds: list[int | None]
        if seed is None or isinstance(seed, Sequence | np.ndarray):
            seeds = [None] * self.num_envs if seed is None else list(seed)
        else:
            super().reset(seed=whole_number("seed", seed, 0))
            seeds = [seed + line for line in range(self.num_envs)]
        if len(seeds) != self.num_envs:
            raise InputError(f"seed lists {len(seeds)} seeds; give one or {self.num_envs}")
        for line in np.flatnonzero(chosen).tolist():
            if seeds[line] is not None or not self._started:
                self._board.queue(line, seed_from(seeds[line], self.np_random))
        self._run(self._starter.commands(chosen, options))
        self._started = True
        return self._board.results.observations.copy(), self._info(chosen)

    def step(self, actions: Ints) -> tuple[Observations, Floats, Flags, Flags, dict[str, Any]]:
        results = self._board.results
        commands = self._checked(actions)
        over = results.ends.astype(bool)
        if not self._started or (self.autoreset_mode is AutoresetMode.DISABLED and over.any()):
            raise gym.error.ResetNeeded("some members have no call in progress; reset them first")
        commands[over] = START
        self._run(commands)
        rewards, over = results.rewards.copy(), results.ends.astype(bool)
        truncated = results.ends == _TURN_LIMIT
        final: dict[str, Any] = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and over.any():
            last = np.full(self.num_envs, None)
            last[over] = np.fromiter(results.observations[over], object)
            final = {"final_obs": last, "_final_obs": over.copy()}
            final |= {"final_info": self._info(over), "_final_info": over.copy()}
            self._run(np.where(over, START, WAIT))
        info = self._info(self._everyone) | final
        return results.observations.copy(), rewards, over ^ truncated, truncated, info

    def action_masks(self) -> Flags:
        """For each member, True for each action that makes sense now."""
        return self._board.results.masks.astype(bool)

    def handcrafted_action(self) -> Ints:
        """What the handcrafted policy would do now in each member."""
        return self._board.advice()

    def render(self) -> Any:
        """Each member's call so far, as text."""
        if self._recorder is None:
            return None
        return tuple(map(self._transcript, range(self.num_envs)))

    def _checked(self, actions: Ints) -> Ints:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"actions must be {self.num_envs} integers, not {actions!r}")
        commands = given.astype(np.int64)
        line = commands.view(np.uint64).argmax()
        if not 0 <= commands[line] < len(self.action_names):
            raise ValueError(f"actions[{line}]={given[line]} is not in {self.single_action_space}")
        return commands

    def _info(self, members: Flags) -> dict[str, Any]:
        """Gymnasium's layout: `_key` marks the members that have `key`; the others hold zero."""
        results = self._board.results
        values = {
            "action_mask": results.masks,
            "success": results.successes,
            "end": results.ends,
            "seconds": results.seconds,
            **self._board.more_info(),
        }
        info: dict[str, Any] = {}
        for key, array in values.items():
            info[key], info[f"_{key}"] = array.copy(), members.copy()
            if members is not self._everyone:
                info[key][~members] = 0
        return info
