import _thread
import itertools
import time

import pytest
import zoo
from hypothesis import given, settings
from hypothesis import strategies as st
from support import PIZZA, TRIP, dialogues, turns_of

import callersim

GOALS = """\
goals:
  big: {slots: {size: Large, topping: ham}, requests: [price]}
  small: {slots: {size: small, topping: mushroom}}
"""
UNCHECKED = zoo.bot("pizza", "buttons")[1]


def stress(bot, **settings):
    return callersim.stress(bot, **{"scenario": PIZZA, "calls": 100} | settings)


def saying(text):
    return lambda: lambda heard: text


def tight_lipped():
    """Takes the order rightly, and never says what it has."""
    answer = UNCHECKED()
    return lambda text: "Order placed." if "I've ordered" in str(reply := answer(text)) else reply


@settings(max_examples=5)
@given(seed=st.integers(0, 2**31), lines=st.integers(1, 40), repeats=st.sampled_from([1, 10]))
def test_a_seed_gives_the_same_calls_at_any_concurrency(seed, lines, repeats):
    options = {"seed": seed, "calls": 230, "calls_per_caller": repeats}
    assert dialogues(stress(zoo.good_pizza, concurrency=lines, **options)) == dialogues(
        stress(zoo.good_pizza, **options)
    )


def test_the_callers_are_those_of_simulate():
    def wishes(calls):
        return [(c.caller, c.profile, [w.value for w in c.goal[0].constraints]) for c in calls]

    simulated = callersim.simulate(scenario=PIZZA, calls=100, seed=3, profile="tester")
    assert wishes(stress(zoo.good_pizza, seed=3).calls) == wishes(simulated)


@settings(max_examples=15)
@given(
    st.lists(st.text(max_size=20) | st.sampled_from(["ham", "large", "?", "booked"])).map(" ".join)
)
def test_a_bot_with_one_reply_never_passes(text):
    assert not stress(saying(text), calls=40).passed


@pytest.mark.parametrize(
    "text",
    [
        "Your order is placed. The price is $5.",
        "I have ordered a small, medium, large ham, mushroom, pepperoni pizza. The price is $5.",
        "I have ordered a large ham pizza. The price is $5.",
    ],
)
def test_a_bot_that_always_claims_success_fails(text):
    assert stress(saying(text)).status == 1


def test_what_cannot_be_read_is_listed_and_gives_no_verdict():
    verdict = stress(saying("Welche Größe darf es sein?"), min_success=0.9)
    assert verdict.status == 3 and "could not be read" in verdict.reasons[0]
    assert [(f.blame, f.message) for f in verdict.findings] == [
        ("simulator", "Welche Größe darf es sein?")
    ]


def test_a_misheard_commitment_is_the_channels_and_can_be_gated_on():
    verdict = stress(UNCHECKED, calls=400)
    assert verdict.passed
    assert {f.blame for f in verdict.findings if f.kind == "unconfirmed_value"} == {"channel"}
    assert stress(UNCHECKED, calls=400, fail_on=["unconfirmed_value"]).status == 1


def test_earlier_noise_is_no_excuse():
    noisy = [
        call
        for call in stress(zoo.bad_pizza, calls=300).calls
        for found in call.findings
        if found.blame == "bot" and call.turns[0].user.text != call.turns[0].heard[0].text
    ]
    assert len(noisy) > 10


def test_the_success_rate_can_be_gated_on():
    rate = stress(UNCHECKED, wer=0.5).summary.success_rate
    assert stress(UNCHECKED, wer=0.5, min_success=rate).passed
    assert stress(UNCHECKED, wer=0.5, min_success=rate + 0.01).status == 1


def test_accepted_findings_are_listed_and_others_still_fail(write):
    some = write("some.yaml", "accepted: [wrong_value:size]")
    verdict = stress(zoo.bad_pizza, wer=0, accept=some)
    assert [f.id for f in verdict.findings if f.accepted] == ["wrong_value:size"]
    assert stress(zoo.bad_pizza, accept=["wrong_value:topping"]).status == 1
    assert stress(zoo.bad_pizza, accept={f.kind for f in verdict.findings}, wer=0).passed


def test_success_is_null_if_the_bot_never_says_what_it_has_until_a_check_says():
    verdict = stress(tight_lipped, wer=0)
    assert verdict.passed and True not in {call.success for call in verdict.calls}
    assert stress(tight_lipped, wer=0, min_success=0.5).status == 3
    checked = stress(tight_lipped, wer=0, min_success=0.5, check=lambda call, session: True)
    assert checked.passed and checked.summary.success_rate > 0.9


