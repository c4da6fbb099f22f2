"""A channel file: how a recogniser mishears words. `docs/channels.md` has every key."""

from typing import Annotated

import msgspec

from callersim.schema.documents import Chance, Count, Document, Format, Section, Weight
from callersim.schema.errors import PlacedError, check_keys
from callersim.schema.files import PathLike, locate
from callersim.schema.phrasing import CUES
from callersim.schema.spoken import bare

MOST_HYPOTHESES = 10
CALLER_INTENTS = ("inform", "request", "confirm", "deny", *CUES)

Positive = Annotated[float, msgspec.Meta(ge=0.001, le=1e6)]


class Word(Section, kw_only=True):
    """What became of a word that was said `count` times. An insertion counts on the next word."""

    count: Count
    substituted: Count = 0
    deleted: Count = 0
    inserted: Count = 0
    heard_as: dict[str, Count] = {}

    def __post_init__(self) -> None:
        _check_words(self.heard_as, "heard_as")
        if self.substituted < sum(self.heard_as.values()):
            raise PlacedError("`heard_as` counts more than `substituted`; raise it", "substituted")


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
    source: str = ""
    wer: Chance
    evenness: Positive
    burst: Positive
    hypotheses: Annotated[int, msgspec.Meta(ge=1, le=MOST_HYPOTHESES)]
    mend: Chance
    confidence: Confidence
    overlooks: dict[str, Chance] = {}
    insertions: dict[str, Count]
    phantom: Chance = 0.0
    phantoms: dict[str, Count] = {}
    domain_words: list[str] = []
    other_words: Word
    words: dict[str, Word] = {}
    prior: Weight = 10.0

    def __post_init__(self) -> None:
        check_keys(self.overlooks, CALLER_INTENTS, "intent", "overlooks")
        _check_words(self.insertions, "insertions")
        _check_words(self.phantoms, "phantoms")
        _check_words(self.words, "words")
        other = self.other_words
        if not (other.count and other.substituted + other.deleted + other.inserted):
            raise PlacedError("count some words, and some errors among them", "other_words")
        if self.prior <= 0:
            raise PlacedError("the prior must be above 0", "prior")


def load_channel(source: PathLike | Channel) -> Channel:
    """Read a bundled channel, a channel file, or a folder with `channel.yaml`."""
    if isinstance(source, Channel):
        return source
    return Document(locate(source, "channel", "callersim.channel_models")).read(Channel)


def _check_words(words: dict[str, Count] | dict[str, Word], key: str) -> None:
    for word in words:
        if word.split() != [word.lower()] or not bare(word):
            raise PlacedError(f"{word!r} must be one word in lower case", key, word)
