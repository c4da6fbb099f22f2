import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from hypothesis import given, settings
from hypothesis import strategies as st
from support import DIALOGUE, INTERPRETER, PIZZA, TAXI, TRIP, VENUES, calls_of, scenario_files

import callersim
from callersim import Act, InputError


def finish(env):
    steps = [env.step(env.unwrapped.handcrafted_action())]
    while not steps[-1][4]["end"]:
        steps.append(env.step(env.unwrapped.handcrafted_action()))
    return steps


def fields(env, observation):
    return dict(zip(env.unwrapped.observation_names, observation.tolist(), strict=True))


def test_the_belief_has_the_chance_of_each_value():
    heard = [("large", 0.6), ("small", 0.3)]
    env = gym.make(DIALOGUE, scenario=PIZZA, observation="belief", channel=lambda text: heard)
    seen = fields(env, env.reset(seed=0)[0])
    belief = {name: chance for name, chance in seen.items() if "=" in name and chance}
    assert belief == pytest.approx({"belief:size=large": 0.6, "belief:size=small": 0.3})


@pytest.mark.parametrize("scenario", ["restaurant", TAXI, TRIP])
def test_the_belief_follows_the_summary_and_agrees_with_it(scenario):
    full = gym.make_vec(DIALOGUE, 16, scenario=scenario, observation="belief", wer=0.4)
    brief = gym.make_vec(DIALOGUE, 16, scenario=scenario, wer=0.4)
    full.reset(seed=0), brief.reset(seed=0)
    best = [name.startswith("best:") for name in brief.observation_names]
    for _ in range(60):
        actions = brief.handcrafted_action()
        summary, whole = brief.step(actions)[0], full.step(actions)[0]
        assert whole in full.observation_space
        assert np.array_equal(whole[:, : len(best)], summary)
        assert (whole[:, len(best) :].max(axis=1) >= summary[:, best].max(axis=1)).all()
        assert np.array_equal(whole[:, len(best) :].any(axis=1), summary[:, best].any(axis=1))


def test_actions_can_name_any_value_row_or_item():
    row, number = VENUES[5], 5
    env = gym.make(DIALOGUE, actions="values", wer=0, profile="patient", render_mode="ansi")
    names = env.unwrapped.action_names
    goal = {"slots": {"food": row["food"]}, "requests": ["phone"]}
    _, info = env.reset(seed=0, options={"goal": goal})
    assert not info["action_mask"][names.index("answer:phone")]
    other = next(venue["food"] for venue in VENUES if venue["food"] != row["food"])
    for name in (f"confirm:food={other}", f"offer:{number}={row['name']}", "answer:phone"):
        *_, info = env.step(names.index(name))
    assert info["success"]
    assert all(text in env.render() for text in (other, row["name"], row["phone"]))


def test_acts_can_be_said_whole_and_the_belief_follows_them():
    row, env = VENUES[5], gym.make(DIALOGUE, wer=0, profile="patient", render_mode="ansi")
    env.reset(seed=0, options={"goal": {"slots": {"food": row["food"]}, "requests": ["phone"]}})
    offer = [Act("offer", "name", row["name"]), Act("inform", "food", row["food"])]
    seen = fields(env, env.step(offer)[0])
    assert seen["offered"] == seen["offer_fits"] == seen["last:offer"] == 1
    assert finish(env)[-1][4]["success"] and row["phone"] in env.render()
    with pytest.raises(gym.error.ResetNeeded):
        env.step(Act("bye"))
    with pytest.raises(InputError, match="must be an Act"):
        env.step(["offer"])
    for act, mend in [
        (Act("confirm", "food", "thai"), "expl-conf|confirm-"),
        (Act("request", "aera"), "area"),
    ]:
        with pytest.raises(InputError, match=mend):
            env.step(act)


