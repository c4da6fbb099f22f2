import itertools
import json
import logging
import threading
import time
from collections import Counter

import pytest
import zoo
from servers import Raw, rasa, serving
from support import PIZZA, dialogues, free_port, run

import callersim

SECRET = "s3cr3t/t0ken+value"


def stress(url, **settings):
    return callersim.stress(url, protocol="rasa", scenario=PIZZA, **{"calls": 4} | settings)


def on_the_second_turn(fault):
    answer, turns = rasa(zoo.good_pizza), Counter()

    def faulty(request):
        turns[request.body["sender"]] += 1
        return fault() if turns[request.body["sender"]] == 2 else answer(request)

    return faulty


def trickle():
    return Raw(200, (time.sleep(0.05) or b" " for _ in range(100)))


@pytest.mark.parametrize(
    ("fault", "found", "blame", "status"),
    [
        (lambda: Raw(500, [b"oops"]), "crash:HTTP 500", "bot", 1),
        (lambda: Raw(503), "refused:HTTP 503", "infrastructure", 3),
        (lambda: Raw(401), "refused:HTTP 401", "infrastructure", 3),
        (lambda: Raw(307, (), [("Location", "/other")]), "refused:HTTP 307", "infrastructure", 3),
        (lambda: Raw(429, [b"insufficient_quota"]), "rate_limited", "infrastructure", 3),
        (lambda: Raw(429, (), [("Retry-After", 3600)]), "rate_limited", "infrastructure", 3),
        (lambda: Raw(0), "connection_lost", "infrastructure", 3),
        (lambda: Raw(200, [b'[{"text": "cut']), "bad_reply:not JSON", "bot", 1),
        (lambda: Raw(200, [b"[" * 100_000]), "bad_reply:not JSON", "bot", 1),
        (lambda: Raw(200, [b'[{"text": "\xff"}]']), "bad_reply:not JSON", "bot", 1),
        (lambda: {"error": "no"}, "bad_reply:no text", "bot", 1),
        (lambda: [{"text": 5}], "bad_reply:no text", "bot", 1),
        (lambda: Raw(200, itertools.repeat(b" " * 2**20)), "bad_reply:too large", "bot", 1),
        (lambda: time.sleep(5), "timeout", "bot", 1),
        (trickle, "timeout", "bot", 1),
    ],
)
def test_a_fault_ends_its_call_by_name_and_the_turn_is_not_sent_again(fault, found, blame, status):
    with serving(on_the_second_turn(fault)) as server:
        verdict = stress(server.url, timeout=1 if found == "timeout" else 20)
    assert [(f.id, f.blame, f.count) for f in verdict.findings] == [(found, blame, 4)]
    assert verdict.status == status
    assert verdict.summary.ends == {found.partition(":")[0]: 4}
    assert len(server.requests) == 8


@pytest.mark.parametrize("wait", ["0", "Wed, 21 Oct 2015 07:28:00 GMT", "soon"])
def test_a_429_is_sent_again_and_changes_nothing(wait):
    with serving(on_the_second_turn(lambda: Raw(429, (), [("Retry-After", wait)]))) as server:
        verdict = stress(server.url)
    assert dialogues(verdict) == dialogues(
        callersim.stress(zoo.good_pizza, scenario=PIZZA, calls=4)
    )


def test_a_dead_server_never_passes_and_is_not_called_for_long():
    accepted = ["unreachable"]
    verdict = stress(f"http://127.0.0.1:{free_port()}", calls=10_000, accept=accepted)
    assert verdict.status == 3 and len(verdict.calls) < 20
    assert [(f.id, f.blame) for f in verdict.findings] == [("unreachable", "infrastructure")]


@pytest.mark.parametrize("answer", [lambda _: time.sleep(5), lambda _: Raw(200, [b"<html>"])])
def test_a_server_that_never_gives_a_reply_gets_no_verdict(answer):
    with serving(answer) as server:
        verdict = stress(server.url, calls=1000, timeout=0.2)
    assert verdict.status == 3 and len(verdict.calls) < 20
    assert {finding.blame for finding in verdict.findings} == {"infrastructure"}


def test_a_server_that_dies_halfway_does_not_pass():
    answer, turns = rasa(zoo.good_pizza), itertools.count()
    with serving(lambda request: answer(request) if next(turns) < 300 else Raw(0)) as server:
        verdict = stress(server.url, calls=1000)
    assert verdict.status == 3 and "stopped early" in verdict.reasons[0]


def test_the_rate_is_never_exceeded():
    with serving(rasa(zoo.good_pizza)) as server:
        start = time.monotonic()
        verdict = stress(server.url, calls=8, rate=50, timeout=0.5)
    assert time.monotonic() - start >= (len(server.requests) - 1) / 50
    assert verdict.passed  # waiting for its turn is no timeout of the bot's


def test_calls_run_at_once():
    answer, together = rasa(zoo.good_pizza), threading.Barrier(6, timeout=10)
    first_turns = itertools.count()

    def meet(request):
        if next(first_turns) < 6:
            together.wait()
        return answer(request)

    with serving(meet) as server:
        assert stress(server.url, calls=6, concurrency=6).passed


def echo(request):
    """Says the secret back in a reply, a button, an error and something that is not JSON."""
    told = f"{request.headers['Authorization']} {request.path} {request.body['key']}"
    return [
        [{"text": f"Which size? {told}", "buttons": [{"title": told}]}],
        Raw(500, [json.dumps(told).replace("/", r"\/").encode()]),
        Raw(200, [b"x" * 190 + told.encode()]),
    ][len(request.body["message"]) % 3]


def test_a_secret_reaches_the_bot_and_no_output(write, tmp_path, monkeypatch):
    monkeypatch.setenv("TOKEN", SECRET)
    config = write(
        "bot.yaml", "headers: {Authorization: 'Bearer ${TOKEN}'}\nbody: {key: '${TOKEN}'}"
    )
    outputs = tmp_path / "outputs"
    files = ["--out", "c.jsonl", "--junit", "j.xml", "--report", "r.html", "--failures", "f"]
    outputs.mkdir()
    with serving(echo) as server:
        options = ["--bot", server.url + "?key=${TOKEN}", "--protocol", "rasa", "--calls", 10]
        done = run(
            "test", "--scenario", PIZZA, "--bot-config", config, *options, *files, cwd=outputs
        )
    assert done.returncode == 1
    assert server.requests[0].headers["Authorization"] == f"Bearer {SECRET}"
    texts = [path.read_text() for path in outputs.rglob("*.*")]
    assert len(texts) >= 4 and "[hidden]" in done.stdout
    assert not any(
        "s3cr3t" in text or "t0ken" in text for text in [*texts, done.stdout, done.stderr]
    )


def test_a_secret_reaches_no_log(caplog, monkeypatch):
    monkeypatch.setenv("TOKEN", SECRET)
    caplog.set_level(logging.DEBUG)
    with serving(rasa(zoo.good_pizza)) as server:
        stress(server.url + "?key=${TOKEN}", calls=1)
    assert "HTTP Request" in caplog.text and "s3cr3t" not in caplog.text
