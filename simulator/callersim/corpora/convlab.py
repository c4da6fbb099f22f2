"""Reads ConvLab-3's unified format (Zhu and others 2023): `data.zip`, or its list of dialogues.

A domain is a task. What the format has no place for is under the key `callersim`.
"""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from callersim.corpora.intents import our_acts
from callersim.reading.caller import cues_said_in
from callersim.schema.call import (
    DONTCARE,
    Act,
    Call,
    Constraint,
    Hypothesis,
    Prompt,
    Span,
    TaskGoal,
    Turn,
    Utterance,
)
from callersim.schema.errors import InputError, suggest
from callersim.schema.files import decode_json, read_bytes

MOST_MEGABYTES = 2000  # of one file, unpacked
MOST_PACKING = 200  # times smaller; JSON packs about forty times
MOST_ENTRIES = 10_000
GENERAL = "general"  # the domain of an act that has none
SPLIT_NAMES = {"dev": "validation"}

_INDIFFERENT = ("dontcare", "dont care", "don't care", "do n't care")
_SMALL = 10 << 20  # bytes, which may pack any number of times

Offset = Annotated[int, msgspec.Meta(ge=0)]


class NativeAct(msgspec.Struct, omit_defaults=True):
    intent: str
    domain: str
    slot: str
    value: str | None = None
    start: Offset | None = None
    end: Offset | None = None
    canonical: str | None = None  # ours: the value, where it was said in other words


class NativeActs(msgspec.Struct):
    categorical: list[NativeAct] = []
    non_categorical: list[NativeAct] = msgspec.field(default_factory=list, name="non-categorical")
    binary: list[NativeAct] = []


class TurnExtras(msgspec.Struct, omit_defaults=True):
    heard: tuple[Hypothesis, ...] = ()
    tags: tuple[str, ...] = ()
    barge_in: bool = False
    problem_origin: bool | None = None
    problem_awareness: bool | None = None


class NativeTurn(msgspec.Struct, omit_defaults=True):
    speaker: str
    utterance: str
    utt_idx: int | None = None
    dialogue_acts: NativeActs | None = None
    state: dict[str, dict[str, str]] | None = None
    db_results: dict[str, list[object]] | None = None
    callersim: TurnExtras | None = None


class NativeGoal(msgspec.Struct):
    description: str = ""
    inform: dict[str, dict[str, str]] = {}
    request: dict[str, dict[str, str]] = {}


class Extras(msgspec.Struct):
    call: Call  # less its turns
    names_tasks: bool


class Dialogue(msgspec.Struct, kw_only=True):
    dialogue_id: str | msgspec.UnsetType = msgspec.UNSET
    dataset: str = ""
    data_split: str = "train"
    domains: list[str] = []
    goal: NativeGoal | None = None
    turns: list[NativeTurn]
    callersim: Extras | None = None


class _Split(msgspec.Struct):
    data_split: str = "train"


def file_of(path: Path) -> Path | None:
    """The zip or the JSON, given it or its folder."""
    places = (path / name for name in ("data.zip", "dialogues.json", "data/dialogues.json"))
    if path.is_dir():
        return next(filter(Path.is_file, places), None)
    return path if path.suffix.lower() in (".zip", ".json") and path.is_file() else None


def members(path: Path) -> list[str]:
    with _opened(path) as archive:
        return [name for name in archive.namelist() if not name.startswith("__MACOSX")]


def unpacked(path: Path, name: str) -> bytes:
    """One file of a zip, in any of its folders."""
    found = [member for member in members(path) if f"/{member}".endswith(f"/{name}")]
    if not found:
        raise InputError(f"{path}: the zip holds no {name}; ConvLab's data.zip has data/{name}")
    with _opened(path) as archive:
        entry = archive.getinfo(min(found, key=len))
        most = min(max(entry.compress_size * MOST_PACKING, _SMALL), MOST_MEGABYTES << 20)
        if entry.file_size > most:
            raise InputError(
                f"{path}: {name} unpacks to {entry.file_size >> 20:,} MB, which is past the limit "
                f"of {MOST_MEGABYTES:,} MB, or of {MOST_PACKING} times its packed size"
            )
        try:
            with archive.open(entry) as file:
                return file.read(entry.file_size + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
            raise InputError(f"{path}: cannot unpack {name}: {error}") from None


def _opened(path: Path) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, OSError) as error:
        raise InputError(f"{path}: cannot read it as a zip: {error}") from None
    if len(archive.filelist) > MOST_ENTRIES:
        archive.close()
        raise InputError(f"{path}: the zip holds more than the limit of {MOST_ENTRIES:,} files")
    return archive


