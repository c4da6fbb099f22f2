"""A call centre's export, and the acts that are read from its text."""

import csv
import io
import json

import pytest
from support import PIZZA, calls_of, run

import callersim

EXPORT = """\
Call ID,Timestamp,Speaker,Transcript,ANI,CSAT
a1,2027-03-05 23:59:50,Agent,Hello. What size would you like?,+44 1632 960001,
a1,2027-03-05 23:59:55,Customer,A large one,+44 1632 960001,
a1,2027-03-05 23:59:57,Customer,with ham please,+44 1632 960001,
a1,2027-03-06 00:00:04,Agent,Did you say small?,+44 1632 960001,
a1,2027-03-06 00:00:08,Customer,"No, not small. How much is it?",+44 1632 960001,4
b2,2027-03-06 09:00:00,Customer,Purple monkeys,+441632960001,
b2,2027-03-06 09:00:03,Agent,Goodbye.,+441632960001,
"""
HEADER, *ROWS = EXPORT.splitlines(keepends=True)


def read(write, content, **options):
    return list(callersim.read_calls(write("export.csv", content), **options))


def export_of(calls, extra=""):
    rows = [
        (call.id, call.caller, speaker, text + extra.format(call.id) * (speaker == "caller"))
        for call in calls
        for turn in call.turns
        for speaker, text in [("agent", turn.system.text), ("caller", turn.user.text)]
    ]
    text = io.StringIO()
    csv.writer(text).writerows([("conversation_id", "customer_id", "role", "text"), *rows])
    return text.getvalue()


def test_rows_become_turns(write):
    first, second = read(write, EXPORT)
    assert [(turn.system.text, turn.user.text) for turn in (*first.turns[:1], *second.turns)] == [
        ("Hello. What size would you like?", "A large one with ham please"),
        ("", "Purple monkeys"),
        ("Goodbye.", ""),
    ]
    assert (first.seconds, first.rating, first.turns[0].user.acts) == (18, 4, ())
    assert (second.caller, second.call_number) == (first.caller, 2)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffCalls in March\r\n\r\n" + EXPORT.replace("\n", "\r\n"),
        EXPORT.replace(",", ";").replace("No;", "No,"),
        EXPORT.replace("2027-03-05", "05/03/2027").replace("2027-03-06", "06/03/2027"),
        EXPORT.replace("Call ID", " CALL_ID").replace("Agent", "IVR").replace("Customer", "caller"),
        "".join([HEADER, *ROWS[4::-1], *ROWS[:4:-1]]),
        "".join([HEADER, ROWS[0], ROWS[5], ",,,,,\n", *ROWS[1:5], ROWS[6]]),
    ],
)
def test_an_export_as_people_save_it_gives_the_same_calls(write, saved):
    assert read(write, saved) == read(write, EXPORT)


def test_a_row_may_hold_a_whole_exchange_with_its_acts_and_what_was_heard(write):
    table = (
        "session,prompt,utterance,asr,confidence,acts\n7,Size?,large,lodge,0.4,inform(size=large)\n"
    )
    [turn] = read(write, table)[0].turns
    assert turn.user.acts == (callersim.Act("inform", "size", "large"),)
    assert (turn.system.text, turn.heard) == ("Size?", (callersim.Hypothesis("lodge", (), 0.4),))


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        (EXPORT.replace("03,Agent", "03,Alice"), "line 8: the speaker 'Alice'"),
        (EXPORT.replace("\nb2", "\n", 1), "line 7: the row has no call id"),
        (EXPORT.replace(",4\n", ",9\n"), "line 6: the rating '9'"),
        (EXPORT.replace("Transcript", "Words"), "no column holds what was said"),
        (EXPORT.replace("Call ID", "Case"), "`call_id`, `speaker`"),
    ],
)
def test_what_is_unclear_is_named(write, saved, expected):
    with pytest.raises(callersim.InputError, match=expected):
        read(write, saved)


def test_acts_are_read_by_a_scenario(write):
    call = read(write, EXPORT, scenario=PIZZA)[0]
    assert [[*map(str, (*t.system.acts, *t.user.acts))] for t in call.turns] == [
        ["request(size)", "inform(size=large)", "inform(topping=ham)"],
        ["expl-conf(size=small)", "negate()", "deny(size=small)", "request(price)"],
    ]
    said = call.turns[0].user
    assert [span.of(said.text) for span in said.spans] == ["large", "ham"]
    assert (call.derived, call.goal[0].task) == (("system", "user"), "order_pizza")


