"""On a made-up corpus in ConvLab's unified format."""

import json
import zipfile

import pytest

import callersim


def turn(speaker, text, *acts):
    listed = [dict(zip(("intent", "slot", "value"), a, strict=False), domain="bath") for a in acts]
    return {"speaker": speaker, "utterance": text, "dialogue_acts": {"categorical": listed}}


DIALOGUE = {
    "dialogue_id": "baths-validation-0",
    "data_split": "validation",
    "domains": ["bath"],
    "goal": {"inform": {"bath": {"town": "ely|rye"}}, "request": {"bath": {"phone": ""}}},
    "turns": [
        turn("user", "A bath in Ely?", ("inform", "town", "Ely")),
        turn("system", "None, sorry.", ("nooffer", "")),
        turn("user", "Rye, then.", ("inform", "town", "rye")),
        turn(
            "system",
            "Two. Try The Lido.",
            ("inform", "choice", "2"),
            ("recommend", "name", "The Lido"),
        ),
        turn("user", "Thanks, goodbye."),
    ],
}


def zipped(path, content):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("data/dialogues.json", content)
    return path


def test_the_zip_its_folder_and_its_json_give_the_same_call(write, tmp_path):
    content = json.dumps([DIALOGUE, DIALOGUE | {"data_split": "train", "turns": []}])
    sources = zipped(tmp_path / "data.zip", content), tmp_path, write("some.json", content)
    [[call], *others] = (list(callersim.read_calls(s, split="dev")) for s in sources)
    assert others == [[call], [call]]
    assert [[*map(str, (*t.system.acts, *t.user.acts))] for t in call.turns] == [
        ["inform(town=ely)"],
        ["canthelp()", "inform(town=rye)"],
        ["offer(name=the lido)", "thankyou()", "bye()"],
    ]
    [wish] = call.goal[0].constraints
    assert (wish.value, wish.fallback, call.goal[0].requests) == ("ely", "rye", ("phone",))


def test_a_broken_dialogue_is_named_by_its_line(write):
    content = f"[\n{json.dumps(DIALOGUE)},\n{json.dumps(DIALOGUE | {'turns': [{}]})}\n]"
    with pytest.raises(callersim.InputError, match=r"d\.json, line 3: .*speaker"):
        list(callersim.read_calls(write("d.json", content)))


def test_a_zip_that_unpacks_too_far_is_refused(tmp_path):
    with pytest.raises(callersim.InputError, match="past the limit"):
        callersim.read_calls(zipped(tmp_path / "data.zip", " " * (20 << 20)))
