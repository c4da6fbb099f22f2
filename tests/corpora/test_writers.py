import ast
import csv
import gzip
import json
import zipfile

import pyarrow.parquet
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from support import PIZZA, TAXI, TRIP, calls_of, turns_of

import callersim
from callersim import Act, Call
from callersim.schema.call import Prompt, Span, Turn, Utterance

LOSSLESS = ["calls.jsonl", "calls.jsonl.gz", "calls.parquet", "calls.csv"]


def written(calls, path, **options):
    callersim.write_calls(calls, path, **options)
    return path


def call_with(prompt, text, *acts, spans=()):
    said = Utterance(text, acts, spans=spans)
    return Call(
        id="1", turns=(Turn(Prompt(), said, state={}), Turn(Prompt(prompt), Utterance(), state={}))
    )


@pytest.mark.parametrize("name", LOSSLESS)
@pytest.mark.parametrize("scenario", [TRIP, "quiz", "clinic"])
def test_calls_come_back_the_same(tmp_path, name, scenario):
    calls = calls_of(scenario, calls=60)
    assert list(callersim.read_calls(written(calls, tmp_path / name))) == calls


@given(text=st.text(st.sampled_from("=+-@'\"\t\r\n ,;a1é%\\"), max_size=6))
def test_any_text_comes_back_and_no_cell_is_a_formula(tmp_path_factory, text):
    calls, folder = (
        [call_with(text, text, Act("inform", "x", text))],
        tmp_path_factory.mktemp("any"),
    )
    for name in LOSSLESS:
        assert list(callersim.read_calls(written(calls, folder / name))) == calls
    with (folder / "calls.csv").open(newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert not [c for c in cells if c.startswith(tuple("=+-@\t\r")) and not c[1:].isdigit()]


def test_pyarrow_reads_a_row_for_each_turn(tmp_path):
    rows = pyarrow.parquet.read_table(written(calls_of(), tmp_path / "c.parquet")).to_pylist()
    turns = turns_of(calls_of())
    assert [row["heard_text"] for row in rows] == [turn.heard[0].text for turn in turns]
    assert [json.loads(row["state"]) for row in rows] == [turn.state for turn in turns]
    assert [len(row["spans"]) for row in rows] == [len(turn.user.spans) for turn in turns]


@pytest.mark.parametrize("scenario", [TAXI, TRIP])
def test_convlab_keeps_to_its_rules_and_comes_back(tmp_path, scenario):
    calls = calls_of(scenario, calls=100)
    with zipfile.ZipFile(written(calls, tmp_path / "data.zip")) as archive:
        dialogues, ontology = (
            json.loads(archive.read(f"data/{n}.json")) for n in ("dialogues", "ontology")
        )
    assert [d["dialogue_id"] for d in dialogues] == [f"callersim-train-{n}" for n in range(100)]
    known = {k: list(map(ast.literal_eval, v)) for k, v in ontology["dialogue_acts"].items()}
    for dialogue in dialogues:
        for number, turn in enumerate(dialogue["turns"]):
            assert (turn["utt_idx"], turn["speaker"]) == (number, ["system", "user"][number % 2])
            assert ("state" in turn) == (turn["speaker"] == "user")
            for kind, acts in turn["dialogue_acts"].items():
                for act in acts:
                    about = {key: act[key] for key in ("intent", "domain", "slot")}
                    assert any(
                        about.items() <= k.items() and k[turn["speaker"]] for k in known[kind]
                    )
                    if "start" in act:
                        assert turn["utterance"][act["start"] : act["end"]] == act["value"]
                        assert act["slot"] in ontology["domains"][act["domain"]]["slots"]

    def kept(call):
        sides = [(t.system.text, {*t.system.acts}, t.user.text, {*t.user.acts}) for t in call.turns]
        return replace(call, turns=()), sides, [(t.user.spans, t.heard, t.tags) for t in call.turns]

    assert list(map(kept, callersim.read_calls(tmp_path / "data.zip"))) == list(map(kept, calls))


def test_rasa_has_each_utterance_once_and_init_reads_it_back(tmp_path):
    path = written(calls_of(PIZZA), tmp_path / "nlu.yml", to="rasa")
    content = yaml.safe_load(path.read_text())
    examples = {item["intent"]: item["examples"].splitlines() for item in content["nlu"]}
    assert list(examples) == content["intents"]
    assert "- [large](size)" in examples["inform"] and "- price" in examples["request_price"]
    assert sum(map(len, examples.values())) == len({e for some in examples.values() for e in some})
    [task] = callersim.init(path, tmp_path / "back").scenario.services
    assert {f.name: sorted(f.values) for f in task.slots} == {
        "size": ["large", "medium", "small"],
        "topping": ["ham", "mushroom", "pepperoni"],
    }


def test_heard_text_keeps_only_the_entities_that_arrived(tmp_path):
    acts = Act("inform", "size", "large"), Act("inform", "time", "19:00")
    spans = Span("size", "large", 0, 5), Span("time", "19:00", 9, 17)
    call = call_with("", "large at seven pm", *acts, spans=spans)
    heard = replace(call.turns[0], heard=(callersim.Hypothesis("a [lodge] at seven pm"),))
    path = written([replace(call, turns=(heard,))], tmp_path / "n.yml", to="rasa", text="heard")
    [example] = yaml.safe_load(path.read_text())["nlu"][0]["examples"].splitlines()
    assert example.split() == [
        "-",
        "a",
        "lodge",
        "at",
        "[seven",
        'pm]{"entity":',
        '"time",',
        '"value":',
        '"19:00"}',
    ]


def test_chat_messages_go_from_the_user_to_the_assistant(tmp_path):
    lines = written(calls_of(), tmp_path / "c.chat.jsonl").read_text().splitlines()
    for line, call in zip(lines, calls_of(), strict=True):
        [messages] = json.loads(line).values()
        assert [m["role"] for m in messages] == ["user", "assistant"] * (len(call.turns) - 1)
        assert [m["content"] for m in messages[:2]] == [
            call.turns[0].heard[0].text or "(silence)",
            call.turns[1].system.text,
        ]


@pytest.mark.parametrize(
    ("name", "to"), [("db.csv", None), ("nlu.yml", "rasa"), ("data.zip", None)]
)
def test_only_a_file_of_our_own_is_replaced(write, tmp_path, name, to):
    for _ in range(2):
        written(calls_of()[:3], tmp_path / name, to=to)
    with pytest.raises(callersim.InputError, match="was not written by callersim"):
        written(calls_of()[:3], write(name, "precious"), to=to)
    assert (tmp_path / name).read_text() == "precious"


@pytest.mark.parametrize(
    ("name", "spoil", "expected"),
    [
        ("c.jsonl.gz", lambda data: data[:-200], r"line \d+: the gzip data is broken"),
        (
            "c.jsonl.gz",
            lambda _: gzip.compress(b" " * (51 << 20), 1),
            "line 1: longer than the limit",
        ),
        ("c.parquet", lambda data: data[:-200], "cannot read it as Parquet"),
        ("c.csv", lambda data: data.replace(b'"[{', b'"[', 1), "line 2, column system_acts"),
    ],
)
def test_a_broken_file_is_named(write, tmp_path, name, spoil, expected):
    data = written(calls_of()[:20], tmp_path / name).read_bytes()
    with pytest.raises(callersim.InputError, match=expected):
        list(callersim.read_calls(write(name, spoil(data))))
