"""A scenario's phrasings as tables.

A phrase is a run of symbols that ends with END. A symbol is a word's number, or a hole. A pool's
phrases run from the shortest to the longest, so that a wordy caller can lean toward its end.
Those of one length are in alphabetical order, so that one place means like words in like pools.
"""

from collections.abc import Iterator, Sequence
from enum import auto
from typing import Annotated, Any, NamedTuple

import numpy as np

from callersim.engine.acts import Intent
from callersim.engine.chance import NO_POOL, Option, Pools
from callersim.engine.items import Items, build_items
from callersim.engine.records import Record, Short, ShortInts, table
from callersim.engine.sets import set_of
from callersim.engine.vocabulary import Vocabulary
from callersim.schema.behaviour import Named
from callersim.schema.domain import Domain, Service
from callersim.schema.phrasing import (
    ASIDES,
    CUES,
    HOLE,
    NAMING,
    PARTS,
    SENTENCES,
    Weighted,
    english,
    expand,
    split_key,
)
from callersim.schema.scenario import MOST_SLOTS
from callersim.schema.slots import Field
from callersim.schema.spoken import singular, takes_an, words_of

END, ITEMS, BEFORE, AFTER, ARTICLE, NAMED = -1, -2, -3, -4, -5, -6
VALUE_OF = -8  # less the slot's place
_LISTS = {"items": ITEMS, "before": BEFORE, "after": AFTER}


class Situation(Named):
    OPEN = auto()
    ANSWER = auto()
    ADD = auto()
    INSTEAD = auto()
    BOOK = auto()
    CHANGE = auto()
    DONTCARE = auto()
    REQUEST = auto()
    CONFIRM = auto()
    TASK = auto()
    NEXT_TASK = auto()
    ITEM = auto()
    BEFORE = auto()
    AFTER = auto()
    ANY = auto()
    NAME = auto()
    AND = auto()
    REFERENCE = auto()
    FRUSTRATED = auto()
    OFF_TOPIC = auto()
    FILLER = auto()
    DENY = auto()
    CHOOSE = auto()
    ORDINAL = auto()


class TaskPhrases(Record):
    """Pools of phrases, or NO_POOL."""

    first_set: int
    set_count: int
    digit_slots: int
    cues: Annotated[ShortInts, Intent.TASK]
    general: Annotated[ShortInts, len(Situation)]
    slots: Annotated[ShortInts, MOST_SLOTS, len(Situation)]


class SetPhrases(Record):
    """The phrases for exactly these slots in one situation."""

    situation: int
    slots: int
    pool: int


class WordFacts(Record):
    takes_an: bool
    leads_in: bool
    is_one: bool
    stem: Short  # the same for words that start alike
    after_one: Short  # "person" for "people", where that is what a slot counts


class Phrasebook(NamedTuple):
    tasks: Sequence[TaskPhrases]
    sets: Sequence[SetPhrases]
    forms: ShortInts  # for each value, the pool of the ways to say it
    symbols: ShortInts
    options: Sequence[Option]
    words: Sequence[WordFacts]
    items: Items


A, AN, AND = range(3)  # every vocabulary of a phrasebook starts with these words


def build_phrasebook(domain: Domain) -> tuple[Phrasebook, Vocabulary]:
    builder = _Builder()
    tasks = table(TaskPhrases, len(domain.services))
    for phrases, service in zip(tasks, domain.services, strict=True):
        builder.add_task(phrases, service)
    forms = [pool for s in domain.services for f in s.fields for pool in builder.forms(f)]
    sets = table(SetPhrases, len(builder.sets))
    sets[:] = builder.sets
    items = build_items(domain, builder.vocabulary)
    words = _word_facts(domain, builder.vocabulary)
    symbols = np.array(builder.symbols, np.int32)
    book = Phrasebook(
        tasks, sets, np.array(forms, np.int32), symbols, builder.pools.options(), words, items
    )
    return book, builder.vocabulary


