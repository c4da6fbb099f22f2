import pickle

import gymnasium as gym
import pytest
import zoo
from support import PIZZA, VENUES

import callersim
from callersim import Act

TEXT = "callersim:callersim/Text-v0"


def success_of(scenario, factory, calls=60):
    env, successes = gym.make(TEXT, scenario=scenario, wer=0), 0
    for seed in range(calls):
        (heard, info), bot = env.reset(seed=seed), factory()
        while not info["end"]:
            heard, reward, _, _, info = env.step(bot(heard))
            assert heard in env.observation_space
        assert (reward > 0) == info["success"]
        successes += info["success"]
    return successes / calls


@pytest.mark.parametrize(("domain", "style"), [("pizza", "chatty"), ("venue", "guide")])
def test_a_bot_that_works_is_paid_and_one_with_wrong_values_is_paid_less(domain, style):
    good = success_of(*zoo.bot(domain, style))
    assert good > 0.9 and success_of(*zoo.bot(domain, style, "wrong_value")) < good - 0.1


@pytest.mark.parametrize(
    ("scenario", "reply"),
    [
        (PIZZA, "Your order is confirmed. The price is 9 pounds."),
        (PIZZA, "I have ordered a small, medium and large ham, mushroom and pepperoni pizza."),
        ("restaurant", " ".join(f"Try {row['name']}, on {row['phone']}." for row in VENUES[:60])),
        ("restaurant", ""),
    ],
    ids=["no values", "every value", "every venue", "silence"],
)
def test_text_that_commits_to_nothing_earns_nothing(scenario, reply):
    assert success_of(scenario, lambda: lambda heard: reply, calls=25) == 0


def test_info_shows_how_the_text_was_read_and_what_else_was_heard():
    env = gym.make(TEXT, render_mode="ansi")
    heard, info = env.reset(seed=1, options={"goal": {"slots": {"food": "thai"}}})
    assert info["hypotheses"][0][0] == heard and info["prompt"].startswith("Hello")
    *_, info = env.step("Which part of town?")
    assert info["read_as"] == "request(area)" and "Which part" in env.render()
    assert env.unwrapped.databases["find_restaurant"][0]["phone"] == VENUES[0]["phone"]
    with pytest.raises(ValueError, match="text"):
        env.step(3)


def test_it_takes_a_reader_of_ones_own():
    env = gym.make(TEXT, reader=lambda text, context: [Act("bye")])
    env.reset(seed=0)
    assert env.step("ciao")[4]["end"] == callersim.End.SYSTEM_BYE


def test_a_booking_with_no_values_costs_as_much_as_hanging_up():
    env, total = gym.make(TEXT, scenario=PIZZA, wer=0, profile="agenda", max_turns=20), 0
    _, info = env.reset(seed=0)
    while not info["end"]:
        _, reward, _, _, info = env.step("Your pizza is ordered. The price is 10 pounds.")
        total += reward
    assert (info["end"], total) == (callersim.End.DONE, -19)
    assert env.unwrapped.tasks["order_pizza"]["slots"]["size"] == ["small", "medium", "large"]


def test_it_pickles_in_mid_call():
    env = gym.make(TEXT)
    env.reset(seed=2), env.step("Which part of town?")
    assert pickle.loads(pickle.dumps(env)).step("Which food?") == env.step("Which food?")


def test_several_run_side_by_side():
    envs, env = gym.make_vec(TEXT, 2), gym.make(TEXT)
    assert envs.reset(seed=3)[0][1] == env.reset(seed=4)[0]
    assert envs.step(("Pardon?", "Which food?"))[0][1] == env.step("Which food?")[0]
