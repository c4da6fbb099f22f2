"""How much of an utterance's meaning arrives, and which of some known concepts it expresses.

Both go by content words, so they need no model of the domain.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from callersim.channels.english import function_words
from callersim.engine.acts import NONE, Words
from callersim.engine.compiled import rule
from callersim.engine.records import Floats, Record, Short, ShortFloat, ShortInts, table
from callersim.engine.vocabulary import Vocabulary, plain
from callersim.schema.spoken import bare, words_of

STEPS = 5  # of the concept matching score (Shin 2008, section 4.3.1)

# Both are assumed.
_FUNCTION_WEIGHT = 0.15
_STRAY_WEIGHT = 0.5  # of a word that was not said, against one that was lost


class Posting(Record):
    wording: Short
    weight: ShortFloat


class Meanings(NamedTuple):
    """Words past the end of `weights` are content words that no concept has."""

    weights: Floats
    postings_from: ShortInts  # for each word, and one more
    postings: Sequence[Posting]
    concepts: ShortInts  # of each wording; those of one concept lie together
    scores: Floats  # room for each wording's


def weight_of(word: str) -> float:
    word = bare(plain(word))
    return _FUNCTION_WEIGHT if word in function_words() else float(any(map(str.isalnum, word)))


def build_meanings(concepts: Sequence[Sequence[str]], vocabulary: Vocabulary) -> Meanings:
    """Each concept is a list of its wordings."""
    wordings = [
        (number, {vocabulary.add(word) for word in words_of(text)})
        for number, texts in enumerate(concepts)
        for text in texts
    ]
    weights = np.array(list(map(weight_of, vocabulary.words)))
    by_word: dict[int, list[tuple[int, float]]] = {}
    for place, (_, words) in enumerate(wordings):
        telling = [word for word in words if weights[word] == 1] or list(words)
        for word in telling:
            by_word.setdefault(word, []).append((place, 1 / math.sqrt(len(telling))))
    return Meanings(
        weights,
        *_postings(by_word, len(vocabulary)),
        np.array([number for number, _ in wordings], np.int32),
        np.zeros(len(wordings)),
    )


def _postings(
    by_word: Mapping[int, list[tuple[int, float]]], words: int
) -> tuple[ShortInts, Sequence[Posting]]:
    lists = [by_word.get(word, []) for word in range(words)]
    postings = table(Posting, sum(map(len, lists)))
    postings[:] = [posting for listed in lists for posting in listed]
    return np.cumsum([0, *map(len, lists)], dtype=np.int32), postings


@rule
def _weight(word: int, weights: Floats) -> float:
    return weights[word] if word < len(weights) else 1.0


@rule
def _holds(words: Words, count: int, word: int) -> bool:
    found = False
    for place in range(count):
        found |= words.each[place] == word
    return found


@rule
def concept_match(said: Words, arrived: Words, weights: Floats) -> float:
    """The weighted share of the words said that arrive, less for strays, in steps of 0.2."""
    matched = total = 0.0
    for place in range(said.count):
        weight = _weight(said.each[place], weights)
        matched += weight * _holds(arrived, arrived.count, said.each[place])
        total += weight
    for place in range(arrived.count):
        word = arrived.each[place]
        total += _STRAY_WEIGHT * _weight(word, weights) * (not _holds(said, said.count, word))
    return int(matched / total * STEPS + 0.5) / STEPS if total else 1.0


@rule
def rank_concepts(
    words: Words, least: float, meanings: Meanings, best: ShortInts, likeness: Floats
) -> int:
    """Fill in the concepts most like the words, by cosine, down to `least`. Returns how many."""
    scores, telling, low, high = meanings.scores, 0, len(meanings.scores), 0
    for place in range(words.count):
        word = words.each[place]
        if _holds(words, place, word):
            continue
        telling += _weight(word, meanings.weights) == 1
        if word < len(meanings.weights):
            for number in range(meanings.postings_from[word], meanings.postings_from[word + 1]):
                posting = meanings.postings[number]
                scores[posting.wording] += posting.weight
                low, high = min(low, posting.wording), max(high, posting.wording + 1)
    count, length, score = 0, math.sqrt(max(telling, 1)), 0.0
    for wording in range(low, high):
        score, scores[wording] = max(score, scores[wording]), 0
        concept = meanings.concepts[wording]
        if wording + 1 == high or meanings.concepts[wording + 1] != concept:
            if score > 0 and score + 1e-6 >= least * length:
                count = _rank(concept, min(score / length, 1.0), count, best, likeness)
            score = 0.0
    if count == 0:
        best[0] = NONE
    return count


@rule
def _rank(concept: int, score: float, count: int, best: ShortInts, likeness: Floats) -> int:
    place = count
    while place and likeness[place - 1] < score:
        if place < len(best):
            best[place], likeness[place] = best[place - 1], likeness[place - 1]
        place -= 1
    if place < len(best):
        best[place], likeness[place] = concept, score
    return min(count + 1, len(best))
