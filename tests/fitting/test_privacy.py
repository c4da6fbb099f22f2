import pytest
import yaml
from dstc2_layout import write_dstc2
from msgspec.structs import replace
from support import calls_of

import callersim
from callersim.schema.call import Act, Constraint, Hypothesis, Utterance

NUMBER = "zero seven seven zero zero nine zero zero four six one"


def plant(call, caller, words):
    """The call with the words as speech, as a mishearing, as a value and as a goal."""
    acts = (Act("inform", "food", words),)
    yes = (Act("affirm"),)
    first = call.turns[0]
    turns = (
        replace(first, user=Utterance(words, acts), heard=(Hypothesis(words, acts),)),
        replace(first, user=Utterance(f"yes {words}", yes), heard=(Hypothesis("yes"),)),
        replace(first, user=Utterance("yes", yes), heard=(Hypothesis(words),)),
        replace(first, user=Utterance(), heard=(Hypothesis(words),)),
    )
    goal = replace(call.goal[0], constraints=(Constraint("food", words),))
    return replace(call, caller=caller, goal=(goal,), turns=turns + call.turns)


def written(corpus, folder):
    return " ".join(path.read_text() for path in callersim.fit(corpus).save(folder)).lower()


def corpus_with(callers, words):
    calls = calls_of()[:200]
    return [plant(c, caller, words) for c, caller in zip(calls, callers, strict=False)] + calls[
        len(callers) :
    ]


@pytest.mark.parametrize("words", ["zebedee quillfeather", "07700900461", NUMBER])
def test_what_two_callers_said_many_times_is_written_nowhere(tmp_path, words):
    corpus = write_dstc2(corpus_with(["ann", "bob"] * 10, words), tmp_path / "c", comments=words)
    text = written(corpus, tmp_path / "out")
    assert not any(
        part in text for part in ("zebedee", "quillfeather", "07700900461", "seven seven")
    )


@pytest.mark.parametrize(
    ("callers", "kept"), [(["a", "b", "c"], True), ([None] * 3, True), ([None] * 2, False)]
)
def test_three_callers_or_three_calls_of_unknown_callers_are_enough(tmp_path, callers, kept):
    assert ("indeedy" in written(corpus_with(callers, "indeedy"), tmp_path)) == kept


@pytest.mark.parametrize(
    ("words", "spelled"),
    [
        ("07700900461", "seven seven"),
        (NUMBER, "seven seven"),
        ("(555) 867-5309", "sixty seven"),
        ("06 12 34 56 78", "thirty four"),
        ("oh six twelve thirty four fifty six", "thirty four"),
    ],
)
def test_a_long_number_is_dropped_however_many_said_it(tmp_path, words, spelled):
    text = written(corpus_with(list("abcdefgh"), words), tmp_path)
    assert words not in text
    assert spelled not in text


def test_shared_codes_are_dropped_and_amounts_are_kept(write, tmp_path):
    slots = "{pin: {kind: digits, values: [4703, 7580]}, amount: [1500, 2500]}"
    calls = callersim.simulate(scenario=write("s.yaml", f"tasks: {{pay: {{slots: {slots}}}}}"))
    callersim.fit(calls).save(tmp_path / "out")
    fitted = yaml.safe_load((tmp_path / "out/scenario.yaml").read_text())["tasks"]["pay"]["slots"]
    assert fitted["pin"] == {"kind": "digits", "length": 4}
    assert set(fitted["amount"]["values"]) == {"1500", "2500"}
