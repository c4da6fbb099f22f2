import pytest
from support import PIZZA, VENUES, converse, final_wishes, matching

from callersim import Act

ASKABLE = ["addr", "phone", "postcode", "food", "area", "pricerange"]


def first_wishes(call):
    return {c.slot: c.value for c in call.goal[0].constraints if c.value != "dontcare"}


def describe(row):
    return [Act("offer", "name", row["name"]), *(Act("inform", s, row[s]) for s in ASKABLE)]


def verdicts(acts_for, **settings):
    """Of a system that knows the goal, rules out a hopeless first wish, and speaks once."""

    def system(call):
        if len(call.turns) == 1:
            return [Act("canthelp", slot, value) for slot, value in first_wishes(call).items()]
        return [*acts_for(final_wishes(call.goal[0])), Act("bye")]

    return {call.success for call in converse(system, calls=40, **settings)}


def test_a_right_offer_with_right_answers_succeeds():
    assert verdicts(lambda wishes: describe(matching(VENUES, wishes)[0])) == {True}


@pytest.mark.parametrize(
    "system",
    [
        lambda wishes: [],
        lambda wishes: describe(next(row for row in VENUES if not matching([row], wishes))),
        lambda wishes: describe(matching(VENUES, wishes)[0])[:1],
        lambda wishes: describe(matching(VENUES, wishes)[0] | dict.fromkeys(ASKABLE, "wrong")),
        lambda wishes: describe(matching(VENUES, wishes)[0] | {"name": "Nowhere"}),
        lambda wishes: [act for row in matching(VENUES, wishes) + VENUES for act in describe(row)],
        lambda wishes: [act for row in VENUES + matching(VENUES, wishes) for act in describe(row)],
    ],
    ids=[
        "silent",
        "wrong venue",
        "no answers",
        "wrong answers",
        "invented",
        "all",
        "all, right last",
    ],
)
def test_a_wrong_a_silent_and_a_say_everything_system_fail(system):
    assert verdicts(system) == {False}


def booking(wishes):
    return [Act("book", slot, value) for slot, value in wishes.items()]


PRICE = Act("inform", "price", "whatever it costs")
EVERY_SIZE = [Act("book", "size", size) for size in ("small", "medium", "large")]


@pytest.mark.parametrize(
    ("system", "verdict"),
    [
        (lambda wishes: [*booking(wishes), PRICE], True),
        (lambda wishes: [*booking({s: v.upper() for s, v in wishes.items()}), PRICE], True),
        (lambda wishes: booking(wishes), False),
        (lambda wishes: [*booking(wishes | {"size": "giant"}), PRICE], False),
        (lambda wishes: [*booking(wishes | {"size": "dontcare"}), PRICE], False),
        (lambda wishes: [*booking(wishes)[:1], PRICE], False),
        (lambda wishes: [*EVERY_SIZE, *booking(wishes), PRICE], False),
    ],
    ids=["right", "capitals", "no answer", "wrong", "any", "half", "every size"],
)
def test_a_form_needs_its_values_and_any_answer(system, verdict):
    assert verdicts(system, scenario=PIZZA) == {verdict}


def test_only_the_last_commitment_counts():
    def system(call):
        wishes = final_wishes(call.goal[0])
        if len(call.turns) == 1:
            return booking(wishes)
        return [*booking(wishes | {"size": "giant"}), PRICE, Act("bye")]

    assert not any(call.success for call in converse(system, scenario=PIZZA, calls=20))


def test_rows_that_share_a_name_are_told_apart_by_what_is_said_of_them(write):
    write("d.csv", "name,area,phone\nChain,north,1\nChain,south,2\n")
    path = write("s.yaml", "tasks: {t: {database: d.csv, slots: {area: }, requests: [phone]}}")

    def system(call):
        area, offer = final_wishes(call.goal[0])["area"], Act("offer", "name", "Chain")
        if len(call.turns) == 1:
            return [offer, Act("inform", "area", area)]
        return [offer, Act("inform", "phone", "1" if area == "north" else "2"), Act("bye")]

    assert all(call.success for call in converse(system, scenario=path, calls=20))
