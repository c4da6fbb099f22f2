"""What a channel did to some texts: their word errors, and how much of their meaning arrived."""

import itertools
import operator
from collections import Counter
from collections.abc import Iterable
from itertools import batched

import msgspec
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from callersim.channels.concepts import scores_of_codes
from callersim.channels.meaning import STEPS
from callersim.channels.word_codes import WordCodes
from callersim.engine.records import UnsignedInts
from callersim.schema.errors import InputError, texts

_BATCH = 2000


class ChannelScore(msgspec.Struct, frozen=True):
    """A rate is None where nothing was there to count. Marks and capitals do not count."""

    utterances: int  # that have words
    wer: float | None
    ser: float | None  # the share of utterances with an error
    cms: float | None  # the mean concept matching score
    substitutions: float | None  # this and those below are shares of the errors
    deletions: float | None
    insertions: float | None


class ChannelCounts:
    """Counts pairs of texts in bounded memory. The `totals` of several can be added up."""

    def __init__(self, *, by_kind: bool = True) -> None:
        """Without `by_kind`, which is quicker, the kinds of error are not told apart."""
        self.totals: Counter[str] = Counter()
        self._codes, self._by_kind = WordCodes(), by_kind

    def add(self, said: list[str], heard: list[str]) -> None:
        coded = self._codes.of(said + heard)
        self._add_codes(coded[: len(said)], coded[len(said) :])

    def add_numbered(self, numbers: UnsignedInts, words: list[str]) -> None:
        """The same for what was said and heard by turns. See `WordCodes.of_numbers`."""
        coded = self._codes.of_numbers(numbers, words)
        self._add_codes(coded[::2], coded[1::2])

    def _add_codes(self, said: list[str], heard: list[str]) -> None:
        self.totals.update(spoken=len(said) - said.count(""), words=sum(map(len, said)))
        differ = list(map(operator.and_, map(operator.ne, said, heard), map(bool, said)))
        meant, arrived = (list(itertools.compress(side, differ)) for side in (said, heard))
        if not meant:
            return
        errors = process.cpdist(meant, arrived, scorer=Levenshtein.distance)
        losses = (1 - scores_of_codes(meant, arrived, self._codes.weights())) * STEPS
        self.totals.update(
            errors=int(errors.sum()),
            wrong=len(meant),
            steps_lost=int(losses.round().sum()),
        )
        for pair in zip(meant, arrived, strict=True) if self._by_kind else ():
            self.totals.update(edit[0] for edit in Levenshtein.editops(*pair).as_list())

    def score(self) -> ChannelScore:
        return score_of(self.totals)


def score_of(totals: Counter[str]) -> ChannelScore:
    errors, utterances = totals["errors"], totals["spoken"]
    return ChannelScore(
        utterances,
        rate(errors, totals["words"]),
        rate(totals["wrong"], utterances),
        rate(utterances - totals["steps_lost"] / STEPS, utterances),
        *(rate(totals[tag], errors) for tag in ("replace", "delete", "insert")),
    )


def score_channel(said: Iterable[str], heard: Iterable[str]) -> ChannelScore:
    """Compare texts with what arrived of them, one by one."""
    counts = ChannelCounts()
    for pairs in batched(itertools.zip_longest(texts("said", said), texts("heard", heard)), _BATCH):
        if None in pairs[-1]:
            raise InputError("said and heard differ in length; give one heard text for each said")
        counts.add([before for before, _ in pairs], [after for _, after in pairs])
    return counts.score()


def rate(part: float, whole: int) -> float | None:
    return part / whole if whole else None
