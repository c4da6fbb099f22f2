"""Functions as channels. They also let these tests put chosen words before the understanding."""

import pytest
from support import PIZZA, TAXI, TRIP, turns_of

import callersim
from callersim import Act


def turns_through(channel, scenario=PIZZA, **settings):
    calls = callersim.simulate(scenario=scenario, channel=channel, calls=100, **settings)
    return [turn for turn in turns_of(calls) if turn.user.text]


@pytest.mark.parametrize("scenario", ["restaurant", PIZZA, TAXI, TRIP])
def test_acts_survive_with_their_key_words(scenario):
    turns = turns_through(lambda text: f"Erm, {text.upper()} zzz!", scenario)
    assert all(turn.heard[0].text.startswith("Erm, ") for turn in turns)
    assert [t for t in turns if set(t.heard[0].acts) != set(t.user.acts)] == []


def test_an_act_is_lost_with_its_key_word():
    ham = Act("inform", "topping", "ham")
    turns = [
        t for t in turns_through(lambda text: text.replace("ham", "hum")) if ham in t.user.acts
    ]
    assert turns
    assert all(set(turn.heard[0].acts) == set(turn.user.acts) - {ham} for turn in turns)


def test_a_word_that_spells_another_value_or_cue_becomes_that():
    turns = turns_through(lambda text: text.replace("small", "large").replace("medium", "no"))
    for said, heard in [("small", Act("inform", "size", "large")), ("medium", Act("negate"))]:
        changed = [turn for turn in turns if said in turn.user.text]
        assert changed
        assert all(heard in turn.heard[0].acts for turn in changed)


def test_a_misheard_digit_gives_a_string_that_the_scenario_does_not_list(write):
    path = write("s.yaml", "tasks: {t: {slots: {code: [0123]}}}")
    turns = turns_through(lambda text: text.replace("three", "nine"), path)
    assert {act.value for turn in turns for act in turn.heard[0].acts if act.value} == {"0129"}


def test_a_function_can_give_an_n_best_list():
    heard = turns_through(lambda text: [("mumble", 0.2), (text, 0.7)])[0].heard
    assert [(h.confidence, bool(h.acts)) for h in heard] == [(0.7, True), (0.2, False)]
    assert [h.text for h in turns_through(lambda text: ["a", "b"])[0].heard] == ["a", "b"]


def test_its_generator_is_the_same_at_any_batch_size():
    def lossy(text, rng):
        return " ".join(word for word in text.split() if rng.random() > 0.3)

    assert turns_through(lossy, batch_size=7) == turns_through(lossy)
    assert turns_through(lossy, seed=1) != turns_through(lossy)


def test_a_very_long_result_is_kept_whole():
    assert len(turns_through(lambda text: "ham " * 1000)[0].heard[0].text) == 4000


@pytest.mark.parametrize("result", [None, 3, [("a", 2.0)], [("a", float("nan"))], ["a", 1]])
def test_a_wrong_result_is_refused(result):
    with pytest.raises(callersim.InputError, match="returned"):
        turns_through(lambda text: result)


def test_a_function_refuses_a_word_error_rate():
    with pytest.raises(callersim.InputError, match="cannot be honoured"):
        callersim.simulate(channel=str.upper, wer=0.2)
