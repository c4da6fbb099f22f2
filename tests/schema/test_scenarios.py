import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import PIZZA, acts_of, calls_of, turns_of

import callersim


def task(body):
    return "tasks:\n  order:\n" + "".join(f"    {line}\n" for line in body.splitlines())


def test_the_smallest_scenario_is_complete():
    calls = calls_of(PIZZA, wer=0)
    assert all(call.success for call in calls)
    assert {act.value for act in acts_of(calls, "inform")} == {
        *("small", "medium", "large", "ham", "mushroom", "pepperoni")
    }


def test_values_stay_the_text_that_was_typed(write):
    path = write("s.yaml", task("slots:\n  code: [no, on, 007, 12:30, 1e3, null, 1.50]"))
    values = {act.value for act in acts_of(calls_of(path, wer=0), "inform")}
    assert values == {"no", "on", "007", "12:30", "1e3", "null", "1.50"}


def test_a_byte_order_mark_and_crlf_change_nothing(write):
    path = write("s.yaml", "\ufeff" + PIZZA.read_text().replace("\n", "\r\n"))
    assert calls_of(path, calls=20) == calls_of(PIZZA, calls=20)


def test_weights_set_how_often_a_value_is_wanted(write):
    path = write("s.yaml", task("slots:\n  size:\n    values: {small: 9, large: 1, huge: 0}"))
    wanted = [call.goal[0].constraints[0].value for call in calls_of(path)]
    assert wanted.count("small") / len(wanted) == pytest.approx(0.9, abs=0.03)
    assert "huge" not in wanted


def test_own_phrasings_and_prompts_replace_the_bundled_ones(write):
    body = """slots:
  size: {values: [small], synonyms: {small: wee}, prompts: {request: ["How big?"]}}
phrasings:
  open(size): ["gimme a {size} one"]
  bye: [cheerio]"""
    turns = turns_of(calls_of(write("s.yaml", task(body)), wer=0))
    assert {"gimme a small one", "gimme a wee one", "thank you cheerio"} <= {
        t.user.text for t in turns
    }
    assert "How big?" in {turn.system.text for turn in turns}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "slot:\n  size: [a]",
            r"line 3, at tasks.order.slot: unknown key 'slot'; did you mean 'slots'",
        ),
        ("requests: [price]", r"line 2, .*'slots' is missing"),
        ("slots:\n  size: large", r"line 4, .*size: expected a list"),
        ("slots:\n  size: []", r"line 4, .*size: the slot has no values"),
        ("slots:\n  size: [a]\n  size: [b]", r"line 5, .*appears twice"),
        ("slots:\n  size: [Large, large]", r"line 4, .*listed twice"),
        ("slots:\n  size: [a, dontcare]", r"line 4, .*reserved"),
        ("slots:\n  size: ['???']", r"line 4, .*cannot be said"),
        ("slots:\n  size: [St. Ives, St Ives]", r"line 4, .*sound the same"),
        ("slots:\n  size: {values: [a, b], synonyms: {a: b}}", r"'b' already means 'b'"),
        ("slots:\n  size: {values: [a], weight: 2}", r"a detail takes `optional`"),
        ("slots:\n  size: {values: [1, 2], step: 2}", r"`step` goes with `range`"),
        ("slots:\n  size: {kind: nubmer}", r"line 4, .*did you mean 'number'"),
        ("slots:\n  size: {values: [a], weight: -1}", r"weight: '-1' must be a number, from 0"),
        ("slots:\n  size: {values: [a], optional: nan}", r"optional: 'nan' must be a number"),
        (
            "slots:\n  size: {values: [a], operator: after}",
            r"operator: .*needs a kind with an order",
        ),
        ("slots:\n  size: {values: [a], synonyms: {b: [c]}}", r"'b' is not a value"),
        ("slots:\n  at: {kind: time, values: [soon]}", r"'soon' is not a time such as 09:15"),
        ("slots:\n  on: {kind: date, values: [01/02/2027]}", r"day first or month first"),
        ("slots:\n  n: {kind: number, range: [5, 1]}", r"range: the range runs backwards"),
        ("slots:\n  n: {kind: number, range: [1, 999999999]}", r"raise `step`"),
        ("slots:\n  size: [a]\ndatabase: none.csv", r"line 5, .*none.csv is not a file"),
        ("slots:\n  size: [a]\nmention_first: [sise]", r"line 5, .*did you mean 'size'"),
        ("slots:\n  size: [a]\nphrasings: {opne: [hi]}", r"did you mean 'open'"),
        ("slots:\n  size: [a]\nphrasings: {open: [hi]}", r"must hold \{after\} or \{items\}"),
        ("slots:\n  size: [a]\nphrasings: {bye: ['{size}']}", r"cannot use \{size\}"),
        ("slots:\n  size: [a]\nphrasings: {bye: ['(a|b']}", r"stray bracket"),
        ("slots:\n  size: [a]\nphrasings: {bye: ['(a|)']}", r"has no words"),
        ("slots:\n  size: [a]\ngoals: {requests: {2: 1}}", r"has none of these to count"),
        ("slots:\n  size: [a, b", r"line 4: not valid YAML"),
    ],
)
def test_a_wrong_scenario_is_refused_with_the_place_and_the_mend(write, body, expected):
    with pytest.raises(callersim.InputError, match=rf"s\.yaml.*{expected}"):
        callersim.simulate(scenario=write("s.yaml", task(body)))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("", "the file is empty"),
        ("format: 2\nnew_key: 1\n" + PIZZA.read_text(), "reads format 1; upgrade"),
        ("tasks: " + "[" * 100_000, "nested deeper|nesting depth"),
        ("tasks: {a: {slots: {b: [café]}}}".encode("latin-1"), "save the file as UTF-8"),
    ],
    ids=["empty", "later format", "deep", "latin-1"],
)
def test_an_unreadable_file_is_refused(write, content, expected):
    with pytest.raises(callersim.InputError, match=expected):
        callersim.simulate(scenario=write("s.yaml", content))


