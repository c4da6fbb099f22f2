import json

import pytest
import zoo
from hypothesis import find
from support import PIZZA, free_port

import callersim
from callersim.testing.strategies import conversations, utterances

SHRINKABLE = [case for case in zoo.PLANTED if case[2] != "timeout"]


@pytest.mark.parametrize(("domain", "style", "bug"), SHRINKABLE)
def test_a_saved_failure_fails_again_and_is_gone_once_mended(domain, style, bug, tmp_path):
    scenario, bot = zoo.bot(domain, style, bug)
    verdict = callersim.stress(bot, scenario=scenario, calls=300, failures=tmp_path)
    finding = next(finding for finding in verdict.findings if finding.kind == bug)
    [path] = [
        path
        for path in tmp_path.iterdir()
        if (saved := json.loads(path.read_text())["finding"])["kind"] == bug
        and saved["subject"] == finding.subject
    ]
    again = callersim.replay(path, zoo.bot(domain, style, bug)[1])
    assert (again.status, again.finding.id) == (1, finding.id)
    assert again.finding.turn <= finding.turn
    assert callersim.replay(path, zoo.bot(domain, style)[1]).status == 0


def touchy():
    answer, said = zoo.good_pizza(), set()

    def reply(text):
        said.update(text.split())
        assert not {"ham", "price"} <= said
        return answer(text)

    return reply


@pytest.fixture
def crash(tmp_path):
    verdict = callersim.stress(touchy, scenario=PIZZA, calls=20, wer=0.4, failures=tmp_path)
    assert verdict.findings[0].turn > 2
    return tmp_path / "crash-AssertionError-in-reply.json"


def test_shrinking_leaves_only_the_turns_that_matter_and_no_noise(crash):
    first, second, _ = callersim.replay(crash, touchy).call.turns
    assert "ham" in first.user.text and "price" in second.user.text
    assert all(turn.heard[0].text == turn.user.text for turn in (first, second))


def test_a_replay_to_a_dead_server_gives_no_verdict(crash):
    assert callersim.replay(crash, f"http://127.0.0.1:{free_port()}", protocol="rasa").status == 3


def test_a_replay_is_not_passed_by_another_crash_or_by_nonsense(tmp_path):
    callersim.stress(zoo.bad_pizza, scenario=PIZZA, failures=tmp_path)
    path = tmp_path / "wrong_value-size.json"
    assert callersim.replay(path, lambda: lambda text: 1 / 0).status == 1
    assert callersim.replay(path, lambda: lambda text: "").status == 1
    assert callersim.replay(path, lambda: lambda text: "Wie bitte?").status == 3


@pytest.mark.parametrize("text", ["", "{}", '{"format": 2}', "[" * 10_000], ids=len)
def test_a_file_that_is_no_failure_is_named(text, write):
    with pytest.raises(callersim.InputError, match=r"odd\.json"):
        callersim.replay(write("odd.json", text), zoo.good_pizza)


def test_the_public_strategies_shrink_toward_less():
    assert len(find(utterances(scenario=PIZZA, wer=0), bool).split()) == 1
    found = find(conversations(scenario=PIZZA), lambda texts: "large" in texts)
    assert found == ["large"] and 0 < found[0].confidence <= 1
