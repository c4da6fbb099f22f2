"""Schema-Guided Dialogue in its original layout (Rastogi and others, AAAI 2020).

A service is a task. Values are as they were written in the turn. Counts of results, and the values
that a question gives as examples, are left out.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

from callersim.schema.call import Act, Call, Constraint, Prompt, TaskGoal, Turn, Utterance
from callersim.schema.database import Database
from callersim.schema.domain import Domain, resolve
from callersim.schema.errors import InputError, PlacedError, one_of, suggest
from callersim.schema.files import PathLike, read_text
from callersim.schema.scenario import Request, Scenario, Slot, Task

T = TypeVar("T")

_MOST_MEGABYTES = 100
_SYSTEM = {
    **{"INFORM": "inform", "REQUEST": "request", "CONFIRM": "expl-conf", "OFFER": "inform"},
    **{"NOTIFY_SUCCESS": "book", "NOTIFY_FAILURE": "canthelp", "OFFER_INTENT": "confirm-domain"},
    **{"REQ_MORE": "reqmore", "GOODBYE": "bye"},
}
_USER = {
    **{"INFORM": "inform", "REQUEST": "request", "REQUEST_ALTS": "reqalts", "SELECT": "ack"},
    **{"AFFIRM": "affirm", "AFFIRM_INTENT": "affirm", "NEGATE": "negate"},
    **{"NEGATE_INTENT": "negate", "THANK_YOU": "thankyou", "GOODBYE": "bye"},
}


class _Action(msgspec.Struct):
    act: str
    slot: str = ""
    values: list[str] = []
    canonical_values: list[str] = []


class _Frame(msgspec.Struct):
    service: str
    actions: list[_Action]
    service_results: list[dict[str, str]] = []


class _Turn(msgspec.Struct):
    speaker: str
    utterance: str
    frames: list[_Frame]


class _Dialogue(msgspec.Struct):
    dialogue_id: str
    services: list[str]
    turns: list[_Turn]


class _Slot(msgspec.Struct):
    name: str
    possible_values: list[str] = []


class _Intent(msgspec.Struct):
    required_slots: list[str]
    optional_slots: dict[str, str]
    result_slots: list[str]


class _Service(msgspec.Struct):
    service_name: str
    slots: list[_Slot]
    intents: list[_Intent]


def splits(root: Path) -> dict[str, Path]:
    """Each split's folder. Empty if the folder is not SGD."""
    return {path.parent.name: path.parent for path in sorted(root.glob("*/schema.json"))}


def read_sgd(root: Path, split: str) -> Iterator[Call]:
    for dialogue in _dialogues(_folder(root, split)):
        several = len(dialogue.services) > 1
        turns, prompt = [], Prompt()
        for turn in dialogue.turns:
            acts = tuple(
                act for frame in turn.frames for act in _acts(turn.speaker, frame, several)
            )
            if turn.speaker == "SYSTEM":
                prompt = Prompt(turn.utterance, acts)
            else:
                turns.append(Turn(prompt, Utterance(turn.utterance, acts), ()))
                prompt = Prompt()
        turns += [Turn(prompt, Utterance(), ())] * bool(prompt.text)
        goal = tuple(_goal(service, turns) for service in dialogue.services)
        yield Call(id=dialogue.dialogue_id, goal=goal, turns=tuple(turns))


def sgd_scenario(corpus: PathLike, service: str, *, split: str = "train") -> Domain:
    """A service as a scenario, from its schema and the results that its back end returned."""
    folder = _folder(Path(corpus).expanduser(), split)
    services = {s.service_name: s for s in _read(folder / "schema.json", list[_Service])}
    schema = services[one_of("service", service, services)]
    frames = (f for d in _dialogues(folder) for t in d.turns for f in t.frames)
    results = [row for frame in frames if frame.service == service for row in frame.service_results]
    told = {slot for i in schema.intents for slot in (*i.required_slots, *i.optional_slots)}
    shown = {slot for intent in schema.intents for slot in intent.result_slots}
    key = next((slot.name for slot in schema.slots if _is_key(slot.name) and results), None)
    columns = [s.name for s in schema.slots if key and all(s.name in row for row in results)]
    slots: dict[str, list[str] | Slot] = {}
    requests = {}
    for slot in (slot for slot in schema.slots if slot.name != key):
        seen = (row[slot.name] for row in results if row.get(slot.name))
        values = list({v.casefold(): v for v in (*slot.possible_values, *seen)}.values())
        if slot.name in told and values:
            slots[slot.name] = Slot(values=values)
        if slot.name in shown:
            requests[slot.name] = Request(values=values)
    rows = [list(row) for row in dict.fromkeys(tuple(r[c] for c in columns) for r in results)]
    table = Database(folder, columns, rows, list(range(1, len(rows) + 1)))
    try:
        task = Task(slots=slots, requests=requests, key=key, called=service.split("_")[0].lower())
        return resolve(Scenario(tasks={service: task}), folder, {service: table} if key else {})
    except PlacedError as error:
        raise InputError(
            f"{folder}, service {service}, at {'.'.join(error.path)}: {error}"
        ) from None


def _is_key(slot: str) -> bool:
    return slot.endswith("_name")


def _folder(root: Path, split: str) -> Path:
    folders = splits(root)
    if split not in folders:
        raise InputError(f"{root} has no split {split!r}; {suggest(split, folders)}")
    return folders[split]


def _dialogues(folder: Path) -> Iterator[_Dialogue]:
    for path in sorted(folder.glob("dialogues_*.json")):
        yield from _read(path, list[_Dialogue])


def _read(path: Path, record: type[T]) -> T:
    try:
        return msgspec.json.decode(read_text(path, _MOST_MEGABYTES), type=record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: {error}; restore the file from the corpus") from None


def _acts(speaker: str, frame: _Frame, several: bool) -> Iterator[Act]:
    task = frame.service if several else None
    for action in frame.actions:
        intent = (_SYSTEM if speaker == "SYSTEM" else _USER).get(action.act)
        if action.act == "OFFER" and _is_key(action.slot):
            intent = "offer"
        if intent == "request":
            yield Act(intent, action.slot, task=task)
        elif intent in ("inform", "offer", "expl-conf"):
            yield from (Act(intent, action.slot, value, task) for value in action.values)
        elif intent:
            yield Act(intent)


def _goal(service: str, turns: list[Turn]) -> TaskGoal:
    """SGD states no goals, so this is what the user last told and all that it asked."""
    acts = [act for turn in turns for act in turn.user.acts if act.task in (None, service)]
    told = {act.slot: act.value for act in acts if act.intent == "inform"}
    constraints = tuple(Constraint(slot, value) for slot, value in told.items() if slot and value)
    asked = dict.fromkeys(act.slot for act in acts if act.intent == "request" and act.slot)
    return TaskGoal(service, constraints, tuple(asked))
