"""On made-up sources in each layout."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, acts_of, run

import callersim

LAMPS = """\
ID,Name,Colour,Room,Price,Phone
1,Aurora,white,kitchen,40,555 0101
2,Beacon,black,kitchen,55,555 0102
3,Cométe,white,hall,120,555 0103
4,Dusk,green,hall,35,555 0104
5,Ember,black,study,80,555 0105
6,Flare,green,study,64,555 0106
"""
DOMAIN = """\
version: "3.1"
intents: [{book_ride: {use_entities: true}}, ask_fare]
slots:
  start: {type: text, mappings: [{type: from_entity, entity: town, role: start}]}
  seats: {type: float, min_value: 1, max_value: 4, mappings: [{type: from_entity, entity: number}]}
  class: {type: categorical, values: [first, standard], initial_value: null}
  pets: {type: bool}
  email:
forms:
  ride_form:
    ignored_intents: []
    required_slots: [start, seats, class, pets, email]
responses:
  utter_ask_start: [{text: "Where do you set off?"}]
  utter_ask_seats: [{text: "How many from {start}?"}]
"""
NLU = """\
nlu:
- intent: book_ride
  examples: |
    - from [Ely]{"entity": "town", "role": "start"} to [Rye]{"entity": "town", "role": "end"}
    - leaving [the smoke]{"entity": "town", "role": "start", "value": "London"}
- intent: ask_fare
  examples: [{text: how much is it}]
- lookup: town
  examples: |
    - Wells
