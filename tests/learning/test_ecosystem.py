import gymnasium as gym
import minari
import numpy as np
import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack, VecNormalize
from support import DIALOGUE, PIZZA, calls_of

import callersim
from callersim import InputError


@pytest.mark.parametrize("options", [None, {"wer": 0.5}, [{"wer": 0}, {}, {"profile": "novice"}]])
def test_the_vec_env_equals_stable_baselines_own_over_single_environments(options):
    ours = callersim.make_sb3_env(num_envs=3, max_turns=7)
    theirs = DummyVecEnv([lambda: Monitor(gym.make(DIALOGUE, max_turns=7))] * 3)
    for envs in (ours, theirs):
        envs.seed(5), envs.set_options(options)
    assert np.array_equal(ours.reset(), theirs.reset())
    cuts = set()
    for _ in range(60):
        assert np.array_equal(get_action_masks(ours), get_action_masks(theirs))
        actions = np.array(ours.env_method("handcrafted_action"))
        (*arrays, infos), (*expected, others) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, arrays, expected))
        for info, other in (pair for pair in zip(infos, others, strict=True) if any(pair[0])):
            assert np.array_equal(info["terminal_observation"], other["terminal_observation"])
            assert info["TimeLimit.truncated"] == other["TimeLimit.truncated"]
            assert info["episode"].items() <= other["episode"].items()
            assert info["is_success"] == other["success"]
            cuts.add(info["TimeLimit.truncated"])
        assert list(map(bool, infos)) == arrays[2].tolist()
    assert cuts == {True, False}


def test_its_wrappers_and_evaluation_work():
    envs = VecNormalize(VecFrameStack(callersim.make_sb3_env("Flights-Clean-v0", 4), 2))
    model = MaskablePPO("MlpPolicy", envs, n_steps=16, seed=0).learn(64)
    assert -30 < evaluate_policy(model, envs, 8)[0] < 20
    with pytest.raises(InputError, match="normalised"):
        callersim.policy_of(model)


@pytest.mark.parametrize("learner", [MaskablePPO, PPO])
def test_a_model_and_its_saved_numbers_act_alike(learner, tmp_path):
    envs = callersim.make_sb3_env("Flights-Heavy-v0", 8)
    model = learner("MlpPolicy", envs, n_steps=16, seed=0).learn(256)
    callersim.policy_of(model).save(path := tmp_path / "policy.json")
    scores = callersim.evaluate({"file": path, "model": model}, calls=100, tune=False).scores
    assert scores["file"] == scores["model"] != scores["handcrafted"]
    assert (
        callersim.evaluate(model, calls=100, tune=False).scores[learner.__name__] == scores["file"]
    )
    with pytest.raises(InputError, match="with book_flight, and this one has book_train"):
        callersim.evaluate(model, "Travel-Heavy-v0")


def test_another_kind_of_model_can_be_scored_but_not_saved():
    model = DQN("MlpPolicy", callersim.make_sb3_env(num_envs=2), buffer_size=10, seed=0)
    assert callersim.evaluate(model, calls=20, tune=False).scores["DQN"].success.value < 0.5
    with pytest.raises(InputError, match="actor-critic"):
        callersim.policy_of(model)


def test_a_minari_dataset_replays_in_its_own_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))
    settings = {"scenario": PIZZA, "wer": 0.4, "max_turns": 6}
    callersim.export_minari("pizza/rules-v0", calls=30, seed=2, **settings)
    dataset = minari.load_dataset("pizza/rules-v0")
    env, calls = dataset.recover_environment(), calls_of(calls=30, seed=2, **settings)
    assert dataset.total_steps == sum(len(call.turns) - 1 for call in calls)
    assert {"done", "turn_limit"} <= {call.end for call in calls}
    for number, episode in enumerate(dataset):
        first, info = env.reset(seed=None if number else 2)
        seen, *rest, infos = zip(*map(env.step, episode.actions), strict=True)
        assert np.array_equal([first, *seen], episode.observations)
        recorded = episode.rewards, episode.terminations, episode.truncations
        assert all(map(np.array_equal, rest, recorded))
        for key, column in episode.infos.items():
            assert np.array_equal([one[key] for one in (info, *infos)], column)
    with pytest.raises(InputError, match="already there"):
        callersim.export_minari("pizza/rules-v0")
    with pytest.raises(InputError, match="returned"):
        callersim.export_minari("pizza/broken-v0", lambda observations, masks: None)
    assert list(minari.list_local_datasets()) == ["pizza/rules-v0"]
