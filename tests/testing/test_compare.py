import functools

import pytest
import zoo
from scipy import stats
from support import PIZZA, calls_of, free_port

import callersim


@functools.cache
def calls_to(bot, **settings):
    return callersim.stress(bot, scenario=PIZZA, calls=200, **settings).calls


def test_a_new_bug_is_a_regression_and_its_mend_is_not():
    good, bad = calls_to(zoo.good_pizza), calls_to(zoo.bad_pizza)
    worse = callersim.compare(good, bad)
    assert worse.status == 1 and {"success", "wrong_value:size"} <= set(worse.regressions)
    assert callersim.compare(bad, good).status == callersim.compare(bad, bad).status == 0


def test_the_interval_is_that_of_the_paired_differences():
    before, after = calls_of(PIZZA, wer=0.1), calls_of(PIZZA, wer=0.4)
    turns = [[len(call.turns) for call in calls] for calls in (after, before)]
    change = callersim.compare(before, after).changes["turns"]
    assert (change.low, change.high) == pytest.approx(
        stats.ttest_rel(*turns).confidence_interval(), abs=0.002
    )


def test_chance_alone_is_no_regression():
    before, after = calls_of(PIZZA, wer=0.3), calls_of(PIZZA, wer=0.301)
    assert before != after and callersim.compare(before, after).status == 0


def test_other_callers_are_refused():
    with pytest.raises(callersim.InputError, match=r"same .* seed"):
        callersim.compare(calls_to(zoo.good_pizza), calls_to(zoo.good_pizza, seed=1))


def test_a_run_against_a_dead_server_gives_no_verdict():
    dead = calls_to(f"http://127.0.0.1:{free_port()}", protocol="rasa")
    assert callersim.compare(calls_to(zoo.good_pizza), dead).status == 3
    assert callersim.compare(dead, calls_to(zoo.good_pizza)).status == 3
