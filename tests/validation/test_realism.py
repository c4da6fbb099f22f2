import json

import pytest
import zoo
from msgspec.structs import replace
from support import PIZZA, TRIP, calls_of, run

import callersim

REPLIES = {"baselines": False, "whole_calls": False}


def test_a_profile_agrees_with_its_own_calls_as_well_as_with_itself():
    found = callersim.realism(calls_of(), scenario="restaurant", seed=0, **REPLIES)
    assert found.f1 == pytest.approx(found.self_f1, abs=0.015)


def test_a_sampled_reply_has_seen_neither_the_real_one_nor_anything_later():
    calls = [call for call in calls_of()[:100] if len(call.turns) > 4]
    cut = [
        replace(c, turns=(*c.turns[:3], replace(c.turns[3], user=c.turns[0].user))) for c in calls
    ]
    whole, short = (
        callersim.realism(c, scenario="restaurant", **REPLIES).replies for c in (calls, cut)
    )
    assert [row for row in whole if row.turn <= 3] == short


def test_the_profile_that_made_the_calls_is_hard_to_tell_apart_and_another_is_given_away():
    same, other = (
        callersim.realism(calls_of()[:400], scenario="restaurant", profile=name, baselines=False)
        for name in ("default", "agenda")
    )
    assert same.profile.replies.perplexity < other.profile.replies.perplexity / 2
    assert same.profile.whole_calls.auc < 0.65 and other.profile.whole_calls.auc > 0.95
    assert same.profile.whole_calls.cramer_von_mises < 0.15
    assert "thank" in other.profile.whole_calls.giveaways[0].feature


@pytest.mark.parametrize("scenario", [PIZZA, TRIP])
def test_the_clone_of_a_form_or_of_several_tasks_gets_callers_to_their_goals(scenario):
    found = callersim.realism(calls_of(scenario, wer=0.1)[:300], scenario=scenario, baselines=False)
    assert found.profile.whole_calls.habits.completed > found.real.completed - 0.1


def test_a_bots_last_word_is_not_taken_for_a_silent_caller():
    calls = callersim.stress(zoo.good_pizza, scenario=PIZZA, calls=200).calls
    found = callersim.realism(calls, scenario=PIZZA, profile="tester", baselines=False)
    assert found.profile.whole_calls.auc < 0.65


def test_what_cannot_be_judged_is_said_and_the_rest_runs():
    few = callersim.realism(calls_of()[:20], baselines=False)
    assert few.profile.whole_calls is None and "50 calls" in few.missing["whole_calls"]
    lists = callersim.realism(calls_of("quiz", calls=60), scenario="quiz", baselines=False)
    assert "reads lists" in lists.missing["whole_calls"]
    aimless = [replace(call, goal=()) for call in calls_of()[:20]]
    assert "flatters" in callersim.realism(aimless, **REPLIES).missing["goals"]
    unworded = callersim.realism(calls_of()[:100], baselines=False)
    whole = unworded.profile.whole_calls
    assert "words" in unworded.missing and whole.auc == whole.auc_without_words


def test_on_unseen_real_callers_the_default_leads_every_baseline(dstc2, tmp_path):
    files = ["--replies", tmp_path / "r", "--report", tmp_path / "r.html"]
    found = json.loads(run("realism", dstc2, "--json", *files).stdout)
    assert 0.63 <= found["f1"] <= found["self_f1"] <= found["f1"] + 0.05
    assert len(found["baselines"]) == 5
    for other in found["baselines"].values():
        assert found["perplexity"] < other["perplexity"]
        assert found["whole_calls"]["auc"] < other["whole_calls"]["auc"]
    rows = [json.loads(line) for line in (tmp_path / "r").read_text().splitlines()]
    assert len({(row["id"], row["turn"]) for row in rows}) == 3934
    assert {len(row["replies"]) for row in rows} == {5}
    assert "What gives default away" in (tmp_path / "r.html").read_text()


def test_real_calls_are_scored_with_a_scenario_of_other_values(dstc2):
    assert callersim.realism(dstc2, scenario="restaurant", **REPLIES).f1 >= 0.60
