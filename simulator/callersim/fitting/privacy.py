"""Words from a corpus are written out only if several different callers used them."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Generic, TypeVar

from callersim.schema.call import Call
from callersim.schema.spoken import DIGITS, words_of

K = TypeVar("K", bound=Hashable)

SEVERAL = 3

_DIGIT_RUN = re.compile(rf"(\b({'|'.join(DIGITS)}|oh|double|triple)\b ?){{4}}")


def speaker(call: Call) -> tuple[str, str]:
    """The caller, or the call itself where the caller is unknown."""
    return ("caller", call.caller) if call.caller else ("call", call.id)


def holds_a_number(text: str) -> bool:
    """Whether the text could hold a phone or account number, which is never kept."""
    return bool(_DIGIT_RUN.search(" ".join(words_of(text))))


class Tally(Generic[K]):
    """Counts things, and who used them."""

    def __init__(self) -> None:
        self._counts: Counter[K] = Counter()
        self._speakers: dict[K, set[tuple[str, str]]] = defaultdict(set)

    def add(self, thing: K, call: Call) -> None:
        self._counts[thing] += 1
        if len(self._speakers[thing]) < SEVERAL:
            self._speakers[thing].add(speaker(call))

    def shared(self) -> dict[K, int]:
        """The counts of what several callers used, the most frequent first."""
        return {k: n for k, n in self._counts.most_common() if len(self._speakers[k]) >= SEVERAL}
