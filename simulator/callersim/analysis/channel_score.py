"""What a channel did to some texts: their word errors, and how much of their meaning arrived."""

import itertools
from collections import Counter
from collections.abc import Iterable

import msgspec
from rapidfuzz.distance import Levenshtein

from callersim.channels.alignment import bare_words
from callersim.channels.concepts import concept_matching_scores
from callersim.channels.meaning import STEPS
from callersim.schema.errors import InputError, texts

_MOST_PENDING = 5000  # different pairs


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
    """Counts pairs of texts in bounded memory."""

    def __init__(self) -> None:
        self._pending: dict[tuple[str, str], int] = {}
        self._edits: Counter[str] = Counter()
        self._utterances = self._words = self._wrong = self._steps_lost = 0

    def add(self, said: str, heard: str) -> None:
        self._pending[said, heard] = self._pending.get((said, heard), 0) + 1
        if len(self._pending) >= _MOST_PENDING:
            self._settle()

    def score(self) -> ChannelScore:
        self._settle()
        errors, utterances = self._edits.total(), self._utterances
        return ChannelScore(
            utterances,
            rate(errors, self._words),
            rate(self._wrong, utterances),
            rate(utterances - self._steps_lost / STEPS, utterances),
            *(rate(self._edits[tag], errors) for tag in ("replace", "delete", "insert")),
        )

    def _settle(self) -> None:
        wrong = {}
        for (said, heard), count in self._pending.items():
            if words := bare_words(said):
                self._utterances += count
                self._words += count * len(words)
                if said != heard and (edits := Levenshtein.editops(words, bare_words(heard))):
                    wrong[said, heard] = count
                    for edit in edits.as_list():
                        self._edits[edit[0]] += count
        self._wrong += sum(wrong.values())
        if wrong:
            losses = ((1 - concept_matching_scores(wrong)) * STEPS).round()
            self._steps_lost += int(losses @ list(wrong.values()))
        self._pending.clear()


def score_channel(said: Iterable[str], heard: Iterable[str]) -> ChannelScore:
    """Compare texts with what arrived of them, one by one."""
    counts = ChannelCounts()
    for before, after in itertools.zip_longest(texts("said", said), texts("heard", heard)):
        if before is None or after is None:
            raise InputError("said and heard differ in length; give one heard text for each said")
        counts.add(before, after)
    return counts.score()


def rate(part: float, whole: int) -> float | None:
    return part / whole if whole else None
