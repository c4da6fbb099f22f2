import json
from itertools import pairwise
from statistics import fmean

import gymnasium as gym
import numpy as np
import pytest
import yaml
from gymnasium.utils.env_checker import check_env
from hypothesis import given
from hypothesis import strategies as st
from support import DIALOGUE, INTERPRETER, ROOT, bundled, calls_of, run, turns_of

import callersim

CLINIC = bundled("scenarios", "clinic")["consultation"]
SMALL = """\
consultation:
  symptoms: {rash: [a rash], itch: [], dry_skin: []}
  diseases: {eczema: [itch, dry_skin], measles: [rash]}
"""


def consultations(**settings):
    return calls_of("clinic", **{"calls": 200, "feedback": False} | settings)


def retry_rate(calls):
    return fmean(turn.relay.chosen is None for turn in turns_of(calls))


def test_the_clinic_has_12_diseases_by_30_symptoms_and_is_no_medical_advice():
    assert (len(CLINIC["diseases"]), len(CLINIC["symptoms"])) == (12, 30)
    assert (ROOT / "scenarios/clinic.yaml").read_text().startswith("# NOT MEDICAL ADVICE")
    assert {call.goal[0].constraints[0].value for call in consultations()} == set(
        CLINIC["diseases"]
    )


def test_on_clean_channels_nothing_is_lost_and_textbook_cases_are_diagnosed(write):
    textbook = {"consultation": CLINIC | {"shows": 1, "strays": 0}}
    path = write("s.yaml", yaml.safe_dump(textbook))
    calls = calls_of(path, wer=0, translator_wer=0, calls=200)
    assert all(call.success and call.end == "done" for call in calls)
    for call in calls:
        has = CLINIC["diseases"][call.goal[0].choice]
        for turn in call.turns:
            assert turn.relay.delivered_cms == 1
            assert turn.relay.read_as == ("yes" if turn.user.acts[0].slot in has else "no")


def test_noise_costs_right_diagnoses_and_success_is_the_right_one():
    quiet, loud = (consultations(wer=wer, translator_wer=wer, calls=400) for wer in (0, 0.5))
    assert fmean(c.success for c in quiet) > fmean(c.success for c in loud) + 0.2
    assert all(c.success == (c.goal[0].choice == c.goal[0].constraints[0].value) for c in loud)


def test_a_canonical_candidate_arrives_exactly_and_the_recognised_text_degrades():
    turns = [turn for turn in turns_of(consultations()) if turn.relay.chosen is not None]
    canonical = [turn for turn in turns if turn.relay.chosen]
    lossy = [turn.relay for turn in turns if not turn.relay.chosen]
    assert min(turn.relay.cms for turn in turns) > 0
    assert len(canonical) > 100 and max(len(turn.heard) for turn in turns) <= 5
    assert all(turn.relay.delivered == turn.heard[turn.relay.chosen].text for turn in canonical)
    assert {a.slot for t in turns for h in t.heard[1:] for a in h.acts} == set(
        CLINIC["pretranslated"]
    )
    assert fmean(r.delivered_cms for r in lossy) < fmean(r.cms for r in lossy) - 0.1


def test_a_retry_reaches_no_patient_and_asks_about_the_same_symptom():
    steps = [
        (a, b) for c in consultations() for a, b in pairwise(c.turns) if a.relay.chosen is None
    ]
    assert not any(a.relay.delivered or a.relay.answer or a.relay.answer_heard for a, _ in steps)
    again = [(a, b) for a, b in steps if b.tags]
    assert len(again) > 0.9 * len(steps)
    for first, second in again:
        assert first.user.acts == second.user.acts
        assert (first.user.text == second.user.text) == (second.tags == ("repeat",))


def test_with_speech_alone_the_doctor_cannot_retry_and_less_meaning_arrives():
    ways = [consultations(interface=name) for name in ("speech", "yes_no", "screen")]
    speech, yes_no, screen = (callersim.summarize(calls).cms for calls in ways)
    assert speech < yes_no < screen
    assert retry_rate(ways[0]) == 0 < retry_rate(ways[1])
    assert max(len(turn.heard) for turn in turns_of(ways[1])) == 2


def test_both_sides_are_heard_at_the_rate_that_was_asked_for():
    calls = consultations(wer=0.3)
    assert callersim.summarize(calls).wer == pytest.approx(0.3, abs=0.03)
    relays = [t for t in turns_of(consultations(translator_wer=0.2)) if t.relay.chosen == 0]
    sent, delivered = zip(*((t.heard[0].text, t.relay.delivered) for t in relays), strict=True)
    assert callersim.score_channel(sent, delivered).wer == pytest.approx(0.2, abs=0.03)


def test_types_differ_and_tolerance_grows_over_the_weeks():
    easy, normal, picky = (consultations(profile=p) for p in ("accommodating", "normal", "picky"))
    assert retry_rate(easy) + 0.03 < retry_rate(normal) < retry_rate(picky) - 0.03
    calls = consultations(profile="picky", calls_per_caller=20, calls=2000)
    assert retry_rate(calls[19::20]) < retry_rate(calls[::20]) - 0.015


