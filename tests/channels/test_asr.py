import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein
from support import PIZZA, SCENARIOS, TAXI, bundled, calls_of, turns_of

import callersim
from callersim.schema.call import same_gist


@pytest.mark.parametrize("scenario", ["restaurant", TAXI])
@pytest.mark.parametrize("wer", [0.05, 0.2, 0.35, 0.5])
def test_the_measured_word_error_rate_is_the_requested_one(scenario, wer):
    turns = [turn for turn in turns_of(calls_of(scenario, wer=wer)) if turn.user.text]
    pairs = [(turn.user.text.split(), turn.heard[0].text.split()) for turn in turns]
    measured = sum(Levenshtein.distance(*pair) for pair in pairs) / sum(len(s) for s, _ in pairs)
    assert measured == pytest.approx(wer, abs=0.03)
    assert callersim.summarize(calls_of(scenario, wer=wer)).wer == pytest.approx(
        measured, abs=0.005
    )


def test_without_wer_the_rate_is_the_fitted_one():
    assert callersim.summarize(calls_of()).wer == pytest.approx(
        bundled("channel_models")["wer"], abs=0.02
    )


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_clean_channel_is_exact(scenario):
    for turn in turns_of(calls_of(scenario, wer=0)):
        assert [(h.text, h.acts, h.confidence) for h in turn.heard] == [
            (turn.user.text, turn.user.acts, 1)
        ]


def test_hypotheses_are_distinct_ranked_and_their_confidence_means_something():
    turns = [turn for turn in turns_of(calls_of(wer=0.25)) if turn.user.text]
    for turn in turns:
        confidences = [heard.confidence for heard in turn.heard]
        assert confidences == sorted(confidences, reverse=True)
        assert sum(confidences) <= 1.001
        assert len({heard.text for heard in turn.heard}) == len(turn.heard)
    assert np.mean([len(turn.heard) == 3 for turn in turns]) > 0.99
    right = np.array([turn.heard[0].text == turn.user.text for turn in turns])
    confidence = np.array([turn.heard[0].confidence for turn in turns])
    assert confidence[right].mean() > confidence[~right].mean() + 0.2
    assert (
        np.mean([turn.user.text in [h.text for h in turn.heard] for turn in turns])
        > right.mean() + 0.05
    )


def test_acts_are_understood_about_as_often_as_in_dstc2():
    turns = [turn for turn in turns_of(calls_of(wer=0.25)) if turn.user.text]
    gist = [same_gist(turn.user.acts, turn.heard[0].acts) for turn in turns]
    assert np.mean(gist) == pytest.approx(0.76, abs=0.04)


def test_a_value_that_the_fit_never_saw_is_at_times_heard_as_another_value():
    turns = turns_of(calls_of(PIZZA, wer=0.3))
    lost = [(a, t) for t in turns for a in t.user.acts if a.value and a not in t.heard[0].acts]
    swapped = [any(h.slot == act.slot for h in turn.heard[0].acts) for act, turn in lost]
    assert 0.08 < np.mean(swapped) < 0.25


def test_some_speakers_are_heard_better_than_others_in_all_their_calls(write):
    def agreement(speakers):
        channel = write("c.yaml", f"extends: default\nspeakers: {speakers}")
        settings = {"profile": "reference", "calls_per_caller": 20, "calls": 1200}
        calls = list(callersim.simulate(channel=channel, **settings))
        halves = [callersim.summarize(calls[n : n + 10]).wer for n in range(0, 1200, 10)]
        return np.corrcoef(halves[::2], halves[1::2])[0, 1]

    assert agreement(0) < 0.3 < agreement(bundled("channel_models")["speakers"])


def test_the_fitted_domains_words_stay_out_of_other_domains():
    heard = {
        word
        for turn in turns_of(calls_of(PIZZA, wer=0.5))
        for h in turn.heard
        for word in h.text.split()
    }
    assert not heard & {"restaurant", "chinese", "north"}


def test_the_list_is_as_long_as_the_channel_says(write):
    path = write("c.yaml", "extends: default\nhypotheses: 10")
    assert max(len(turn.heard) for turn in turns_of(calls_of(channel=path, calls=20))) == 10


@pytest.mark.parametrize("wer", [-0.1, 25, float("nan"), "low"])
def test_a_rate_that_is_no_fraction_is_refused(wer):
    with pytest.raises(callersim.InputError, match="must be a fraction from 0 to 1"):
        callersim.simulate(wer=wer)
