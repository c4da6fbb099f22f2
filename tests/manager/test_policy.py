from itertools import pairwise

import pytest
from support import EVENTFUL, PIZZA, SCENARIOS, acts_of, calls_of, turns_of

import callersim


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_handcrafted_manager_succeeds_less_as_noise_rises(scenario):
    rates = [callersim.summarize(calls_of(scenario, wer=w)).success_rate for w in (0, 0.3, 0.5)]
    assert rates[0] >= 0.995
    assert rates[0] > rates[1] > rates[2]


def test_it_moves_on_to_booking_with_a_caller_who_minds_no_detail(write):
    write("d.csv", "name,area\nA,north\n")
    slots = "{area: , seat: {values: [aisle, window], optional: 1}}"
    path = write("s.yaml", f"tasks: {{t: {{database: d.csv, slots: {slots}}}}}")
    assert all(call.success for call in calls_of(path, wer=0))


def test_it_says_goodbye_when_the_caller_wants_nothing_else():
    closed = [call for call in calls_of(PIZZA, wer=0, calls=5000) if call.end == "system_bye"]
    assert closed
    assert all(c.success and c.turns[-2].user.acts == (callersim.Act("negate"),) for c in closed)


def confirmations(confirm):
    calls = calls_of("flights", wer=0.2, confirm=confirm)
    return len(acts_of(calls, "expl-conf", "system")), len(acts_of(calls, "impl-conf", "system"))


def test_each_confirmation_strategy_uses_its_own_kind():
    assert confirmations("none") == (0, 0)
    assert [count > 0 for count in confirmations("explicit")] == [True, False]
    assert [count > 0 for count in confirmations("implicit")] == [False, True]
    assert 0 < confirmations("confidence")[0] < confirmations("explicit")[0]


def test_with_careless_callers_explicit_confirmation_is_surer_and_slower(profile_with):
    settings = {"profile": profile_with("reference", attention={"misses": 0.5}), "wer": 0.3}
    explicit, none = (calls_of("flights", confirm=way, **settings) for way in ("explicit", "none"))
    assert [call.turns[0].user for call in explicit] == [call.turns[0].user for call in none]
    explicit, none = callersim.summarize(explicit), callersim.summarize(none)
    assert explicit.success_rate > none.success_rate
    assert explicit.mean_turns > none.mean_turns + 2


@pytest.mark.parametrize("confirm", ["explicit", "implicit", "none"])
@pytest.mark.parametrize("scenario", ["restaurant", "travel", "news"])
def test_every_strategy_works_on_a_clean_line(scenario, confirm):
    assert callersim.summarize(calls_of(scenario, wer=0, confirm=confirm)).success_rate >= 0.98


def test_it_gives_help_when_asked_and_asks_its_question_again():
    calls = calls_of("flights", profile=EVENTFUL, wer=0.3, calls=2000)
    pairs = [
        (asking, following)
        for call in calls
        for asking, following in pairwise(call.turns)
        if asking.heard[0].acts == (callersim.Act("help"),) and asking.heard[0].confidence > 0.5
    ]
    assert len(pairs) > 20
    for asking, following in pairs:
        assert "help" in following.tags or following.system.unheard
        assert {a for a in asking.system.acts if a.intent == "request"} <= {*following.system.acts}


def test_it_never_searches_without_a_required_slot():
    for turn in turns_of(calls_of("bus", wer=0.5)):
        if "next one" in turn.system.text:
            assert {"stop", "destination"} <= {act.slot for act in turn.system.acts}
