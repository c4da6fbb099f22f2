import pytest
from corpora import SOURCES, derived, drafted, replies, success

import callersim


@pytest.mark.parametrize("name", [name for name in SOURCES if name != "SGD train schema"])
def test_a_draft_succeeds_with_no_editing(dstc2, name):
    assert success(dstc2.parent / SOURCES[name]) >= 0.98


@pytest.mark.parametrize("corpus", ["convlab/camrest/data.zip", "sgd"])
def test_a_fit_beats_both_bigrams_on_calls_that_it_never_saw(dstc2, corpus):
    scores = {name: f1 for name, (f1, _) in replies(dstc2.parent / corpus).items()}
    assert scores.pop("fitted on its train split") > max(scores.values()) + 0.03


def test_multiwoz_dialogues_are_fitted_and_analysed(dstc2):
    corpus = dstc2.parent / "convlab/multiwoz21/dummy_data.json"
    with pytest.warns(UserWarning, match="no value is wanted are left out: 2 of"):
        assert callersim.fit(corpus).calls == callersim.analyze(corpus).tagged_by_rule == 8


def test_most_acts_are_read_rightly_from_real_transcripts(dstc2):
    calls = list(callersim.read_calls(dstc2, split="dev"))
    assert derived(calls, drafted(dstc2)) > 0.85
