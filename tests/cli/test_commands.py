import json
import os
import signal
import subprocess
import sys
import time

import pytest
from support import ROOT, TRIP, calls_of, run

import callersim


def test_simulate_shows_a_call_and_a_summary():
    output = run("simulate", "--calls", 5, check=True).stdout
    assert callersim.transcript(next(callersim.simulate())) in output
    assert "word error rate" in output


def test_json_is_one_object_about_the_calls_that_were_written(tmp_path):
    done = run("simulate", "--calls", 50, "--wer", 0.3, "--json", "--out", tmp_path / "c.jsonl")
    figures, calls = json.loads(done.stdout), list(callersim.read_calls(tmp_path / "c.jsonl"))
    assert figures["calls"] == len(calls) == sum(figures["ends"].values()) == 50
    assert figures["success_rate"] == sum(call.success for call in calls) / 50
    assert figures["mean_turns"] == sum(len(call.turns) for call in calls) / 50
    assert figures["wer"] == pytest.approx(0.3, abs=0.06)


def test_the_same_seed_gives_the_same_bytes_under_any_hash_seed(tmp_path):
    def outputs(hash_seed):
        folder, options = tmp_path / hash_seed, {"env": os.environ | {"PYTHONHASHSEED": hash_seed}}
        run("simulate", "--scenario", TRIP, "--calls", 200, "--out", folder / "c", **options)
        run("fit", folder / "c", "--out", folder, **options)
        heard = run(
            "corrupt", "--wer", 0.5, input="pick a quixotic phrase\n" * 20, **options
        ).stdout
        return heard, {path.name: path.read_bytes() for path in folder.iterdir()}

    first = outputs("1")
    assert len(first[1]) == 5
    assert first == outputs("2")


def test_simulate_passes_its_options_on(tmp_path):
    options = "--calls-per-caller 4 --confirm explicit --no-barge-in --alpha 0.3 --reject-below 0.9"
    run("simulate", "--scenario", "quiz", "--out", tmp_path / "c", *options.split(), check=True)
    settings = {"confirm": "explicit", "barge_in": False, "alpha": 0.3, "reject_below": 0.9}
    expected = calls_of("quiz", calls=100, calls_per_caller=4, **settings)
    assert list(callersim.read_calls(tmp_path / "c")) == expected


def test_corrupt_passes_lines_through():
    text = "Hello, World!\n\n東京 へ\u2028行く\n"
    assert run("corrupt", "--wer", 0, input=text).stdout == text
    assert run("corrupt", "--wer", 1, input=text).stdout.count("\n") == 3


def test_a_channel_function_is_named_as_module_and_function():
    done = run("simulate", "--channel", "own_channel:bad_line", "--json", cwd=ROOT / "examples")
    assert json.loads(done.stdout)["wer"] == pytest.approx(0.2, abs=0.04)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["simulate", "--scenario", "broken.yaml"], "broken.yaml, line 1, at task: unknown key"),
        (["simulate", "--profile", "nobody"], "no bundled profile"),
        (["simulate", "--channel", "no_module:f"], "No module named"),
        (["simulate", "--wer", "25"], "such as 0.25"),
        (["simulate", "--calls", "many"], "--calls"),
        (["simulate", "--out", "broken.yaml/calls.jsonl"], "cannot write"),
        (["simulate", "--out", "broken.yaml"], "this writes JSON Lines"),
        (["simulate", "--channel", "os:getcwd"], "must take (text) or (text, rng)"),
        (["realism", "c.jsonl", "--replies", "./c.jsonl"], "would replace the corpus"),
        (["simulate", "--channel", "noisy.py"], "as noisy:function"),
        (["fit", ".", "--out", "out"], "no corpus here"),
        (["realism", "broken.yaml"], "broken.yaml, line 1: not a call"),
        (["simulate", "--confirm", "explict"], "did you mean 'explicit'"),
        (["simulate", "--calls-per-caller", "0"], "calls_per_caller=0"),
        (["simulate", "--calls-per-caller", "kioto"], "did you mean 'kyoto'"),
        (["show", "broken.yaml", "--tag", "rephrased"], "did you mean 'rephrase'"),
        (["chat", "--out", "broken.yaml"], "this writes JSON Lines"),
        (["corrupt", "--seed", "-1"], "seed=-1"),
    ],
)
def test_bad_input_gets_status_two_and_one_message(write, tmp_path, arguments, expected):
    write("broken.yaml", "task: {}")
    done = run(*arguments, cwd=tmp_path, input="")
    assert (done.returncode, done.stdout) == (2, "")
    assert expected in done.stderr
    assert "Traceback" not in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["broken.yaml"]


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_old_output(write, tmp_path, interrupt):
    path = write("calls.jsonl", "precious")
    command = [sys.executable, "-m", "callersim", "simulate", "--calls", "2000000", "--out", path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not any(p.stat().st_size for p in tmp_path.glob(".*")):
            time.sleep(0.05)
        process.send_signal(interrupt)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert (path.read_text(), list(tmp_path.iterdir())) == ("precious", [path])


def test_help_waits_for_no_heavy_library():
    code = "import sys, callersim.cli; print({'numba', 'scipy', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
