"""A fitted channel's file: what becomes of words. `docs/channels.md` has every key."""

import functools
import re
from enum import auto
from typing import Annotated, Literal, NamedTuple

import msgspec

from callersim.schema.behaviour import Named
from callersim.schema.conduct import Spread
from callersim.schema.documents import WHOLE, Chance, Count, Format, Section
from callersim.schema.errors import PlacedError, check_keys
from callersim.schema.phrasing import CUES
from callersim.schema.spoken import bare

MOST_HYPOTHESES = 10
CALLER_INTENTS = ("inform", "request", "confirm", "deny", *CUES)
ANY_WORD, RARE_WORD, START, END = MARKS = "*?^$"

Counts = Annotated[dict[str, Count], WHOLE]

_PLACE = re.compile(r"(?:([^\s\[\]]+) )?\[([^\s\[\]]+)\](?: ([^\s\[\]]+))?")


class After(Named):
    """How the utterance has fared up to a word."""

    CLEAN = auto()  # no error so far
    KEPT = auto()  # the last word came through, after an error
    SUBSTITUTED = auto()
    DELETED = auto()
    INSERTED = auto()


class Place(NamedTuple):
    """A word that is said, with the word heard before it and the word to be said next."""

    word: str
    before: str = ""
    following: str = ""

    def __str__(self) -> str:
        return f"{self.before} [{self.word}] {self.following}".strip()

    def wider(self) -> Place | None:
        """The place that this one is a case of."""
        if self.before:
            return Place(self.word, self.before * bool(self.following))
        return None if self.word in (ANY_WORD, END) else Place(ANY_WORD)


@functools.lru_cache(maxsize=1 << 16)
def place_of(key: str) -> Place:
    found = _PLACE.fullmatch(key)
    if not found or key != key.lower() or (found[3] and not found[1]):
        raise PlacedError("write a place as `[word]`, `before [word]` or `before [word] next`", key)
    return Place(*(bare(part or "") for part in found.group(2, 1, 3)))


class Fates(Section, kw_only=True):
    """What happened at a place. A word that is inserted comes before the place's own."""

    kept: Count = 0
    substituted: Count = 0
    deleted: Count = 0
    inserted: Count = 0
    heard_as: Counts = {}
    insertions: Counts = {}

    def __post_init__(self) -> None:
        for words, total in (("heard_as", "substituted"), ("insertions", "inserted")):
            if counts := getattr(self, words):
                _check_words(counts, words)
                if getattr(self, total) < sum(counts.values()):
                    raise PlacedError(f"`{words}` counts more than `{total}`; raise it", total)

    def counts(self) -> tuple[int, int, int, int]:
        return self.kept, self.substituted, self.deleted, self.inserted


class Confidence(Section, kw_only=True):
    """Evenly spaced quantiles of the best hypothesis's confidence, by its number of errors."""

    right: list[Chance]
    one_error: list[Chance]
    more_errors: list[Chance]
    decay: Chance  # each further hypothesis takes this share of the confidence that is left

    def __post_init__(self) -> None:
        for name in ("right", "one_error", "more_errors"):
            quantiles = getattr(self, name)
            if len(quantiles) < 2 or quantiles != sorted(quantiles):
                raise PlacedError("give two or more quantiles, from lowest to highest", name)


class Channel(Section, kw_only=True):
    format: Format = 1
    extends: str | None = None
    source: str = ""
    wer: Chance | None = None
    as_counted: bool = False  # unless a rate is asked for, words keep their own, in any text
    speakers: Spread = 0.0
    unseen: Literal["sound", "typo", "form", "any"] = "sound"
    alike: Chance = 0.95
    hypotheses: Annotated[int, msgspec.Meta(ge=1, le=MOST_HYPOTHESES)] = 1
    mendable: Chance = 0.6
    mend: Chance = 0.3
    confidence: Confidence | None = None
    overlooks: Annotated[dict[str, Chance], WHOLE] = {}
    phantom: Chance = 0.0
    phantoms: Counts = {}
    moved: Chance = 0.0
    moves: list[Count] = []
    domain_words: list[str] = []
    seldom: list[str] = []
    follows: dict[str, Counts] = {}
    after: dict[str, dict[str, Fates]] = {}

    def __post_init__(self) -> None:
        check_keys(self.overlooks, CALLER_INTENTS, "intent", "overlooks")
        check_keys(self.after, After.names(), "state", "after")
        _check_words(self.phantoms, "phantoms")
        _check_words(self.seldom, "seldom")
        for word, counts in self.follows.items():
            _check_words(counts, "follows", word)
        for state, rows in self.after.items():
            try:
                list(map(place_of, rows))
            except PlacedError as error:
                raise PlacedError(str(error), "after", state, *error.path) from None
        if self.moved and not any(self.moves):
            raise PlacedError("count how far words are moved, in `moves`", "moved")
        if not self.extends:
            self._check_whole()

    def _check_whole(self) -> None:
        if self.wer is None:
            raise PlacedError("the key 'wer' is missing; add it, or start with `extends: default`")
        anywhere = self.after.get("clean", {}).get(str(Place(ANY_WORD)), Fates())
        if not (anywhere.kept and any(anywhere.counts()[1:])):
            raise PlacedError("count some words kept and some errors, at clean.[*]", "after")


def _check_words(words: dict[str, int] | list[str], *path: str) -> None:
    for word in words:
        if word.split() != [word.lower()] or not bare(word) or word in (ANY_WORD, RARE_WORD, START):
            raise PlacedError(f"{word!r} must be one word in lower case", *path, word)
