import pytest
from support import DATA, TAXI, TRIP, VENUES, acts_of, calls_of, final_wishes, matching, rows_of


def test_every_goal_can_be_met_and_a_first_wish_cannot():
    goals = [call.goal[0] for call in calls_of(wer=0)]
    assert all(matching(VENUES, final_wishes(goal)) for goal in goals)
    hopeless = [goal for goal in goals if any(c.fallback for c in goal.constraints)]
    assert len(hopeless) / len(goals) == pytest.approx(0.42, abs=0.04)
    for goal in hopeless:
        first = {c.slot: c.value for c in goal.constraints if c.value != "dontcare"}
        assert not matching(VENUES, first)


def test_the_fallback_is_named_only_after_a_no_match():
    checked = 0
    for call in calls_of(wer=0):
        for wish in (c for c in call.goal[0].constraints if c.fallback):
            told = next(
                i
                for i, t in enumerate(call.turns)
                if wish.fallback in [a.value for a in t.user.acts]
            )
            assert any(
                a.intent == "canthelp" for t in call.turns[: told + 1] for a in t.system.acts
            )
            checked += 1
    assert checked > 100


def test_a_wish_for_a_second_offer_shows_in_the_call():
    def asking(wanted):
        calls = [c for c in calls_of(wer=0) if c.goal[0].wants_alternative == wanted]
        return sum(
            any([a.intent for a in t.user.acts] == ["reqalts"] for t in c.turns) for c in calls
        ) / len(calls)

    assert asking(True) > 0.7
    assert asking(False) < 0.2


def test_an_operator_is_met_by_a_row_that_is_not_equal():
    leaves = {row["train"]: row["leaves"] for row in rows_of(DATA / "trains.csv")}
    pairs = [
        (
            wish,
            leaves[
                [a for a in acts_of([call], "offer", "system") if a.task == goal.task][-1].value
            ],
        )
        for call in calls_of(TRIP, wer=0)
        for goal in call.goal
        if (wish := final_wishes(goal).get("leaves"))
    ]
    assert len(pairs) > 100
    assert all(wish <= offered for wish, offered in pairs)
    assert any(wish < offered for wish, offered in pairs)


def test_tasks_come_one_after_another_and_a_finished_one_is_never_restarted():
    calls = [call for call in calls_of(TRIP, wer=0.2) if len(call.goal) == 2]
    assert len(calls) / 1000 == pytest.approx(2 / 3, abs=0.05)
    for call in calls:
        tasks = [act.task for turn in call.turns for act in turn.user.acts if act.task]
        assert tasks == sorted(tasks, key=["find_hotel", "book_train"].index)


def test_two_slots_with_the_same_values_get_different_ones():
    wishes = [final_wishes(call.goal[0]) for call in calls_of(TAXI, wer=0)]
    assert all(wish["pickup"] != wish["destination"] for wish in wishes)
    assert sum("passengers" not in wish for wish in wishes) / 1000 == pytest.approx(0.3, abs=0.05)


@pytest.mark.parametrize(("distinct", "share"), [("true", 0), ("false", 0.5)])
def test_distinct_decides_whether_two_details_may_agree(write, distinct, share):
    slots = f"{{source: [x, z], target: {{values: [x, z], distinct: {distinct}}}}}"
    calls = calls_of(write("s.yaml", f"tasks: {{move: {{slots: {slots}}}}}"))
    same = [len(set(final_wishes(call.goal[0]).values())) == 1 for call in calls]
    assert sum(same) / 1000 == pytest.approx(share, abs=share / 10)