@settings(max_examples=12)
@given(files=scenario_files(), numbers=st.lists(st.integers(0, 10**6), min_size=60, max_size=60))
def test_a_policy_that_ignores_masks_cannot_crash_a_run(write, files, numbers):
    paths = {name: write(name, text) for name, text in files.items()}
    ways = {"actions": "values", "observation": "belief", "barge_in": "choose", "wer": 0.3}
    env = gym.make(DIALOGUE, scenario=paths["scenario.yaml"], render_mode="ansi", **ways)
    env.reset(seed=0)
    acts = [
        Act("offer", "name", "m"),
        Act("inform", "u", "9"),
        Act("book"),
        Act("offer", None, "?"),
    ]
    slots = "|".join(name.partition(":")[2] for name in env.unwrapped.observation_names).split("|")
    acts = [act for act in acts if act.slot in (None, *slots)]
    for number in numbers:
        action = acts[number % 4 :] if number % 7 == 0 else number % env.action_space.n
        observation, _, _, _, info = env.step(action)
        assert observation in env.observation_space and "{" not in env.render()
        if info["end"]:
            env.reset()


@pytest.mark.parametrize("name", [DIALOGUE, INTERPRETER])
def test_a_reward_function_sees_each_step_of_the_agents(name):
    seen = []

    def reward(step):
        seen.append(step)
        return 100 if step.success else -step.seconds

    usual, own = gym.make_vec(name, 4, wer=0), gym.make_vec(name, 4, wer=0, reward=reward)
    usual.reset(seed=0), own.reset(seed=0)
    stepping, successes = np.ones(4, bool), 0
    for _ in range(70):
        actions = usual.handcrafted_action()
        observations, rewards, _, _, info = usual.step(actions)
        expected = np.where(info["success"], 100, -info["seconds"]) * stepping
        assert np.array_equal(own.step(actions)[1], expected)
        assert [(step.action, step.reward, step.end) for step in seen] == [
            (usual.action_names[actions[i]], rewards[i], info["end"][i])
            for i in np.flatnonzero(stepping)
        ]
        assert all(map(np.array_equal, (s.observation for s in seen), observations[stepping]))
        stepping, successes = info["end"] == 0, successes + info["success"].sum()
        seen.clear()
    assert successes


@pytest.mark.parametrize("reward", [3, "nonsense", lambda: 0, lambda step: None, lambda s: np.nan])
def test_a_wrong_reward_function_is_refused(reward):
    with pytest.raises(InputError, match="reward"):
        env = gym.make(DIALOGUE, reward=reward)
        env.reset(seed=0)
        env.step(0)


@pytest.mark.parametrize(
    ("usual", "option"),
    [
        ({}, {"wer": 0.4}),
        ({}, {"wer": 0}),
        ({"wer": 0}, {"wer": 0.3}),
        ({"channel": "default+mt"}, {"wer": 0.3}),
        ({"wer": 0}, {"profile": "novice"}),
        ({"wer": 0, "profile": "agenda"}, {"profile": "default"}),
    ],
)
def test_an_option_gives_the_call_that_the_setting_would_and_holds_for_one_call(usual, option):
    env, twin, plain = (
        gym.make(DIALOGUE, render_mode="ansi", **given) for given in (usual, usual | option, usual)
    )
    for seed in range(15):
        assert data_equivalence(env.reset(seed=seed, options=option), twin.reset(seed=seed))
        assert data_equivalence(finish(env), finish(twin)) and env.render() == twin.render()
        plain.reset(seed=seed)
        assert data_equivalence(env.reset(), plain.reset())
        assert data_equivalence(finish(env), finish(plain))


@pytest.mark.parametrize("scenario", ["restaurant", TRIP])
def test_a_calls_goal_can_be_given_again(scenario):
    env = gym.make(DIALOGUE, scenario=scenario, wer=0, profile="patient", render_mode="ansi")
    for call in calls_of(scenario, wer=0, profile="patient", calls=40):
        env.reset(options={"goal": call.goal})
        assert finish(env)[-1][4]["success"]
        goals = (
            [line for line in text.splitlines() if line.startswith("goal")]
            for text in (env.render(), callersim.transcript(call))
        )
        assert next(goals) == next(goals)


