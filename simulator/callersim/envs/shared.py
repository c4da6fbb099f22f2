"""What the single and the vector environment have in common."""

from collections.abc import Collection
from typing import Any

import numpy as np
from gymnasium import Space, spaces

from callersim.runner.board import Board
from callersim.runner.minutes import Minutes
from callersim.runner.recorder import Recorder
from callersim.runner.simulation import recorder_of
from callersim.schema.errors import InputError

METADATA: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}


def spaces_of(board: Board) -> tuple[Space[Any], Space[Any]]:
    observations = spaces.Box(0, 1, (len(board.observation_names),), np.float32)
    return observations, spaces.Discrete(len(board.action_names))


def recorder_for(board: Board, render_mode: str | None) -> Recorder | Minutes | None:
    """Calls are written down only where they will be shown."""
    if render_mode not in (None, *METADATA["render_modes"]):
        raise InputError(f"render_mode={render_mode!r} is not supported; use 'ansi' or None")
    return recorder_of(board) if render_mode else None


def seed_from(seed: int | None, generator: np.random.Generator) -> int:
    return int(generator.integers(2**62)) if seed is None else seed


def check_options(options: dict[str, Any] | None, known: Collection[str] = ()) -> None:
    for name in options or ():
        if name not in known:
            raise InputError(f"reset has no option {name!r}; leave it out")
