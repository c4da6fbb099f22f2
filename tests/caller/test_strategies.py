"""Each strategy does its real thing, and the record accounts for it."""

from statistics import fmean

import gymnasium as gym
import pytest
from support import (
    DIALOGUE,
    EVENTFUL,
    PIZZA,
    TAXI,
    acts_of,
    calls_of,
    converse,
    final_wishes,
    tagged,
    turns_of,
)

import callersim
from callersim import Act

SYSTEM_TAGS = "explicit_confirm implicit_confirm reject help non_sequitur system_repeat"
CALLER_TAGS = "repeat rephrase contradict frustrated change_request start_over scratch ask"
OTHER_TAGS = "acquiesce hang_up error back_on_track success"


def eventful(scenario="restaurant"):
    return calls_of(scenario, profile=EVENTFUL, wer=0.35, calls=5000)


def test_the_default_callers_show_every_tag_of_the_set_and_no_other():
    seen = {tag for turn in turns_of(calls_of(wer=0.4, calls=3000)) for tag in turn.tags}
    assert seen == set(f"{SYSTEM_TAGS} {CALLER_TAGS} {OTHER_TAGS}".split())


@pytest.mark.parametrize("scenario", ["restaurant", PIZZA])
def test_to_contradict_is_to_name_the_wrong_value_that_was_just_heard(scenario):
    for call, number in tagged(eventful(scenario), "contradict"):
        turn = call.turns[number]
        denial, heard = turn.user.acts[0], set(turn.system.acts) - set(turn.system.unheard)
        assert denial.intent == "deny"
        assert (denial.slot, denial.value) in {(act.slot, act.value) for act in heard}
        assert denial.value.lower() in turn.user.text


def test_a_denial_that_loses_its_not_is_taken_for_a_wish():
    conversation = callersim.Conversation(
        scenario=PIZZA, profile=EVENTFUL, channel=lambda text: text.replace("not ", "")
    )
    flipped = 0
    for _ in range(400):
        conversation.start()
        heard = conversation.say(Act("expl-conf", "size", "small"))[0]
        if "not small" in conversation.call.turns[-1].user.text:
            assert Act("inform", "size", "small") in heard.acts
            flipped += 1
    assert flipped > 10


@pytest.mark.parametrize(("command", "keeps_earlier"), [("scratch", True), ("start over", False)])
def test_scratch_undoes_the_last_input_and_start_over_everything(command, keeps_earlier):
    script = iter(["large", "ham", command])
    env = gym.make(DIALOGUE, scenario=PIZZA, profile="agenda", channel=lambda text: next(script))
    env.reset(seed=0)
    beliefs = []
    for _ in range(2):
        observation = env.step(env.unwrapped.action_names.index("reqmore"))[0]
        named = dict(zip(env.unwrapped.observation_names, observation, strict=True))
        beliefs.append((named["best:size"], named["best:topping"]))
    assert beliefs == [(1, 1), (keeps_earlier, 0)]


def test_after_starting_over_the_caller_expects_to_be_asked_again(profile_with):
    def system(call):
        restarted = "start_over" in call.turns[-1].tags
        return Act("request", "size") if restarted else Act("repeat")

    recovery = {"reject": {"chances": {"start_over": 1}}}
    profile = profile_with("agenda", recovery=recovery, patience="off")
    restarts = tagged(converse(system, scenario=PIZZA, profile=profile, calls=20), "start_over")
    replies = [turn for call, n in restarts for turn in call.turns[n + 1 : n + 2]]
    assert not any(turn.problem_awareness for turn in replies)
    assert fmean(turn.user.acts[0].slot == "size" for turn in replies) > 0.98


@pytest.mark.parametrize("scenario", ["flights", PIZZA, TAXI])
def test_a_changed_request_changes_the_goal_that_is_judged(scenario):
    met = 0
    for call, number in tagged(eventful(scenario), "change_request"):
        (wish,) = call.turns[number].user.acts
        (constraint,) = (c for c in call.goal[0].constraints if c.slot == wish.slot)
        assert constraint.value != constraint.changed_to == wish.value
        assert wish.slot not in ("name", "phone")
        booked = [act.value for act in acts_of([call], "book", "system") if act.slot == wish.slot]
        if call.success and booked and not call.turns[-1].system.unheard:
            assert booked[-1] == wish.value
            met += 1
    assert met > 10


@pytest.mark.parametrize("scenario", ["restaurant", "flights", PIZZA])
def test_acquiescence_leaves_a_wrong_outcome_that_the_judge_counts_as_wrong(scenario):
    calls = [call for call, _ in tagged(eventful(scenario), "acquiesce")]
    assert all(any(c.settled_for for c in call.goal[0].constraints) for call in calls)
    assert fmean(call.success for call in calls) < 0.03
    assert fmean(call.end == "done" for call in calls) > 0.3


def test_frustration_shows_late_in_an_error_and_leads_to_hanging_up():
    calls = calls_of(wer=0.5, calls=3000)
    vented = tagged(calls, "frustrated")
    assert all(call.turns[n].problem_awareness and n >= 2 for call, n in vented)
    hung_up = fmean(call.end == "hung_up" for call, _ in vented)
    assert hung_up > 2 * fmean(call.end == "hung_up" for call in calls)
    assert any("come on" in call.turns[n].user.text for call, n in vented)


def test_callers_miss_some_wrong_implicit_confirmations_and_then_leave_with_the_error(profile_with):
    def outcomes(misses):
        profile = profile_with("reference", attention={"misses": misses})
        calls = calls_of(PIZZA, profile=profile, wer=0.4, calls=2000, confirm="implicit")
        shown = [call.turns[n] for call, n in tagged(calls, "implicit_confirm")]
        deceived = sum(call.end == "done" and not call.success for call in calls)
        return fmean(not turn.problem_awareness for turn in shown), deceived

    assert outcomes(0) == (0, 0)
    share, deceived = outcomes(0.3)
    assert 0.1 < share < 0.35
    assert deceived > 5


def test_a_segment_starts_at_the_turn_that_was_misunderstood():
    calls = calls_of(wer=0.3)
    assert fmean(call.turns[n].problem_origin for call, n in tagged(calls, "error")) > 0.88
    for turn in turns_of(calls):
        if set(turn.user.acts) == set(turn.heard[0].acts):
            assert turn.problem_origin == ("fragment" in turn.user.manner)


def test_without_a_recovery_table_callers_only_try_again(profile_with):
    profile = profile_with(EVENTFUL.as_posix(), recovery="off", patience="off")
    seen = {tag for turn in turns_of(calls_of(profile=profile, wer=0.4)) for tag in turn.tags}
    assert seen & set(f"{CALLER_TAGS} acquiesce hang_up".split()) == {"repeat", "rephrase", "ask"}


def test_a_firm_slot_is_never_changed():
    changed = {
        c.slot for call in eventful("trains") for c in call.goal[0].constraints if c.changed_to
    }
    assert changed == {"time", "day"}


def test_an_offer_that_has_lost_the_constraint_in_trouble_is_not_back_on_track():
    def system(call):
        wishes = final_wishes(call.goal[0])
        if len(call.turns) == 1:
            return Act("repeat")
        offer = [Act("offer", "bus", "Bus 5"), Act("inform", "destination", wishes["destination"])]
        return offer if len(call.turns) == 2 else Act("bye")

    calls = converse(system, scenario="bus", profile="agenda")
    retold = [c for c in calls if "stop" in {act.slot for act in c.turns[0].user.acts}]
    assert len(retold) > 50
    assert not any("back_on_track" in turn.tags for turn in turns_of(retold))