"""


def success(scenario):
    return callersim.summarize(callersim.simulate(scenario=scenario, wer=0, calls=300)).success_rate


def only_task(made):
    [task] = yaml.safe_load(made.files[0].read_text())["tasks"].items()
    return task


def test_a_database_becomes_a_search_that_works(write, tmp_path):
    made = callersim.init(write("lamps.csv", LAMPS), tmp_path / "out")
    name, task = only_task(made)
    assert (name, task["key"], list(task["slots"])) == (
        "find_lamp",
        "name",
        ["colour", "price", "room"],
    )
    assert task["slots"]["price"]["operator"] == "at_most"
    assert "phone" in task["requests"] and "id" not in task["requests"]
    assert success(tmp_path / "out") >= 0.98


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + LAMPS.replace("\n", "\r\n"),
        LAMPS.replace(",", ";"),
        "Our lamps,,,,,\n\n" + LAMPS.replace("\n3,", "\n,,,,,\n3,"),
        LAMPS.replace("Name,Colour", " NAME , colour"),
        LAMPS.replace("é", "e\u0301"),
    ],
)
def test_a_table_as_spreadsheets_save_it_gives_the_same_files(write, tmp_path, saved):
    clean = callersim.init(write("lamps.csv", LAMPS), tmp_path / "clean")
    other = callersim.init(write("lamps.csv", saved), tmp_path / "other")
    assert [p.read_bytes() for p in other.files] == [p.read_bytes() for p in clean.files]


_CELLS = st.sampled_from(
    ["", "?", "red", "Red", "no", "7", "7.5", "09:15", "a b", "=1+1", "dontcare"]
)
_TITLES = st.sampled_from(["name", "price", "from", "to", "day", "size", "leave at", "x", "id"])


@given(header=st.lists(_TITLES, min_size=2, max_size=5, unique=True), data=st.data())
def test_any_table_gives_a_scenario_that_works_or_a_message(tmp_path_factory, header, data):
    rows = data.draw(st.lists(st.tuples(*[_CELLS] * len(header)), min_size=1, max_size=8))
    source = tmp_path_factory.mktemp("any") / "things.json"
    source.write_text(json.dumps([dict(zip(header, row, strict=True)) for row in rows]))
    try:
        made = callersim.init(source, source.parent / "out")
    except callersim.InputError as error:
        assert "things.json" in str(error)
        assert not (source.parent / "out").exists()
    else:
        assert callersim.check(made.scenario, calls=50).success_rate == 1


def test_a_cell_that_a_spreadsheet_would_run_is_written_as_text(write, tmp_path):
    made = callersim.init(write("lamps.csv", LAMPS.replace("555 0101", "=1+1")), tmp_path / "out")
    assert '"\'=1+1"' in made.files[1].read_text()
    calls = list(callersim.simulate(scenario=made.scenario, wer=0, calls=300))
    assert "=1+1" in {act.value for act in acts_of(calls, "inform", "system")}


@pytest.mark.parametrize(("cell", "said"), [("1.2{},00 €", "euros"), ("$12{}.00", "dollars")])
def test_a_price_keeps_its_currency(write, tmp_path, cell, said):
    rows = "".join(f"item {n};{cell.format(10 * n)};red\n" for n in range(1, 9))
    made = callersim.init(write("items.csv", f"name;price;colour\n{rows}"), tmp_path / "out")
    [price] = made.scenario.services[0].slots
    assert (price.operator, price.identity(cell.format(10))) == ("at_most", 1_210_000)
    assert said in {form[-1] for forms in price.forms for form in forms}


def test_no_file_is_replaced(write, tmp_path):
    source = write("lamps.csv", LAMPS)
    edited = callersim.init(source, tmp_path).files[0]
    callersim.init(source, tmp_path)
    edited.write_text("precious")
    with pytest.raises(callersim.InputError, match=r"scenario\.yaml is there already"):
        callersim.init(source, tmp_path)
    assert (edited.read_text(), source.read_text()) == ("precious", LAMPS)


def test_a_rasa_form_becomes_a_task(write, tmp_path):
    (tmp_path / "data").mkdir()
    write("data/nlu.yml", NLU)
    made = callersim.init(write("domain.yml", DOMAIN), tmp_path / "out")
    name, task = only_task(made)
    assert (name, task["requests"]) == ("book_ride", ["fare"])
    assert task["slots"]["start"]["values"] == ["Ely", "London", "Wells"]
    assert task["slots"]["start"]["synonyms"] == {"London": ["the smoke"]}
    assert task["slots"]["start"]["prompts"] == {"request": ["Where do you set off?"]}
    assert task["slots"]["seats"]["range"] == ["1", "4"]
    assert made.notes == ["ride_form: the values of email are made up."]
    assert success(made.scenario) >= 0.98


def test_without_forms_an_intent_with_entities_becomes_a_task(write, tmp_path):
    name, task = only_task(callersim.init(write("nlu.yml", NLU), tmp_path / "out"))
    assert (name, list(task["slots"])) == ("book_ride", ["start_town", "end_town"])


def test_an_ontology_gets_rows_that_are_made_up_unless_a_database_is_given(write, tmp_path):
    slots = {"colour": ["white", "black", "pink"], "room": ["hall", "study"]}
    source = write("ontology.json", json.dumps({"informable": slots, "requestable": ["phone"]}))
    made = callersim.init(source, tmp_path / "a")
    assert "made up" in made.notes[0] and success(made.scenario) >= 0.98
    made = callersim.init(source, tmp_path / "b", database=write("lamps.csv", LAMPS))
    assert not made.notes and made.scenario.services[0].rows == 6
    assert only_task(made)[1]["slots"]["colour"]["values"] == ["white", "black", "green", "pink"]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("domain.yml", DOMAIN.replace("[start, seats,", "[start, [seats],"), r"line 12, at forms"),
        ("nlu.yml", NLU.replace('"end"}', "end}"), r"line 4: .* is not an entity"),
        ("nlu.yml", "nlu: []", "nothing to tell"),
        ("rows.json", '[\n{"a": 1},\n{"a" 2}]', r"rows\.json, line 3"),
        ("rows.csv", "a,b\n1,2\n3,4,5\n", r"rows\.csv, line 3"),
        ("ontology.json", "{}", "neither `informable` nor `domains`"),
        ("notes.pdf", "%PDF", "give a CSV or JSON database"),
    ],
)
def test_a_broken_source_is_named(write, tmp_path, name, content, expected):
    with pytest.raises(callersim.InputError, match=expected):
        callersim.init(write(name, content), tmp_path / "out")


def test_the_command_says_what_it_made_and_simulate_takes_its_folder(tmp_path):
    said = run("init", ROOT / "examples/servers/rasa", "--out", tmp_path, check=True).stdout
    assert "order_pizza" in said and "size, topping" in said
    figures = run("simulate", "--scenario", tmp_path / "scenario.yaml", "--wer", 0, "--json").stdout
    assert json.loads(figures)["success_rate"] >= 0.98
