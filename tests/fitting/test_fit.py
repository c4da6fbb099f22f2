from collections import Counter

import msgspec
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, TAXI, TRIP, bundled, calls_of, turns_of

import callersim

DATABASE = ROOT / "scenarios/restaurant.csv"


@pytest.fixture(scope="module")
def fitted():
    return callersim.fit(calls_of(wer=0.3), database=DATABASE)


def test_the_fit_finds_what_made_the_calls(fitted):
    channel = bundled("channel_models")
    assert fitted.channel.wer == pytest.approx(callersim.summarize(calls_of(wer=0.3)).wer, abs=1e-3)
    assert fitted.channel.phantom == pytest.approx(
        channel["phantom"] * 0.3 / channel["wer"], abs=0.06
    )
    again = callersim.simulate(
        scenario=fitted.scenario, profile=fitted.profile, channel=fitted.channel, calls=1000
    )
    original, refitted = callersim.summarize(calls_of(wer=0.3)), callersim.summarize(again)
    assert refitted.mean_turns == pytest.approx(original.mean_turns, abs=0.8)
    assert refitted.success_rate == pytest.approx(original.success_rate, abs=0.05)


def test_replay_finds_the_cues_that_the_simulator_tagged():
    calls = calls_of("restaurant", profile="reference", wer=0.3)
    cues = Counter(tag for turn in turns_of(calls) for tag in turn.tags)
    counted = {cue: row.count for cue, row in callersim.fit(calls).profile.recovery.items()}
    # A row also counts the turns on which its error still stands.
    assert counted == pytest.approx({cue: cues[cue] for cue in counted}, rel=0.15)
    assert min(counted.values()) > 10


def test_the_fit_finds_how_people_differ_and_how_they_speak(profile_with):
    profile = profile_with(
        "dstc2",
        traits={"asks_more": 2, "tells_more": 0, "moves": {"bye": 1.5, "silence": 0}},
        speech={"disfluency": 0.05, "disfluency_per_word": 0.02, "off_topic": 0.8},
        habit="off",
    )
    found = callersim.fit(calls_of(profile=profile, wer=0, calls=3000, calls_per_caller=20)).profile
    spreads = {"tells_more": found.traits.tells_more, "asks_more": found.traits.asks_more}
    assert spreads == pytest.approx({"tells_more": 0, "asks_more": 2}, abs=0.45)
    assert (found.traits.moves["bye"], found.traits.moves["silence"]) == pytest.approx(
        (1.5, 0), abs=0.45
    )
    assert found.speech.disfluency_per_word == pytest.approx(0.02, abs=0.005)
    assert found.speech.off_topic == pytest.approx(0.8, abs=0.06)


def test_recovery_is_weighted_by_the_word_error_rate_or_counted_plainly_without_hypotheses(fitted):
    row = fitted.profile.recovery["reject"]
    assert 0.5 * row.count < row.weight < 0.95 * row.count
    replace = msgspec.structs.replace
    deaf = [
        replace(c, turns=tuple(replace(t, heard=()) for t in c.turns)) for c in calls_of(wer=0.3)
    ]
    plain = callersim.fit(deaf)
    assert plain.channel is None
    assert plain.profile.recovery["reject"].weight == row.count


def test_saved_files_simulate_the_same_calls_from_anywhere(fitted, tmp_path):
    fitted.save(tmp_path / "first")
    moved = (tmp_path / "first").rename(tmp_path / "second")
    parts = ("scenario", "profile", "channel")
    from_files = callersim.simulate(**{part: moved / f"{part}.yaml" for part in parts})
    in_memory = callersim.simulate(**{part: getattr(fitted, part) for part in parts})
    assert [call.turns for call in from_files] == [call.turns for call in in_memory]
    assert {yaml.safe_load((moved / f"{part}.yaml").read_text())["format"] for part in parts} == {1}


@pytest.mark.parametrize("scenario", ["restaurant", TAXI, TRIP])
@pytest.mark.parametrize("calls", [1, 300])
def test_a_corpus_of_any_size_and_shape_gives_files_that_run(scenario, calls, tmp_path):
    callersim.fit(calls_of(scenario)[:calls]).save(tmp_path)
    summary = callersim.summarize(callersim.simulate(scenario=tmp_path, wer=0))
    assert summary.success_rate >= 0.98


def test_a_database_of_something_else_is_refused(write):
    with pytest.raises(callersim.InputError, match="no column is a slot of the calls"):
        callersim.fit(calls_of()[:20], database=write("d.csv", "name,colour\nA,red\n"))


def test_an_empty_corpus_is_refused(write):
    with pytest.raises(callersim.InputError, match="holds no calls"):
        callersim.fit(write("calls.jsonl", "\n"))


def test_a_fit_replaces_an_earlier_fit_whole_and_nothing_else(fitted, write, tmp_path):
    mine = write("scenario.yaml", "my own work")
    with pytest.raises(callersim.InputError, match="was not written by fit"):
        fitted.save(tmp_path)
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "my own work")
    mine.unlink()
    fitted.save(tmp_path)
    callersim.fit(calls_of(wer=0)[:50]).save(tmp_path)
    assert not (tmp_path / "channel.yaml").exists()


@given(st.lists(st.integers(0, 999), min_size=1, max_size=6), st.sampled_from([None, DATABASE]))
def test_any_few_calls_can_be_fitted(numbers, database):
    fitted = callersim.fit([calls_of()[number] for number in numbers], database=database)
    assert all(
        call.end
        for call in callersim.simulate(scenario=fitted.scenario, profile=fitted.profile, calls=10)
    )


def test_a_slot_that_nobody_minded_is_no_obstacle():
    call = next(c for c in calls_of() if "dontcare" in [w.value for w in c.goal[0].constraints])
    assert callersim.fit([call]).calls == 1


def test_a_table_beside_an_earlier_fit_is_replaced_only_if_that_fit_copied_it(
    fitted, write, tmp_path
):
    callersim.fit(calls_of()[:20]).save(tmp_path)
    mine = write(DATABASE.name, "my own table")
    with pytest.raises(callersim.InputError, match="was not written by fit"):
        fitted.save(tmp_path)
    assert mine.read_text() == "my own table"
    mine.unlink()
    fitted.save(tmp_path)
    mine.write_text("an older copy")
    fitted.save(tmp_path)
    assert mine.read_bytes() == DATABASE.read_bytes()


def test_a_small_corpus_keeps_close_to_the_default_and_says_what_came_from_it():
    few = calls_of(calls=2, seed=3)
    profile = callersim.fit(few).profile
    own = [name for name, row in profile.moves.items() if row.count]
    assert 0 < len(own) < 30 and profile.sources["moves"].startswith(f"{len(own)} of ")
    assert "from the default profile" in profile.sources["speech"]
    assert callersim.summarize(callersim.simulate(profile=profile, wer=0)).success_rate == 1
    smooth, rough = (
        callersim.realism(calls_of(calls=200), profile=one, baselines=False, whole_calls=False).f1
        for one in (profile, callersim.fit(few, smooth=False).profile)
    )
    assert smooth > rough + 0.1
