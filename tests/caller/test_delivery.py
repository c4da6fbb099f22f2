from collections import defaultdict
from statistics import fmean, pstdev

import pytest
from support import EVENTFUL, calls_of, turns_of

import callersim


def words(turn):
    return len(turn.user.text.split())


def wer(turns):
    return callersim.summarize([callersim.Call(id="", turns=tuple(turns))]).wer


def requests(calls, in_error):
    """One kind of utterance, so that only the manner of speaking differs."""
    return [
        words(turn)
        for turn in turns_of(calls)
        if [act.intent for act in turn.user.acts] == ["request"]
        and turn.problem_awareness == in_error
        and "repeat" not in turn.tags
    ]


def shortening(calls):
    return fmean(requests(calls, in_error=False)) - fmean(requests(calls, in_error=True))


def test_utterances_are_shorter_after_an_error_and_more_so_with_practice(profile_with):
    def calls(**changes):
        return calls_of(profile=profile_with(**changes), wer=0.4, calls=4000)

    plain, usual = shortening(calls(length="off")), shortening(calls())
    assert plain + 0.4 < usual < shortening(calls(habit={"calls_before": 100, "length": 2})) - 0.2


def test_utterances_are_longer_after_success(profile_with):
    def mean(after_success):
        profile = profile_with(length={"after_success": after_success})
        return fmean(requests(calls_of(profile=profile, wer=0), in_error=False))

    assert mean(1) > mean(0) + 0.4


def test_verbosity_belongs_to_the_person(profile_with):
    def spread(profile):
        people = defaultdict(list)
        for call in calls_of(profile=profile, wer=0, calls=2000, calls_per_caller=40):
            people[call.caller] += requests([call], in_error=False)
        return pstdev(fmean(lengths) for lengths in people.values() if len(lengths) > 20)

    assert spread("default") > 2 * spread(profile_with(traits="off", length="off"))


def test_disfluency_grows_with_length_and_shows_in_the_words():
    turns = [t for t in turns_of(calls_of(profile="novice", wer=0, calls=3000)) if t.user.acts]
    stumbles = [turn for turn in turns if "disfluent" in turn.user.manner]
    assert fmean(map(words, stumbles)) - 1 > fmean(map(words, turns)) + 0.7
    for said in (turn.user.text.split() for turn in stumbles):
        assert {"uh", "um", "er"} & set(said) or any(map(str.__eq__, said, said[1:]))


def test_the_seconds_do_not_give_away_how_many_words_were_said():
    seconds = [turn.user.seconds for turn in turns_of(calls_of(wer=0)) if words(turn) == 2]
    assert (min(seconds), fmean(seconds), max(seconds)) == pytest.approx(
        (0.46, 0.92, 1.38), abs=0.1
    )


def test_hyperarticulation_follows_errors_and_is_slower(profile_with):
    calls = calls_of(wer=0.3, profile=profile_with(timing={"jitter": 0}))
    turns = [turn for turn in turns_of(calls) if words(turn) == 2]
    careful = [turn for turn in turns if "hyperarticulated" in turn.user.manner]
    assert all(turn.problem_awareness for turn in careful)
    assert {turn.user.seconds for turn in careful} == {1.03}
    assert {turn.user.seconds for turn in turns if turn not in careful} == {0.92}


@pytest.mark.parametrize("manner", ["hyperarticulated", "disfluent", "off_topic", "fragment"])
def test_each_manner_is_heard_worse_than_ordinary_speech(manner):
    turns = turns_of(calls_of(profile=EVENTFUL, wer=0.2, calls=5000))
    calm = [turn for turn in turns if not (turn.user.barge_in or turn.problem_awareness)]
    ordinary = wer(turn for turn in calm if not turn.user.manner)
    assert ordinary == pytest.approx(0.2, abs=0.015)
    assert wer(turn for turn in turns if manner in turn.user.manner) > ordinary + 0.03


def test_a_longer_utterance_is_less_often_heard_whole():
    turns = turns_of(calls_of(wer=0.2))
    short, long = ([t for t in turns if words(t) in sizes] for sizes in ((1, 2), range(7, 99)))
    short, long = (fmean(t.heard[0].text == t.user.text for t in some) for some in (short, long))
    assert short > long + 0.25


def test_help_makes_the_rest_of_the_call_clearer():
    def rate(first_action):
        conversation, turns = callersim.Conversation(profile="novice", wer=0.3), []
        for _ in range(400):
            conversation.start()
            conversation.take(first_action)
            while not conversation.over:
                conversation.take(conversation.actions[0])
            turns += conversation.call.turns[1:]
        return wer(turns)

    assert rate("help") < rate("reqmore") - 0.04


def test_every_part_can_be_switched_off(profile_with):
    parts = [
        "attention",
        "length",
        "speech",
        "strain",
        "barge_in",
        "habit",
        "lists",
        "traits",
        "leanings",
    ]
    profile = profile_with(
        EVENTFUL.as_posix(), patience={"vents": 0}, **dict.fromkeys(parts, "off")
    )
    turns = turns_of(calls_of("quiz", profile=profile, wer=0.3, calls_per_caller=20))
    assert not any(turn.user.manner or turn.user.barge_in for turn in turns)
    assert all(turn.problem_awareness for turn in turns if "implicit_confirm" in turn.tags)
    assert wer(turns) == pytest.approx(0.3, abs=0.02)
