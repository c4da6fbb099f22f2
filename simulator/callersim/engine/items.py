"""The words of the items that can be read out: for the caller to say, and the system to match."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np

from callersim.engine.records import Record, Short, ShortInts, table
from callersim.engine.vocabulary import Vocabulary
from callersim.schema.domain import Domain
from callersim.schema.phrasing import english
from callersim.schema.spoken import Words, words_of

PAUSE = 1.0  # seconds after each item; assumed


class Item(Record):
    appeal: float
    sound: Short  # the same for items that callers would name alike
    # Places in `Items.words`, between which lie: what callers say, its telling words, and those of
    # the whole name.
    edges: Annotated[ShortInts, 4]


class Items(NamedTuple):
    each: Sequence[Item]
    words: ShortInts  # starts with "first", "second", ...


def build_items(domain: Domain, vocabulary: Vocabulary) -> Items:
    language, sounds = english(), Vocabulary()
    empty = set(language.lead_ins).union(*map(words_of, language.phrasings["reference"]))
    words, rows = list(language.ordinals), []
    for item in (item for service in domain.services for item in service.items):
        edges = [len(words)]
        for part in (item.said_as, _telling(item.said_as, empty), _telling(item.name, empty)):
            words += part
            edges.append(len(words))
        rows.append((item.appeal, sounds.add(" ".join(item.said_as)), edges))
    each = table(Item, len(rows))
    each[:] = rows
    return Items(each, np.array(list(map(vocabulary.add, words)), np.int32))


def _telling(words: Words, empty: set[str]) -> Words:
    return tuple(dict.fromkeys([word for word in words if word not in empty] or words))
