import re

import msgspec
import pytest
from support import PIZZA, calls_of, run

import callersim


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "calls.jsonl"
    callersim.write_calls(calls_of(wer=0.4)[:200], path)
    return path


def shown(*arguments):
    return re.findall(r"^call    (\w+)", run("show", *arguments, check=True).stdout, re.MULTILINE)


def test_show_sets_said_heard_and_tags_side_by_side(saved):
    lines = run("show", saved, "--width", 600, "--limit", 20, check=True).stdout.splitlines()
    rows = [re.split(r"\s{2,}", line) for line in lines if line[:1].isdigit()]
    turns = [turn for call in calls_of(wer=0.4)[:20] for turn in call.turns]
    for row, turn in zip(rows, turns, strict=True):
        if turn.user.text and turn.heard[0].text not in (turn.user.text, ""):
            assert row[2:4] == [turn.user.text, turn.heard[0].text]
            assert not turn.tags or row[4].startswith(turn.tags[0])


@pytest.mark.parametrize("width", [60, 80, 133])
def test_the_columns_fit_the_width_and_lose_no_tag(width):
    for call in calls_of(wer=0.4)[:50]:
        rows = callersim.side_by_side(call, width).splitlines()[2:]
        assert max(map(len, rows)) <= width
        assert all(tag in "".join(rows) for turn in call.turns for tag in turn.tags)


def test_show_picks_calls_out(saved):
    calls = calls_of(wer=0.4)[:200]
    assert shown(saved, "--failed") == [call.id for call in calls if not call.success]
    assert shown(saved, "--id", 7, "--id", 3) == ["3", "7"]
    both = [c.id for c in calls if {"help", "reject"} <= {t for u in c.turns for t in u.tags}]
    assert shown(saved, "--tag", "help", "--tag", "reject") == both != []
    missing = run("show", saved, "--id", 999)
    assert (missing.returncode, "'999'" in missing.stderr) == (2, True)


def test_a_calls_text_cannot_command_the_terminal():
    call = calls_of()[0]
    said = msgspec.structs.replace(call.turns[0].user, text="\x1b[2J\x9b\nhello")
    turn = msgspec.structs.replace(call.turns[0], user=said, tags=("\x1b]0;",))
    page = callersim.side_by_side(msgspec.structs.replace(call, id="\x07", turns=(turn,)))
    assert page.replace("\n", "").isprintable()


def test_in_chat_an_empty_line_is_the_managers_choice(tmp_path):
    run("chat", "--calls", 2, "--out", tmp_path / "c.jsonl", input="\n" * 60, check=True)
    assert list(callersim.read_calls(tmp_path / "c.jsonl")) == calls_of()[:2]


def test_a_person_plays_in_actions_and_acts_and_sees_the_goal_only_at_the_end(tmp_path):
    typed = (
        "?\nrequest:size\nrequest(sise)\nimpl-conf(size=extra (large)), request(topping)\nquit\n"
    )
    options = "--scenario", PIZZA, "--profile", "agenda", "--out", tmp_path / "c.jsonl"
    output = run("chat", *options, input=typed, check=True).stdout
    (call,) = callersim.read_calls(tmp_path / "c.jsonl")
    assert [list(map(str, turn.system.acts)) for turn in call.turns[1:]] == [
        ["request(size)"],
        ["impl-conf(size=extra (large))", "request(topping)"],
    ]
    assert "implicit_confirm" in call.turns[2].tags
    assert "did you mean 'size'" in output
    assert output.index("goal  ") > output.index("> quit")


def test_in_chat_a_sentence_is_read():
    lines = "Which topping do you want?\nPaper or plastic?\nquit\n"
    done = run("chat", "--scenario", PIZZA, "--wer", 0, input=lines)
    assert "read as request(topping)" in done.stdout and "could not be read" in done.stdout