def test_a_check_finds_an_order_that_was_never_stored():
    orders = {}

    def shop(session):
        answer = zoo.good_pizza()

        def keep(text):
            if "on its way" in (reply := answer(text)) and "ham" not in reply:
                orders[session] = reply
            return reply

        return keep

    verdict = stress(shop, wer=0, check=lambda call, session: session in orders)
    [finding] = verdict.findings
    assert (finding.id, finding.blame) == ("backend_mismatch", "bot")
    assert finding.count == 100 - len(orders) == round(100 - 100 * verdict.summary.success_rate)


def test_fixed_goals_are_taken_in_turn(write):
    calls = stress(zoo.good_pizza, goals=write("goals.yaml", GOALS), calls=6, wer=0).calls
    goals = [([c.value for c in call.goal[0].constraints], call.goal[0].requests) for call in calls]
    assert goals == [(["large", "ham"], ("price",)), (["small", "mushroom"], ())] * 3
    assert all(call.success for call in calls)


@pytest.mark.parametrize(
    ("goals", "message"),
    [
        (GOALS.replace("ham", "jam"), "line 2.*ham"),
        (GOALS.replace("size: small, ", ""), "line 3.*needs a value for 'size'"),
        (GOALS.replace("price", "prize"), "line 2.*price"),
        ("goals: {}", "at least one"),
    ],
)
def test_a_bad_goal_is_named_with_its_line(goals, message, write):
    with pytest.raises(callersim.InputError, match=message):
        stress(zoo.good_pizza, goals=write("goals.yaml", goals))


def test_a_goal_names_its_task_where_there_are_several(write):
    with pytest.raises(callersim.InputError, match="task"):
        stress(zoo.good_pizza, scenario=TRIP, goals=write("goals.yaml", GOALS))


@pytest.mark.parametrize(
    "setting",
    [
        {"calls": 0},
        {"concurrency": 0},
        {"timeout": -1},
        {"rate": 0},
        {"wer": [0.1, 7]},
        {"min_success": 90},
        {"fail_on": ["lop"]},
        {"accept": ["lop:size"]},
        {"search": True, "min_success": 0.5},
        {"check": lambda call: True},
    ],
    ids=str,
)
def test_a_bad_setting_is_refused_before_any_call(setting):
    made = []
    with pytest.raises(callersim.InputError):
        stress(lambda: made.append(1) or zoo.good_pizza(), **setting)
    assert not made


def test_a_sweep_shares_the_calls_equally():
    calls = stress(zoo.good_pizza, profile=["novice", "expert"], wer=[0, 0.4], calls=40).calls
    cells = [key for key, _ in itertools.groupby((call.profile, call.wer) for call in calls)]
    assert cells == list(itertools.product(["novice", "expert"], [0, 0.4]))
    assert [call.id for call in calls] == list(map(str, range(40)))


def test_a_search_reaches_more_of_the_bot_and_finds_a_rare_bug_more_often():
    bot = zoo.bot("pizza", "chatty", "correction_ignored")[1]
    plain, searched = (stress(bot, calls=400, search=search) for search in (False, True))
    assert len(searched.automaton.edges) > len(plain.automaton.edges)
    counts = [sum(f.count for f in v.findings if f.fails) for v in (plain, searched)]
    assert counts[1] > counts[0]


def test_the_automaton_has_the_bots_states_and_practised_callers_cut_in_on_them():
    verdict = stress(zoo.good_pizza, wer=0, calls=600, profile="expert")
    assert {"request(size)", "request(topping)", "expl-conf"} <= set(verdict.automaton.states)
    assert 0.95 < verdict.automaton.coverage <= 1

    def onset(calls):
        cut = (turn for turn in turns_of(calls) if turn.user.barge_in)
        turns = [turn for turn in cut if turn.system.acts[-1].intent == "request"]
        return sum(turn.user.onset / turn.system.seconds for turn in turns) / len(turns)

    assert onset(verdict.calls[200:]) < onset(verdict.calls[:200]) - 0.04


def test_an_interrupt_keeps_the_finished_calls():
    numbers = itertools.count()

    def factory():
        if next(numbers) == 20:
            _thread.interrupt_main()
            time.sleep(0.1)
        return zoo.good_pizza()

    verdict = stress(factory, concurrency=1)
    assert verdict.interrupted and verdict.status == 3
    assert dialogues(verdict) == dialogues(stress(zoo.good_pizza))[:20]
