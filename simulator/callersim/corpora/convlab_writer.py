"""Writes ConvLab-3's `data.zip`. No slot is categorical, so each value can have its span."""

import itertools
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import BinaryIO

import msgspec
from msgspec.structs import replace

from callersim.corpora import convlab
from callersim.corpora.annotation import spans_in
from callersim.corpora.convlab import GENERAL, Dialogue, NativeAct, NativeActs, NativeTurn
from callersim.corpora.jsonl import as_lines
from callersim.schema.call import DONTCARE, Act, Call, Span, task_of

NAME = "callersim"

_MOST_VALUES = 1000  # that the ontology lists for a slot

_Kind = tuple[str, str, str, str, str]  # of act: its list, intent, domain, slot and speaker


class _Piece(msgspec.Struct):
    split: str
    dialogues: bytes  # a line each, without their ids
    kinds: set[_Kind]
    values: set[tuple[str, str, str]]


def as_piece(calls: Sequence[Call], split: str) -> bytes:
    split = convlab.SPLIT_NAMES.get(split, split)
    dialogues = [_dialogue(call, split) for call in calls if call.turns]
    piece = _Piece(split, as_lines(dialogues), set(), set())
    for dialogue in dialogues:
        assert dialogue.goal
        for domain, slots in (*dialogue.goal.inform.items(), *dialogue.goal.request.items()):
            piece.values.update((domain, slot, "") for slot in ("", *slots))
        for turn in dialogue.turns:
            assert turn.dialogue_acts
            for act in (*turn.dialogue_acts.non_categorical, *turn.dialogue_acts.binary):
                listed = "binary" if act.value is None else "non-categorical"
                piece.kinds.add((listed, act.intent, act.domain, act.slot, turn.speaker))
                piece.values.add((act.domain, act.slot, act.canonical or act.value or ""))
    return msgspec.msgpack.encode(piece)


def _dialogue(call: Call, split: str) -> Dialogue:
    task, turns = task_of(call), list[NativeTurn]()
    for number, turn in enumerate(call.turns):
        system, said = turn.system, turn.user
        if number or system.text or system.acts:
            acts = _native(system.text, system.acts, spans_in(system.text, system.acts), task)
            turns.append(NativeTurn("system", system.text, len(turns), acts, db_results={}))
        if said.text or said.acts or turn.heard or turn.tags or number + 1 < len(call.turns):
            acts = _native(said.text, said.acts, said.spans, task)
            problems = turn.problem_origin, turn.problem_awareness
            extras = convlab.TurnExtras(turn.heard, turn.tags, said.barge_in, *problems)
            state = turn.state or {}
            turns.append(NativeTurn("user", said.text, len(turns), acts, state, callersim=extras))
    named = [a.task for t in call.turns for a in (*t.system.acts, *t.user.acts) if a.task]
    goal = convlab.NativeGoal()
    for one in call.goal:
        wishes = {c.slot: "|".join(filter(None, [c.value, c.fallback])) for c in one.constraints}
        goal.inform[one.task], goal.request[one.task] = wishes, dict.fromkeys(one.requests, "")
    return Dialogue(
        dataset=NAME,
        data_split=split,
        domains=list(dict.fromkeys([task, *goal.inform, *named])),
        goal=goal,
        turns=turns,
        callersim=convlab.Extras(replace(call, turns=()), bool(named)),
    )


def _native(text: str, acts: Sequence[Act], spans: Sequence[Span], task: str) -> NativeActs:
    native, places = NativeActs(), {(span.slot, span.value): span for span in spans}
    for act in acts:
        one = NativeAct(act.intent, act.task or (task if act.slot else GENERAL), act.slot or "")
        if not (act.slot and act.value):
            native.binary.append(one)
            continue
        one.value = act.value
        if span := places.get((act.slot, act.value)):
            one.value, one.start, one.end = span.of(text), span.start, span.end
            one.canonical = None if one.value == act.value else act.value
        native.non_categorical.append(one)
    return native


def join_pieces(pieces: Iterable[bytes], file: BinaryIO) -> None:
    kinds: set[_Kind] = set()
    values: dict[tuple[str, str], set[str]] = defaultdict(set)
    numbers: Counter[str] = Counter()
    with zipfile.ZipFile(file, "w") as archive:
        with archive.open(_entry("dialogues"), "w", force_zip64=True) as listing:
            for piece in (msgspec.msgpack.decode(piece, type=_Piece) for piece in pieces):
                for line in piece.dialogues.splitlines():
                    name = msgspec.json.encode(f"{NAME}-{piece.split}-{numbers[piece.split]}")
                    listing.write(
                        b'%b\n{"dialogue_id":%b,%b' % (b"," if numbers else b"[", name, line[1:])
                    )
                    numbers[piece.split] += 1
                kinds |= piece.kinds
                for domain, slot, value in sorted(piece.values):
                    if len(known := values[domain, slot]) < _MOST_VALUES:
                        known.add(value)
            listing.write(b"\n]\n" if numbers else b"[]\n")
        ontology = msgspec.json.encode(_ontology(kinds, values))
        archive.writestr(_entry("ontology"), msgspec.json.format(ontology))


def _entry(name: str) -> zipfile.ZipInfo:
    """With no date, so that the same calls give the same bytes."""
    entry = zipfile.ZipInfo(f"data/{name}.json")
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    return entry


def _ontology(kinds: set[_Kind], values: dict[tuple[str, str], set[str]]) -> dict[str, object]:
    slots: dict[str, dict[str, object]] = {domain: {} for domain, _ in sorted(values)}
    for (domain, slot), known in sorted(values.items()):
        if slot:
            listed = sorted(known - {"", DONTCARE})
            slots[domain][slot] = {
                "description": slot,
                "is_categorical": False,
                "possible_values": listed,
            }
    acts: dict[str, list[str]] = {"categorical": [], "non-categorical": [], "binary": []}
    for (kind, intent, domain, slot), group in itertools.groupby(sorted(kinds), lambda k: k[:4]):
        speakers = [one[-1] for one in group]
        sides = {side: side in speakers for side in ("user", "system")}
        acts[kind].append(repr(sides | {"intent": intent, "domain": domain, "slot": slot}))
    told = {kind[2:4] for kind in kinds if kind[1] == "inform" and kind[-1] == "user"}
    return {
        "domains": {name: {"description": name, "slots": its} for name, its in slots.items()},
        "intents": {intent: {"description": intent} for intent in sorted({k[1] for k in kinds})},
        "state": {d: {s: "" for s in its if (d, s) in told} for d, its in slots.items() if its},
        "dialogue_acts": acts,
    }
