import pytest
from support import DATA, acts_of

import callersim

CLEAN = (DATA / "hotels.csv").read_text()
SCENARIO = """
database: hotels.csv
tasks:
  find_hotel:
    slots: {area: , stars: {operator: at_least}}
    requests: [phone]
"""


@pytest.fixture
def calls_on(write):
    def calls_on(table, scenario=SCENARIO):
        write("hotels.csv", table)
        return list(callersim.simulate(scenario=write("s.yaml", scenario), calls=60, wer=0))

    return calls_on


SAVED_AS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "title": "Our hotels, 2027\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,,\n\n"),
    "header case and spaces": CLEAN.replace("name,area,stars", " Name , AREA,Stars "),
    "padding": CLEAN.replace(",", " , "),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "trailing separator": CLEAN.replace("\n", ",\n"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_table_as_people_save_it_gives_the_same_calls(calls_on, way):
    assert calls_on(SAVED_AS[way]) == calls_on(CLEAN)


@pytest.mark.parametrize("cell", ["HARBOUR", "harbour.", "n/a", "#REF!", "?"])
def test_an_odd_cell_makes_no_new_value(calls_on, cell):
    calls = calls_on(CLEAN.replace("Anchor House,harbour", f"Anchor House,{cell}"))
    areas = {act.value for act in acts_of(calls, "inform") if act.slot == "area"}
    assert areas - {"dontcare"} == {"harbour", "old town", "hillside"}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            CLEAN.replace("The Gull", "Gull, The"),
            r"hotels.csv, line 2: 6 cells under a header of 5",
        ),
        (CLEAN.replace("Hill View", '"Hill View'), r"hotels.csv, line 7: .*quotes"),
        (CLEAN.replace("parking", "Area"), r"two columns are called 'area'"),
        (CLEAN + "Total,,18,,\n", r"line 8: this looks like a row of totals"),
        (CLEAN.replace(",4,", ",four,"), r"line 3, column stars: 'four' is not a number"),
        (CLEAN.splitlines()[0], r"at least one row"),
        (CLEAN.replace("The Larches", ""), r"line 6 of hotels.csv has no name"),
        ("name,colour\nA,red\n", r"no slot is a column|has no values"),
    ],
    ids=[
        "stray comma",
        "open quote",
        "twin columns",
        "totals",
        "word",
        "no rows",
        "no key",
        "other table",
    ],
)
def test_a_broken_table_is_refused(calls_on, table, expected):
    with pytest.raises(callersim.InputError, match=expected):
        calls_on(table)


def test_a_request_that_just_misses_a_column_is_refused(calls_on):
    with pytest.raises(callersim.InputError, match="did you mean 'phone'"):
        calls_on(CLEAN, SCENARIO.replace("[phone]", "[phone_number]"))
