"""What the single and the vector environment have in common."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces

from callersim.engine.records import Ints
from callersim.envs.options import Starter
from callersim.envs.reward import RewardSource, rewarder_of
from callersim.runner.board import Board
from callersim.runner.simulation import recorder_of
from callersim.schema.call import Prompt
from callersim.schema.errors import InputError
from callersim.schema.transcript import transcript

METADATA: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}


class OnBoard:
    """A board, with the user's reward and the record of its calls."""

    _kind_of_board: Callable[..., Board]

    def _set_up(
        self,
        size: int,
        render_mode: str | None,
        reward: RewardSource | None,
        settings: Mapping[str, Any],
    ) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        """Returns the spaces of one line."""
        if render_mode not in (None, *METADATA["render_modes"]):
            raise InputError(f"render_mode={render_mode!r} is not supported; use 'ansi' or None")
        self._board = board = self._kind_of_board(size, **settings)
        self._recorder = recorder_of(board) if render_mode else None
        self._rewarder = rewarder_of(reward)
        self._starter = Starter(board)
        self.environment, self.settings = board.environment, {**settings, "reward": reward}
        self.action_names, self.observation_names = board.action_names, board.observation_names
        observations = spaces.Box(0, 1, (len(board.observation_names),), np.float32)
        return observations, spaces.Discrete(len(board.action_names))

    @property
    def profile_names(self) -> list[str | None]:
        """The members of the population, by the numbers in `info["profile"]`."""
        return [member.name for member in self._board.members]

    def _run(self, commands: Ints, given: Prompt | None = None) -> None:
        self._board.step(commands)
        if self._recorder:
            self._recorder.listen(*[[given]] if given else ())
        if self._rewarder:
            self._rewarder(self._board, commands)

    def _transcript(self, line: int) -> str | None:
        return transcript(self._recorder.call(line)) if self._recorder else None


def seed_from(seed: int | None, generator: np.random.Generator) -> int:
    return int(generator.integers(2**62)) if seed is None else seed
