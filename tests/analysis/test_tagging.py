import numpy as np
import pytest
from msgspec.structs import replace
from support import PIZZA, TRIP, as_logged, calls_of, run, turns_of, with_turns

import callersim
from callersim.schema.call import Act, Prompt, Turn, Utterance

MONDAY = Act("inform", "day", "monday")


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


@pytest.mark.parametrize("scenario", ["travel", "flights", "bus", PIZZA])
def test_a_clean_line_shows_no_errors_where_goals_were_not_logged(scenario):
    calls = calls_of(scenario, profile="reference", wer=0, calls=200)
    found = callersim.tag_calls(replace(call, goal=()) for call in as_logged(calls))
    assert sum("error" in turn.tags for turn in turns_of(found)) <= 2


def booking(last_prompt, *turns):
    opening = Turn(Prompt(acts=(Act("request", "day"),)), Utterance("monday", (MONDAY,)))
    closing = Turn(Prompt(acts=last_prompt), Utterance("bye", (Act("bye"),)))
    return callersim.Call(id="1", turns=(opening, *turns, closing))


@pytest.mark.parametrize("last", [(Act("reqmore"),), (Act("book"),), (Act("book", "seats", "2"),)])
def test_a_goodbye_after_a_booking_or_a_default_is_no_trouble(last):
    assert [t.tags for t in turns_of(callersim.tag_calls([booking(last)]))] == [(), ()]


@pytest.mark.parametrize("intent", ["expl-conf", "EXPL_CONF"])
def test_a_value_that_the_caller_objects_to_is_an_error_beside_tags_of_ones_own(intent):
    check = Prompt(acts=(Act(intent, "day", "sunday"),))
    turn = Turn(check, Utterance("no monday", (Act("negate"), MONDAY)), tags=("vip",))
    first, second, _ = turns_of(callersim.tag_calls([booking((Act("book"),), turn)]))
    assert (first.tags, second.tags) == (("error",), ("vip", "explicit_confirm", "rephrase"))


def test_intents_of_other_names_are_named_and_give_no_clean_report():
    found = callersim.analyze([booking((Act("farewell"),))])
    assert found.errors is None and "'farewell'" in found.missing["errors"]


def test_acts_that_were_never_logged_are_not_taken_for_misunderstandings():
    calls = as_logged(calls_of()[:50])
    deaf = with_turns(calls, heard=(callersim.Hypothesis("something"),))
    for logged in (deaf, with_turns(calls, user=Utterance())):
        assert callersim.analyze(logged).usability["misunderstood"] is None
        with pytest.raises(callersim.InputError, match="no turn has hypotheses"):
            callersim.train_detector(logged)


def test_show_finds_real_calls_by_their_tags(dstc2):
    shown = run("show", dstc2, "--tag", "start_over", "--limit", 1, "--width", 200).stdout
    assert "start_over" in shown and "voip-" in shown


def test_an_empty_reply_is_trouble_if_the_caller_must_tell_it_again():
    again = Turn(Prompt(acts=(Act("reqmore"),)), Utterance("monday", (MONDAY,)))
    first, second, _ = turns_of(callersim.tag_calls([booking((Act("book"),), again)]))
    assert (first.tags, second.tags) == (("error",), ("non_sequitur", "repeat"))


def test_a_wish_that_comes_only_after_a_booking_is_no_trouble():
    more = Turn(Prompt(acts=(Act("book"),)), Utterance("for two", (Act("inform", "seats", "2"),)))
    assert not any(t.tags for t in turns_of(callersim.tag_calls([booking((Act("book"),), more)])))
