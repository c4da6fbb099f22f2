import pytest
from support import turns_of

import callersim


@pytest.mark.parametrize(
    ("slot", "forms"),
    [
        ("[342]", {"three hundred and forty two", "three hundred forty two"}),
        ("['£7,500']", {"seven thousand five hundred pounds"}),
        ("[$10.50, free]", {"ten dollars fifty"}),
        ("[1-10, C#, A-, a]", {"one to ten", "c sharp", "a minus", "a"}),
        ("[1956-02-24, 2005-02-24]", {"february twenty fourth nineteen fifty six"}),
        ("[12.5]", {"twelve point five"}),
        ("[-3]", {"minus three"}),
        ("[2001]", {"two thousand and one"}),
        ("[09:05]", {"nine oh five am", "nine oh five in the morning", "nine oh five"}),
        (
            "[7:45 pm]",
            {"seven forty five pm", "seven forty five in the evening", "quarter to eight"},
        ),
        ("[12:00]", {"noon", "midday"}),
        ("[2027-03-22]", {"the twenty second of march", "march twenty second"}),
        ("[1 May]", {"the first of may"}),
        ("[0077]", {"zero zero seven seven", "oh oh seven seven", "double oh double seven"}),
        ("[Bed & Breakfast No. 5]", {"bed and breakfast no five"}),
        ("[Zoë O'Neil]", {"zoë o'neil"}),
    ],
)
def test_values_are_spoken_as_people_speak_them(write, slot, forms):
    only_the_value = "phrasings: {open: ['{value}'], answer: ['{value}']}"
    path = write("s.yaml", f"tasks: {{t: {{slots: {{x: {{values: {slot}, {only_the_value}}}}}}}}}")
    calls = callersim.simulate(scenario=path, calls=200, wer=0)
    assert forms <= {turn.user.text for turn in turns_of(calls)}


def said_in(write, slots):
    path = write("s.yaml", f"tasks: {{book_table: {{slots: {slots}}}}}")
    turns = turns_of(callersim.simulate(scenario=path, calls=300, wer=0))
    return " | ".join(f"{turn.system.text} | {turn.user.text}" for turn in turns)


def test_a_form_that_two_values_share_is_not_used(write):
    said = said_in(write, "{time: [07:30, 19:30]}")
    assert "seven thirty pm" in said
    assert "half past seven" not in said


def test_one_of_a_thing_is_singular(write):
    said = said_in(write, "{people: [1, 2], nights: [1]}")
    assert all(words in said for words in ("one person", "two people", "1 night"))
    assert not any(words in said for words in ("one people", "one nights", "1 people"))


def test_yes_and_no_values_are_said_with_the_slot(write):
    said = said_in(write, "{parking: [yes, no]}")
    assert "with parking" in said
    assert "without parking" in said
    assert "yes yes" not in said


def test_a_value_does_not_echo_the_word_after_it(write):
    said = said_in(write, "{crust: [thin crust]}")
    assert "with thin crust" in said
    assert "thin crust crust" not in said


def test_names_and_values_are_left_as_they_are(write):
    said = said_in(write, "{row: {values: [a, e], called: the row}, price: [10, 20]}")
    assert "with a as the row" in said
    assert "What price do" in said
    assert not any(words in said for words in ("with an ", "the the", "How many price"))
