import pytest
import reader as benchmark
from msgspec.structs import replace
from support import PIZZA, calls_of

import callersim
from callersim import Act
from callersim.schema.call import Prompt

GERMAN = {"size": "Wie groß soll sie sein?", "topping": "Und was kommt drauf?"}


def in_german(call):
    def prompt(acts):
        first = acts[0]
        if first.intent == "request":
            return Prompt(GERMAN[first.slot], (first,))
        if first.intent == "expl-conf":
            return Prompt(f"Also {first.value}, stimmt das", (first,))
        return Prompt()

    return replace(call, turns=[replace(t, system=prompt(t.system.acts)) for t in call.turns])


def test_a_reader_learns_wordings_from_calls_and_reads_the_same_when_loaded(tmp_path):
    trained = callersim.train_reader(map(in_german, calls_of(PIZZA)), PIZZA)
    trained.save(tmp_path / "reader.json")
    for read in (trained, callersim.load_reader(tmp_path / "reader.json", PIZZA)):
        assert read(GERMAN["topping"]).acts == (Act("request", "topping"),)
        assert read("Also ham, stimmt das").acts == (Act("expl-conf", "topping", "ham"),)
    verdict = callersim.stress(
        lambda: lambda text: GERMAN["size"], scenario=PIZZA, reader=tmp_path / "reader.json"
    )
    assert verdict.findings[0].id == "loop:size"


def test_a_function_can_stand_in_for_the_reader():
    settings = {"bot": lambda: lambda text: "???", "scenario": PIZZA}
    asking = callersim.stress(reader=lambda text, context: [Act("request", "size")], **settings)
    assert asking.findings[0].id == "loop:size"
    assert callersim.stress(reader=lambda text, context: None, **settings).unread > 0.9
    with pytest.raises(callersim.InputError, match="return acts"):
        callersim.stress(reader=lambda text, context: "request", **settings)


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2}'])
def test_a_file_that_is_no_reader_is_named(text, write):
    with pytest.raises(callersim.InputError, match=r"odd\.json"):
        callersim.load_reader(write("odd.json", text), PIZZA)


def test_the_targets_hold_on_real_systems_turns(dstc2):
    scores = benchmark.scores(dstc2.parent)
    assert scores["DSTC2 dev, trained"] >= 0.97
    assert scores["SGD Restaurants_1, trained"] >= 0.85
    assert scores["SGD Flights_3, scenario alone"] >= 0.70
