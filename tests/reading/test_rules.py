import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, PIZZA, SCENARIOS, TRIP

from callersim import Context, InputError, RuleReader

BOOKING = """\
tasks:
  book_cab:
    slots:
      pickup: [airport, harbour, old town]
      destination: [airport, harbour, old town]
      date: {kind: date, range: [2027-03-01, 2027-03-31]}
      time: {kind: time, range: ["17:00", "21:30"], step: 30}
      passengers: {kind: number, range: [1, 6]}
      pin: {length: 4}
    requests: [fare, reference]
"""


def read(reader, text, **context):
    reading = reader(text, Context(**context))
    assert not reading.unread
    return " ".join(map(str, reading.acts))


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("What size would you like: small, medium or large?", "request(size)"),
        ("We have ham, mushroom and pepperoni.", "request(topping)"),
        ("Pick one\n(Small / Medium / Large)", "request(size)"),
        ("Our options are: 1. Ham 2. Mushroom 3. Pepperoni", "request(topping)"),
        ("Choose:\n* **Small** - for one\n* **Large** - to share", "request(size)"),
        ("Which topping, for example ham?", "request(topping)"),
        ("After the tone, say your topping.", "request(topping)"),
        ("Thank you for calling. What size?", "request(size)"),
        (
            "Great choice, a **small** it is! Which topping?",
            "impl-conf(size=small) request(topping)",
        ),
        ("Large is confirmed. Which topping?", "impl-conf(size=large) request(topping)"),
        ("Okay, large, not small.", "impl-conf(size=large)"),
        ("Changed from small to large.", "impl-conf(size=large)"),
        ("A large with mushrooms, right?", "expl-conf(size=large) expl-conf(topping=mushroom)"),
        ("I heard large. If that's right, say yes. Otherwise, say no.", "expl-conf(size=large)"),
        ("Did you say ham or pepperoni?", "select(topping=ham) select(topping=pepperoni)"),
        ("Shall I place the order?", "confirm-domain()"),
        ("Not understood. Order something, or say goodbye.", "repeat()"),
        ("Your order has been placed. That's $12.", "inform(price=$12) book()"),
        ("Your order has not been placed yet. What size?", "request(size)"),
        ("I am pleased to confirm your large pizza.", "book(size=large)"),
        ("$4 each, so $8 in all.", "inform(price=$8)"),
        ("That will be twelve pounds fifty.", "inform(price=twelve pounds fifty)"),
        ("Sorry, I didn't get that. Can you rephrase?", "repeat()"),
        ("To end this call, say goodbye.", "help()"),
        ("Thanks, goodbye!", "bye()"),
        ("One moment, please hold.", ""),
    ],
)
def test_the_smallest_scenario_is_enough(text, acts):
    assert read(RuleReader(PIZZA), text) == acts


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        (
            "From the harbour to Old Town.",
            "impl-conf(pickup=harbour) impl-conf(destination=old town)",
        ),
        ("Where are you going?", "request(destination)"),
        ("Where should we pick you up?", "request(pickup)"),
        ("How many of you are there?", "request(passengers)"),
        ("Okay, three passengers at 7.30pm.", "impl-conf(passengers=3) impl-conf(time=19:30)"),
        ("Got it, 5 March.", "impl-conf(date=2027-03-05)"),
        ("Got it, Friday, March 5th.", "impl-conf(date=2027-03-05)"),
        ("Got it, the 5th of March 2027.", "impl-conf(date=2027-03-05)"),
        ("Your pin is 4 8 2 1, correct?", "expl-conf(pin=4 8 2 1)"),
        ("The fare is 2 pounds 50.", "inform(fare=2 pounds 50)"),
        ("Booked! Your reference is KX4821.", "inform(reference=KX4821) book()"),
        ("You can change it at any time. What date?", "request(date)"),
    ],
)
def test_values_of_each_kind_find_their_slots(text, acts, write):
    assert read(RuleReader(write("cab.yaml", BOOKING)), text) == acts


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("Try Baan Mali, a Thai place.", "offer(name=Baan Mali) inform(food=thai)"),
        ("0 results for thai + north.", "canthelp(food=thai) canthelp(area=north)"),
        ("I regret that we list no thai house.", "canthelp(food=thai)"),
        ("I'm afraid we're out of thai. Would another area do?", "canthelp(food=thai)"),
        ("1. Baan Mali\n2. Juniper Yard", "list(name=Baan Mali) list(name=Juniper Yard)"),
        ("Baan Mali is good. Want the address?", "reqmore() offer(name=Baan Mali)"),
    ],
)
def test_offers_and_refusals_are_told_apart(text, acts):
    assert read(RuleReader("restaurant"), text) == acts


def test_a_number_is_a_value_only_where_something_says_so():
    reader, told = RuleReader(DATA / "table.yaml"), (("people", "3"),)
    assert read(reader, "We have three lovely rooms. Which day?", told=told) == "request(day)"
    assert read(reader, "Okay, 3. Which day?", told=told) == "impl-conf(people=3) request(day)"


def test_it_says_what_it_is_unsure_of_and_what_it_cannot_read():
    reader = RuleReader(PIZZA)
    assert reader("Paper or plastic?") == ((), (), ("Paper or plastic?",))
    assert reader("Great, the goblins have been told.").unread
    unsure = reader("Large pizzas fly off the shelves.")
    assert unsure.guesses == unsure.acts != ()


def test_acts_name_their_task_where_there_are_several():
    tasks = [service.name for service in RuleReader(TRIP).domain.services]
    for task in tasks:
        acts = RuleReader(TRIP)("That is booked.", Context(task=task)).acts
        assert [(act.intent, act.task) for act in acts] == [("book", task)]


def test_examples_teach_it_sentences_like_them(write):
    examples = """\
    examples:
      "How hungry are we?": request(size)
      "Behold, {size} and {topping}.": book
      "Did you know that we cater?": ignore
"""
    reader = RuleReader(write("pizza.yaml", PIZZA.read_text() + examples))
    assert read(reader, "So, how hungry are we?") == "request(size)"
    assert read(reader, "Behold, large and ham!") == "book(size=large) book(topping=ham)"
    assert read(reader, "Did you know that we cater?") == ""
    with pytest.raises(InputError, match=r"line 8.*size"):
        RuleReader(write("bad.yaml", PIZZA.read_text() + examples.replace("(size)", "(sise)")))


PIECES = ["large", "ham", "thai", "Baan Mali", "no", "not", "or", "?", ".", "\n", "1.", "2.", "$5"]
PIECES += ["booked", "29 February", "31/31", "7:30", "what", "(", ")", "from", "to", "any", "sorry"]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=str)
def test_any_text_gives_sound_acts(scenario):
    reader = RuleReader(scenario)

    @given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=25).map(" ".join))
    def check(text):
        reading = reader(text)
        assert all(act.is_sound for act in reading.acts)
        assert set(reading.guesses) <= set(reading.acts)

    check()
