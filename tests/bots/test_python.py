import asyncio
import sys
import threading

import pytest
import zoo
from support import PIZZA, dialogues, turns_of

import callersim
from callersim import Act, Reply


def stress(bot, **settings):
    return callersim.stress(bot, scenario=PIZZA, **{"calls": 20} | settings)


def changed(change):
    """The good bot, with each reply passed through a function."""

    def factory():
        answer = zoo.good_pizza()
        return lambda text: change(answer(text))

    return factory


def test_the_factory_is_called_once_for_each_call_and_gets_what_was_heard():
    sessions = {}

    def factory(session):
        answer, heard = zoo.good_pizza(), sessions.setdefault(session, [])
        return lambda text: heard.append((text, text.hypotheses, text.barge_in)) or answer(text)

    calls = stress(factory).calls
    recorded = [[(t.heard[0].text, t.heard, t.user.barge_in) for t in c.turns[:-1]] for c in calls]
    assert sorted(sessions.values(), key=str) == sorted(recorded, key=str)


@pytest.mark.parametrize(
    "change", [lambda text: asyncio.sleep(0, text), lambda text: [text], Reply]
)
def test_a_reply_may_be_awaited_or_a_list_or_a_record(change):
    assert dialogues(stress(changed(change))) == dialogues(stress(zoo.good_pizza))


def test_a_call_stays_in_one_thread():
    def factory():
        home = threading.get_ident()  # as a connection to SQLite would insist
        return lambda text: {home: "Which size?"}[threading.get_ident()]

    assert "crash" not in stress(factory).summary.ends


def test_given_acts_are_taken_and_the_text_is_not_read():
    reply = Reply("Welche Größe?", acts=[Act("request", "size")], barge_in=False)
    verdict = stress(lambda: lambda text: reply, wer=0, profile="expert")
    assert verdict.unread == 0 and verdict.findings[0].id == "loop:size"
    assert not any(turn.user.barge_in for turn in turns_of(verdict.calls))


def test_a_bot_can_hang_up():
    verdict = stress(lambda: lambda text: Reply("We are shut.", ended=True), wer=0)
    assert verdict.summary.ends == {"system_bye": 20}
    assert verdict.findings[0].kind == "dead_end"


def test_an_asynchronous_bot_has_one_loop_for_all_its_calls():
    loops = set()

    async def note(text):
        loops.add(asyncio.get_running_loop())
        return text

    assert stress(changed(note)).passed and len(loops) == 1


async def leave(text):
    sys.exit()


def spin(text):
    while True:
        pass


@pytest.mark.parametrize(
    ("answer", "found"),
    [
        (lambda text: 1 / 0, "crash:ZeroDivisionError in <lambda>()"),
        (lambda text: sys.exit(), "crash:SystemExit in <lambda>()"),
        (lambda text: {"text": "hello"}, "bad_reply:dict"),
        (lambda text: Reply("Hi", acts=["request"]), "bad_reply:Reply"),
        (lambda text: None, "empty_reply"),
        (lambda text: " \n", "empty_reply"),
        (spin, "timeout"),
        (lambda text: asyncio.sleep(60), "timeout"),
        (leave, "crash:SystemExit in leave()"),
    ],
)
def test_a_broken_bot_fails_by_name(answer, found):
    before = set(threading.enumerate())
    verdict = stress(lambda: answer, calls=2, timeout=0.3)
    assert verdict.status == 1 and found in [f.id for f in verdict.findings if f.fails]
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
        assert not thread.is_alive()


def test_a_huge_or_unprintable_reply_is_kept_short_and_can_be_written(tmp_path):
    verdict = stress(lambda: lambda text: "\ud800 Which size? " + "la " * 10**6, calls=2)
    callersim.write_calls(verdict.calls, tmp_path / "calls.jsonl")
    assert max(len(turn.system.text) for turn in turns_of(verdict.calls)) == 20_000
