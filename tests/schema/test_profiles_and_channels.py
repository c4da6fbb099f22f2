import pytest
import yaml

import callersim


@pytest.mark.parametrize(
    ("kind", "change", "expected"),
    [
        ("profile", {"patiense": {}}, "unknown key 'patiense'; did you mean 'patience'"),
        (
            "profile",
            {"patience": {"grace": 1, "rise": 2}},
            "rise: '2' must be a number, from 0 to 1",
        ),
        ("profile", {"moves": {"phase=donne": {"weights": {}}}}, "did you mean 'done'"),
        ("profile", {"moves": {"always": {"weights": {"infrom": 1}}}}, "did you mean 'inform'"),
        ("profile", {"slots": {"inform": {"weights": {"food": 1}}}}, "unknown role 'food'"),
        ("profile", {"recovery": {"reject": {"chances": {"repeat": 0.5}}}}, "sum to 0.5"),
        ("profile", {"attention": {"mises": 0.1}}, "did you mean 'misses'"),
        ("profile", {"barge_in": {"slips": -0.1}}, "slips: '-0.1' must be a number, from 0 to 1"),
        ("profile", {"barge_in": {"curves": [{"c": 0.1, "a": 0.5}]}}, "starts below 0"),
        ("profile", {"leanings": {"aquiesce": 1}}, "did you mean 'acquiesce'"),
        ("profile", {"traits": {"moves": {"by": 1}}}, "did you mean 'bye'"),
        ("profile", {"calls_per_caller": {"9-5": 1}}, "a range such as 5-9"),
        ("profile", {"moves": {"phase=done phase=asking": {"weights": {}}}}, "one fact twice"),
        ("profile", {"extends": "pickey"}, "at extends: .*did you mean 'picky'"),
        ("profile", {"population": {"picky": 1}}, "not both"),
        ("channel", {"noise": 0.3}, "unknown key 'noise'"),
        ("channel", {"wer": 25}, "wer: '25' must be a number, from 0 to 1"),
        ("channel", {"hypotheses": 11}, "from 1 to 10"),
        ("channel", {"phantoms": {"two words": 1}}, "must be one word"),
        ("channel", {"after": {"cleen": {}}}, "did you mean 'clean'"),
        ("channel", {"after": {"clean": {"the cat": {}}}}, "write a place as"),
        ("channel", {"after": {"clean": {"[x]": {"heard_as": {"y": 1}}}}}, "counts more than"),
        ("channel", {"after": {"clean": {"[*]": {"kept": 0}}}}, "count some words kept"),
        ("channel", {"extends": "speech"}, "only one fitted channel"),
        ("channel", {"extends": "mine.yaml"}, "in a circle"),
        ("channel", {"overlooks": {"offer": 0.1}}, "unknown intent 'offer'"),
    ],
)
def test_a_wrong_file_is_refused_by_name(write, kind, change, expected):
    content = {"extends": "default"} | change
    path = write("mine.yaml", yaml.dump(content, Dumper=yaml.CSafeDumper))
    with pytest.raises(callersim.InputError, match=rf"mine\.yaml, line \d+.*{expected}"):
        callersim.simulate(**{kind: path})


def test_an_unknown_bundled_name_gets_the_nearest():
    with pytest.raises(callersim.InputError, match="did you mean 'restaurant'"):
        callersim.simulate(scenario="resturant")
