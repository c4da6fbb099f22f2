import json
import os
import pickle
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import gymnasium as gym
import numpy as np
import pytest
from msgspec.structs import replace
from support import DIALOGUE, PIZZA, calls_of, run

import callersim
from callersim import InputError


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    path = tmp_path_factory.mktemp("policies") / "pizza.json"
    done = run("train", "--scenario", PIZZA, "--wer", "0.1-0.2", "--steps", 250_000, "--out", path)
    assert done.returncode == 0, done.stderr
    return path


def test_training_comes_near_the_manager_and_evaluation_takes_its_settings(trained):
    found = callersim.evaluate([trained, "random"], calls=1000)
    ours, chance, plain, tuned = found.scores.values()
    assert found.conditions.wer == (0.1, 0.2)
    assert ours.success.value > 0.9 > 0.3 > chance.success.value
    assert ours.reward.value > tuned.reward.value - 1.5
    assert ours.gain.value == pytest.approx(ours.reward.value - tuned.reward.value, abs=1e-3)
    assert ours.satisfaction.low > chance.satisfaction.high
    assert chance.reward.low < chance.reward.value < chance.reward.high < 0 < plain.reward.low


def test_a_seed_repeats_and_several_give_an_interval_over_seeds():
    first, again, other = (callersim.train(steps=20_000, seed=seed) for seed in (1, 1, 2))
    assert first.layers == again.layers != other.layers
    found = callersim.evaluate([first, other], calls=200, tune=False)
    a, b = (score.reward.value for score in list(found.scores.values())[:2])
    reward = found.over_seeds.reward
    assert [reward.value, reward.high - reward.value] == pytest.approx(
        [(a + b) / 2, 12.706 * abs(a - b) / 2], abs=0.01
    )
    assert callersim.evaluate([first, again], calls=20, tune=False).over_seeds is None


def test_training_can_be_timed_and_works_in_a_consultation():
    shares = []
    policy = callersim.train("Interpreter-v0", minutes=0.03, on_progress=shares.append)
    assert policy.training.seconds >= 1.8 and shares[-1].share == 1
    found = callersim.evaluate(policy, calls=50)
    assert found.environment == "Interpreter-v0" and found.scores["Policy"].satisfaction is None


def test_the_scores_are_those_of_the_calls_that_simulate_makes(trained):
    score = callersim.evaluate(trained, calls=700, seed=3, tune=False, wer=0.4).scores[str(trained)]
    calls = list(callersim.simulate(system=trained, calls=700, seed=3, wer=0.4))
    summary = callersim.summarize(calls)
    assert score.ends == summary.ends
    assert [score.success.value, score.turns.value, score.seconds.value] == pytest.approx(
        [summary.success_rate, summary.mean_turns, summary.mean_seconds], abs=0.01
    )
    assert calls != calls_of(PIZZA, calls=700, seed=3, wer=0.4)


def test_intervals_cover_the_true_mean():
    def score(**given):
        return callersim.evaluate(tune=False, scenario=PIZZA, wer=0.4, **given).scores[
            "handcrafted"
        ]

    truth = score(calls=40_000, seed=99).reward.value
    trials = [score(calls=200, seed=seed).reward for seed in range(30)]
    assert sum(trial.low <= truth <= trial.high for trial in trials) >= 25
    assert max(trial.high - trial.low for trial in trials) < 4


def test_tuning_helps_on_callers_that_it_did_not_meet():
    found = callersim.evaluate(env="Restaurant-Heavy-v0")
    assert found.scores["handcrafted"].gain.high < 0
    tuned = callersim.summarize(callersim.simulate(calls=10_000, wer=0.45, **found.tuned))
    assert tuned.success_rate == found.scores[found.rival].success.value


@pytest.mark.parametrize("system", ["trained", "random"])
def test_a_policys_calls_are_the_same_in_any_batch_and_on_workers(system, trained, tmp_path):
    given = {"system": trained if system == "trained" else system, "calls": 600}
    calls = list(callersim.simulate(**given))
    assert calls == list(callersim.simulate(batch_size=7, **given))
    callersim.generate(tmp_path / "calls.jsonl", workers=2, **given)
    assert calls == list(callersim.read_calls(tmp_path / "calls.jsonl"))


def test_a_policy_can_be_stepped_by_hand(trained):
    env = gym.make(DIALOGUE, scenario=PIZZA, render_mode="ansi")
    choose = callersim.Network(callersim.load_policy(trained))
    observation, info = env.reset(seed=0)
    while not info["end"]:
        observation, _, _, _, info = env.step(choose(observation, info["action_mask"]))
    assert env.render() == callersim.transcript(next(callersim.simulate(system=trained)))
    with pytest.raises(InputError, match="shapes"):
        choose(observation[1:], info["action_mask"])


@pytest.mark.parametrize(
    ("changes", "settings", "message"),
    [
        ({}, {"scenario": "flights"}, "with order_pizza, and this one has book_flight"),
        ({}, {"scenario": "clinic"}, "trained on Dialogue-v0, and this is Interpreter-v0"),
        ({"environment": "Dialogue-v7"}, {}, "trained on Dialogue-v7, and this is Dialogue-v0"),
        ({}, {"barge_in": "choose"}, "only this environment has offer!"),
        ({}, {"observation": "belief"}, "only this environment has belief:size=small"),
    ],
)
def test_a_policy_for_something_else_is_refused_by_name(trained, changes, settings, message):
    policy = replace(callersim.load_policy(trained), **changes)
    with pytest.raises(InputError, match=message):
        callersim.simulate(system=policy, **settings)


class Trap:
    def __reduce__(self):
        return open, ("sprung", "w")


