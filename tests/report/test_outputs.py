import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
import zoo
from support import PIZZA, ROOT, free_port, run

import callersim

HOSTILE = '<script>document.title="hacked"</script><img src=x>]]>&amp;\x1b[2J\x00"\'{{7*7}}'


def hostile_bot():
    answer = zoo.bad_pizza()

    def reply(text):
        print("thinking")
        if text.startswith("small"):
            raise ValueError(HOSTILE)
        given = answer(text)
        return f"{HOSTILE}?\n{getattr(given, 'text', given)}"

    return reply


def call(*options, cwd):
    paths = f"{ROOT / 'tests'}:{ROOT / 'tests/report'}"
    return run(*options, cwd=cwd, env=os.environ | {"PYTHONPATH": paths})


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outputs")
    files = ["--junit", "j.xml", "--report", "r.html", "--out", "c.jsonl", "--failures", "f"]
    options = ["--scenario", PIZZA, "--bot", "test_outputs:hostile_bot", "--wer", 0, "--wer", 0.3]
    return folder, call("test", *options, *files, cwd=folder)


def test_the_terminal_shows_each_finding_with_its_example_and_no_control_characters(outputs):
    _, done = outputs
    assert done.returncode == 1
    assert re.search(r"wrong_value:size  \[bot\].*read as .*book\(size=large\)", done.stdout, re.S)
    assert "<script>" in done.stdout and not re.search("[\x00\x1b]|thinking", done.stdout)


def test_junit_has_a_failure_for_each_fault_and_keeps_text_as_text(outputs):
    suite = ElementTree.parse(outputs[0] / "j.xml").find("testsuite")
    failed = {case.get("name"): case.find("failure") for case in suite.findall("*[failure]")}
    assert {"verdict", "wrong_value:size", "crash:ValueError in reply()"} <= set(failed)
    assert int(suite.get("failures")) == len(failed)
    assert "<script>" in failed["wrong_value:size"].text


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_the_report_opens_in_chromium_with_all_its_parts_and_runs_nothing(outputs, tmp_path):
    flags = ["--headless", "--no-sandbox", "--dump-dom", f"--user-data-dir={tmp_path}"]
    offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
    command = ["chromium", *flags, *offline, (outputs[0] / "r.html").as_uri()]
    page = Page(subprocess.run(command, capture_output=True, text=True, timeout=120).stdout)
    assert page.text.lstrip().startswith("callersim: failed")
    assert not {"script", "img", "link"} & set(page.tags)
    assert {"svg", "path", "mark", "details"} <= set(page.tags)
    parts = ["<script>", "{{7*7}}", "wrong_value:size", "0.30", "picky", "Latency", "barge-in at"]
    assert [part for part in parts if part not in page.text] == []


def test_the_saved_calls_are_read_by_the_other_commands(outputs):
    folder, _ = outputs
    assert len(list(callersim.read_calls(folder / "c.jsonl"))) == 100
    shown = call("show", "c.jsonl", "--limit", 2, cwd=folder)
    assert shown.returncode == 0 and "\x1b" not in shown.stdout
    assert call("compare", "c.jsonl", "c.jsonl", cwd=folder).stdout.endswith("NO REGRESSION\n")
    replay = ["replay", "f/wrong_value-size.json", "--bot"]
    assert call(*replay, "zoo:bad_pizza", cwd=folder).returncode == 1
    assert call(*replay, "zoo:good_pizza", cwd=folder).returncode == 0


def test_json_has_the_contracts_keys(tmp_path):
    done = call("test", "--scenario", PIZZA, "--bot", "zoo:bad_pizza", "--json", cwd=tmp_path)
    figures = json.loads(done.stdout)
    assert {"calls", "success_rate", "mean_turns", "wer", "ends"} <= set(figures)
    first = figures["findings"][0]
    assert (first["kind"], first["blame"]) == ("wrong_value", "bot") and first["count"] > 5


def test_a_dead_server_is_an_error_in_every_output(tmp_path):
    bot = ["--bot", f"http://127.0.0.1:{free_port()}", "--protocol", "rasa"]
    done = call(
        "test", "--scenario", PIZZA, *bot, "--junit", "j.xml", "--report", "r.html", cwd=tmp_path
    )
    assert done.returncode == 3 and "NO VERDICT" in done.stdout
    assert ElementTree.parse(tmp_path / "j.xml").find("testsuite").get("errors") == "1"
    assert "No verdict" in (tmp_path / "r.html").read_text()


def test_ctrl_c_keeps_the_finished_calls(write, tmp_path):
    write(
        "slow.py",
        "import itertools, os, signal, time, zoo\n"
        "numbers = itertools.count()\n"
        "def make():\n"
        "    if next(numbers) == 5:\n"
        "        os.kill(os.getpid(), signal.SIGINT)\n"
        "        time.sleep(60)\n"
        "    return zoo.good_pizza()\n",
    )
    options = ["--bot", "slow:make", "--concurrency", 1, "--out", "c.jsonl"]
    done = call("test", "--scenario", PIZZA, *options, cwd=tmp_path)
    assert done.returncode == 130 and "Traceback" not in done.stderr
    assert len(list(callersim.read_calls(tmp_path / "c.jsonl"))) == 5


def test_the_pytest_fixture_fails_with_the_findings(stress_bot):
    assert stress_bot(zoo.good_pizza, scenario=PIZZA).summary.calls == 100
    with pytest.raises(pytest.fail.Exception, match="wrong_value:size"):
        stress_bot(zoo.bad_pizza, scenario=PIZZA)