def test_feedback_moves_the_doctor_in_its_own_direction():
    def retries(action):
        envs = gym.make_vec(INTERPRETER, 200, wer=0.4)
        envs.reset(seed=0)
        actions = np.full(200, envs.action_names.index(action))
        column = envs.observation_names.index("retried")
        return np.mean([envs.step(actions)[0][:, column] for _ in range(15)])

    assert retries("accept_more") + 0.04 < retries("none") < retries("retry_more") - 0.04


def test_the_baseline_agent_speaks_up_at_the_papers_threshold():
    envs = gym.make_vec(INTERPRETER, 300, wer=0.4)
    seen, _ = envs.reset(seed=0)
    easy, picky = (envs.observation_names.index(name) for name in ("accommodating", "picky"))
    taken = set()
    for _ in range(25):
        actions = envs.handcrafted_action()
        assert (actions == 1 * (seen[:, picky] >= 0.65) + 2 * (seen[:, easy] >= 0.65)).all()
        taken |= set(actions.tolist())
        seen = envs.step(actions)[0]
    assert taken == {0, 1, 2}


def test_episodes_are_the_calls_of_simulate_and_the_diagnosis_feeds_the_reward():
    env = gym.make(INTERPRETER, render_mode="ansi")
    check_env(env.unwrapped)
    calls = consultations(feedback=True, seed=3, calls=12)
    assert {call.success for call in calls} == {True, False}
    for number, call in enumerate(calls):
        env.reset(seed=None if number else 3)
        steps = [env.step(env.unwrapped.handcrafted_action()) for _ in call.turns[1:]]
        assert steps[-1][2] and env.render() == callersim.transcript(call)
        assert sum(step[1] for step in steps) == pytest.approx(20 * call.success - 0.2 * len(steps))
        beliefs = callersim.TypeNetwork().infer(
            choice._replace(wer=None) for choice in callersim.choices_in(call)
        )
        picky = steps[-1][0][env.unwrapped.observation_names.index("picky")]
        assert picky == pytest.approx(beliefs[-1].chances["picky"], abs=1e-5)


def test_functions_can_recognise_and_translate():
    settings = {"channel": lambda text: text.replace("fever", "beaver"), "translator": str.upper}
    turns = turns_of(
        callersim.simulate(scenario="clinic", interface="speech", calls=40, **settings)
    )
    assert any("beaver" in turn.relay.delivered for turn in turns)
    assert not any("fever" in turn.heard[0].text for turn in turns)


def test_the_command_writes_calls_that_read_back_at_any_batch_size(tmp_path):
    done = run("simulate", "--scenario", "clinic", "--calls", 20, "--out", tmp_path / "c", "--json")
    assert 0.5 < json.loads(done.stdout)["cms"] < 1
    calls = list(callersim.read_calls(tmp_path / "c"))
    assert calls == calls_of("clinic", calls=20, batch_size=3)
    assert "sent:" in callersim.side_by_side(calls[0])


@given(
    st.sampled_from(["speech", "yes_no", "screen"]),
    st.sampled_from([0, 0.5, 1]),
    st.sampled_from(["transonics", "bigram", "expert"]),
)
def test_the_smallest_consultation_ends_in_a_diagnosis_at_any_noise(write, interface, wer, profile):
    settings = {"interface": interface, "wer": wer, "translator_wer": wer, "profile": profile}
    calls = list(callersim.simulate(scenario=write("s.yaml", SMALL), calls=20, **settings))
    assert {call.goal[0].choice for call in calls} <= {"eczema", "measles"}
    assert all(2 <= len(call.turns) <= 13 for call in calls)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (("[rash]}", "[rsh]}"), "line 3, .*did you mean 'rash'"),
        (("[rash]}", "[dry_skin, itch]}"), "same symptoms as 'eczema'"),
        ((", measles: [rash]", ""), "2 to 62 diseases"),
        (("  diseases", "  questions: [any luck]\n  diseases"), "needs the hole"),
        (("  diseases", "  answers: {yes: [aye]}\n  diseases"), "add one to cues.yes"),
        (("[a rash]", "['...']"), "must have 1 to"),
    ],
)
def test_a_wrong_consultation_is_refused_by_name(write, change, expected):
    with pytest.raises(callersim.InputError, match=expected):
        callersim.simulate(scenario=write("s.yaml", SMALL.replace(*change)))


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: callersim.simulate(scenario="clinic", confirm="none"), "no meaning in a consult"),
        (lambda: callersim.simulate(interface="screen"), "applies only to a consultation"),
        (lambda: callersim.simulate(scenario="clinic", interface="scren"), "did you mean 'screen'"),
        (lambda: gym.make(DIALOGUE, scenario="clinic"), "use it with `simulate` or Interpreter"),
        (lambda: callersim.fit(consultations()), "holds consultations"),
        (lambda: gym.make(INTERPRETER, scenario="bus"), "has no `consultation`"),
    ],
)
def test_the_two_kinds_of_scenario_are_not_mixed_up(make, expected):
    with pytest.raises(callersim.InputError, match=expected):
        make()
