import codecs
import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA, Levenshtein
from support import run

import callersim

LINES = st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\n")), max_size=8)
CHANNELS = st.sampled_from(["default", "uniform", "typing", "mt", "default+mt"])


@given(LINES, CHANNELS)
def test_any_text_is_unchanged_on_a_clean_channel(lines, channel):
    assert list(callersim.corrupt(lines, channel=channel, wer=0)) == lines


@given(LINES, CHANNELS, st.sampled_from([0.3, 1]), st.sampled_from([1, 60]))
def test_one_line_comes_out_for_each_line_at_any_batch_size(lines, channel, wer, repeats):
    lines = [f"{line} " * repeats for line in lines]
    heard = list(callersim.corrupt(lines, channel=channel, wer=wer))
    assert len(heard) == len(lines) and not any("\n" in line for line in heard)
    assert heard == list(callersim.corrupt(lines, channel=channel, wer=wer, batch_size=1))


@pytest.mark.parametrize("channel", ["default", "uniform", "typing", "mt", "default+mt"])
@pytest.mark.parametrize("repeats", [1, 40])
def test_the_rate_holds_on_short_and_long_lines_from_another_domain(repeats, channel):
    sentence = "Please, move 200 pounds into Priya's savings account tomorrow!"
    said = sentence.split() * repeats
    heard = [
        line.split() for line in callersim.corrupt([" ".join(said)] * 400, channel=channel, wer=0.3)
    ]
    errors = sum(Levenshtein.distance(said, words) for words in heard)
    assert errors / (400 * len(said)) == pytest.approx(0.3, abs=0.03)
    assert any("Priya's" in words for words in heard)


def heard_as(text, times=600, **settings):
    """What one line becomes, where it changes."""
    heard = callersim.corrupt([text] * times, **{"wer": 0.4} | settings)
    return Counter(line for line in heard if line != text)


def commonest(text, count, **settings):
    return [line for line, _ in heard_as(text, **settings).most_common(count)]


def test_a_seen_phrase_is_misheard_whole_as_it_was_in_the_real_calls():
    assert commonest("thank you good bye", 1) == ["thank you goodbye"]
    assert "type of food" in commonest("thai food", 4)


@pytest.mark.parametrize(
    ("said", "heard"), [("sheep", "ship"), ("fifteen", "fifty"), ("15", "50"), ("jon", "john")]
)
def test_an_unseen_word_is_taken_for_one_that_sounds_like_it(said, heard):
    assert heard in commonest(said, 7)


def test_words_are_split_merged_inserted_and_lost():
    heard = heard_as("checkout some thing", 4000)
    assert any("check out" in line for line in heard)
    assert "checkout something" in heard
    assert any(len(line.split()) > 3 and {"the", "a", "i"} & set(line.split()) for line in heard)
    assert "" in heard


def test_errors_come_in_bursts_but_for_the_uniform_baseline():
    def after_an_error(channel):
        said = ["purple", "lantern", "meadow", "pencil", "harbour", "violin", "carpet", "tunnel"]
        lines = callersim.corrupt([" ".join(said)] * 2000, channel=channel, wer=0.2)
        lost = np.array([[word not in line.split() for word in said] for line in lines])
        return lost[:, 1:][lost[:, :-1]].mean() / lost.mean()

    assert after_an_error("default") > 1.8
    assert after_an_error("uniform") == pytest.approx(1, abs=0.15)


def test_the_fitted_domains_words_stay_out_of_other_text():
    words = " ".join(heard_as("please transfer the balance to my savings account", 3000)).split()
    assert not {"restaurant", "chinese", "food", "thai"} & set(words)


def test_typing_slips_are_one_key_away_and_have_no_rivals():
    slips = [line for line in heard_as("mushroom", channel="typing") if line]
    assert len(slips) > 20
    assert {OSA.distance("mushroom", slip) for slip in slips} == {1}
    assert list(callersim.n_best(["ham"], channel="typing", wer=0)) == [[("ham", 1)]]


def test_translation_drops_swaps_reorders_and_mistranslates():
    said = "it was the first of two in this year"
    heard = heard_as(said, 6000, channel="mt", wer=0.15)
    assert {"it was first of two in this year", "it was the first of two in that year"} <= set(
        heard
    )
    moved = [line.split() for line in heard if sorted(line.split()) == sorted(said.split())]
    assert {OSA.distance(said.split(), words) for words in moved} >= {1, 2}


@given(LINES, st.sampled_from(["default", "uniform", "default+mt"]))
def test_an_n_best_list_starts_with_what_corrupt_gives(lines, channel):
    lists = list(callersim.n_best(lines, channel=channel))
    assert [heard[0][0] for heard in lists] == list(callersim.corrupt(lines, channel=channel))
    assert all(sum(confidence for _, confidence in heard) <= 1.001 for heard in lists)


def test_the_result_is_the_same_when_the_vocabulary_starts_again(monkeypatch):
    lines = [f"pay {number} pounds to account{number}" for number in range(300)]
    whole = list(callersim.corrupt(lines, channel="default+mt"))
    monkeypatch.setattr("callersim.runner.corruption._MOST_WORDS_KEPT", 0)
    assert list(callersim.corrupt(lines, channel="default+mt", batch_size=100)) == whole


def test_the_command_reports_the_word_error_rate_and_the_concept_match():
    done = run("corrupt", "--wer", 0, "--score", input="One, two\r\n\n東京 three", check=True)
    assert done.stdout == "One, two\n\n東京 three\n"
    assert re.search(r"utterances +2\nword error rate +0.0%\n.*\nconcept match +1.00", done.stderr)


def test_no_slip_spells_an_obscenity_and_a_slip_keeps_its_marks():
    for word, avoided in (("shut", "fuvg"), ("count", "phag"), ("flag", "snt")):
        slips = heard_as(word, 4000, channel="typing", wer=0.9)
        assert len(slips) > 10 and codecs.decode(avoided, "rot13") not in slips
    assert all(slip[-1] == "," for slip in heard_as("Tuesday,", channel="typing") if slip)


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: list(callersim.corrupt(["a", None])), r"lines\[1\] is None"),
        (lambda: callersim.score_channel("a b", "a c"), "said is one string"),
        (lambda: callersim.score_channel(["a", "b"], ["a"]), "differ in length"),
        (lambda: list(callersim.corrupt(["a"], channel=lambda text: 1 / 0)), "raised ZeroDivision"),
    ],
)
def test_a_mistake_in_python_is_named(make, expected):
    with pytest.raises(callersim.InputError, match=expected):
        make()
