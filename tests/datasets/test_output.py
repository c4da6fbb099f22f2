"""Splits, shards and cards, from `generate` and `convert`."""

import json

import pytest
import yaml
from support import PIZZA, ROOT, TRIP, as_logged, calls_of, run, turns_of

import callersim

FORMATS = ["jsonl", "jsonl.gz", "parquet", "csv", "convlab", "rasa", "chat"]


def card_of(made):
    return yaml.safe_load(made.card.read_text().split("---\n")[1])


@pytest.mark.parametrize(
    "settings",
    [
        {"wer": 0.4},
        {"scenario": TRIP, "register": "typed"},
        {"scenario": "news"},
        {"scenario": "clinic"},
        {"channel": str.title},
    ],
)
def test_the_file_and_the_summary_are_those_of_the_records(tmp_path, settings):
    calls = list(callersim.simulate(calls=600, **settings))
    made = callersim.generate(tmp_path / "a.jsonl", calls=600, **settings)
    callersim.write_calls(calls, tmp_path / "b.jsonl")
    assert made.files[0].read_bytes() == (tmp_path / "b.jsonl").read_bytes()
    assert made.summary == callersim.summarize(calls)


@pytest.mark.parametrize("to", ["jsonl", "parquet", "csv", "convlab"])
def test_splits_share_no_caller_and_lose_no_call(tmp_path, to):
    made = callersim.generate(tmp_path, calls=600, calls_per_caller=3, splits="60/20/20", to=to)
    splits = {s: list(callersim.read_calls(tmp_path, split=s)) for s in ("train", "dev", "test")}
    callers = [{call.caller for call in calls} for calls in splits.values()]
    assert sum(map(len, callers)) == len(set().union(*callers)) == 200
    assert sorted(int(call.id) for calls in splits.values() for call in calls) == list(range(600))
    assert card_of(made)["splits"] == {name: len(calls) for name, calls in splits.items()}
    assert len(splits["train"]) == pytest.approx(360, abs=60)


@pytest.mark.parametrize("to", FORMATS)
def test_each_output_has_a_card_that_gives_no_folder_away(tmp_path, to):
    made = callersim.generate(tmp_path, calls=30, seed=4, scenario=PIZZA, wer=0.1, to=to)
    card = card_of(made)
    assert (card["synthetic"], card["seed"], card["counts"]["calls"]) == (True, 4, 30)
    assert (card["settings"]["scenario"], card["settings"]["wer"]) == ("pizza.yaml", 0.1)
    assert card["diversity"]["distinct_utterances"] > 30 and "callersim 0." in card["made_by"]
    assert str(ROOT) not in made.card.read_text()
    assert sorted(tmp_path.iterdir()) == sorted([*made.files, made.card])


@pytest.mark.parametrize("to", ["jsonl.gz", "parquet", "csv"])
def test_shards_hold_the_same_calls_and_replace_those_of_an_earlier_run(tmp_path, to):
    callersim.generate(tmp_path, calls=300, shard_size=50, to=to)
    made = callersim.generate(tmp_path, calls=100, shard_size=70, to=to)
    assert [path.name for path in made.files] == [f"calls-0000{n}.{to}" for n in range(2)]
    assert list(callersim.read_calls(tmp_path)) == calls_of(calls=100)


def test_convert_adds_tags_spans_and_state_and_does_not_call_real_calls_synthetic(tmp_path):
    calls = calls_of(PIZZA, calls=200, wer=0.3)
    callersim.write_calls(as_logged(calls), tmp_path / "log.jsonl")
    lines = [json.loads(line) for line in (tmp_path / "log.jsonl").read_text().splitlines()]
    for turn in (turn for line in lines for turn in line["turns"]):
        del turn["state"], turn["user"]["spans"]
    (tmp_path / "log.jsonl").write_text("\n".join(map(json.dumps, lines)))
    made = callersim.convert(tmp_path / "log.jsonl", tmp_path / "out.jsonl")
    turns = turns_of(callersim.read_calls(made.files[0]))
    assert [(t.state, t.user.spans) for t in turns] == [
        (t.state, t.user.spans) for t in turns_of(calls)
    ]
    assert any("error" in turn.tags for turn in turns)
    assert card_of(made)["synthetic"] is False
    assert card_of(callersim.convert(calls, tmp_path / "out.csv"))["synthetic"] is True


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["simulate", "--out", ".", "--splits", "80/10/10"], "may be your own"),
        (["simulate", "--out", "c.jsonl", "--splits", "80/10/10"], "go in a folder"),
        (["simulate", "--out", "c", "--splits", "most"], "such as 80/10/10"),
        (["simulate", "--out", "c", "--to", "parquett"], "did you mean 'parquet'"),
        (["simulate", "--out", "c.csv", "--to", "rasa"], "the name is for csv"),
        (["simulate", "--out", "c", "--to", "rasa", "--shard-size", "9"], "always one file"),
        (["simulate", "--to", "csv"], "give `out` too"),
        (["simulate", "--workers", "0"], "workers=0"),
        (["convert", "train.jsonl", "--out", "train.jsonl"], "would replace the corpus"),
        (["convert", "train.jsonl", "--out", "new/", "--to", "csv"], "line 1: not a call"),
    ],
)
def test_bad_usage_loses_nothing(write, tmp_path, arguments, expected):
    own = write("train.jsonl", "precious")
    done = run(*arguments, cwd=tmp_path)
    assert done.returncode == 2 and expected in done.stderr
    assert (list(tmp_path.iterdir()), own.read_text()) == ([own], "precious")


def test_convert_keeps_every_split_apart_and_can_divide_one_again(tmp_path):
    made = callersim.generate(tmp_path / "all", calls=300, splits="60/20/20")
    for out in ("folder/", "data.zip"):
        assert callersim.convert(tmp_path / "all", f"{tmp_path}/{out}").splits == made.splits
    with pytest.warns(UserWarning, match="go in one file"):
        assert callersim.convert(tmp_path / "all", tmp_path / "one.csv").summary.calls == 300
    halves = callersim.convert(tmp_path / "all", tmp_path / "again", split="train", splits="50/50")
    assert halves.splits["test"] == pytest.approx(made.splits["train"] / 2, abs=25)


def test_calls_can_go_to_standard_output():
    lines = run("simulate", "--calls", 3, "--out", "/dev/stdout").stdout.splitlines()
    assert [json.loads(line)["id"] for line in lines] == ["0", "1", "2"]
