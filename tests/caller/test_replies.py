import re
from itertools import pairwise

import numpy as np
import pytest
from support import SCENARIOS, TAXI, acts_of, calls_of, turns_of


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_act_has_words_and_words_without_acts_are_marked(scenario):
    for turn in turns_of(calls_of(scenario, wer=0.3)):
        aside = {"off_topic", "fragment"} & set(turn.user.manner)
        assert bool(turn.user.text) == bool(turn.user.acts) + bool(aside)
        assert not re.search(r"[{}()|\d]|\ba [aio]\w|\ban [b-df-gj-np-tv-z]", turn.user.text)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_noise_never_corrupts_what_the_caller_wants(scenario):
    for call in calls_of(scenario, wer=0.5):
        constraints = [c for goal in call.goal for c in goal.constraints]
        wishes = {(c.slot, v) for c in constraints for v in (c.value, c.fallback, c.changed_to)}
        for act in acts_of([call], "inform") + acts_of([call], "confirm"):
            assert (act.slot, act.value) in wishes or act.value in ("dontcare", None)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_correct_system_on_a_clean_line_is_shown_no_errors(scenario):
    turns = turns_of(calls_of(scenario, wer=0))
    assert [turn for turn in turns if set(turn.tags) - {"success", "help"}] == []


def test_a_question_is_answered_however_many_slots_the_form_has():
    answered = [
        question.slot in {act.slot for act in turn.user.acts}
        for turn in turns_of(calls_of(TAXI, wer=0))
        for question in turn.system.acts
        if question.intent == "request" and turn.user.acts
    ]
    assert np.mean(answered) > 0.9


def test_the_system_gets_its_turn_after_a_yes_and_last_words_are_delivered():
    calls = calls_of(wer=0.3)
    assert not any(act.intent == "affirm" for call in calls for act in call.turns[-1].user.acts)
    assert all(
        call.turns[-1].heard[0].text == call.turns[-1].user.text != ""
        for call in calls_of(wer=0)
        if call.end == "done"
    )


def test_callers_do_not_ask_for_the_same_things_in_circles():
    for call in calls_of(wer=0):
        offers = {act.value for act in acts_of([call], "offer", "system")}
        if len(offers) == 1 and not acts_of([call], "canthelp", "system"):
            asked = [{a.slot for a in t.user.acts if a.intent == "request"} for t in call.turns]
            earlier = set()
            for last, now in pairwise(asked):
                assert not now & (earlier - last)
                earlier |= last


def test_a_caller_who_is_asked_a_right_question_again_does_not_talk_past_it():
    pairs = [
        (first, second)
        for call in calls_of("travel", wer=0, confirm="explicit")
        for first, second in pairwise(call.turns)
        if first.system.acts == second.system.heard_acts != ()
        and {act.intent for act in second.system.acts} == {"expl-conf"}
        and "system_repeat" in second.tags
        and "change_request" not in second.tags
    ]
    assert len(pairs) > 50
    assert not any({act.intent for act in turn.user.acts} == {"inform"} for _, turn in pairs)


def test_no_call_is_over_at_the_greeting():
    assert min(len(call.turns) for call in calls_of(profile="bigram", calls=20_000)) > 1
