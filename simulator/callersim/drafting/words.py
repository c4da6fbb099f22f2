"""What names suggest, and values for slots that come without any."""

import functools
import itertools
import re
from collections.abc import Collection
from importlib import resources
from pathlib import Path

from callersim.schema.documents import Count, Document, Format, Section, Weight
from callersim.schema.kinds import Kind
from callersim.schema.scenario import Slot
from callersim.schema.slots import in_words, spelled_out


class _MadeUp(Section, kw_only=True):
    names: list[str]
    values: list[str] = []
    kind: Kind | None = None
    range: list[str] = []
    step: Weight | None = None
    length: Count | None = None


class Words(Section, kw_only=True):
    format: Format = 1
    naming: list[str]
    asked_only: list[str]
    unspoken: list[str]
    unknown: list[str]
    generic: list[str]
    searching: list[str]
    asking: list[str]
    made_up: list[_MadeUp]
    titles: list[list[str]]


@functools.cache
def words() -> Words:
    return Document(Path(str(resources.files(__package__) / "words.yaml"))).read(Words)


def identifier(name: str) -> str:
    """`Price Range` and `priceRange` as `price_range`."""
    return "_".join(re.findall(r"[^\W_]+", in_words(name)))


def mentions(name: str, some: Collection[str]) -> bool:
    return not {*identifier(name).split("_"), *spelled_out(name).split()}.isdisjoint(some)


def titles() -> list[str]:
    return list(map(" ".join, itertools.product(*words().titles)))


def made_up(name: str) -> Slot:
    if entry := next((one for one in words().made_up if mentions(name, one.names)), None):
        return Slot(
            values=entry.values,
            kind=entry.kind,
            range=entry.range,
            step=entry.step,
            length=entry.length,
        )
    return Slot(kind="name") if identifier(name) == "name" else Slot(values=titles()[::19])
