"""`export_minari`: a policy's calls as a dataset for offline learning."""

import shutil
import warnings
from collections.abc import Iterator
from typing import Any

import gymnasium as gym
import msgspec
import numpy as np

from callersim.engine.state import End
from callersim.envs.reward import Rewarder, rewarder_of
from callersim.learning.conditions import id_of, settings_of
from callersim.policies.origin import conditions_of
from callersim.runner.simulation import Run, run_of
from callersim.runner.system import HANDCRAFTED, System, SystemSource
from callersim.schema.call import BATCH
from callersim.schema.errors import InputError
from callersim.schema.plugins import require


def export_minari(
    dataset_id: str,
    policy: SystemSource = HANDCRAFTED,
    env: str | None = None,
    *,
    calls: int = 1000,
    seed: int = 0,
    **settings: Any,
) -> Any:
    """Write the calls of `simulate` as a local Minari dataset, such as `restaurant/rules-v0`."""
    require("rl", "minari", "pyarrow", "PIL")
    import minari
    from minari.dataset.minari_dataset import parse_dataset_id
    from minari.storage import get_dataset_path

    try:
        parse_dataset_id(dataset_id)
    except ValueError, TypeError:
        raise InputError(
            f"{dataset_id!r} is no Minari id; write it as folder/name-v0, with two or more "
            "letters in each"
        ) from None
    if (path := get_dataset_path(dataset_id)).exists():
        raise InputError(f"{path}: that dataset is already there; give it another version")
    system = System(policy)
    given = system.needs | settings_of(env, settings, system)
    rewarder = rewarder_of(reward := given.pop("reward", None))
    run = run_of(calls, seed, BATCH, given | {"system": system})
    plain = msgspec.to_builtins(conditions_of(given))
    plain.pop("unsaved", None)
    made = gym.make(id_of(given), reward=reward, **given | plain)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "`.*` is set to None")  # the author and the like
            dataset = minari.create_dataset_from_buffers(
                dataset_id,
                [],
                made,
                algorithm_name="trained" if system.policy else system.name,
                description=f"Synthetic calls from callersim, with seed {seed}.",
                data_format="arrow",
            )
        storage = dataset.storage
        storage.get_size = int  # it would walk every episode's files after writing each one
        storage.update_episodes(_episodes(run, rewarder))
        del storage.get_size
        storage.update_metadata({"dataset_size": storage.get_size()})
    except BaseException:
        shutil.rmtree(path, ignore_errors=True)
        raise
    return minari.load_dataset(dataset_id)


def _episodes(run: Run, rewarder: Rewarder | None) -> Iterator[Any]:
    from minari.data_collector import EpisodeBuffer

    board, turns = run.board, []
    for commands, lines in run.steps(range(run.calls)):
        if rewarder:
            rewarder(board, commands)
        turns.append([column.copy() for column in (commands, *board.results)])
        if not len(lines):
            continue
        columns, turns = [np.stack(column, axis=1) for column in zip(*turns, strict=True)], []
        for line, last in enumerate(board.calls["turn"][lines].tolist()):
            actions, seen, masks, rewards, ends, successes, seconds = (
                column[line, : last + 1] for column in columns
            )
            is_cut = ends[1:] == End.TURN_LIMIT
            plain = {"success": successes, "end": ends, "seconds": seconds}
            yield EpisodeBuffer(
                observations=seen,
                actions=actions[1:],
                rewards=rewards[1:],
                terminations=(ends[1:] != 0) & ~is_cut,
                truncations=is_cut,
                # Minari cannot read back an array of one dimension, as it can a list.
                infos={"action_mask": masks} | {key: one.tolist() for key, one in plain.items()},
            )
