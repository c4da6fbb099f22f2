"""A board with one line as a gymnasium environment."""

import operator
from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from callersim.engine.state import End
from callersim.envs.shared import METADATA, check_options, recorder_for, seed_from, spaces_of
from callersim.runner.board import Board
from callersim.runner.stages import START
from callersim.schema.transcript import transcript

Observation = NDArray[np.float32]

_TURN_LIMIT = End.TURN_LIMIT.value


class BoardEnv(gym.Env[Observation, np.int64]):
    """One call an episode. The keyword arguments are those of the board."""

    metadata = METADATA
    _kind_of_board: Callable[..., Board]

    def __init__(self, *, render_mode: str | None = None, **settings: Any) -> None:
        self._board = self._kind_of_board(1, **settings)
        self._recorder = recorder_for(self._board, render_mode)
        self.render_mode = render_mode
        self.observation_space, self.action_space = spaces_of(self._board)
        self.action_names = self._board.action_names
        self.observation_names = self._board.observation_names
        self._command = np.zeros(1, np.int64)
        self._seeded = self._in_call = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        check_options(options)
        if seed is not None or not self._seeded:
            super().reset(seed=seed)
            self._board.queue(0, seed_from(seed, self.np_random))
            self._seeded = True
        return self._run(START)

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not 0 <= operator.index(action) < len(self.action_names):
            raise ValueError(f"action={action!r} is not in {self.action_space}")
        if not self._in_call:
            raise gym.error.ResetNeeded("no call is in progress; call reset() first")
        observation, info = self._run(action)
        truncated = info["end"] == _TURN_LIMIT
        terminated = not (self._in_call or truncated)
        return observation, self._board.results.rewards.item(), terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that makes sense now."""
        return self._board.results.masks[0].astype(bool)

    def handcrafted_action(self) -> int:
        """What the handcrafted policy would do now."""
        return self._board.advice().item()

    def render(self) -> Any:
        """The call so far, as text."""
        return transcript(self._recorder.call(0)) if self._recorder else None

    def _run(self, command: int | np.int64) -> tuple[Observation, dict[str, Any]]:
        self._command[0] = command
        self._board.step(self._command)
        if self._recorder:
            self._recorder.listen()
        observations, masks, _, ends, successes, seconds = self._board.results
        end = ends.item()
        self._in_call = not end
        info = {
            "action_mask": masks[0].copy(),
            "success": successes.item(),
            "end": end,
            "seconds": seconds.item(),
        }
        if self._board.follows_ratings:
            info["satisfaction"] = self._board.ratings.item()
        return observations[0].copy(), info
