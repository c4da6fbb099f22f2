"""Ways in which trained policies once collected reward, and ways in which they might."""

import gymnasium as gym
import numpy as np
import pytest
from support import DIALOGUE, PIZZA, TRIP, converse, final_wishes

import callersim
from callersim import Act


def returns(prefers, **settings):
    """Of a policy that takes the first of these actions that is open, or else the manager's."""
    envs = gym.make_vec(DIALOGUE, 400, **settings)
    envs.reset(seed=0)
    totals, going = np.zeros(400), np.ones(400, bool)
    while going.any():
        actions = envs.handcrafted_action()
        for action in map(envs.action_names.index, reversed(prefers)):
            actions = np.where(envs.action_masks()[:, action], action, actions)
        _, rewards, _, _, info = envs.step(actions)
        totals += rewards * going
        going &= info["end"] == 0
    return totals


@pytest.mark.parametrize(
    "settings",
    [{"wer": 0.9}, {"scenario": "travel", "wer": 0.45}, {"turn_reward": 0, "second_reward": -0.2}],
)
def test_hanging_up_early_earns_less_than_trying(settings):
    assert returns(["goodbye"], **settings).max() < np.median(returns([], **settings)) - 5


def test_a_dropped_call_costs_as_much_as_one_that_runs_out():
    stalling = returns(["reqmore"], profile="patient", max_turns=3)
    assert set(returns(["goodbye"], max_turns=3)) == set(stalling) == {-2}


@pytest.mark.parametrize("scenario", ["restaurant", "flights", "travel"])
@pytest.mark.parametrize("prefers", [["answer", "offer"], ["answer", "list"], ["reject"], ["help"]])
def test_offering_blindly_listing_and_wearing_the_caller_out_do_not_pay(scenario, prefers):
    assert returns(prefers, scenario=scenario).mean() < returns([], scenario=scenario).mean() - 1


def test_each_task_of_a_call_earns_the_reward_for_success():
    settings = {"scenario": TRIP, "wer": 0, "profile": "patient"}
    tasks = [len(next(callersim.simulate(calls=1, seed=s, **settings)).goal) for s in range(8)]
    assert returns([], turn_reward=0, **settings)[:8].tolist() == [20 * count for count in tasks]
    assert max(tasks) > 1


@pytest.mark.parametrize("intent", ["reqmore", "welcomemsg"])
def test_a_caller_minds_an_empty_reply_to_what_it_has_told(intent):
    for call in converse(lambda call: [Act(intent)], profile="agenda", calls=20, max_turns=2):
        assert {"non_sequitur", "system_repeat"} & set(call.turns[1].tags)


@pytest.mark.parametrize(("count", "minds"), [(1, True), (2, False)])
def test_a_caller_minds_a_booking_with_a_detail_missing(count, minds):
    def system(call):
        return [Act("book", *wish) for wish in final_wishes(call.goal[0]).items()][:count]

    for call in converse(system, scenario=PIZZA, profile="agenda", calls=20, max_turns=2):
        assert ("non_sequitur" in call.turns[1].tags) == minds
