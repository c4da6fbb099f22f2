from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import calls_of, turns_of

import callersim


def test_a_profile_that_states_nothing_else_is_the_one_that_it_extends(write):
    assert turns_of(calls_of(profile=write("p.yaml", "extends: default"))) == turns_of(calls_of())


def test_only_what_is_stated_differs_even_if_it_is_the_default(write):
    path = write("p.yaml", "extends: expert\nbarge_in: {slips: 0}")
    turns = turns_of(calls_of(profile=path, wer=0))
    assert not any("fragment" in turn.user.manner for turn in turns)
    assert callersim.summarize(calls_of(profile=path, wer=0)).barge_in > 0.6


@pytest.mark.parametrize("off", ["off", "Off", "false", "no"])
def test_a_part_is_switched_off_in_every_member(write, off):
    calls = calls_of(profile=write("p.yaml", f"extends: default\nbarge_in: {off}"))
    assert len({call.profile for call in calls}) == 3
    assert callersim.summarize(calls).barge_in == 0


@given(weights=st.lists(st.integers(0, 9), min_size=3, max_size=3).filter(any))
def test_a_population_mixes_by_weight(write, weights):
    shares = dict(zip(["agenda", "patient", "submissive"], weights, strict=True))
    calls = callersim.simulate(profile=write("p.yaml", f"population: {shares}"), calls=600, wer=0)
    counts = Counter(call.profile for call in calls)
    assert {name: counts[name] / 600 for name in shares} == pytest.approx(
        {name: weight / sum(weights) for name, weight in shares.items()}, abs=0.07
    )


def test_populations_nest_and_paths_start_from_the_file_that_names_them(write, tmp_path):
    (tmp_path / "sub").mkdir()
    write("sub/terse.yaml", "extends: reference\nmost_slots: 1")
    write("sub/inner.yaml", "population: {terse.yaml: 1, agenda: 1}")
    calls = calls_of(profile=write("p.yaml", "population: {sub/inner.yaml: 1, expert: 1}"))
    counts = Counter(call.profile for call in calls)
    assert counts == pytest.approx({"expert": 500, "terse": 250, "agenda": 250}, abs=50)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a.yaml": "extends: a.yaml"}, r"a\.yaml, line 1, at extends: .*a\.yaml -> a\.yaml"),
        (
            {"a.yaml": "extends: b.yaml", "b.yaml": "\npopulation: {picky: 1, ./a.yaml: 1}"},
            r"b\.yaml, line 2, .*circular: a\.yaml -> b\.yaml -> a\.yaml",
        ),
        ({"a.yaml": "population: {picky: -1}"}, r"at population\.picky: '-1' must be a number"),
        ({"a.yaml": "population: {picky: 0}"}, "a weight above 0"),
        ({"a.yaml": "population: {novise: 1}"}, r"population\.novise: .*did you mean 'novice'"),
        ({"a.yaml": "extend: picky"}, "did you mean 'extends'"),
        ({"a.yaml": "patience: {grace: 1}"}, "extends: default"),
        (
            {"a.yaml": "extends: b.yaml", "b.yaml": "extends: picky\nspeech: {off_topic: 2}"},
            r"b\.yaml, line 2, at speech\.off_topic",
        ),
        (
            {"a.yaml": "extends: 0.yaml"}
            | {f"{n}.yaml": f"extends: {n + 1}.yaml" for n in range(40)},
            "chained over 30 deep",
        ),
    ],
)
def test_a_wrong_link_is_refused_in_the_file_that_has_it(write, files, expected):
    paths = [write(name, text) for name, text in files.items()]
    with pytest.raises(callersim.InputError, match=expected):
        callersim.simulate(profile=paths[0])
