"""The bundled profiles."""

from collections import Counter
from statistics import fmean

import pytest
from support import ROOT, calls_of, turns_of

import callersim

PROFILES = sorted(path.stem for path in ROOT.glob("user_profiles/*.yaml"))
SCENARIOS = sorted(path.stem for path in ROOT.glob("scenarios/*.yaml") if path.stem != "clinic")
GOAL_BLIND = ("bigram", "trigram", "levin")


def share(calls, *tags):
    return fmean(not set(tags).isdisjoint(turn.tags) for turn in turns_of(calls))


def slots_a_turn(profile):
    turns = turns_of(calls_of("flights", profile=profile, wer=0))
    told = [sum(act.intent == "inform" for act in turn.user.acts) for turn in turns]
    return fmean(filter(None, told))


@pytest.mark.parametrize("profile", PROFILES)
def test_any_profile_runs_on_any_scenario_and_lets_a_correct_system_succeed(profile):
    for scenario in SCENARIOS:
        calls = list(callersim.simulate(scenario=scenario, profile=profile, wer=0, calls=300))
        if profile in GOAL_BLIND:
            assert all("hang_up" in c.turns[-1].tags or c.end != "gave_up" for c in calls)
        else:
            assert fmean(call.success for call in calls) >= 0.97, scenario


@pytest.mark.parametrize("wer", [0.1, 0.25, 0.4])
def test_picky_callers_retry_half_as_often_again_as_accommodating_ones(wer):
    accommodating, normal, picky = (
        share(calls_of(profile=name, wer=wer, calls=3000), "repeat", "rephrase")
        for name in ("accommodating", "normal", "picky")
    )
    assert 1.5 * accommodating <= picky
    assert accommodating < normal < picky


def test_the_default_mix_gives_in_about_as_often_as_the_fitted_caller():
    default, fitted = (
        share(calls_of(profile=name, wer=0.3, calls=6000), "acquiesce", "change_request")
        for name in ("default", "dstc2")
    )
    assert default == pytest.approx(fitted, rel=0.2)
    members = Counter(call.profile for call in calls_of())
    assert set(members) == {"accommodating", "normal", "picky"}


def test_experts_are_quicker_and_succeed_more_often_than_novices():
    novice, expert = (callersim.summarize(calls_of(profile=name)) for name in ("novice", "expert"))
    assert expert.mean_seconds < 0.7 * novice.mean_seconds
    assert expert.success_rate > novice.success_rate + 0.03


def test_eckerts_users_differ_in_what_they_volunteer():
    assert 1 == slots_a_turn("submissive") < slots_a_turn("reference") < slots_a_turn("experienced")


def test_the_patient_user_outlasts_the_reference_one():
    reference, patient = (calls_of(profile=name, wer=0.5) for name in ("reference", "patient"))
    assert share(patient, "hang_up") == 0 < share(reference, "hang_up")


def test_the_agenda_user_tells_its_goal_in_order_and_says_nothing_else():
    for call in calls_of(profile="agenda", wer=0):
        wishes = [c.slot for c in call.goal[0].constraints if c.value != "dontcare"]
        opening = [act.slot for act in call.turns[0].user.acts]
        assert opening == wishes[: len(opening)]
        intents = {act.intent for turn in call.turns for act in turn.user.acts}
        assert intents <= {"inform", "request", "reqalts", "bye"}


def test_levins_user_keeps_to_the_question_where_the_bigram_user_does_not():
    def replies(profile):
        turns = turns_of(calls_of(profile=profile, wer=0.3))
        asked = [turn for turn in turns if turn.system.acts[0].intent == "request"]
        return {act.intent for turn in asked for act in turn.user.acts}

    assert {"inform"} == replies("levin") < replies("bigram")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_with_a_patient_caller_on_a_clean_line_every_goal_is_met(scenario):
    assert all(call.success for call in calls_of(scenario, profile="patient", wer=0))
