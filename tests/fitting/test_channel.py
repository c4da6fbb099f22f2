"""Channels fitted on a plain table, on post-edits, and on a measured channel."""

import csv
import io
import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import PIZZA, run, turns_of

import callersim

ROWS = [
    *[("Check my balance.", "check my ballots")] * 6,
    *[("Check my balance.", "check my balance")] * 6,
    *[("pay the bill", "pay bill"), ("pay the bill", "pay the bill")] * 4,
    ("stop", ""),
    ("my name is okafor", "my name is oak fur"),
]


def table(rows, header=("said", "heard"), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([header, *rows])
    return text.getvalue()


def test_a_table_of_said_and_heard_text_gives_a_channel_with_its_errors(write, tmp_path):
    done = run("fit", write("t.csv", table(ROWS)), "--out", tmp_path / "out", check=True)
    assert "22 utterances" in done.stdout
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["channel.yaml"]
    said = ["check my balance", "pay the bill"] * 300
    heard = Counter(callersim.corrupt(said, channel=tmp_path / "out"))
    assert heard["check my ballots"] > 80 and heard["pay bill"] > 80
    written = (tmp_path / "out/channel.yaml").read_text()
    assert "okafor" not in written and "oak" not in written
    assert all(len(heard) == 1 for heard in callersim.n_best(said, channel=tmp_path / "out"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.tsv", table(ROWS, ("Reference", "Hypothesis"), delimiter="\t")),
        ("t.CSV", "\ufeffExport of March\n\n" + table(ROWS, ("Transcript", "ASR"), delimiter=";")),
        ("t.csv", table([(1, h, s) for s, h in ROWS], ("id", "heard", "said")) + ",,\n\n"),
    ],
)
def test_a_table_as_people_save_it_gives_the_same_channel(write, name, content):
    clean = callersim.fit(write("clean.csv", table(ROWS))).channel
    assert callersim.fit(write(name, content)).channel == clean


def test_one_callers_words_stay_private_and_confidences_are_used(write):
    rows = [(*row, "ann", "90%" if row[0].lower().startswith(row[1]) else "0,2") for row in ROWS]
    with pytest.warns(UserWarning, match="only the rates are kept"):
        fitted = callersim.fit(
            write("t.csv", table(rows, ("said", "heard", "speaker", "confidence")))
        )
    assert "balance" not in str(fitted.channel) and "ballots" not in str(fitted.channel)
    assert min(fitted.channel.confidence.right) == 0.9


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("said,text\na,b", "no column is called 'heard'"),
        ("ref,transcript,asr\na,b,c", "could both be the column 'said'"),
        ("said,heard,confidence\na,b,87", "line 2: the confidence '87'"),
        ("said,heard\nhello,hello", "nothing to fit"),
    ],
)
def test_a_wrong_table_is_refused_by_name(write, content, expected):
    with pytest.raises(callersim.InputError, match=expected):
        callersim.fit(write("t.csv", content))


WORDS = st.lists(
    st.sampled_from(["a", "b", "it's", "no", "東京", "7", "[x]", "*", "$"]), max_size=6
)


@pytest.mark.filterwarnings("ignore:no word was said")
@given(
    st.lists(st.tuples(WORDS.map(" ".join), WORDS.map(" ".join)), max_size=6),
    st.sampled_from(["speech", "typing", "translation"]),
)
def test_any_table_gives_a_channel_that_is_saved_and_runs(tmp_path, rows, kind):
    (tmp_path / "t.csv").write_text(table([*rows * 3, ("one two", "one")]), "utf-8")
    fitted = callersim.fit(tmp_path / "t.csv", kind=kind)
    (path,) = fitted.save(tmp_path / "out")
    lines = [said for said, _ in rows] + ["something else"]
    assert list(callersim.n_best(lines, channel=path)) == list(
        callersim.n_best(lines, channel=fitted.channel)
    )


def test_post_edits_show_how_far_words_are_moved(write, tmp_path):
    write("train.pe", "the red car stops here now\n" * 5 + "it rains\n")
    write(
        "train.mt",
        "the car red stops here now\n" * 3 + "red car stops the here now\n" * 2 + "it rains\n",
    )
    channel = callersim.fit(tmp_path).channel
    assert (channel.moves[:4], channel.moved) == ([3, 0, 2, 0], round(5 / 32, 4))
    write("train.mt", "too short\n")
    with pytest.raises(callersim.InputError, match=r"has 6 lines, and its \.mt file has 1"):
        callersim.fit(tmp_path)


def test_measure_fits_the_fast_channel_to_a_slow_one(write, tmp_path):
    write(
        "slow.py",
        "def hear(text, rng):\n"
        "    wrong = text.replace('pepperoni', 'pepper only').replace('large', 'lodge')\n"
        "    return [(wrong, 0.4)] if wrong != text and rng.random() < 0.7 else [(text, 0.9)]",
    )
    options = "--scenario", PIZZA, "--channel", "slow:hear", "--out", "fast", "--json"
    figures = json.loads(run("measure", *options, cwd=tmp_path, check=True).stdout)
    assert figures["measured"]["utterances"] == 1000
    assert figures["imitated"]["wer"] == pytest.approx(figures["held_out"]["wer"], abs=0.03)
    turns = turns_of(callersim.simulate(scenario=PIZZA, channel=tmp_path / "fast", calls=500))
    for said, heard, least, most in [
        ("pepperoni", "pepper only", 0.5, 0.9),
        ("ham", "ham", 0.95, 1),
    ]:
        own = [turn.heard[0].text for turn in turns if said in turn.user.text]
        assert least < sum(heard in text for text in own) / len(own) <= most


def test_a_channel_that_makes_no_errors_cannot_be_imitated():
    with pytest.raises(callersim.InputError, match="made no errors"):
        callersim.imitate(scenario=PIZZA, channel=str.upper, utterances=20)


def test_an_imitation_is_no_easier_than_the_channel_that_was_measured():
    def jammed(text):
        return text.replace("ham", "jam")

    channels = jammed, callersim.imitate(scenario=PIZZA, channel=jammed).channel
    real, imitated = (
        callersim.summarize(callersim.simulate(scenario=PIZZA, channel=channel, calls=500))
        for channel in channels
    )
    assert imitated.success_rate == pytest.approx(real.success_rate, abs=0.06)


def test_a_channel_that_breaks_down_loses_nothing_that_was_measured():
    count = iter(range(60))

    def flaky(text):
        return f"{text} {next(count)}"

    with pytest.warns(UserWarning, match="flaky raised StopIteration.*first 60 utterances"):
        assert len(callersim.imitate(scenario=PIZZA, channel=flaky).calls) == 60
