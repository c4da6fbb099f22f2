"""Many calls between simulated callers and the handcrafted manager."""

from collections.abc import Iterator

import numpy as np

from callersim.runner.channel_stage import ChannelSource
from callersim.runner.recorder import Recorder
from callersim.runner.stages import START, WAIT
from callersim.runner.switchboard import MOST_LINES, Switchboard
from callersim.schema.call import Call
from callersim.schema.domain import Domain
from callersim.schema.errors import whole_number
from callersim.schema.files import PathLike
from callersim.schema.profile import Profile


def simulate(
    *,
    scenario: PathLike | Domain = "restaurant",
    profile: PathLike | Profile = "default",
    channel: ChannelSource = "default",
    wer: float | None = None,
    calls: int = 100,
    seed: int = 0,
    max_turns: int | None = None,
    batch_size: int = 1024,
) -> Iterator[Call]:
    """Yield `calls` calls in order. Each depends only on the settings, the seed and its id."""
    whole_number("calls", calls, 1)
    whole_number("seed", seed, 0)
    size = min(whole_number("batch_size", batch_size, 1, MOST_LINES), calls)
    board = Switchboard(
        size, scenario=scenario, profile=profile, channel=channel, wer=wer, max_turns=max_turns
    )
    return _run(board, calls, seed)


def _run(board: Switchboard, calls: int, seed: int) -> Iterator[Call]:
    recorder, size = Recorder(board), len(board.calls)
    for first in range(0, calls, size):
        numbers = first + np.arange(size)
        board.queue(slice(None), seed, numbers)
        going = numbers < calls
        commands = np.where(going, START, WAIT)
        while going.any():
            board.step(commands)
            recorder.listen()
            going &= board.results.ends == 0
            commands = np.where(going, board.advice(), WAIT)
        yield from map(recorder.call, range(min(size, calls - first)))
