from statistics import fmean

import pytest
from support import ROOT, VENUES, acts_of, calls_of, converse, rows_of, turns_of

import callersim
from callersim import Act


def picks(calls):
    return [turn for turn in turns_of(calls) if any(a.intent == "choose" for a in turn.user.acts)]


def accuracy(turns):
    return fmean(turn.user.acts == turn.heard[0].acts for turn in turns)


def by_reference(turns):
    return [turn for turn in turns if "by_reference" in turn.user.manner]


def test_a_caller_picks_an_item_that_it_has_heard():
    for turn in picks(calls_of("quiz")):
        items = [act.value for act in turn.system.acts if act.intent == "list"]
        if items:
            assert turn.user.acts[0].value in items
            assert turn.user.acts[0].value not in {act.value for act in turn.system.unheard}
            assert turn.user.acts[0].value in (turn.system.played or turn.system.text)


def test_reference_is_commoner_for_long_items_and_differs_by_person():
    news, quiz = (picks(calls_of(name, wer=0)) for name in ("news", "quiz"))
    assert len(by_reference(news)) / len(news) > len(by_reference(quiz)) / len(quiz) + 0.15
    calls = calls_of("quiz", wer=0, calls_per_caller=50)
    people = [picks(calls[first : first + 50]) for first in range(0, 1000, 50)]
    shares = [len(by_reference(turns)) / len(turns) for turns in people]
    assert max(shares) - min(shares) > 0.5


def test_timing_finds_a_reference_and_words_find_content():
    timing, words = (picks(calls_of("quiz", wer=0, alpha=alpha)) for alpha in (0, 1))
    assert accuracy(by_reference(timing)) > 0.95
    assert accuracy(by_reference(words)) == 0
    assert accuracy([turn for turn in words if not turn.user.manner]) > 0.99
    assert accuracy([turn for turn in timing if not turn.user.manner]) < 0.95


def test_a_learned_alpha_beats_timing_on_calls_that_it_was_not_learned_from():
    settings = {"scenario": "quiz", "wer": 0.4, "calls": 4000}
    learned = tuple(callersim.learn_alpha(seed=1, **settings))
    ours, bundled, timing = (
        accuracy(picks(calls_of(alpha=alpha, **settings))) for alpha in (learned, "learned", 0)
    )
    assert min(ours, bundled) > timing + 0.02


def test_alpha_cannot_be_learned_without_lists():
    with pytest.raises(callersim.InputError, match="read_out"):
        callersim.learn_alpha(calls=100)


def test_only_the_item_that_was_meant_counts_as_success():
    calls = calls_of("quiz", profile="accommodating", alpha=0, wer=0)
    for call in calls:
        assert call.success == (acts_of([call], "offer", "system")[-1].value == call.goal[0].choice)
    assert not all(call.success for call in calls)


def test_with_barge_in_forbidden_callers_hear_the_list_out_and_name_the_item():
    allowed, forbidden = (calls_of("news", wer=0, barge_in=setting) for setting in (True, False))
    assert accuracy(picks(forbidden)) == 1
    assert not by_reference(picks(forbidden))
    assert fmean(c.seconds for c in forbidden) > fmean(c.seconds for c in allowed) + 15


def test_appeal_weighs_the_choice():
    right = {row["answer"] for row in rows_of(ROOT / "scenarios/quiz.csv") if row["appeal"] == "10"}
    share = fmean(call.goal[0].choice in right for call in calls_of("quiz", wer=0))
    assert share == pytest.approx(10 / 17, abs=0.05)


def test_any_system_can_read_a_list_in_any_scenario():
    names = [row["name"] for row in VENUES[:4]]

    def system(call):
        return (
            [Act("list", "name", name) for name in names] if len(call.turns) < 2 else [Act("bye")]
        )

    turns = picks(converse(system, profile="expert"))
    assert {turn.user.acts[0].value for turn in turns} == set(names)
    assert accuracy(turns) > 0.9


@pytest.mark.parametrize(
    ("read_out", "expected"),
    [
        ("{said_as: shrot}", "at tasks.t.read_out.said_as: .*did you mean 'short'"),
        ("{appeal: short}", r"d\.csv, line 2, the appeal: 'ay' .*number"),
        ("{items: 13}", "from 2 to 12"),
    ],
)
def test_a_wrong_read_out_is_refused_by_name(write, read_out, expected):
    write("d.csv", "name,area,short\nA,north,ay\n")
    task = f"{{database: d.csv, slots: {{area: }}, read_out: {read_out}}}"
    with pytest.raises(callersim.InputError, match=expected):
        callersim.simulate(scenario=write("s.yaml", f"tasks: {{t: {task}}}"))


@pytest.mark.parametrize("scenario", ["news", "quiz"])
def test_on_a_clean_line_nothing_else_is_taken_for_a_choice_and_names_are_followed(scenario):
    turns = turns_of(calls_of(scenario, wer=0))
    heard = [turn for turn in turns if any(a.intent == "choose" for a in turn.heard[0].acts)]
    assert {turn.user.acts[0].intent for turn in heard if turn.user.acts} == {"choose"}
    assert accuracy([turn for turn in heard if not turn.user.manner]) > 0.99
