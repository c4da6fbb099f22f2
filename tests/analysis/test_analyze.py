import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from support import as_logged, calls_of, converse, run, turns_of, with_turns

import callersim
from callersim import Act
from callersim.schema.call import Prompt, Turn, Utterance


@pytest.fixture(scope="module")
def found():
    return callersim.analyze(calls_of())


def test_the_profile_is_what_counting_the_calls_gives(found):
    calls, profile = calls_of(), found.usability
    summary, turns = callersim.summarize(calls), turns_of(calls)
    expected = {
        "success": summary.success_rate,
        "turns": summary.mean_turns,
        "seconds": summary.mean_seconds,
        "wer": summary.wer,
        "barge_in": summary.barge_in,
        "misunderstood": np.mean([turn.problem_origin for turn in turns]),
        "rejections": sum(Act("repeat") in turn.system.acts for turn in turns) / len(calls),
        "help": sum(Act("help") in turn.user.acts for turn in turns) / len(calls),
    }
    assert {key: profile[key].value for key in expected} == pytest.approx(expected, abs=1e-4)
    assert all(e.low <= e.value <= e.high for e in profile.values() if e)


def test_the_segments_are_those_of_the_tags(found):
    segments = [s for call in calls_of() for s in callersim.error_segments(call)]
    repeats = [s.recovered for s in segments if s.cue == "system_repeat"]
    mended = [turn for s in segments if s.recovered for turn in s.turns]
    errors = found.errors
    assert sum(errors.lengths) == errors.overall.segments == len(segments)
    assert errors.by_cue["system_repeat"].recovered.value == round(np.mean(repeats), 4)
    rephrases = np.mean(["rephrase" in turn.tags for turn in mended])
    assert errors.strategies_if_recovered["rephrase"].value == round(rephrases, 4)
    assert errors.words["after_error"].high < errors.words["otherwise"].low
    assert all(
        sum(r.chances.values()) == pytest.approx(1, abs=1e-3) for r in errors.responses.values()
    )


def test_intervals_cover_the_truth_even_where_a_few_callers_make_all_the_calls(profile_with):
    profile = profile_with(traits={"strain": 1.5})
    calls = calls_of(profile=profile, calls=6000, calls_per_caller=10, wer=0.3)
    truth = callersim.summarize(calls).mean_turns
    parts = [
        callersim.analyze(calls[at : at + 200]).usability["turns"] for at in range(0, 6000, 200)
    ]
    assert sum(part.low <= truth <= part.high for part in parts) >= 25


def test_a_prompt_that_callers_cannot_answer_ranks_first():
    def system(call):
        slots = ["area", "food", "pricerange", "area"]
        return Act("request", slots[len(call.turns) - 1]) if len(call.turns) < 4 else Act("bye")

    def deaf_to_food(turn):
        is_food = Act("request", "food") in turn.system.acts
        return replace(turn, problem_origin=is_food and bool(turn.user.acts))

    calls = [replace(c, turns=tuple(map(deaf_to_food, c.turns))) for c in converse(system)]
    assert callersim.analyze(calls).prompts[0].kind == "request(food)"


def test_a_rate_on_fewer_than_ten_events_is_left_out():
    nine, ten = (callersim.analyze(calls_of()[:count]) for count in (9, 10))
    assert nine.usability["success"] is None and "fewer than 10" in nine.missing["success"]
    assert ten.usability["success"].count == 10


def test_barge_in_curves_find_each_persons_rise(profile_with):
    curve = {"c": 0.7, "a": 0.7, "b": 6}
    profile = profile_with(barge_in={"curves": [curve], "slips": 0})
    curves = callersim.analyze(calls_of(profile=profile, calls_per_caller=100)).barge_in_curves
    assert len(curves) == 10
    assert np.mean([c.rise for c in curves]) == pytest.approx(0.65, abs=0.12)
    assert np.median([c.settles_at for c in curves]) == pytest.approx(np.log(42) / 6, abs=0.2)


def test_picky_callers_cluster_apart():
    types = callersim.analyze(calls_of(calls_per_caller=20)).user_types
    assert sum(share.callers for share in types.values()) == 50
    assert types["accommodating"].retries.high < types["normal"].retries.low


def test_paradise_finds_what_the_ratings_were_made_of():
    noise = np.random.default_rng(0).normal(0, 0.2, 1000)
    calls = [
        replace(call, rating=float(np.clip(3 + call.success - 0.05 * len(call.turns) + e, 1, 5)))
        for call, e in zip(calls_of(), noise, strict=True)
    ]
    fit = callersim.analyze(calls).paradise
    assert fit.weights["success"].low > 0.4 and fit.weights["turns"].high < -0.2
    assert fit.weights["wer"].low < 0.03 and fit.weights["wer"].high > -0.03
    assert fit.r_squared > 0.6


