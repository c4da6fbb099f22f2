import functools
import json

import numpy as np
import pytest
from msgspec.structs import replace
from support import calls_of, run, turns_of, with_turns

import callersim
from callersim import Act, Hypothesis
from callersim.schema.call import Utterance

LEARNERS = ["boosted", "neighbours", "rules"]


@functools.cache
def trained(learner):
    return callersim.train_detector(calls_of()[:600], learner=learner)


def live(detector, call):
    tracker = detector.track()
    return [
        tracker.update(t.system.acts, t.heard, seconds=t.user.seconds, barge_in=t.user.barge_in)
        for t in call.turns
    ]


@pytest.mark.parametrize("learner", LEARNERS)
def test_each_learner_beats_the_baselines_and_is_saved_whole(learner, tmp_path):
    scores = trained(learner).score(calls_of()[600:])
    assert all(s.f > max(s.f_by_prompt, s.f_always) + 0.01 for s in scores.values())
    trained(learner).save(tmp_path / "d.json")
    assert callersim.Detector(tmp_path / "d.json").score(calls_of()[600:]) == scores


def test_turn_by_turn_it_needs_only_the_log_and_gives_what_was_scored():
    calls, detector = calls_of()[600:700], trained("boosted")
    said = np.array([trouble for call in calls for trouble in live(detector, call)]) >= 0.35
    real = np.array([(t.problem_origin, t.problem_awareness) for t in turns_of(calls)])
    recalls = (said & real).sum(axis=0) / real.sum(axis=0)
    assert recalls == pytest.approx([s.recall for s in detector.score(calls).values()], abs=1e-3)


def test_rules_read_as_sentences():
    rules = trained("rules").rules()
    assert any("confidence" in rule for rule in rules["origin"])
    assert all(rule.startswith("If ") and rule.endswith(" turns") for rule in rules["awareness"])
    assert trained("boosted").rules() == {}


def test_the_search_tries_every_set_and_its_best_can_be_trained():
    tried = callersim.search_labels(calls_of()[:200])
    assert {name: len(row) for name, row in tried.items()} == dict.fromkeys(tried, 8)
    assert len(set(tried["origin"].values())) > 1 and max(tried["act"].values()) > 0.7
    together = {"origin": ["act", "slots"]}
    joint = callersim.train_detector(calls_of()[:600], learner="rules", together=together)
    assert joint.rules()["origin"] != trained("rules").rules()["origin"]
    assert joint.rules()["awareness"] == trained("rules").rules()["awareness"]


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_file_holds_no_rare_word_and_no_number(learner, tmp_path):
    def say(call, words):
        turn = replace(call.turns[0], user=Utterance(words), heard=(Hypothesis(words),))
        return replace(call, turns=(turn,) * 6 + call.turns)

    calls = [say(c, "4461 seven" + " zebedee" * (n < 2)) for n, c in enumerate(calls_of()[:60])]
    callersim.train_detector(calls, learner=learner).save(tmp_path / "d.json")
    names = " ".join(json.loads((tmp_path / "d.json").read_text())["features"])
    assert "word cheap" in names and not any(w in names for w in ("zebedee", "4461", "seven"))


@pytest.mark.parametrize("learner", ["rules", "neighbours"])
def test_a_damaged_file_is_refused(learner, tmp_path):
    trained(learner).save(tmp_path / "d.json")
    model = json.loads((tmp_path / "d.json").read_text())
    (tmp_path / "d.json").write_text(json.dumps(model | {"features": model["features"][:1]}))
    with pytest.raises(callersim.InputError, match="not a detector of format 1"):
        callersim.Detector(tmp_path / "d.json")


def test_bad_input_is_named():
    with pytest.raises(callersim.InputError, match="no turn has hypotheses"):
        callersim.train_detector(with_turns(calls_of()[:50], heard=()))
    with pytest.raises(callersim.InputError, match="give 100 or more"):
        callersim.train_detector(calls_of()[:3])
    with pytest.raises(callersim.InputError, match="list of `Hypothesis`"):
        trained("rules").track().update([Act("reqmore")], "yes")
    with pytest.raises(callersim.InputError, match="must be an Act"):
        trained("rules").track().update(["reqmore"], [])


def test_calls_with_no_trouble_give_a_detector_that_sees_none():
    detector = callersim.train_detector(calls_of(wer=0, profile="reference", calls=50))
    assert set(live(detector, calls_of()[0])) == {(0, 0)}


def test_the_command_learns_from_real_calls_and_scores_on_other_callers(dstc2, tmp_path):
    options = ["--out", tmp_path / "d.json", "--score-split", "dev", "--json"]
    scores = json.loads(run("train-detector", dstc2, *options).stdout)["scores"]
    assert scores["origin"]["f"] >= 0.74
    assert scores["awareness"]["f"] >= scores["awareness"]["f_by_prompt"] + 0.07


def test_a_barge_in_is_likelier_a_slip_from_a_caller_who_seldom_barges_in(tmp_path):
    calls = calls_of("bus", profile="kyoto", wer=0.35, calls=10_000)
    callersim.train_barge_in_predictor(calls).save(tmp_path / "p.json")
    predictor = callersim.BargeInPredictor(tmp_path / "p.json")
    assert predictor.accuracies[predictor.window] > predictor.majority + 0.03
    shy, keen = (predictor.track([habit] * 100).update(True) for habit in (False, True))
    assert shy > 0.5 > keen
    with pytest.raises(callersim.InputError, match="0 barge-ins"):
        callersim.train_barge_in_predictor(calls_of(barge_in=False, calls=50))
