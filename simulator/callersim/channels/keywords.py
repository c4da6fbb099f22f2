"""The words that mean something to the built-in system, as a tree."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from callersim.engine.acts import ANY, NONE, Intent
from callersim.engine.records import Record, Short, ShortInts, table
from callersim.engine.vocabulary import Vocabulary
from callersim.engine.world import World
from callersim.schema.domain import Domain, Service
from callersim.schema.phrasing import CUES, Weighted, cue_words, expand
from callersim.schema.spoken import DIGITS, Words, words_of

DOUBLE = 10  # among the digits

Meaning = tuple[int, int, int, int]  # the fields of a `Sense`


class Sense(Record):
    """One thing that some words can mean. `task` is NONE if they mean it in any task."""

    intent: Short
    task: Short
    slot: Short
    value: Short


class Node(Record):
    """A node's children lie side by side, in the order of their words."""

    word: Short
    first_child: Short
    child_count: Short
    first_sense: Short
    sense_count: Short


class Keywords(NamedTuple):
    roots: ShortInts  # for each word, the node at which it starts a keyword, or NONE
    digits: ShortInts  # for each word, the digit that it is, or DOUBLE, or NONE
    nodes: Sequence[Node]
    senses: Sequence[Sense]


def build_keywords(domain: Domain, world: World, vocabulary: Vocabulary) -> Keywords:
    meanings: dict[tuple[int, ...], dict[Meaning, None]] = {}
    for words, meaning in _meanings(domain, world):
        numbers = tuple(map(vocabulary.add, words))
        for length in range(1, len(numbers) + 1):
            meanings.setdefault(numbers[:length], {})
        meanings[numbers][meaning] = None
    digit_words = {word: digit for digit, word in enumerate(DIGITS)} | {"oh": 0, "double": DOUBLE}
    digit_numbers = [vocabulary.add(word) for word in digit_words]
    roots, digits = np.full((2, len(vocabulary)), NONE, np.int32)
    digits[digit_numbers] = list(digit_words.values())

    rows: dict[tuple[int, ...], list[int]] = {}
    senses: list[Meaning] = []
    for place, path in enumerate(sorted(meanings, key=lambda path: (len(path), path))):
        rows[path] = [path[-1], 0, 0, len(senses), len(meanings[path])]
        senses += meanings[path]
        if len(path) == 1:
            roots[path[0]] = place
        else:
            parent = rows[path[:-1]]
            parent[1:3] = parent[1] if parent[2] else place, parent[2] + 1
    nodes, sense_table = table(Node, len(rows)), table(Sense, len(senses))
    nodes[:], sense_table[:] = [tuple(row) for row in rows.values()], senses
    return Keywords(roots, digits, nodes, sense_table)


def _meanings(domain: Domain, world: World) -> Iterator[tuple[Words, Meaning]]:
    keywords = cue_words()
    cues: dict[str, Meaning] = {cue: (Intent[cue.upper()], NONE, NONE, NONE) for cue in CUES}
    indifference = (Intent.INFORM, NONE, NONE, ANY)
    for name, meaning in (cues | {"dontcare": indifference}).items():
        yield from ((words, meaning) for words in keywords[name])
    for task, service in enumerate(domain.services):
        if len(domain.services) > 1:
            names = _keys(service.doing, service, [words_of(name) for name in service.called])
            yield from ((words, (Intent.TASK, task, NONE, NONE)) for words in names)
        for cue, meaning in cues.items():
            weighted = service.wording("phrasings", cue)
            yield from ((words, meaning) for words in _keys(weighted, service, keywords[cue]))
        denials = [
            text.replace("{value}", "") for text in service.wording("phrasings", "deny") or ()
        ]
        keys = _keys(denials, service, keywords["deny"])
        yield from ((words, (Intent.DENY, NONE, NONE, NONE)) for words in keys)
        for slot, field in enumerate(service.fields):
            first = int(world.tasks[task].slots[slot].first_value)
            is_spelled = field.kind == "digits" and not domain.is_typed  # digit by digit
            for value, forms in enumerate(() if is_spelled else field.forms, first):
                yield from ((words, (Intent.INFORM, task, slot, value)) for words in forms)
            for key in ("dontcare", "any") if field.slot else ():
                weighted = service.wording("phrasings", key, field)
                keys = _keys(weighted, service, keywords["dontcare"], field.called)
                yield from ((words, indifference) for words in keys)
            for key in ("name", "request") if field.request else ():
                weighted = service.own_wording("phrasings", key, field)
                keys = _keys(weighted, service, list(map(words_of, field.called)), field.called)
                yield from ((words, (Intent.REQUEST, task, slot, NONE)) for words in keys)


def _keys(
    weighted: Weighted | None, service: Service, keys: list[Words], called: Sequence[str] = ()
) -> list[Words]:
    """The given keys, and each phrasing that holds none of them as a key of its own."""
    texts = expand(weighted or [], service.fillers() | {"called": list(called)})
    spaced = [f" {' '.join(key)} " for key in keys]
    phrases = filter(None, map(words_of, texts))
    return keys + [p for p in phrases if not any(key in f" {' '.join(p)} " for key in spaced)]