def test_aliases_cannot_multiply_a_file_past_the_limit(write):
    slots = ", ".join(f"s{i}: *v" for i in range(25))
    tasks = ", ".join(f"t{i}: *t" for i in range(1000))
    values = ", ".join(f"v{i}" for i in range(1000))
    path = write("s.yaml", f"tasks: {{t: &t {{slots: {{s: &v [{values}], {slots}}}}}, {tasks}}}")
    with pytest.raises(callersim.InputError, match="more than the limit"):
        callersim.simulate(scenario=path)


def test_a_tag_runs_no_code(write, tmp_path):
    target = tmp_path / "made"
    path = write("s.yaml", f"tasks: !!python/object/apply:os.mkdir ['{target}']")
    with pytest.raises(callersim.InputError):
        callersim.simulate(scenario=path)
    assert not target.exists()


@given(st.data())
def test_a_damaged_scenario_runs_or_is_refused_but_never_crashes(write, data):
    text = PIZZA.read_text()
    start = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.text("{}[]:,-&*!#'\"\n\t 0aé", max_size=4))
    path = write("s.yaml", text[:start] + damage + text[start + data.draw(st.integers(0, 8)) :])
    try:
        calls = list(callersim.simulate(scenario=path, calls=3))
    except callersim.InputError as error:
        assert "s.yaml" in str(error)
    else:
        assert all(call.end for call in calls)


def test_synonyms_are_said_by_their_weights(write):
    slot = "{values: [large], synonyms: {large: {large: 0, big: 1, huge: 3}}}"
    path = write("s.yaml", f"tasks: {{order: {{slots: {{size: {slot}}}}}}}")
    calls = callersim.simulate(scenario=path, wer=0, calls=1000, profile="reference")
    words = " ".join(turn.user.text for call in calls for turn in call.turns).split()
    assert "large" not in words
    assert words.count("huge") / words.count("big") == pytest.approx(3, abs=0.7)
