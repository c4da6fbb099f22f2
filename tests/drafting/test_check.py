import json

import jsonschema
import pytest
import yaml
from support import PIZZA, ROOT, TAXI, calls_of, run

import callersim

INNS = """\
name,area,view
The Gull,harbour,sea
The Gull,hill,see
Mill,old town,harbour
Oak,hill,right
"""
SCENARIO = """\
tasks:
  find_inn:
    database: inns.csv
    slots:
      area: [harbour, hill, hull]
      view:
"""


@pytest.mark.parametrize(
    ("kind", "place", "words"),
    [
        ("unmet", "area", "no row has 'hull'"),
        ("unmet", "area", "rows have 'old town', which no caller wants"),
        ("clash", "view", "'sea / see' sound alike"),
        ("clash", "view", "'right' is said like the act affirm"),
        ("clash", "area", "view has 'harbour' too"),
        ("clash", "name", "several rows are called 'The Gull'"),
    ],
)
def test_it_warns(write, kind, place, words):
    write("inns.csv", INNS)
    found = callersim.check(write("inn.yaml", SCENARIO), calls=0).warnings
    assert [(w.kind, w.place) for w in found if words in w.message] == [(kind, f"find_inn.{place}")]


def test_a_sound_scenario_has_no_warnings_and_all_its_calls_succeed():
    found = callersim.check(PIZZA, calls=200)
    assert (found.warnings, found.success_rate) == ([], 1)


def test_the_status_is_two_for_an_error_and_for_a_warning_only_if_strict(write):
    write("inns.csv", INNS)
    path = write("inn.yaml", SCENARIO)
    done = run("check", path, "--calls", 0, "--json")
    assert done.returncode == 0 and json.loads(done.stdout)["warnings"]
    assert run("check", path, "--calls", 0, "--strict").returncode == 2
    done = run("check", write("inn.yaml", SCENARIO.replace("slots", "slot")))
    assert done.returncode == 2 and "inn.yaml, line 4" in done.stderr


@pytest.mark.parametrize("kind", ["scenario", "profile", "channel", "call"])
def test_the_published_schema_is_the_current_one(kind):
    published = json.loads((ROOT / f"schemas/{kind}.json").read_text())
    jsonschema.Draft202012Validator.check_schema(published)
    assert published == json.loads(json.dumps(callersim.json_schema(kind)))


@pytest.mark.parametrize(
    ("kind", "pattern"),
    [
        ("scenario", "scenarios/[!c]*"),
        ("profile", "user_profiles/*"),
        ("channel", "channel_models/[!dm]*"),
    ],
)
def test_an_editor_accepts_the_bundled_files_and_marks_an_unknown_key(kind, pattern):
    editor = jsonschema.Draft202012Validator(callersim.json_schema(kind))
    for path in [*ROOT.glob(f"{pattern}.yaml"), *[TAXI] * (kind == "scenario")]:
        content = json.loads(json.dumps(yaml.load(path.read_text(), yaml.CSafeLoader), default=str))
        editor.validate(content)
        assert not editor.is_valid(content | {"colour": 1})


def test_written_calls_fit_their_schema(tmp_path):
    callersim.write_calls(calls_of()[:20], tmp_path / "calls.jsonl")
    editor = jsonschema.Draft202012Validator(callersim.json_schema("call"))
    for line in (tmp_path / "calls.jsonl").read_text().splitlines():
        editor.validate(json.loads(line))
