import itertools

import gymnasium as gym
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers import vector
from support import DIALOGUE, INTERPRETER

IN_ANY_MODE = [
    vector.NormalizeReward,
    vector.DictInfoToList,
    vector.RecordEpisodeStatistics,
    lambda envs: vector.ClipReward(envs, -1, 1),
]


@pytest.mark.parametrize("name", [DIALOGUE, INTERPRETER])
def test_a_stack_of_wrappers_works_on_the_single_environment(name):
    env = gym.make(name, max_episode_steps=6)
    env = wrappers.FrameStackObservation(wrappers.TimeAwareObservation(env), 3)
    env = wrappers.RecordEpisodeStatistics(wrappers.FlattenObservation(env))
    env = wrappers.Autoreset(wrappers.NormalizeReward(wrappers.NormalizeObservation(env)))
    env.reset(seed=0)
    lengths = []
    for _ in range(80):
        observation, _, _, _, info = env.step(env.get_wrapper_attr("handcrafted_action")())
        assert observation in env.observation_space
        assert np.array_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"])
        lengths += [info["episode"]["l"]] if "episode" in info else []
    assert len(lengths) > 10 and max(lengths) == 6


@pytest.mark.parametrize(
    ("wrap", "mode"),
    [
        *itertools.product(IN_ANY_MODE, ["NextStep", "SameStep"]),
        (vector.FlattenObservation, "NextStep"),
        (vector.NormalizeObservation, "NextStep"),
        (lambda envs: vector.RescaleObservation(envs, np.float32(-1), np.float32(1)), "NextStep"),
    ],
)
def test_vector_wrappers_give_what_they_give_over_single_environments(wrap, mode):
    native = gym.make_vec(DIALOGUE, 3, autoreset_mode=mode)
    singles = gym.make_vec(DIALOGUE, 3, "sync", {"autoreset_mode": gym.vector.AutoresetMode(mode)})
    both = wrap(native), wrap(singles)
    assert data_equivalence(*(envs.reset(seed=0) for envs in both))
    for _ in range(30):
        actions = native.handcrafted_action()
        steps = [envs.step(actions) for envs in both]
        for step in (step for step in steps if "episode" in step[4]):
            del step[4]["episode"]["t"]
        assert data_equivalence(*steps)
