from collections import Counter

import pytest
from support import PIZZA, calls_of, converse, final_wishes, turns_of

from callersim import Act

ASIDES = {"thankyou", "hello", "ack", "repeat", "restart", "scratch", "help"}


def told(call):
    return [act for turn in call.turns for act in turn.user.acts if act.intent == "inform"]


def wrong_size(call):
    return "small" if final_wishes(call.goal[0])["size"] != "small" else "large"


@pytest.mark.parametrize(
    ("cue", "system"),
    [
        ("reject", lambda call: [Act("repeat")]),
        ("help", lambda call: [Act("help")]),
        ("explicit_confirm", lambda call: [Act("expl-conf", "size", wrong_size(call))]),
        ("implicit_confirm", lambda call: [Act("impl-conf", "size", wrong_size(call))]),
        ("system_repeat", lambda call: [Act("request", told(call)[0].slot)]),
    ],
)
def test_each_kind_of_error_is_noticed(cue, system):
    calls = converse(
        lambda c: system(c) if told(c) else [Act("bye")], scenario=PIZZA, profile="reference"
    )
    second_turns = [call.turns[1] for call in calls if call.turns[0].user.acts[1:]]
    assert {turn.tags[0] for turn in second_turns} == {cue}


def test_an_answer_to_another_question_is_a_non_sequitur():
    def system(call):
        if any(act.intent == "request" for act in call.turns[-1].user.acts):
            return [Act("reqmore")]
        return [Act("book", slot, value) for slot, value in final_wishes(call.goal[0]).items()]

    turns = turns_of(converse(system, scenario=PIZZA, calls=20))
    assert sum("non_sequitur" in turn.tags for turn in turns) >= 20


def test_a_repeat_is_verbatim_and_a_rephrase_is_not():
    seen = Counter()
    for call in calls_of(wer=0.4):
        last = None
        for turn in call.turns:
            for tag in {"repeat", "rephrase"} & set(turn.tags):
                assert (turn.user.text == last) == (tag == "repeat")
                seen[tag] += 1
            if {act.intent for act in turn.user.acts} - ASIDES:
                last = turn.user.text
    assert min(seen["repeat"], seen["rephrase"]) > 100


@pytest.mark.parametrize("strategy", ["repeat", "contradict", "acquiesce", "scratch", "ask"])
def test_the_recovery_table_steers_the_reply(profile_with, strategy):
    def system(call):
        return [Act("expl-conf", "size", wrong_size(call))] if len(call.turns) < 4 else [Act("bye")]

    def share(profile):
        turns = turns_of(converse(system, scenario=PIZZA, profile=profile, calls=60))
        return sum(strategy in t.tags for t in turns) / sum(
            "explicit_confirm" in t.tags for t in turns
        )

    only = profile_with(recovery={"explicit_confirm": {"chances": {strategy: 1}}})
    assert share(only) > 1.8 * share("default") + 0.02


@pytest.mark.parametrize(
    "acts", [[], [Act("reqmore")], [Act("request", "size")], [Act("expl-conf", "size", "small")]]
)
def test_a_constant_reply_exhausts_the_caller(acts):
    calls = converse(lambda call: acts, scenario=PIZZA, calls=40, max_turns=200)
    assert {call.end for call in calls} <= {"hung_up", "gave_up"}
    assert not any(call.success for call in calls)


def test_patience_is_the_profiles(profile_with):
    def turns(grace):
        patience = {"grace": grace, "rise": 1, "carry": 0}
        profile = profile_with("reference", patience=patience)
        calls = converse(lambda call: [Act("reqmore")], scenario=PIZZA, profile=profile, calls=30)
        assert all(call.end == "hung_up" and "hang_up" in call.turns[-1].tags for call in calls)
        return len(turns_of(calls)) / 30

    assert turns(8) - turns(2) == pytest.approx(6.5, abs=1.5)


def test_leaving_early_is_always_marked_and_follows_an_error():
    early = [call for call in calls_of(wer=0.4) if call.end == "gave_up"]
    assert len(early) > 30
    assert all({"hang_up", "acquiesce"} & set(call.turns[-1].tags) for call in early)
