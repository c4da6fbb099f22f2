"""The bundled cue words, compiled."""

import functools
import re
from importlib import resources
from pathlib import Path

from callersim.schema.documents import Document, Section


class Family(Section, kw_only=True):
    names: list[str]
    words: list[str]


class Cues(Section, kw_only=True):
    cues: dict[str, str]
    of_callers: dict[str, str]
    families: dict[str, Family]
    none: list[str]
    empty: list[str]


@functools.cache
def bundled() -> Cues:
    return Document(Path(str(resources.files(__package__) / "cues.yaml"))).read(Cues)


@functools.cache
def pattern(cue: str) -> re.Pattern[str]:
    either = "|".join(bundled().cues[cue].splitlines())
    return re.compile(rf"(?:(?<![a-z])|(?=n't|'))(?:{either})(?:(?![a-z])|(?<![a-z]))")


@functools.lru_cache(maxsize=1 << 14)
def cues_in(skeleton: str) -> frozenset[str]:
    return frozenset(cue for cue in bundled().cues if pattern(cue).search(skeleton))


def is_question(skeleton: str) -> bool:
    return "?" in skeleton or not cues_in(skeleton).isdisjoint(("question", "asks"))


def lower(text: str) -> str:
    """The text as cues are matched in it."""
    return text.lower().replace("\u2019", "'").replace("*", "")