def test_a_chat_may_go_on_the_next_day(write):
    table = "id,time,role,text\n1,04/11/2027 09:00,bot,Ham?\n1,03/11/2027 16:00,user,Hello\n"
    assert [turn.system.text for turn in read(write, table)[0].turns] == ["", "Ham?"]


CARS = """\
tasks:
  find_car:
    slots:
      fuel: [diesel, petrol]
      price: {operator: at_most, range: [1000, 20000], step: 1000}
"""


@pytest.mark.parametrize(
    ("words", "acts"),
    [
        ("No more than 15000", ["inform(price=15000)"]),
        ("about 12,000", ["inform(price=12000)"]),
        ("anything but diesel", ["deny(fuel=diesel)"]),
        ("twelve thousand five hundred", []),
        ("I don't mind", ["inform(price=dontcare)"]),
    ],
)
def test_an_answer_is_not_read_as_its_opposite_or_as_a_part_of_itself(write, words, acts):
    table = f'id,role,text\n1,agent,What\'s your budget?\n1,caller,"{words}"\n'
    [turn] = read(write, table, scenario=write("cars.yaml", CARS))[0].turns
    assert list(map(str, turn.user.acts)) == acts


def test_a_fit_keeps_the_given_scenario_and_no_agents_name(write, tmp_path):
    said = "Hi Denise I want petrol", "just petrol if you will"
    rows = [f"{n},caller,{said[n % 2].replace('petrol', 'diesel', n % 3)}" for n in range(30)]
    corpus = write("export.csv", "\n".join(["id,role,text", *rows]))
    callersim.fit(corpus, scenario=write("cars.yaml", CARS)).save(tmp_path / "out")
    written = (tmp_path / "out/scenario.yaml").read_text()
    assert "at_most" in written and "just {fuel} if you will" in written and "denise" not in written


def test_each_command_reports_how_much_was_understood(write, tmp_path):
    corpus, told = write("export.csv", EXPORT), "67% of 3 utterances of callers"
    assert told in run("analyze", corpus, "--scenario", PIZZA).stdout
    assert told in run("fit", corpus, "--scenario", PIZZA, "--out", tmp_path).stdout
    with pytest.warns(UserWarning, match="left out: 1 of 2"):
        assert told in callersim.realism(corpus, scenario=PIZZA, baselines=False).missing["acts"]
    done = run("convert", corpus, "--scenario", PIZZA, "--out", tmp_path / "c.jsonl", "--json")
    assert json.loads(done.stdout)["derived_acts"]["utterances_understood"] == 2
    with pytest.raises(callersim.InputError, match="give a scenario"):
        callersim.fit(corpus)


@pytest.mark.parametrize("scenario", ["restaurant", PIZZA])
def test_simulated_words_are_read_back_as_their_acts(write, scenario):
    calls = calls_of(scenario, calls=200, wer=0.2)
    found = read(write, export_of(calls), scenario=scenario)
    pairs = [
        ({a for a in ours.user.acts if a.slot}, {a for a in read.user.acts if a.slot})
        for call, other in zip(calls, found, strict=True)
        for ours, read in zip(call.turns, other.turns, strict=True)
    ]
    assert sum(ours == theirs for ours, theirs in pairs) > 0.95 * len(pairs)


def test_a_fit_on_an_export_works_and_keeps_what_one_caller_said_to_itself(write, tmp_path):
    calls = calls_of(PIZZA, calls=200, wer=0.2)
    private = export_of(calls[:1], " says Zebedee Quark on 07700 900123").partition("\n")[2]
    corpus = write("export.csv", export_of(calls[1:]) + private * 5)
    files = callersim.fit(corpus, scenario=PIZZA).save(tmp_path / "out")
    written = "".join(path.read_text().lower() for path in files)
    assert not [secret for secret in ("zebedee", "quark", "900123", "export") if secret in written]
    made = callersim.simulate(scenario=tmp_path / "out", profile=tmp_path / "out", wer=0, calls=300)
    assert callersim.summarize(made).success_rate >= 0.98