@pytest.mark.parametrize(
    ("strip", "part", "cause"),
    [
        (lambda calls: with_turns(calls, heard=()), "wer", "no hypotheses"),
        (lambda calls: [replace(c, seconds=None) for c in calls], "seconds", "no times"),
        (lambda calls: [replace(c, success=None) for c in calls], "success", "marked"),
        (lambda calls: calls, "paradise", "ratings"),
    ],
)
def test_a_part_says_what_it_lacks_and_the_rest_runs(strip, part, cause):
    found = callersim.analyze(strip(as_logged(calls_of()[:200])))
    assert cause in found.missing[part]
    assert found.errors.overall.segments > 50 and len(found.satisfaction) == 200
    assert found.errors.is_weighted == (part != "wer")


def test_calls_of_text_alone_get_no_made_up_figures():
    turn = Turn(Prompt("Which size?"), Utterance("large"), ())
    found = callersim.analyze([callersim.Call(id=str(n), turns=(turn,)) for n in range(30)])
    assert [key for key, figure in found.usability.items() if figure] == ["turns"]
    assert (found.errors, found.satisfaction, found.prompts) == (None, {}, [])
    assert "no acts" in found.missing["satisfaction"]


def test_calls_that_share_an_id_all_get_a_rating():
    with pytest.warns(UserWarning, match="share an id"):
        assert len(callersim.analyze(calls_of()[:20] * 2).satisfaction) == 40


_ACTS = st.lists(
    st.builds(
        Act,
        st.sampled_from(["inform", "request", "offer", "bye", "canthelp", "expl-conf", "odd"]),
        st.sampled_from([None, "a", "name", "", "7"]),
        st.sampled_from([None, "x", "dontcare", "", "12:30"]),
        st.sampled_from([None, None, "t", "u"]),
    ),
    max_size=3,
).map(tuple)
_TEXT = st.sampled_from(["", "x", "<b>é</b> \x1b[2J", "?"])
_TURNS = st.builds(
    Turn,
    st.builds(Prompt, _TEXT, _ACTS),
    st.builds(Utterance, _TEXT, _ACTS, st.booleans()),
    st.lists(st.builds(callersim.Hypothesis, _TEXT, _ACTS), max_size=2).map(tuple),
)


@given(st.lists(st.lists(_TURNS, min_size=1, max_size=5), min_size=1, max_size=12))
def test_any_calls_can_be_analysed(turns):
    calls = [callersim.Call(id=str(n), turns=tuple(its)) for n, its in enumerate(turns)]
    figures = json.loads(json.dumps(callersim.analyze(calls).as_dict(), allow_nan=False))
    assert figures["turns"] == sum(map(len, turns))
    assert all(1 <= rating <= 5 for rating in figures["satisfaction"].values())


def test_the_command_gives_text_json_and_a_page_in_which_text_stays_text(tmp_path):
    hostile = Prompt("<script>alert(1)</script>\x1b[2J", (Act("request", "<img>"),))
    calls = [
        replace(c, turns=(replace(c.turns[0], system=hostile), *c.turns[1:])) for c in calls_of()
    ]
    callersim.write_calls(calls, tmp_path / "c.jsonl")
    text = run("analyze", "c.jsonl", "--report", "r.html", cwd=tmp_path, check=True).stdout
    assert "The tags are automatic" in text and "\x1b" not in text
    page = (tmp_path / "r.html").read_text()
    assert "&lt;script&gt;" in page and "<script" not in page and "<img" not in page
    figures = json.loads(run("analyze", "c.jsonl", "--json", cwd=tmp_path).stdout)
    assert list(figures["satisfaction"]) == [call.id for call in calls]


@pytest.mark.parametrize(
    "command",
    [
        ["analyze", "--report", "other.txt"],
        ["train-detector", "--out", "other.txt"],
        ["realism", "--replies", "other.txt"],
        ["realism", "--replies", "same", "--report", "same"],
    ],
)
def test_an_output_replaces_neither_calls_nor_another_output(tmp_path, command):
    for name in ("c.jsonl", "other.txt"):
        callersim.write_calls(calls_of()[:3], tmp_path / name)
    done = run(*command, "c.jsonl", cwd=tmp_path)
    assert done.returncode == 2 and "would replace" in done.stderr
    assert (tmp_path / "other.txt").read_bytes() == (tmp_path / "c.jsonl").read_bytes()


@pytest.mark.parametrize("content", ["", "\n\n", '{"id": "1", "turns": []}'])
def test_an_empty_corpus_is_an_error(write, tmp_path, content):
    done = run("analyze", write("c.jsonl", content), "--report", tmp_path / "r.html")
    assert (done.returncode, done.stdout) == (2, "") and "holds no calls" in done.stderr
    assert not (tmp_path / "r.html").exists()