def _word_facts(domain: Domain, vocabulary: Vocabulary) -> Any:
    counted = (n for service in domain.services for f in service.slots for n in f.counted_nouns)
    after_one = {noun: vocabulary.add(singular(noun) or noun) for noun in counted}
    facts, stems = table(WordFacts, len(vocabulary)), Vocabulary()
    slots = (field for service in domain.services for field in service.slots)
    openers = {form[0] for field in slots for forms in field.forms for form in forms}
    lead_ins = set(english().lead_ins) - openers  # nothing comes between "the" and "station"
    facts[:] = [
        (
            takes_an(word.lower()),
            word in lead_ins,
            word in ("one", "1"),
            stems.add(word[:5].lower()),
            after_one.get(word, number),
        )
        for number, word in enumerate(vocabulary.words)
    ]
    return facts


class _Builder:
    def __init__(self) -> None:
        self.vocabulary = Vocabulary()
        for word in ("a", "an", "and"):
            self.vocabulary.add(word)
        self.pools = Pools()
        self.symbols: list[int] = []
        self.sets: list[tuple[int, int, int]] = []

    def add_task(self, phrases: Any, service: Service) -> None:
        places = {field.name: place for place, field in enumerate(service.fields)}

        def pool(
            weighted: Weighted | None, field: Field | None = None, naming: bool = False
        ) -> int:
            holes = {name: VALUE_OF - place for name, place in places.items()}
            holes = {"value": holes[field.name]} if field else _LISTS | holes
            holes |= {"value": NAMED} if naming else {}
            texts = expand(weighted, service.fillers(field)) if weighted else {}
            ordered = sorted(texts, key=lambda text: (len(text.split()), text))
            return self.pools.add((self._phrase(text, holes), texts[text]) for text in ordered)

        for cue in CUES:
            phrases.cues[Intent[cue.upper()]] = pool(service.wording("phrasings", cue))
        for name in (*SENTENCES, *ASIDES, *NAMING, "and"):
            if name != "dontcare":
                weighted = service.wording("phrasings", name)
                phrases.general[Situation[name.upper()]] = pool(weighted, naming=name in NAMING)
        for place, field in enumerate(service.fields):
            for name in (*SENTENCES, *PARTS):
                if name == "and" or not (field.slot or name in ("request", "name")):
                    continue
                shared = name in PARTS or name == "dontcare"
                find = service.wording if shared else service.own_wording
                phrases.slots[place, Situation[name.upper()]] = pool(
                    find("phrasings", name, field), field
                )
        phrases.digit_slots = set_of(*(places[f.name] for f in service.slots if f.kind == "digits"))
        phrases.first_set = len(self.sets)
        for key, weighted in service.task.phrasings.items():
            name, slots = split_key(key)
            if slots:
                members = set_of(*(places[slot] for slot in slots))
                self.sets.append((Situation[name.upper()], members, pool(weighted)))
        phrases.set_count = len(self.sets) - phrases.first_set

    def forms(self, field: Field) -> Iterator[int]:
        """A pool for each value. By default, its first form is as likely as all the others."""
        if not field.forms:
            yield from [NO_POOL] * len(field.values)
        for forms in field.forms:
            starts = [self._store([self.vocabulary.add(word) for word in form]) for form in forms]
            weights: list[float] = [max(len(forms) - 1, 1), *[1] * (len(forms) - 1)]
            if any(form in field.form_weights for form in forms):
                weights = [field.form_weights.get(form, 1) for form in forms]
            yield self.pools.add(zip(starts, weights, strict=True))

    def _phrase(self, text: str, holes: dict[str, int]) -> int:
        symbols: list[int] = []
        for index, piece in enumerate(HOLE.split(text)):
            if index % 2:
                symbols.append(holes[piece])
            else:
                symbols += (
                    ARTICLE if w in ("a", "an") else self.vocabulary.add(w) for w in words_of(piece)
                )
        return self._store(symbols)

    def _store(self, symbols: list[int]) -> int:
        self.symbols += [*symbols, END]
        return len(self.symbols) - len(symbols) - 1
