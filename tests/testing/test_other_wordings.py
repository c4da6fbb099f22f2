"""Bots that the reader half understands, and bots that are plain but not wrong."""

import pytest
from support import PIZZA

import callersim

MENU = {"size": ["small", "medium", "large"], "topping": ["ham", "mushroom", "pepperoni"]}
ODD = {
    "size": "Famished, peckish, or in between?",
    "topping": "And the crowning glory?",
    "done": "Behold: {size}, {topping}, destiny.",
    "price": "A tenner to you.",
}
PLAIN = {
    "size": "What size?",
    "topping": "What topping?",
    "done": "I have ordered a {size} {topping} pizza.",
    "price": "It costs $9.",
}


def shop(words, *, deaf_to=None, swaps=None, one_at_a_time=False, check=None):
    def factory():
        order, state = {}, {}

        def answer(text):
            said = (
                text.replace("not ", "not_")
                .replace("say ", "say_")
                .replace("t want ", "t_")
                .split()
            )
            if state.get("checking"):
                if refuses := {"no", "nope"} & set(said):
                    order.clear()
                elif not {"yes", "yeah", "right", "correct"} & set(said):
                    return "Yes or no, please. " + check.format(**order)
                state.update(checking=False, agreed=not refuses)
            for slot, values in MENU.items():
                if not one_at_a_time or state.get("asked") in (slot, None):
                    for value in (word for word in said if word in values and word != deaf_to):
                        order[slot] = (swaps or {}).get(value, value)
            state["asked"] = next((slot for slot in MENU if slot not in order), None)
            if state["asked"]:
                return words[state["asked"]]
            if check and not state.get("agreed"):
                state["checking"] = True
                return check.format(**order)
            return words["price"] if "price" in said else words["done"].format(**order)

        return answer

    return factory


def blamed(bot, **settings):
    verdict = callersim.stress(bot, scenario=PIZZA, **{"calls": 300} | settings)
    return {finding.id for finding in verdict.findings if finding.blame == "bot"}


def test_callers_get_past_questions_and_bookings_that_were_not_read():
    verdict = callersim.stress(shop(ODD), scenario=PIZZA, calls=300, wer=0)
    assert verdict.passed and verdict.summary.success_rate > 0.95
    assert {ODD["size"], ODD["topping"]} <= {finding.message for finding in verdict.findings}


@pytest.mark.parametrize(
    ("bug", "found"),
    [({"deaf_to": "ham"}, "loop:topping"), ({"swaps": {"small": "large"}}, "wrong_value:size")],
)
def test_a_guess_is_blamed_on_the_bot_once_other_calls_bear_it_out(bug, found, write):
    assert found in blamed(shop(ODD, **bug))
    goals = write("goals.yaml", "goals: {one: {slots: {size: small, topping: ham}}}")
    assert not blamed(shop(ODD, **bug), goals=goals, profile="agenda", wer=0)


@pytest.mark.parametrize("wer", [0, 0.3])
@pytest.mark.parametrize(
    "bot",
    [
        shop(ODD),
        shop(PLAIN, one_at_a_time=True),
        shop(PLAIN, check="{size} {topping}, is that right?"),
        shop(PLAIN | {"topping": "Great! Large pizzas are half price today. What topping?"}),
        shop(PLAIN | {"topping": "What goes with that size?"}),
    ],
    ids=["odd", "one_at_a_time", "yes_or_no_only", "advert", "misleading"],
)
def test_a_correct_bot_is_not_blamed(bot, wer):
    assert not blamed(bot, wer=wer, calls=600)


def test_a_parting_word_in_the_booking_hides_no_later_fault():
    words = PLAIN | {"done": PLAIN["done"] + " Enjoy!", "price": "Anything else?"}
    assert blamed(shop(words)) == {"request_unanswered:price"}


def test_failures_that_nothing_explains_give_no_verdict():
    def reader(text, context):
        """Takes every booking for one of a small pizza, and says that it is unsure."""
        booked = (callersim.Act("book", "size", "small"),)
        return callersim.Reading(booked, booked) if "ordered" in text else rules(text, context)

    rules = callersim.RuleReader(PIZZA)
    words = PLAIN | {"done": "I have ordered it."}
    verdict = callersim.stress(shop(words), scenario=PIZZA, wer=0, reader=reader)
    assert verdict.status == 3 and "reached their goal" in verdict.reasons[0]
    assert [(f.kind, f.blame) for f in verdict.findings] == [("unexplained", "simulator")]


def test_help_after_silence_is_not_taken_for_forgetting():
    def factory():
        answer = shop(PLAIN)()
        heard = []

        def with_help(text):
            heard.append(text)
            reply = answer(text)
            return "Just tell me a size and a topping." if len(heard) > 1 and not text else reply

        return with_help

    assert not blamed(factory, wer=0, calls=600)


def test_an_answer_that_holds_the_truth_is_not_blamed_for_a_misreading(write):
    write("inns.csv", "name,area,rating\nAnchor,east,7.5\nBell,west,8.5\n")
    scenario = write(
        "s.yaml", "tasks: {stay: {database: inns.csv, slots: {area: }, requests: [rating]}}"
    )

    def inns(ratings):
        def factory():
            offered = []

            def answer(text):
                offered[:] = [
                    n for n, a in (("Anchor", "east"), ("Bell", "west")) if a in text
                ] or offered
                if offered and "rating" in text:
                    return f"Its rating is {ratings[offered[0]]}, and the rating scale ends at 10."
                return f"Try the {offered[0]}." if offered else "Which area?"

            return answer

        verdict = callersim.stress(factory, scenario=scenario, calls=200, wer=0)
        return {finding.kind for finding in verdict.findings if finding.blame == "bot"}

    assert "wrong_answer" not in inns({"Anchor": 7.5, "Bell": 8.5})
    assert "wrong_answer" in inns({"Anchor": 6.5, "Bell": 8.5})


def test_a_bot_that_takes_the_first_words_for_a_hello_is_not_held_to_them():
    def factory():
        replies = iter([lambda text: "Welcome! What size?"])
        answer = shop(PLAIN)()
        return lambda text: next(replies, answer)(text)

    assert not blamed(factory, wer=0, calls=600)
