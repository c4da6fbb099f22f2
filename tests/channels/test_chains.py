"""Channels one after another, the concept classifier, and the concept matching score."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from support import PIZZA, calls_of, run, turns_of

import callersim
from callersim import Concepts, concept_matching_score, load_channel

LINES = ["i would like two large mushroom pizzas for tomorrow evening"] * 500
ASKING = Concepts(
    sentences={"do you have a fever": ["high temperature"], "does your back hurt": []}
)


def wer_of(channel, **settings):
    return callersim.score_channel(LINES, callersim.corrupt(LINES, channel=channel, **settings)).wer


def test_a_chain_is_the_same_in_yaml_in_python_and_by_name(write):
    path = write("both.yaml", "chain: [default, mt]")
    heard = [
        list(callersim.corrupt(LINES, channel=c)) for c in (path, ["default", "mt"], "default+mt")
    ]
    assert heard[0] == heard[1] == heard[2] != list(callersim.corrupt(LINES))


def test_each_link_keeps_its_own_rate_unless_the_whole_is_given_one(write):
    path = write("both.yaml", "chain:\n- {channel: default, wer: 0.1}\n- {channel: mt, wer: 0.2}")
    in_python = [load_channel("default", wer=0.1), load_channel("mt", wer=0.2)]
    assert wer_of(path) == wer_of(in_python) == pytest.approx(1 - 0.9 * 0.8, abs=0.03)
    assert wer_of(path, wer=0.45) == pytest.approx(0.45, abs=0.03)


def test_a_chain_in_calls_keeps_the_list_and_meets_the_rate():
    calls = calls_of(PIZZA, channel="default+mt", wer=0.3)
    summary = callersim.summarize(calls)
    assert summary.wer == pytest.approx(0.3, abs=0.04)
    assert 0.5 < summary.cms < callersim.summarize(calls_of(PIZZA, wer=0.1)).cms < 1
    assert {len(turn.heard) for turn in turns_of(calls) if turn.user.text} >= {3}
    assert calls[:30] == calls_of(PIZZA, channel="default+mt", wer=0.3, calls=30, batch_size=7)


def test_functions_and_fitted_channels_mix_in_any_order():
    def exotic(text):
        return text.replace("ham", "prosciutto")

    chain = (exotic, load_channel("typing", wer=0.3), str.upper)
    calls = list(callersim.simulate(scenario=PIZZA, channel=chain, calls=200))
    words = {word for turn in turns_of(calls) for word in turn.heard[0].text.split()}
    assert "HAM" not in words and "PROSCIUTTO" in words
    assert len({word for word in words if word.startswith("PROS")}) > 5
    assert calls == list(callersim.simulate(scenario=PIZZA, channel=chain, calls=200, batch_size=9))


def test_a_known_concept_arrives_exactly_and_the_rest_takes_the_lossy_path():
    lossy = load_channel("mt", wer=0.9)
    said = ["any fever", "a high temperature", "is your back sore", "any pain at night"] * 20
    heard = list(callersim.corrupt(said, channel=[ASKING, lossy]))
    assert set(heard[0::4] + heard[1::4]) == {"do you have a fever"}
    assert len(set(heard[2::4])) > 10 and len(set(heard[3::4])) > 10


def test_a_negation_is_never_classified_away():
    said = ["i don't have a fever", "no fever"]
    assert list(callersim.corrupt(said, channel=replace(ASKING, threshold=0.5))) == said


def test_a_misheard_concept_arrives_exactly_wrong():
    chain = [lambda text: text.replace("fever", "back hurt"), ASKING]
    assert list(callersim.corrupt(["any fever"], channel=chain)) == ["does your back hurt"]


@pytest.mark.parametrize(
    ("said", "arrived", "score"),
    [
        ("Do you have double vision?", "do you have double vision", 1),
        ("do you have double vision", "does and you have a double vision", 0.8),
        ("do you have double vision", "do you have vision", 0.6),
        ("do you have a fever", "do you have a beaver", 0.2),
        ("do you have a fever", "", 0),
    ],
)
def test_the_concept_matching_score_follows_the_content_words(said, arrived, score):
    assert concept_matching_score(said, arrived) == score


@given(st.text(), st.text())
def test_the_score_goes_in_fifths_and_is_one_for_the_same_text(said, arrived):
    assert concept_matching_score(said, arrived) in (0, 0.2, 0.4, 0.6, 0.8, 1)
    assert concept_matching_score(said, said) == 1


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("chain: []", "1 to 8 links"),
        ("chain: [defualt]", "line 1, at chain.defualt: .*did you mean 'default'"),
        ("chain: [mine.yaml]", "in a circle"),
        ("chain: ['os:getcwd']", "no such file"),
        ("chain: [{channel: speech, wer: 0.1}]", "only one fitted channel"),
        ("chain: [default]\nspeech: {}", "chain the files"),
        ("speech: {snr: loud}", "must be a number"),
        ("concepts: {sentences: {}}", "at least one sentence"),
    ],
)
def test_a_wrong_file_is_refused_by_name(write, content, expected):
    with pytest.raises(callersim.InputError, match=rf"mine\.yaml.*{expected}"):
        callersim.corrupt([], channel=write("mine.yaml", content))


@pytest.mark.parametrize("channel", ["speech", "round_trip", ["default", ASKING]])
def test_a_channel_that_cannot_meet_a_rate_refuses_it(channel):
    with pytest.raises(callersim.InputError, match="cannot be honoured"):
        callersim.corrupt([], channel=channel, wer=0.2)


@pytest.mark.parametrize(("channel", "extra"), [("speech", "speech"), ("round_trip", "mt")])
def test_a_missing_extra_is_named_with_its_install_command(channel, extra, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['transformers'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run("corrupt", "--channel", channel, input="hello")
    assert done.returncode == 2 and f"pip install 'callersim[{extra}]'" in done.stderr
