import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import DIALOGUE, PIZZA, SCENARIOS, calls_of

import callersim


def play(env, seed=None):
    """The steps of one call under the handcrafted manager."""
    env.reset(seed=seed)
    steps = [env.step(env.unwrapped.handcrafted_action())]
    while not (steps[-1][2] or steps[-1][3]):
        steps.append(env.step(env.unwrapped.handcrafted_action()))
    return steps


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_check_env_passes_with_no_warnings(scenario):
    check_env(gym.make(DIALOGUE, scenario=scenario, render_mode="ansi").unwrapped)


def test_episodes_are_the_calls_of_simulate_and_one_judge_feeds_the_reward():
    env = gym.make(DIALOGUE, wer=0.4, render_mode="ansi", success_reward=7, turn_reward=-0.5)
    calls = calls_of(wer=0.4, seed=3, calls=60)
    assert {call.success for call in calls} == {True, False}
    for number, call in enumerate(calls):
        steps = play(env, seed=None if number else 3)
        assert env.render() == callersim.transcript(call)
        assert steps[-1][4]["success"] == call.success
        assert callersim.End(steps[-1][4]["end"]).name.lower() == call.end
        assert sum(step[1] for step in steps) == 7 * call.success - 0.5 * len(steps)


def test_the_usual_reward_is_twenty_less_a_point_a_turn():
    steps = play(gym.make(DIALOGUE, wer=0), seed=0)
    assert [step[1] for step in steps] == [-1] * (len(steps) - 1) + [19]


def test_the_turn_limit_truncates_and_a_goodbye_terminates():
    env = gym.make(DIALOGUE, max_turns=3)
    names = env.unwrapped.action_names
    env.reset(seed=0)
    assert [env.step(names.index("reqmore"))[2:4] for _ in range(2)] == [
        (False, False),
        (False, True),
    ]
    env.reset()
    assert env.step(names.index("goodbye"))[1:4] == (-2, True, False)
    with pytest.raises(gym.error.ResetNeeded):
        env.step(0)


def test_the_observation_reveals_nothing_but_what_was_heard():
    """Whatever the goal, a system that hears nothing sees the same things."""
    env = gym.make(DIALOGUE, channel=lambda text: "", barge_in=False)
    seen = set()
    for seed in range(50):
        observation, info = env.reset(seed=seed)
        steps = [(observation, info)] + [env.step(action)[::4] for action in (11, 0)]
        seen.add(b"".join(o.tobytes() + i["action_mask"].tobytes() for o, i in steps))
    assert len(seen) == 1


def test_the_observation_has_what_was_heard():
    env = gym.make(DIALOGUE, scenario=PIZZA, channel=lambda text: [("large", 0.6), ("small", 0.3)])
    observation = dict(zip(env.unwrapped.observation_names, env.reset(seed=0)[0], strict=True))
    assert [
        observation[name] for name in ("best:size", "second:size", "best:topping")
    ] == pytest.approx([0.6, 0.3, 0])


def test_a_masked_action_is_a_rejection():
    env = gym.make(DIALOGUE, scenario=PIZZA)
    names = env.unwrapped.action_names
    _, info = env.reset(seed=0)
    assert not info["action_mask"][names.index("offer")]
    assert np.array_equal(info["action_mask"], env.unwrapped.action_masks())
    assert info["action_mask"][env.action_space.sample(info["action_mask"])]
    masked = env.step(names.index("offer"))
    env.reset(seed=0)
    assert data_equivalence(masked, env.step(names.index("reject")))


@pytest.mark.parametrize("action", [-1, -2, 23, 2**70, 1.0, None])
def test_an_action_out_of_range_raises_and_changes_nothing(action):
    env, untouched = gym.make(DIALOGUE).unwrapped, gym.make(DIALOGUE).unwrapped
    env.reset(seed=0)
    untouched.reset(seed=0)
    with pytest.raises((ValueError, TypeError)):
        env.step(action)
    assert data_equivalence(env.step(0), untouched.step(0))


def test_a_pickled_environment_carries_on_the_same():
    env = gym.make(DIALOGUE, render_mode="ansi")
    env.reset(seed=5)
    env.step(9)
    copy = pickle.loads(pickle.dumps(env))
    assert data_equivalence(copy.step(0), env.step(0))
    assert copy.render() == env.render()
    assert data_equivalence(play(copy), play(env))


@pytest.mark.parametrize("setting", [{"max_turns": 1}, {"turn_reward": "x"}, {"wer": 2}])
def test_a_wrong_setting_is_refused_by_name(setting):
    with pytest.raises(callersim.InputError, match=next(iter(setting))):
        gym.make(DIALOGUE, **setting)
