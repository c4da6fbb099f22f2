"""Words as the numbers that compiled code passes around."""

import re
from collections.abc import Iterable

_EDGES = re.compile(r"^[\W_]+|(?<=[^\W_])[\W_]+$")


def plain(word: str) -> str:
    """A written word in lower case, without the marks around it."""
    return _EDGES.sub("", word.lower().replace("\u2019", "'")) or word


class Vocabulary:
    """Numbers words in the order in which they are first met."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.numbers: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self.words)

    def add(self, word: str) -> int:
        number = self.numbers.setdefault(word, len(self.words))
        if number == len(self.words):
            self.words.append(word)
        return number

    def add_all(self, words: list[str]) -> list[int]:
        known = self.numbers
        return [known[word] if word in known else self.add(word) for word in words]

    def clear(self) -> None:
        self.words.clear()
        self.numbers.clear()

    def text(self, numbers: Iterable[int]) -> str:
        words = self.words
        return " ".join([words[number] for number in numbers])
