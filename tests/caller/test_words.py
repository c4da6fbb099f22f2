"""The bundled grammar, the typed register, and what records say of the words."""

import os
import re

import pytest
from support import EVENTFUL, PIZZA, SCENARIOS, TAXI, calls_of, converse, turns_of

import callersim
from callersim import Act
from callersim.schema.call import same_gist

ROOM = """\
tasks:
  book_room:
    slots:
      city: [Leeds, York]
      party_size: {kind: number, range: [1, 2]}
      nights: {kind: number, range: [1, 2]}
      has_wifi: ["yes", "no"]
      refundable: ["true", "false"]
      day: [Monday, Friday]
"""


def said(calls):
    return [turn.user.text for turn in turns_of(calls)]


def test_a_scenario_with_no_phrasings_gives_varied_talk():
    figures = callersim.generate(os.devnull, scenario=PIZZA, calls=2000).diversity
    # That is half of what as many calls of DSTC2 have.
    assert figures["distinct_utterances"] > 1308 and figures["distinct_prompts"] > 40


def test_slots_are_said_as_english_has_them(write):
    calls = calls_of(write("room.yaml", ROOM), wer=0.3)
    text = " | ".join(said(calls) + [turn.system.text.lower() for turn in turns_of(calls)])
    for right in ("in leeds", "for one person", "for two nights", "without wifi", "on friday"):
        assert right in text
    assert not re.findall(
        r"\b(?:one|1) (?:people|nights)|has wifi|(?<!go )with refundable|\ba [aeio]", text
    )


def test_a_scenario_can_use_the_bundled_rules(write):
    own = 'phrasings: {request: ["<tell-me> the %s {items}"]}\n' + PIZZA.read_text()
    assert "could you tell me the exact price" in said(calls_of(write("a.yaml", own % "exact")))
    with pytest.raises(callersim.InputError, match=r"line 1.* unknown rule 'wnat'"):
        calls_of(write("b.yaml", own % "<wnat>"))


@pytest.mark.parametrize("register", ["spoken", "typed"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_value_that_is_said_has_a_span_of_whole_words(scenario, register):
    for turn in turns_of(calls_of(scenario, register=register, calls=400, wer=0.4)):
        user = turn.user
        valued = [
            (a.slot, a.value, a.intent == "deny")
            for a in user.acts
            if a.value not in (None, "dontcare")
        ]
        assert sorted((s.slot, s.value, s.denied) for s in user.spans) == sorted(valued)
        for span in user.spans:
            assert re.search(rf"(?<!\S){re.escape(span.of(user.text))}[.?]?(?!\S)", user.text)
            assert scenario != PIZZA or span.of(user.text).lower() == span.value
        assert turn.problem_origin == (
            "fragment" in user.manner or not same_gist(user.acts, turn.heard[0].acts)
        )


def test_spans_tell_equal_numbers_apart(write):
    for user in (turn.user for turn in turns_of(calls_of(write("room.yaml", ROOM), wer=0.3))):
        for span in user.spans:
            noun = user.text[span.end :].split()[:1]
            assert span.slot == {"people": "party_size", "nights": "nights"}.get(
                *noun or [""], span.slot
            )


def test_the_state_is_what_the_caller_has_told_and_not_what_was_heard():
    for call in (call for call in calls_of(PIZZA, wer=0.4) if call.success):
        wishes = {c.slot: c.changed_to or c.value for c in call.goal[0].constraints}
        assert call.turns[-1].state["order_pizza"].items() <= wishes.items()
    turns = turns_of(calls_of(PIZZA, wer=0.4, profile=EVENTFUL))
    restarts = [turn.state for turn in turns if Act("restart") in turn.user.acts]
    assert restarts and not any(state.get("order_pizza") for state in restarts)


def test_typists_write_figures_and_capitals_and_never_stumble_or_cut_in():
    calls = calls_of(TAXI, register="typed", wer=0)
    assert callersim.summarize(calls).success_rate >= 0.98
    turns = [turn for turn in turns_of(calls) if Act("bye") not in turn.system.acts]
    assert not [t.user for t in turns if t.user.barge_in or t.user.manner or not t.user.text]
    text = "\n".join(said(calls))
    for sign in (r"\d:\d\d", r"(?m)^What.*\?$", r"(?m)^what[^?]*$", r"\bI'd\b"):
        assert re.search(sign, text)


def test_typing_is_the_usual_channel_of_the_typed_register():
    assert calls_of(register="typed", calls=50) == calls_of(
        register="typed", channel="typing", calls=50
    )
    heard = converse(
        lambda call: [Act("bye")], register="typed", wer=None, channel=lambda text: text
    )
    assert all(call.turns[0].heard[0].acts == call.turns[0].user.acts for call in heard)
