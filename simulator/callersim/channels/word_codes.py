"""Texts with one character for each word, so that many can be compared at once."""

import sys
from collections.abc import Sequence

import numpy as np

from callersim.channels.alignment import bare_words
from callersim.channels.meaning import weight_of
from callersim.engine.records import Floats, ShortInts, UnsignedInts

_MOST_KEPT = 50_000  # pieces of text
_BETWEEN = "\0"  # two texts


def code_points(text: str) -> ShortInts:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.int32)


class WordCodes(dict[str, str]):
    """Each piece of text between spaces, as the codes of its words. Marks do not count."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self.clear()
        self[_BETWEEN] = _BETWEEN
        self._words: dict[str, str] = {}
        self._weights, self._array = [0.0], np.zeros(1)
        self._numbered: Sequence[str] = ()
        self._counts = np.zeros(0, np.int64)

    def __missing__(self, piece: str) -> str:
        for word in (word for word in bare_words(piece) if word not in self._words):
            self._words[word] = chr(len(self._words) % sys.maxunicode + 1)
            self._weights.append(weight_of(word))
        codes = self[piece] = "".join(map(self._words.__getitem__, bare_words(piece)))
        return codes

    def of(self, texts: Sequence[str]) -> list[str]:
        """Only the texts of one call to this can be compared."""
        if not texts:
            return []
        if len(self) > _MOST_KEPT:
            self._forget()
        whole = f" {_BETWEEN} ".join(texts)
        if whole.count(_BETWEEN) >= len(texts):
            return self.of([text.replace(_BETWEEN, " ") for text in texts])
        return "".join(map(self.__getitem__, whole.split())).split(_BETWEEN)

    def of_numbers(self, numbers: UnsignedInts, words: Sequence[str]) -> list[str]:
        """The same for texts that each end with 0, where n stands for `words[n - 1]`."""
        if self._numbered is not words or len(self._counts) <= len(words):
            codes = [_BETWEEN, *map(self.__getitem__, words)]
            self._numbered, self._counts = words, np.array(list(map(len, codes)))
            self._starts, self._all = (
                self._counts.cumsum() - self._counts,
                code_points("".join(codes)),
            )
        counts = self._counts[numbers]
        firsts = np.repeat(self._starts[numbers] - (counts.cumsum() - counts), counts)
        points = self._all[firsts + np.arange(len(firsts))]
        return str(points.data, "utf-32-le", "surrogatepass").split(_BETWEEN)[:-1]

    def weights(self) -> Floats:
        """Of each code's word, in the concept matching score."""
        if len(self._array) < len(self._weights):
            self._array = np.array(self._weights)
        return self._array
