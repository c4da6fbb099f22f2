import shutil

import numpy as np
import pytest
from dstc2_layout import write_dstc2
from support import calls_of, turns_of

import callersim


@pytest.fixture
def corpus(tmp_path):
    return write_dstc2(calls_of(wer=0)[:40], tmp_path / "corpus")


def test_acts_and_goals_are_read_back_with_the_wishes_that_stand_only_in_the_text(corpus):
    for read, written in zip(callersim.read_calls(corpus), calls_of(wer=0)[:40], strict=True):
        assert (read.id, read.caller, read.goal) == (written.id, written.caller, written.goal)
        for got, expected in zip(read.turns, written.turns, strict=True):
            assert (got.system.acts, got.user.acts) == (expected.system.acts, expected.user.acts)
            assert got.system.text == expected.system.text
            assert got.user.text == expected.user.text.replace("'", "")


def test_a_missing_call_is_left_out_and_reported(corpus):
    shutil.rmtree(corpus / "data/day/3")
    with pytest.warns(UserWarning, match="1 of the 40 calls"):
        assert len(list(callersim.read_calls(corpus))) == 39


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('{"session-id": "3", "turns": [', r"3/log.json, line 1: .*truncated"),
        ('{"session-id": "3", "turns": [{}]}', r"3/log.json: .*`output` - at `\$.turns\[0\]`"),
        ('{"session-id": "3", "turns": []}', r"3: log.json has 0 turns and label.json has"),
    ],
)
def test_a_broken_call_is_named(corpus, content, expected):
    (corpus / "data/day/3/log.json").write_text(content)
    with pytest.raises(callersim.InputError, match=expected):
        callersim.fit(corpus)


def test_an_unknown_split_is_refused(corpus):
    with pytest.raises(callersim.InputError, match="no split 'trian'; did you mean 'train'"):
        callersim.fit(corpus, split="trian")


def test_the_real_corpus_has_its_published_size_and_figures(dstc2):
    calls = list(callersim.read_calls(dstc2, split="train"))
    summary = callersim.summarize(calls)
    assert (summary.calls, round(summary.mean_turns, 1), round(summary.understood, 2)) == (
        1612,
        7.2,
        0.63,
    )
    falling_back = np.mean([any(c.fallback for c in call.goal[0].constraints) for call in calls])
    assert falling_back == pytest.approx(0.42, abs=0.02)
    assert "this" not in {act.slot for turn in turns_of(calls) for act in turn.user.acts}