def test_loading_a_policy_runs_no_code(trained, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with zipfile.ZipFile("model.zip", "w") as archive:
        archive.writestr("data", pickle.dumps(Trap()))
    write("trap.py", "open('sprung', 'w')\ndef hear(text): return text")
    plain = json.loads(trained.read_text())
    files = ["model.zip", write("model.pkl", pickle.dumps(Trap()))]
    for number, named in enumerate([{"channel": "default + trap:hear"}, {"reward": "trap:hear"}]):
        text = json.dumps(plain | {"conditions": plain["conditions"] | named})
        files.append(write(f"{number}.json", text))
    for file in files:
        with pytest.raises(InputError, match=r"code|unknown field"):
            callersim.evaluate(file, calls=10)
    assert next(callersim.simulate(system=files[2])).turns
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda plain: plain.update(format=2),
        lambda plain: plain.update(layers=[]),
        lambda plain: plain["layers"][1]["weights"].pop(),
        lambda plain: plain["layers"][0]["weights"][3].pop(),
        lambda plain: plain["layers"][2]["biases"].__setitem__(0, 1e60),
        lambda plain: plain["action_names"].pop(),
    ],
)
def test_a_damaged_file_is_refused(trained, write, damage):
    damage(plain := json.loads(trained.read_text()))
    with pytest.raises(InputError, match=r"damaged\.json: not a policy"):
        callersim.load_policy(write("damaged.json", json.dumps(plain)))


@pytest.mark.parametrize("answer", [lambda n: 0, lambda n: [-1] * n, lambda n: np.ones(n)])
def test_a_function_must_return_an_action_for_each_call(answer):
    with pytest.raises(InputError, match="return an integer from 0 to 22 for each"):
        callersim.evaluate(lambda observations, masks: answer(len(masks)), calls=10, tune=False)


def test_the_command_prints_one_object_and_plots_names_as_text(trained, tmp_path):
    odd = tmp_path / "<b>&.json"
    odd.write_bytes(trained.read_bytes())
    options = "--calls", 300, "--no-tune", "--wers", "0.5,0", "--plot", tmp_path / "wer.svg"
    found = json.loads(run("evaluate", odd, "--json", *options).stdout)
    clean, noisy = (scores[str(odd)]["reward"] for scores in found["by_wer"].values())
    assert clean["low"] > noisy["high"]
    plot = ElementTree.parse(tmp_path / "wer.svg")
    assert len(plot.findall(".//{*}polyline")) == 4 * 2
    assert any(text.endswith("<b>&.json") for text in plot.getroot().itertext())
    refused = run("evaluate", odd, "--env", "Flights-Clean-v0")
    assert refused.returncode == 2 and "order_pizza" in refused.stderr


def test_everyone_is_scored_under_the_same_conditions(trained):
    with pytest.raises(InputError, match="this one has find_restaurant"):
        callersim.evaluate(trained, "Dialogue-v0")
    hurried = callersim.train(steps=1, max_turns=3)
    for env, is_cut in [(None, True), ("Restaurant-Clean-v0", False)]:
        scores = callersim.evaluate(hurried, env, calls=50, tune=False).scores.values()
        assert [score.turns.value <= 3 for score in scores] == [is_cut] * 2


def test_functions_are_recorded_by_name_and_a_channel_must_be_given_again():
    def brisk(step):
        return step.reward - 1

    plain, longer = callersim.train(steps=1), callersim.train(steps=9000, seed=1)
    rewarded = callersim.train(steps=1, seed=1, reward=brisk)
    for other in (longer, rewarded):
        assert callersim.evaluate([plain, other], calls=10, tune=False).over_seeds is None
    usual, own = (callersim.evaluate(calls=50, tune=False, reward=it) for it in (None, brisk))
    assert own.conditions.unsaved == {"reward": "brisk"}
    before, after = usual.scores["handcrafted"], own.scores["handcrafted"]
    assert after.reward.value == pytest.approx(before.reward.value - before.turns.value + 1)
    with pytest.raises(InputError, match=r"channel=<lambda>.*give `channel` yourself"):
        callersim.evaluate(callersim.train(steps=1, channel=lambda text: text))


def test_hanging_up_leaves_nobody_satisfied():
    found = callersim.evaluate(lambda _, masks: [8] * len(masks), calls=20, tune=False)
    assert found.scores["<lambda>"].ends == {"system_bye": 20}
    assert found.scores["<lambda>"].satisfaction.value == 1


def test_calls_never_replace_the_policy_and_a_mistyped_setting_is_named(trained):
    with pytest.raises(InputError, match="replace the policy"):
        callersim.generate(trained, system=trained)
    with pytest.raises(InputError, match="did you mean 'profile'"):
        callersim.train(profiles="novice")


def test_a_stopped_training_keeps_the_old_file_and_the_policy_so_far(write):
    out = write("policy.json", "old")
    command = [sys.executable, "-m", "callersim", "train", "--out", out]
    shown = {name: value for name, value in os.environ.items() if name != "TQDM_DISABLE"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=shown) as training:
        told = b""
        while b"success" not in told and training.poll() is None:
            told += training.stderr.read1()
        training.terminate()
        assert b"policy.stopped.json" in training.stderr.read()
    assert out.read_text() == "old"
    assert callersim.load_policy(out.with_name("policy.stopped.json")).training.steps < 10**6


def test_with_several_tasks_it_does_not_learn_to_drive_callers_away():
    policy = callersim.train("Travel-Unfriendly-v0", steps=500_000)
    assert callersim.evaluate(policy, calls=300, tune=False).scores["Policy"].success.value > 0.4
