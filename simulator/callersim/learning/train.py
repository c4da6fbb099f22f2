"""`train`: a policy by MaskablePPO."""

import time
from collections.abc import Callable
from statistics import fmean
from typing import Any, NamedTuple

from msgspec.structs import replace

from callersim.learning.sb3 import make_sb3_env, policy_of
from callersim.policies.policy import Policy, Training
from callersim.runner.switchboard import SUCCESS_REWARD
from callersim.schema.errors import InputError, positive, whole_number
from callersim.schema.plugins import require
lazy from callersim.learning.shaping import Encouraged

STEPS = 3_000_000

_LINES, _HORIZON = 512, 16
_RATE = 4e-3  # falls to 0 as training goes on
_SEEDS_APART = 2**20  # so that no two runs, and no evaluation with a small seed, share a caller


class Progress(NamedTuple):
    share: float  # of the training
    steps: int
    success_rate: float  # in the latest calls, with exploration
    reward: float
    policy: Callable[[], Policy]  # makes it as it now stands


def train(
    env: str | None = None,
    *,
    steps: int | None = None,
    minutes: float | None = None,
    seed: int = 0,
    on_progress: Callable[[Progress], object] | None = None,
    **settings: Any,
) -> Policy:
    """Train on a condition of the suite, or on the environment's own settings.

    It runs for `steps`, which repeats exactly on one machine, or else for `minutes`.
    """
    if steps is not None and minutes is not None:
        raise InputError("give `steps` or `minutes`, not both")
    most = whole_number("steps", STEPS if steps is None else steps, 1)
    seconds = None if minutes is None else 60 * positive("minutes", minutes)
    seed = whole_number("seed", seed, 0, 2**32 - 1)
    require("rl", "sb3_contrib")
    import torch

    envs = make_sb3_env(env, _LINES, **settings)
    envs.bootstraps = False  # the turn is in the observation, and the limit is a real ending
    threads, began = torch.get_num_threads(), time.perf_counter()

    def share() -> float:
        spent = (time.perf_counter() - began) / seconds if seconds else model.num_timesteps / most
        return min(spent, 1.0)

    def policy() -> Policy:
        times = round(time.perf_counter() - began, 1), round(envs.seconds, 1)
        timed = minutes and round(minutes * share(), 3)
        return replace(
            policy_of(model), training=Training(seed, model.num_timesteps, *times, timed)
        )

    torch.set_num_threads(1)  # as fast for so small a network, and the same on any number of cores
    try:
        is_shaped = not settings.get("reward") and "tasks_done" in envs.envs.reset(seed=0)[1]
        bonus = settings.get("success_reward", SUCCESS_REWARD)
        model = _model(Encouraged(envs, bonus, share) if is_shaped else envs, seed)
        model.lr_schedule = lambda _: _RATE * max(1 - share(), 0.01)
        while not model.num_timesteps or share() < 1:
            model.learn(_LINES * _HORIZON, reset_num_timesteps=False)
            if on_progress and (calls := model.ep_info_buffer):
                success = fmean(model.ep_success_buffer)
                reward = fmean(call["r"] for call in calls)
                on_progress(Progress(share(), model.num_timesteps, success, reward, policy))
    finally:
        torch.set_num_threads(threads)
    return policy()


def _model(envs: Any, seed: int) -> Any:
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.logger import Logger
    from stable_baselines3.common.vec_env import VecNormalize

    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False),
        n_steps=_HORIZON,
        batch_size=1024,
        n_epochs=4,
        gamma=0.995,
        gae_lambda=0.95,
        ent_coef=0.03,
        stats_window_size=2000,
        policy_kwargs={"net_arch": [64, 64], "activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    model.set_logger(Logger(None, []))
    envs.seed((seed + 1) * _SEEDS_APART)
    return model
