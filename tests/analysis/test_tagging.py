import numpy as np
import pytest
from msgspec.structs import replace
from support import PIZZA, TRIP, as_logged, calls_of, run, turns_of

import callersim


@pytest.mark.parametrize("scenario", ["restaurant", PIZZA, TRIP])
@pytest.mark.parametrize("has_goals", [True, False])
def test_calls_without_tags_get_those_that_the_simulator_gave(scenario, has_goals):
    calls = calls_of(scenario, profile="reference", wer=0.3, calls=300)
    logged = [call if has_goals else replace(call, goal=()) for call in as_logged(calls)]
    pairs = list(zip(turns_of(calls), turns_of(callersim.tag_calls(logged)), strict=True))
    eventful = [(made, found) for made, found in pairs if made.tags or found.tags]
    assert np.mean([made.tags == found.tags for made, found in eventful]) > 0.85
    assert np.mean([a.problem_awareness == b.problem_awareness for a, b in pairs]) > 0.95
    assert all(made.problem_origin == found.problem_origin for made, found in pairs)


def test_tagging_changes_nothing_else_and_keeps_tags_that_are_there():
    calls = calls_of()[:50]
    assert list(callersim.tag_calls(calls)) == calls
    assert as_logged(callersim.tag_calls(as_logged(calls))) == as_logged(calls)


def test_an_outburst_in_an_error_is_frustration():
    calls = [call for call in calls_of(wer=0.4) if any("frustrated" in t.tags for t in call.turns)]
    found = callersim.tag_calls(as_logged(calls))
    assert np.mean([any("frustrated" in t.tags for t in call.turns) for call in found]) > 0.8


def test_show_finds_real_calls_by_their_tags(dstc2):
    shown = run("show", dstc2, "--tag", "start_over", "--limit", 1, "--width", 200).stdout
    assert "start_over" in shown and "voip-" in shown
