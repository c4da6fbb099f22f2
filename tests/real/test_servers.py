"""The examples' real servers. `make test-real` installs them, and sets CALLERSIM_REAL."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import ROOT, free_port, turns_of

import callersim

pytestmark = pytest.mark.skipif(not os.environ.get("CALLERSIM_REAL"), reason="see make test-real")
SERVERS = ROOT / "examples/servers"
PIZZA = SERVERS / "pizza.yaml"


@contextmanager
def started(name):
    port, programs = free_port(), Path(os.environ["CALLERSIM_REAL"]).resolve() / name / "bin"
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    with subprocess.Popen([SERVERS / name / "start", str(port)], env=environment) as server:
        try:
            deadline = time.monotonic() + 300
            while not is_listening(port):
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_rasa_form_passes_and_its_buttons_are_read():
    with started("rasa") as url:
        verdict = callersim.stress(url, protocol="rasa", scenario=PIZZA, timeout=60)
    assert verdict.passed, verdict.reasons
    assert verdict.summary.success_rate > 0.9 and verdict.unread == 0
    assert any("(Small / Medium / Large)" in turn.system.text for turn in turns_of(verdict.calls))


def test_a_dialbb_bot_passes_and_acts_on_confidence():
    with started("dialbb") as url:
        verdict = callersim.stress(url, protocol="dialbb", scenario=PIZZA, calls=200)
    assert verdict.passed, verdict.reasons
    assert all(call.turns[0].system.text.startswith("Welcome") for call in verdict.calls)
    rejected = [
        call.turns[number - 1].heard[0].confidence
        for call in verdict.calls
        for number, turn in enumerate(call.turns)
        if turn.system.text.startswith("The line is bad")
    ]
    assert len(rejected) > 20 and max(rejected) < 0.3


def test_a_chat_model_answers_every_turn():
    settings = {"bot_config": SERVERS / "openai/bot.yaml", "concurrency": 1, "timeout": 300}
    with started("openai") as url:
        verdict = callersim.stress(
            f"{url}/v1", protocol="openai", scenario=PIZZA, calls=2, max_turns=3, **settings
        )
    replies = [turn.system.text for call in verdict.calls for turn in call.turns[1:]]
    assert len(replies) >= 4 and all(replies)


@pytest.mark.parametrize("text", ["said", "heard"])
def test_rasa_validates_our_nlu_data(tmp_path, text):
    callersim.generate(tmp_path / "nlu.yml", to="rasa", scenario="travel", calls=300, text=text)
    rasa = Path(os.environ["CALLERSIM_REAL"]).resolve() / "rasa/bin/rasa"
    done = subprocess.run(
        [
            rasa,
            "data",
            "validate",
            "--data",
            "nlu.yml",
            "--domain",
            "nlu.yml",
            "--config",
            SERVERS / "rasa/config.yml",
        ],
        cwd=tmp_path,
        env=os.environ | {"RASA_TELEMETRY_ENABLED": "false"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
