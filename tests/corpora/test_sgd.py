"""On a made-up corpus in SGD's layout."""

import json

import pytest

import callersim

SCHEMA = {
    "service_name": "Baths_1",
    "slots": [
        {"name": "bath_name"},
        {"name": "town"},
        {"name": "heat", "possible_values": ["warm", "hot"]},
        {"name": "phone_number"},
    ],
    "intents": [
        {
            "name": "FindBaths",
            "required_slots": ["town"],
            "optional_slots": {"heat": "dontcare"},
            "result_slots": ["bath_name", "town", "heat", "phone_number"],
        }
    ],
}
RESULTS = [
    {"bath_name": "Old Steam", "town": "Ely", "heat": "hot", "phone_number": "555-0101"},
    {"bath_name": "The Lido", "town": "Rye", "heat": "warm", "phone_number": "555-0102"},
]


def turn(speaker, text, *actions, **more):
    actions = [dict(zip(("act", "slot", "values"), action, strict=False)) for action in actions]
    frame = {"service": "Baths_1", "actions": actions, **more}
    return {"speaker": speaker, "utterance": text, "frames": [frame]}


@pytest.fixture
def corpus(tmp_path):
    offer = ("OFFER", "bath_name", ["Old Steam"]), ("INFORM_COUNT", "count", ["2"])
    turns = [
        turn("USER", "A bath in Ely.", ("INFORM", "town", ["Ely"])),
        turn("SYSTEM", "Try Old Steam.", *offer, service_results=RESULTS),
        turn("USER", "Their phone?", ("REQUEST", "phone_number")),
        turn("SYSTEM", "555-0101.", ("INFORM", "phone_number", ["555-0101"])),
    ]
    dialogue = {"dialogue_id": "1_7", "services": ["Baths_1"], "turns": turns}
    (tmp_path / "train").mkdir()
    (tmp_path / "train/schema.json").write_text(json.dumps([SCHEMA]))
    (tmp_path / "train/dialogues_001.json").write_text(json.dumps([dialogue]))
    return tmp_path


def test_a_dialogue_becomes_a_call_in_which_the_system_speaks_first_in_each_turn(corpus):
    [call] = callersim.read_calls(corpus)
    assert call.id == "1_7" and call.goal[0].requests == ("phone_number",)
    assert [[*map(str, (*t.system.acts, *t.user.acts))] for t in call.turns] == [
        ["inform(town=Ely)"],
        ["offer(bath_name=Old Steam)", "request(phone_number)"],
        ["inform(phone_number=555-0101)"],
    ]


def test_a_schema_and_its_results_make_a_scenario_that_runs_and_reads(corpus):
    scenario = callersim.init(corpus, corpus / "out").scenario
    assert all(call.success for call in callersim.simulate(scenario=scenario, wer=0, calls=50))
    acts = callersim.RuleReader(scenario)("The Lido is in Rye.").acts
    assert list(map(str, acts)) == ["offer(bath_name=The Lido)", "inform(town=Rye)"]


def test_a_wrong_name_or_a_broken_file_is_named(corpus):
    with pytest.raises(callersim.InputError, match="Baths_1"):
        callersim.init(corpus, corpus / "out", tasks=["Bath_1"])
    with pytest.raises(callersim.InputError, match="train"):
        list(callersim.read_calls(corpus, split="dev"))
    (corpus / "train/dialogues_002.json").write_text("[{")
    with pytest.raises(callersim.InputError, match="dialogues_002"):
        list(callersim.read_calls(corpus))
