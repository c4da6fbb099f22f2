from statistics import fmean

import gymnasium as gym
import pytest
from support import DIALOGUE, EVENTFUL, PIZZA, TAXI, calls_of, converse, final_wishes, turns_of

import callersim
from callersim import Act
from callersim.schema.spoken import beats


@pytest.mark.parametrize("scenario", ["restaurant", "travel", "news", TAXI])
def test_times_add_up_and_a_barge_in_cuts_the_prompt_short(scenario):
    calls = calls_of(scenario, profile=EVENTFUL)
    for call in calls:
        spoken = [turn.user for turn in call.turns if turn.user.text]
        assert call.seconds >= sum(said.onset + said.seconds for said in spoken) - 0.02 * len(
            spoken
        )
    for turn in (turn for turn in turns_of(calls) if turn.user.text):
        system, said = turn.system, turn.user
        assert said.onset <= system.seconds if said.barge_in else said.onset >= system.seconds
        assert said.barge_in or not system.unheard
        assert system.played is None or (said.barge_in and system.text.startswith(system.played))


@pytest.mark.parametrize("scenario", ["restaurant", "flights", "travel", TAXI])
def test_a_prompt_lasts_about_as_long_as_its_words(scenario):
    prompts = [turn.system for turn in turns_of(calls_of(scenario))]
    assert fmean(abs(p.seconds / (0.4 * beats(p.text)) - 1) for p in prompts) < 0.15


def test_deliberate_barge_ins_are_mostly_understood_and_accidental_ones_leave_fragments():
    turns = [turn for turn in turns_of(calls_of(profile=EVENTFUL, wer=0.2)) if turn.user.barge_in]
    slips = [turn for turn in turns if "fragment" in turn.user.manner]
    assert len(slips) / len(turns) == pytest.approx(0.1 / 0.5, abs=0.04)
    assert all(turn.user.text and not turn.user.acts for turn in slips)
    assert fmean(turn.problem_origin for turn in turns if turn.user.acts) < 0.35


def test_the_caller_does_not_know_what_it_did_not_hear_and_nor_does_the_judge(profile_with):
    def system(call):
        booking = [Act("book", slot, value) for slot, value in final_wishes(call.goal[0]).items()]
        return [*booking, Act("inform", "price", "ten")] if len(call.turns) < 2 else [Act("bye")]

    profile = profile_with(barge_in={"slips": 0.5, "curves": [{"c": 0.5}]})
    calls = converse(system, scenario=PIZZA, profile=profile)
    cut = [call for call in calls if call.turns[1].system.unheard]
    assert 20 < len(cut) < 80
    assert all(call.success != (call in cut) for call in calls)


def test_a_caller_cuts_in_at_a_wrong_value(profile_with):
    def system(call):
        wrong = "small" if final_wishes(call.goal[0])["size"] != "small" else "large"
        return [Act("impl-conf", "size", wrong), Act("request", "topping")]

    profile = profile_with("reference", barge_in={"curves": [{"c": 1}]})
    for call in converse(system, scenario=PIZZA, profile=profile, calls=20):
        assert call.turns[1].system.unheard == (Act("request", "topping"),)
        assert "implicit_confirm" in call.turns[1].tags


def test_forbidding_barge_in_costs_time():
    allowed, forbidden = (
        callersim.summarize(calls_of(profile="expert", wer=0, barge_in=setting))
        for setting in (True, False)
    )
    assert (forbidden.barge_in, allowed.barge_in) == (0, pytest.approx(0.71, abs=0.03))
    assert forbidden.mean_seconds > allowed.mean_seconds + 3


def test_one_prompt_can_forbid_it(profile_with):
    profile = profile_with("reference", barge_in={"curves": [{"c": 1}]})
    conversation = callersim.Conversation(profile=profile, barge_in="choose", wer=0)
    conversation.start()
    conversation.say(Act("request", "food"), "What would you like to eat?", barge_in=False)
    conversation.say(Act("request", "area"), "And in which part of our lovely town?")
    conversation.take("request:pricerange!")
    conversation.take("reqmore")
    turns = conversation.call.turns
    assert [turn.user.barge_in for turn in turns] == [True, False, True, False, True]
    assert (turns[1].system.seconds, turns[2].system.seconds) == (2.4, 3.2)


def test_reward_can_be_by_seconds():
    env = gym.make(DIALOGUE, turn_reward=0, second_reward=-0.5, success_reward=0)
    seconds, rewards = [env.reset(seed=0)[1]["seconds"]], []
    for _ in next(callersim.simulate()).turns[1:]:
        _, reward, _, _, info = env.step(env.unwrapped.handcrafted_action())
        seconds.append(info["seconds"])
        rewards.append(reward)
    assert sum(seconds) == pytest.approx(next(callersim.simulate()).seconds, abs=0.01)
    assert rewards == [-0.5 * part for part in seconds[1:]]
