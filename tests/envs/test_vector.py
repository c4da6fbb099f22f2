import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from support import DIALOGUE, INTERPRETER, TRIP


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        (DIALOGUE, {"max_turns": 9}),
        (DIALOGUE, {"scenario": TRIP, "max_turns": 9}),
        (INTERPRETER, {"wer": 0.05, "translator_wer": 0.05, "max_turns": 24}),
    ],
)
def test_the_native_vector_equals_single_environments(name, settings, mode):
    settings = settings | {"render_mode": "ansi"}
    native = gym.make_vec(name, 3, autoreset_mode=mode, **settings)
    singles = gym.make_vec(name, 3, "sync", {"autoreset_mode": mode}, **settings)
    assert type(native).__module__.startswith("callersim")
    assert native.metadata["autoreset_mode"] == mode
    assert data_equivalence(native.reset(seed=11), singles.reset(seed=11), exact=True)
    generator, endings = np.random.default_rng(0), np.zeros(3)
    for _ in range(200):
        explore = generator.integers(len(native.action_names), size=3)
        actions = np.where(generator.random(3) < 0.8, native.handcrafted_action(), explore)
        step = native.step(actions)
        assert data_equivalence(step, singles.step(actions), exact=True)
        assert native.render() == singles.render()
        over = step[2] | step[3]
        endings += step[2].any(), step[3].any(), (step[1] > 0).any()
        if mode is AutoresetMode.DISABLED and over.any():
            resets = [envs.reset(options={"reset_mask": over}) for envs in (native, singles)]
            assert data_equivalence(*resets, exact=True)
    assert endings.all()


def test_masks_work_in_subprocesses():
    workers, native = gym.make_vec(DIALOGUE, 2, "async"), gym.make_vec(DIALOGUE, 2)
    assert data_equivalence(workers.reset(seed=4), native.reset(seed=4))
    assert np.array_equal(workers.call("action_masks"), native.action_masks())
    workers.close()


@pytest.mark.parametrize("name", [DIALOGUE, INTERPRETER])
def test_results_are_not_overwritten_and_the_environment_pickles(name):
    envs = gym.make_vec(name, 4)
    first = envs.reset(seed=0)
    kept, copy = pickle.loads(pickle.dumps((first, envs)))
    for _ in range(20):
        actions = envs.handcrafted_action()
        assert data_equivalence(envs.step(actions), copy.step(actions))
    assert data_equivalence(first, kept)


def test_without_a_seed_members_differ():
    observations, _ = gym.make_vec(DIALOGUE, 16).reset()
    assert len(np.unique(observations, axis=0)) > 8


@pytest.mark.parametrize("actions", [[0, 23], [0, -2], [0], [[0, 0]], [0.0, 1.0], [0, 2**63]])
def test_wrong_actions_raise(actions):
    envs = gym.make_vec(DIALOGUE, 2)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="actions"):
        envs.step(actions)


def test_with_autoreset_disabled_a_finished_member_must_be_reset():
    envs = gym.make_vec(DIALOGUE, 2, autoreset_mode="Disabled")
    envs.reset(seed=0)
    envs.step([envs.action_names.index("goodbye"), 0])
    with pytest.raises(gym.error.ResetNeeded):
        envs.step([0, 0])


@pytest.mark.parametrize("masked", [False, True])
def test_random_actions_rarely_succeed(masked):
    envs, generator = gym.make_vec(DIALOGUE, 128, wer=0), np.random.default_rng(0)
    envs.reset(seed=0)
    outcomes = []
    for _ in range(200):
        odds = generator.random(envs.action_masks().shape) * (envs.action_masks() if masked else 1)
        *_, info = envs.step(odds.argmax(axis=1))
        outcomes += info["success"][info["end"] != 0].tolist()
    assert 0 < np.mean(outcomes) < 0.3
