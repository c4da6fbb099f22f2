"""The concept classifier and the concept matching score, for text."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from callersim.channels.meaning import (
    Meanings,
    build_meanings,
    concept_match,
    rank_concepts,
    weight_of,
)
from callersim.channels.word_codes import WordCodes, code_points
from callersim.engine.acts import MOST_WORDS, Words, add_word
from callersim.engine.compiled import stage
from callersim.engine.records import Floats, Ints, ShortInts, table
from callersim.engine.vocabulary import Vocabulary
from callersim.schema.links import Concepts
from callersim.schema.spoken import words_of

_NEGATIONS = {"no", "not", "never", "without", "cannot"}


class Classifier:
    """Gives the known sentence that a text expresses."""

    def __init__(self, concepts: Concepts) -> None:
        self._sentences, self._threshold = list(concepts.sentences), concepts.threshold
        self._vocabulary = Vocabulary()
        wordings = [[sentence, *others] for sentence, others in concepts.sentences.items()]
        self._negated = {texts[0]: set(map(_is_negated, texts)) for texts in wordings}
        self._meanings = build_meanings(wordings, self._vocabulary)

    def sentence_for(self, text: str) -> str | None:
        known, size = self._vocabulary.numbers, len(self._vocabulary)
        words = enumerate(dict.fromkeys(words_of(text)), size)
        numbers = [known.get(word, n) for n, word in words if word in known or weight_of(word) == 1]
        best, likeness = np.zeros(2, np.int32), np.zeros(2)
        _classify(_as_words([numbers]), self._threshold, self._meanings, best, likeness)
        if likeness[0] <= likeness[1]:
            return None
        sentence = self._sentences[best[0]]
        return sentence if _is_negated(text) in self._negated[sentence] else None


def _is_negated(text: str) -> bool:
    return any(word in _NEGATIONS or word.endswith("n't") for word in words_of(text))


def concept_matching_score(said: str, arrived: str) -> float:
    """The share of the meaning that arrives, from 0 to 1 in steps of 0.2 (after Shin 2008)."""
    return float(concept_matching_scores([(said, arrived)])[0])


def concept_matching_scores(pairs: Iterable[tuple[str, str]]) -> Floats:
    codes = WordCodes()
    texts = codes.of([text for pair in pairs for text in pair])
    return scores_of_codes(texts[::2], texts[1::2], codes.weights())


def scores_of_codes(said: list[str], arrived: list[str], weights: Floats) -> Floats:
    """The same for texts as `WordCodes` gives them."""
    texts, scores = said + arrived, np.zeros(len(said))
    starts = np.cumsum([0, *map(len, texts)])
    words = code_points("".join(texts))
    _match_all(words, starts, weights, table(Words, 2), scores)
    return scores


def _as_words(lists: list[list[int]]) -> Any:
    words = table(Words, len(lists))
    counts, each = words["count"], words["each"]
    for row, numbers in enumerate(lists):
        counts[row] = min(len(numbers), MOST_WORDS)
        each[row, : len(numbers)] = numbers[:MOST_WORDS]
    return words


@stage
def _classify(
    words: Sequence[Words], least: float, meanings: Meanings, best: ShortInts, likeness: Floats
) -> None:
    rank_concepts(words[0], least, meanings, best, likeness)


@stage
def _match_all(
    words: ShortInts, starts: Ints, weights: Floats, room: Sequence[Words], scores: Floats
) -> None:
    for pair in range(len(scores)):
        for side in range(2):
            text = pair + side * len(scores)
            room[side].count = 0
            for at in range(starts[text], starts[text + 1]):
                add_word(room[side], words[at])
        scores[pair] = concept_match(room[0], room[1], weights)
