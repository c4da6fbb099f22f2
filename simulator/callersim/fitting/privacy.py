"""Words from a corpus are written out only if several different callers used them."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from callersim.schema.call import Call, speaker
from callersim.schema.spoken import NUMBER_WORDS, Words, words_of

SEVERAL = 3

_NUMERALS = re.compile(r"(\d\W*){4}")
_NAME = re.compile(r"(?<=[^.?!\s] )(?!I\b|OK\b)[A-Z]\w+")  # a capital within a sentence
_INTRODUCTION = re.compile(r"(?i)@|\bmy name\b|\bname's\b|\bspeaking\b|\bdot (com|org|net|co)\b")
_SPELLED = re.compile(rf"(\b({'|'.join(NUMBER_WORDS)}|oh|double|triple)\b( and)? ?){{3}}")


def holds_a_number(text: str) -> bool:
    """Whether the text could hold a phone or account number, which is never kept."""
    return bool(_NUMERALS.search(text) or _SPELLED.search(" ".join(words_of(text))))


def is_personal(text: str, kept: Iterable[Words]) -> bool:
    """Whether the words kept of a text could hold a name or an address, which are never kept."""
    names = set() if text.isupper() else {w for name in _NAME.findall(text) for w in words_of(name)}
    return bool(_INTRODUCTION.search(text)) or any(not names.isdisjoint(words) for words in kept)


class Tally[K: Hashable]:
    """Counts things, and who used them."""

    def __init__(self, several: int = SEVERAL) -> None:
        self._several = several
        self._counts: Counter[K] = Counter()
        self._speakers: dict[K, set[Hashable]] = defaultdict(set)

    def add(self, thing: K, by: Hashable) -> None:
        """`by` is a call, or else stands for a speaker."""
        self._counts[thing] += 1
        if len(speakers := self._speakers[thing]) < self._several:
            speakers.add(speaker(by) if isinstance(by, Call) else by)

    def add_all(self, things: Iterable[K], by: Hashable) -> None:
        for thing in things:
            self.add(thing, by)

    def shared(self) -> dict[K, int]:
        """The counts of what several callers used, the most frequent first."""
        ranked = self._counts.most_common()
        return {thing: n for thing, n in ranked if len(self._speakers[thing]) >= self._several}
