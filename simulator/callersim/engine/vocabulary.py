"""Words as the numbers that compiled code passes around."""

from collections.abc import Iterable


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

    def text(self, numbers: Iterable[int]) -> str:
        words = self.words
        return " ".join([words[number] for number in numbers])