def test_options_reach_only_the_members_that_are_reset():
    envs = gym.make_vec(DIALOGUE, 3, scenario=PIZZA, wer=0, render_mode="ansi")
    envs.reset(seed=0)
    before, goal = envs.render(), {"slots": {"size": "Large", "topping": "ham"}}
    envs.reset(options={"goal": goal, "wer": 0.5, "reset_mask": np.array([True, False, True])})
    first, second, third = pickle.loads(pickle.dumps(envs)).render()
    assert second == before[1]
    assert all("size = large, topping = ham" in text for text in (first, third))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"gaol": 1}, "did you mean 'goal'"),
        ({"wer": 30}, "wer=30"),
        ({"profile": "nobody"}, "no bundled profile"),
        ({"goal": "thai"}, "goal: Expected"),
        ({"goal": {"food": "thai"}}, "unknown key 'food'"),
        ({"goal": {"slots": {}}}, "needs a value"),
        ({"goal": {"slots": {"food": "thia"}}}, "goal.slots.food: .* 'thai'"),
        ({"goal": [{"slots": {"food": "thai"}}] * 2}, "each task once"),
    ],
)
def test_a_wrong_option_is_named_and_the_call_goes_on(options, message):
    env, twin = gym.make(DIALOGUE).unwrapped, gym.make(DIALOGUE).unwrapped
    env.reset(seed=0), twin.reset(seed=0)
    with pytest.raises(InputError, match=message):
        env.reset(options=options)
    assert data_equivalence(finish(env), finish(twin))


def test_each_call_draws_its_own_rate_and_meets_it():
    envs = gym.make_vec(DIALOGUE, 1, wer=(0.1, 0.5))
    rates = [envs.reset(seed=None if n else 0)[1]["wer"].item() for n in range(2000)]
    assert set(rates) == {n / 100 for n in range(10, 51)}
    calls = calls_of(wer=(0.1, 0.5), calls=2000)
    for low, high in [(0.1, 0.2), (0.4, 0.5)]:
        band = [call for call, rate in zip(calls, rates, strict=True) if low <= rate <= high]
        assert callersim.summarize(band).wer == pytest.approx((low + high) / 2, rel=0.15)


def test_each_call_draws_its_own_profile_by_weight():
    envs = gym.make_vec(DIALOGUE, 2000, profile={"novice": 3, "expert": 1})
    drawn = np.array(envs.profile_names)[envs.reset(seed=0)[1]["profile"]]
    assert np.mean(drawn == "novice") == pytest.approx(0.75, abs=0.03)
    assert {call.profile for call in calls_of(profile=("agenda", "picky"))} == {"agenda", "picky"}


@pytest.mark.parametrize(
    "setting",
    [
        *({"wer": wer} for wer in [(0.4, 0.1), (0, 0.1, 0.2), (0, 40), ()]),
        *({"profile": profile} for profile in [[], {"novice": 0}, [3]]),
        {"observation": "full"},
        {"actions": "all"},
        {"masks": "no"},
        {"thresholds": {"plane": 0.5}},
    ],
)
def test_a_wrong_setting_is_refused_by_name(setting):
    with pytest.raises(InputError, match=next(iter(setting))):
        gym.make(DIALOGUE, **setting)


@pytest.mark.parametrize("setting", [{"observation": "belief"}, {"actions": "values"}])
def test_too_many_values_are_refused(write, setting):
    slots = ", ".join(f"s{n}: {{kind: number, range: [1, 7000]}}" for n in range(3))
    scenario = write("big.yaml", f"tasks: {{order: {{slots: {{{slots}}}}}}}")
    with pytest.raises(InputError, match="the limit is 20,000"):
        gym.make(DIALOGUE, scenario=scenario, wer=0, **setting)
