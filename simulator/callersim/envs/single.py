"""A board with one line as a gymnasium environment."""

import operator
from typing import Any

import gymnasium as gym
import numpy as np

from callersim.engine.records import Flags, ShortFloats
from callersim.engine.state import End
from callersim.envs.reward import RewardSource
from callersim.envs.shared import METADATA, OnBoard, seed_from
from callersim.runner.stages import START
from callersim.schema.call import Prompt

Stepped = tuple[ShortFloats, float, bool, bool, dict[str, Any]]

NO_CALL = "no call is in progress; call reset() first"

_TURN_LIMIT = End.TURN_LIMIT.value
_THE_LINE, _START = np.ones(1, bool), np.array([START])


class BoardEnv(OnBoard, gym.Env[Any, Any]):
    """One call an episode. The other keyword arguments are those of the board."""

    metadata = METADATA

    def __init__(
        self, *, render_mode: str | None = None, reward: RewardSource | None = None, **settings: Any
    ) -> None:
        self.observation_space, self.action_space = self._set_up(1, render_mode, reward, settings)
        self.render_mode = render_mode
        self._command = np.zeros(1, np.int64)
        self._seeded = self._in_call = False
        self._has_more_info = bool(self._board.more_info())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ShortFloats, dict[str, Any]]:
        if seed is not None or not self._seeded:
            super().reset(seed=seed)
            self._board.queue(0, seed_from(seed, self.np_random))
            self._seeded = True
        self._run(self._starter.commands(_THE_LINE, options) if options else _START)
        return self._observe()

    def step(self, action: Any) -> Stepped:
        if not 0 <= operator.index(action) < len(self.action_names):
            raise ValueError(f"action={action!r} is not in {self.action_space}")
        return self._step(action)

    def action_masks(self) -> Flags:
        """True for each action that makes sense now."""
        return self._board.results.masks[0].astype(bool)

    def handcrafted_action(self) -> int:
        """What the handcrafted policy would do now."""
        return self._board.advice().item()

    def render(self) -> Any:
        """The call so far, as text."""
        return self._transcript(0)

    def _step(self, command: int, given: Prompt | None = None) -> Stepped:
        if not self._in_call:
            raise gym.error.ResetNeeded(NO_CALL)
        self._command[0] = command
        self._run(self._command, given)
        observation, info = self._observe()
        truncated = info["end"] == _TURN_LIMIT
        terminated = not (self._in_call or truncated)
        return observation, self._board.results.rewards.item(), terminated, truncated, info

    def _observe(self) -> tuple[ShortFloats, dict[str, Any]]:
        observations, masks, _, ends, successes, seconds = self._board.results
        end = ends.item()
        self._in_call = not end
        info = {
            "action_mask": masks[0].copy(),
            "success": successes.item(),
            "end": end,
            "seconds": seconds.item(),
        }
        if self._has_more_info:
            info |= {key: column.item() for key, column in self._board.more_info().items()}
        return observations[0].copy(), info