class Dataset:
    def __init__(self, path: Path) -> None:
        is_zip = path.suffix.lower() == ".zip"
        self._data = (
            unpacked(path, "dialogues.json") if is_zip else read_bytes(path, MOST_MEGABYTES)
        )
        self._place = f"{path}, dialogues.json" if is_zip else str(path)
        self._raws: dict[str, list[msgspec.Raw]] = {}
        for raw in decode_json(self._data, list[msgspec.Raw], self._place, _WHAT):
            split = decode_json(self._data, _Split, self._place, _WHAT, raw).data_split
            self._raws.setdefault("dev" if split == "validation" else split, []).append(raw)
        self.splits = list(self._raws)

    def read(self, split: str) -> Iterator[Call]:
        split = "dev" if split == "validation" else split
        if self._raws and split not in self._raws:
            raise InputError(f"{self._place} has no split {split!r}; {suggest(split, self.splits)}")
        for number, raw in enumerate(self._raws.get(split, ())):
            yield _call(decode_json(self._data, Dialogue, self._place, _WHAT, raw), number)


_WHAT = "a list of ConvLab dialogues; for our own calls, name the file .jsonl"


def _call(dialogue: Dialogue, number: int) -> Call:
    ours, domains = dialogue.callersim, [name for name in dialogue.domains if name != GENERAL]
    names_tasks = ours.names_tasks if ours else len(domains) > 1
    is_labelled = any(
        any(msgspec.structs.astuple(t.dialogue_acts or NativeActs())) for t in dialogue.turns
    )
    turns: list[Turn] = []
    prompt: Prompt | None = None
    for turn in dialogue.turns:
        acts, spans = _acts(turn, names_tasks, is_ours=ours is not None)
        if turn.speaker.lower() == "system":
            before, prompt = prompt, Prompt(turn.utterance, acts)
            turns += [Turn(before, Utterance())] if before else []
            continue
        more = turn.callersim or TurnExtras()
        if not (acts or ours) and is_labelled:  # some corpora label only values and requests
            acts = cues_said_in(turn.utterance)
        said = Utterance(turn.utterance, acts, more.barge_in, spans=spans)
        problems = more.problem_origin, more.problem_awareness
        turns.append(Turn(prompt or Prompt(), said, more.heard, more.tags, *problems))
        prompt = None
    turns += [Turn(prompt, Utterance())] if prompt else []
    if ours:
        return replace(ours.call, turns=tuple(turns))
    goal = _goal(dialogue.goal or NativeGoal(), turns)
    return Call(id=dialogue.dialogue_id or str(number), goal=goal, turns=tuple(turns))


def _acts(
    turn: NativeTurn, names_tasks: bool, is_ours: bool
) -> tuple[tuple[Act, ...], tuple[Span, ...]]:
    given, acts, spans = turn.dialogue_acts or NativeActs(), list[Act](), list[Span]()
    is_system = turn.speaker.lower() == "system"
    for native in (*given.categorical, *given.non_categorical, *given.binary):
        task = native.domain if names_tasks and native.domain not in ("", GENERAL) else None
        value = native.canonical or native.value
        if is_ours:
            found = [Act(native.intent, native.slot or None, value, task)]
        else:
            found = list(our_acts(is_system, native.intent, native.slot, _values(value)[:1], task))
        acts += found
        if native.start is not None and native.end is not None:
            spans += (
                Span(act.slot, act.value, native.start, native.end, act.intent == "deny")
                for act in found
                if act.slot and act.value and act.value != DONTCARE
            )
    return tuple(dict.fromkeys(acts)), tuple(sorted(spans, key=lambda span: span.start))


def _values(text: str | None) -> list[str]:
    """A bar separates alternatives. Capitals differ between a text and its labels."""
    values = (value.strip() for value in (text or "").lower().split("|"))
    return [DONTCARE if value in _INDIFFERENT else value for value in values if value]


def _goal(goal: NativeGoal, turns: list[Turn]) -> tuple[TaskGoal, ...]:
    """The tasks in the order in which the caller came to them."""
    raised = [act.task for turn in turns for act in turn.user.acts]
    goals = []
    for task in dict.fromkeys([*goal.inform, *goal.request]):
        wishes = ((slot, _values(text)) for slot, text in goal.inform.get(task, {}).items())
        constraints = tuple(
            Constraint(slot, values[0], fallback=next(iter(values[1:]), None))
            for slot, values in wishes
            if values
        )
        goals.append(TaskGoal(task, constraints, tuple(goal.request.get(task, ()))))
    return tuple(sorted(goals, key=lambda one: [*raised, one.task].index(one.task)))
