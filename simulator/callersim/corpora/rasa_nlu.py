"""Rasa's NLU data: each different utterance once, under its commonest intent.

The file also lists its intents and entities, so it serves as a domain of its own.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import BinaryIO

import msgspec
import yaml

from callersim.schema.call import DONTCARE, Act, Call, Span, Utterance

HEADING = "# NLU data written by callersim, format 1."

_DENIED = "denied"  # the role of an entity
_UNFIT = re.compile(r"[\[\]{}\s\x00-\x1f\x7f-\x9f\ufeff\ufffe\uffff]+")  # in an example

_Example = tuple[str, str, str, tuple[str, ...]]  # its words, intent, annotated text and entities


def as_examples(calls: Sequence[Call]) -> bytes:
    said = Counter((t.user.text, t.user.acts, t.user.spans) for c in calls for t in c.turns)
    examples = [
        (_example(Utterance(text, acts, spans=spans)), count)
        for (text, acts, spans), count in said.items()
    ]
    return msgspec.msgpack.encode([pair for pair in examples if pair[0][0]])


def _example(said: Utterance) -> _Example:
    pieces, at = [], 0
    for span in said.spans:
        if span.start >= at and _plain(span.of(said.text)).strip():
            pieces += [_plain(said.text[at : span.start]), _entity(span, said.text)]
            at = span.end
    entities = tuple(_name(span.slot) + f" {_DENIED}" * span.denied for span in said.spans)
    # Brackets straight after an entity would be read as a part of it.
    annotated = "".join([*pieces, _plain(said.text[at:])]).strip().replace(")(", ") (")
    return _plain(said.text).strip(), _intent(said.acts), annotated, entities


def _plain(text: str) -> str:
    return _UNFIT.sub(" ", text)


def _name(text: str) -> str:
    return re.sub(r"[^\w-]+", "_", text)


def _entity(span: Span, text: str) -> str:
    words, value = _plain(span.of(text)).strip(), _plain(span.value).strip()
    if words.lower() == value.lower() and not span.denied:
        return f"[{words}]({_name(span.slot)})"
    facts = {"entity": _name(span.slot), "value": value} | (
        {"role": _DENIED} if span.denied else {}
    )
    return f"[{words}]{json.dumps(facts, ensure_ascii=False)}"


def _intent(acts: tuple[Act, ...]) -> str:
    """Several are joined with `+`, as Rasa's own are."""
    names = {_name(_intent_of(act)) for act in acts}
    if any(act.intent == "inform" and act.task and not act.slot for act in acts):
        names.discard("inform")
    return "+".join(sorted(names)) or "out_of_scope"


def _intent_of(act: Act) -> str:
    if act.intent == "inform":
        return DONTCARE if act.value == DONTCARE else "inform" if act.slot else act.task or "inform"
    return f"request_{act.slot}" if act.intent == "request" and act.slot else act.intent


def join_examples(pieces: Iterable[bytes], file: BinaryIO) -> None:
    counts: Counter[_Example] = Counter()
    for piece in pieces:
        counts.update(dict(msgspec.msgpack.decode(piece, type=list[tuple[_Example, int]])))
    ranked = sorted(counts, key=lambda example: (-counts[example], example))
    usual = {example[0]: example for example in reversed(ranked)}
    by_intent, entities = defaultdict(list), set[str]()
    for example in (example for example in ranked if usual[example[0]] is example):
        by_intent[example[1]].append(example[2])
        entities.update(example[3])
    names = sorted({entity.removesuffix(f" {_DENIED}") for entity in entities})
    listed = [{n: {"roles": [_DENIED]}} if f"{n} {_DENIED}" in entities else n for n in names]
    head = {"version": "3.1", "intents": sorted(by_intent), "entities": listed}
    text = f"{HEADING}\n{yaml.safe_dump(head, sort_keys=False, allow_unicode=True)}"
    file.write(f"{text}nlu:{' []' * (not by_intent)}\n".encode())
    for intent in sorted(by_intent):
        file.write(f"- intent: {json.dumps(intent, ensure_ascii=False)}\n  examples: |\n".encode())
        file.writelines(f"    - {example}\n".encode() for example in by_intent[intent])
