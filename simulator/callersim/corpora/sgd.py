"""Schema-Guided Dialogue in its original layout (Rastogi and others, AAAI 2020).

A service is a task. The system's values are as it wrote them, and a user's are as the system writes
them in that dialogue. Counts of results, and the values that a question gives as examples, are left
out.
"""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from callersim.corpora.intents import is_key, our_acts
from callersim.schema.call import (
    DONTCARE,
    Act,
    Call,
    Constraint,
    Prompt,
    Span,
    TaskGoal,
    Turn,
    Utterance,
)
from callersim.schema.errors import InputError, suggest
from callersim.schema.files import read_json, top_of

_WHAT = "a list of SGD's dialogues"


class _Action(msgspec.Struct):
    act: str
    slot: str = ""
    values: list[str] = []
    canonical_values: list[str] = []


class _Place(msgspec.Struct):
    slot: str
    start: int = 0
    exclusive_end: int = 0


class _Frame(msgspec.Struct):
    service: str
    actions: list[_Action]
    slots: list[_Place] = []
    service_results: list[dict[str, str]] = []


class _Turn(msgspec.Struct):
    speaker: str
    utterance: str
    frames: list[_Frame]


class Dialogue(msgspec.Struct):
    dialogue_id: str
    services: list[str]
    turns: list[_Turn]


def splits(root: Path) -> dict[str, Path]:
    """Each split's folder. Empty if the folder is not SGD."""
    return {path.parent.name: path.parent for path in sorted(root.glob("*/schema.json"))}


def is_dialogues(path: Path) -> bool:
    return path.suffix.lower() == ".json" and b'"services"' in top_of(path)


def read_sgd(root: Path, split: str) -> Iterator[Call]:
    return _calls(dialogues_in(folder_of(root, split)))


def read_file(path: Path) -> Iterator[Call]:
    return _calls(iter(read_json(path, list[Dialogue], _WHAT)))


def _calls(dialogues: Iterator[Dialogue]) -> Iterator[Call]:
    for dialogue in dialogues:
        several = len(dialogue.services) > 1
        turns, prompt, spellings = [], Prompt(), _spellings(dialogue)
        for turn in dialogue.turns:
            acts = tuple(
                act
                for frame in turn.frames
                for act in _acts(turn.speaker, frame, several, spellings)
            )
            if turn.speaker == "SYSTEM":
                prompt = Prompt(turn.utterance, acts)
            else:
                turns.append(
                    Turn(prompt, Utterance(turn.utterance, acts, spans=_spans(turn, acts)))
                )
                prompt = Prompt()
        turns += [Turn(prompt, Utterance(), ())] * bool(prompt.text)
        goal = tuple(_goal(service, turns) for service in dialogue.services)
        yield Call(id=dialogue.dialogue_id, goal=goal, turns=tuple(turns))


def folder_of(root: Path, split: str) -> Path:
    folders = splits(root)
    if split not in folders:
        raise InputError(f"{root} has no split {split!r}; {suggest(split, folders)}")
    return folders[split]


def dialogues_in(folder: Path) -> Iterator[Dialogue]:
    for path in sorted(folder.glob("dialogues_*.json")):
        yield from read_json(path, list[Dialogue], _WHAT)


def _spellings(dialogue: Dialogue) -> dict[tuple[str, str], str]:
    """How the system first writes each slot's canonical values."""
    prompts = (turn for turn in reversed(dialogue.turns) if turn.speaker == "SYSTEM")
    actions = (action for turn in prompts for frame in turn.frames for action in frame.actions)
    return {
        (action.slot, canonical): written
        for action in actions
        for canonical, written in zip(action.canonical_values, action.values, strict=False)
    }


def _acts(
    speaker: str, frame: _Frame, several: bool, spellings: dict[tuple[str, str], str]
) -> Iterator[Act]:
    task = frame.service if several else None
    for action in frame.actions:
        if action.act == "INFORM_INTENT":
            yield Act("inform", task=frame.service)
        values = action.values
        if speaker != "SYSTEM" and len(values) == len(action.canonical_values):
            pairs = zip(action.canonical_values, values, strict=True)
            values = [spellings.get((action.slot, canonical), own) for canonical, own in pairs]
        yield from our_acts(speaker == "SYSTEM", action.act, action.slot, values, task)
    offered = [action.slot for action in frame.actions if action.act == "OFFER"]
    if offered and not any(map(is_key, offered)):  # a flight has no name
        yield Act("offer", task=task)


def _spans(turn: _Turn, acts: tuple[Act, ...]) -> tuple[Span, ...]:
    values = {
        act.slot: act.value for act in acts if act.intent == "inform" and act.value != DONTCARE
    }
    places = (place for frame in turn.frames for place in frame.slots)
    spans = (
        Span(p.slot, value, p.start, p.exclusive_end)
        for p in places
        if (value := values.get(p.slot))
    )
    return tuple(sorted(spans, key=lambda span: span.start))


def _goal(service: str, turns: list[Turn]) -> TaskGoal:
    """SGD states no goals, so this is what the user last told and all that it asked."""
    acts = [act for turn in turns for act in turn.user.acts if act.task in (None, service)]
    told = {act.slot: act.value for act in acts if act.intent == "inform"}
    constraints = tuple(Constraint(slot, value) for slot, value in told.items() if slot and value)
    asked = dict.fromkeys(act.slot for act in acts if act.intent == "request" and act.slot)
    return TaskGoal(service, constraints, tuple(asked))
