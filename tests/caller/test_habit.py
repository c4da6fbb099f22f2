from collections import Counter, defaultdict
from statistics import fmean

import gymnasium as gym
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DIALOGUE, calls_of, turns_of

import callersim


def barge_in(calls):
    return callersim.summarize(calls).barge_in


@pytest.fixture(scope="module")
def first_and_practised():
    calls = calls_of(wer=0.35, calls=15_000, calls_per_caller=15)
    return [c for c in calls if c.call_number == 1], [c for c in calls if c.call_number > 10]


@given(size=st.integers(1, 40), seed=st.integers(0, 2**63 - 1))
def test_a_caller_keeps_its_identity_over_its_calls(size, seed):
    calls = list(callersim.simulate(calls=60, calls_per_caller=size, seed=seed))
    assert [(int(c.caller), c.call_number - 1) for c in calls] == [
        divmod(n, size) for n in range(60)
    ]
    assert len({(call.caller, call.profile) for call in calls}) == len({c.caller for c in calls})


def test_practised_callers_barge_in_more_and_succeed_more_often(first_and_practised):
    first, practised = first_and_practised
    assert barge_in(practised) > 1.5 * barge_in(first)
    assert fmean(not c.success for c in practised) < 0.85 * fmean(not c.success for c in first)


def test_practised_callers_know_the_greeting_and_cut_in_on_it_sooner(first_and_practised):
    first, practised = (
        fmean(call.turns[0].user.onset for call in calls if call.turns[0].user.barge_in)
        for calls in first_and_practised
    )
    assert practised < first - 0.8


def test_the_running_barge_in_rate_follows_the_curve(profile_with):
    profile = profile_with("reference", barge_in={"curves": [{"c": 0.6, "a": 0.5, "b": 4}]})
    calls = calls_of(profile=profile, wer=0, calls=5000, calls_per_caller=100)
    for number, expected in ((10, 0.265), (50, 0.532), (100, 0.591)):
        so_far = [call for call in calls if call.call_number <= number]
        assert barge_in(so_far) == pytest.approx(expected, abs=0.03)


def test_each_person_has_a_curve_of_its_own():
    people = defaultdict(list)
    for call in calls_of(wer=0, calls=3000, calls_per_caller=50):
        people[call.caller].append(call)
    rates = sorted(map(barge_in, people.values()))
    assert (rates[3], rates[-3]) == pytest.approx((0.05, 0.72), abs=0.06)


@pytest.mark.parametrize("settings", [{"profile": "kyoto"}, {"calls_per_caller": "kyoto"}])
def test_call_counts_can_follow_komatanis_table(settings):
    calls = calls_of("bus", calls=9000, **settings)
    counts = Counter(call.caller for call in calls)
    assert fmean(count == 1 for count in counts.values()) == pytest.approx(0.456, abs=0.01)
    assert max(counts.values()) > 400
    assert [c.call_number for c in calls] == [n + 1 for k in counts.values() for n in range(k)]


def test_episodes_of_an_environment_are_one_callers_calls_in_turn():
    env = gym.make(DIALOGUE, calls_per_caller=30, render_mode="ansi")
    for number, call in enumerate(calls_of(calls=30, calls_per_caller=30)):
        env.reset(seed=None if number else 0)
        for _ in call.turns[1:]:
            env.step(env.unwrapped.handcrafted_action())
        assert env.render() == callersim.transcript(call)


def test_without_habit_a_caller_learns_nothing(profile_with):
    profile = profile_with("reference", habit={"strain": 0.1, "volunteers": 10})
    once, often = (
        calls_of(profile=profile, channel="uniform", calls_per_caller=size) for size in (1, 50)
    )
    assert turns_of(once) == turns_of(often)
