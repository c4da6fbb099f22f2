from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

import callersim

LINES = st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\n")), max_size=8)


@given(LINES)
def test_any_text_is_unchanged_on_a_clean_channel(lines):
    assert list(callersim.corrupt(lines, wer=0)) == lines


@given(LINES, st.sampled_from([0.3, 1]))
def test_one_line_comes_out_for_each_line_at_any_batch_size(lines, wer):
    heard = list(callersim.corrupt(lines, wer=wer))
    assert len(heard) == len(lines)
    assert heard == list(callersim.corrupt(lines, wer=wer, batch_size=1))


@pytest.mark.parametrize("repeats", [1, 40])
def test_the_rate_holds_on_short_and_long_lines_from_another_domain(repeats):
    sentence = "Please, move 200 pounds into Priya's savings account tomorrow!"
    said = sentence.split() * repeats
    heard = [line.split() for line in callersim.corrupt([" ".join(said)] * 400, wer=0.3)]
    errors = sum(Levenshtein.distance(said, words) for words in heard)
    assert errors / (400 * len(said)) == pytest.approx(0.3, abs=0.03)
    assert any("Priya's" in words for words in heard)


def test_a_seen_word_has_its_fitted_confusions_and_an_unseen_one_its_sound_alikes():
    def taken_for(word):
        heard = callersim.corrupt([word] * 500, wer=1)
        return Counter(line for line in heard if len(line.split()) == 1).most_common(1)[0][0]

    assert taken_for("moderately") == "moderate"
    assert taken_for("sheep") in ("cheap", "shop")
