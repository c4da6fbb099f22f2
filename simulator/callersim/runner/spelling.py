"""A vocabulary's words as they stand in a tape: in lower case, and as tidy people type them."""

import json
import re
from typing import NamedTuple

import numpy as np

from callersim.engine.acts import Words
from callersim.engine.chance import fixed_point
from callersim.engine.compiled import rule
from callersim.engine.records import Ints, grown
from callersim.engine.vocabulary import Vocabulary
from callersim.runner.reel import Bytes, put, put_part
from callersim.schema.register import typing

_CASUAL, _TIDY, _OPENING, _STYLES = range(4)
_ASKS, _LEADS = 1, 2
_QUOTE, _SPACE, _QUESTION, _STOP = b'" ?.'
_FEWEST_FOR_A_STOP = 4  # words
_TIDINESS = -1  # among the things that a person's key fixes


class Spelling(NamedTuple):
    tidy: float  # the share of people
    starts: Ints  # of each word in each style, and then the end
    lengths: Ints  # of the same, in characters
    letters: Bytes
    parts: Ints  # that each word may play in a question


class Speller:
    """Keeps up with a vocabulary as it grows."""

    def __init__(self, vocabulary: Vocabulary, is_typed: bool) -> None:
        self._vocabulary, self._is_typed, self._known = vocabulary, is_typed, 0
        starts, lengths, parts = (np.zeros(1, np.int64) for _ in range(3))
        self._spelling = Spelling(
            typing().tidy * is_typed, starts, lengths, np.zeros(1, np.uint8), parts
        )

    def spelling(self) -> Spelling:
        if len(self._vocabulary) > self._known:
            self._add(self._vocabulary.words[self._known :])
        return self._spelling

    def _add(self, words: list[str]) -> None:
        tidy, starts, lengths, letters, parts = self._spelling
        ways = [way for word in words for way in self._ways(word)]
        coded = [way and json.dumps(way, ensure_ascii=False)[1:-1] for way in ways]
        spelled = [way.encode(errors="replace") for way in coded]
        known, self._known = self._known, self._known + len(words)
        first, last = known * _STYLES, self._known * _STYLES
        starts, lengths = grown(starts, last + 1), grown(lengths, last)
        starts[first + 1 : last + 1] = starts[first] + np.cumsum(list(map(len, spelled)))
        lengths[first:last], letters = list(map(len, ways)), grown(letters, starts[last])
        letters[starts[first] : starts[last]] = np.frombuffer(b"".join(spelled), np.uint8)
        parts = grown(parts, self._known)
        parts[known : self._known] = list(map(_part, words)) if self._is_typed else 0
        self._spelling = Spelling(tidy, starts, lengths, letters, parts)

    def _ways(self, word: str) -> tuple[str, str, str]:
        if not self._is_typed:
            return word, "", ""
        tidy = re.sub(r"^i(?=$|')", "I", word)
        return word.lower(), tidy, tidy[:1].upper() + tidy[1:] if tidy.islower() else tidy


def _part(word: str) -> int:
    return _ASKS if word in typing().asking else _LEADS * (word in typing().leading)


@rule
def style_of(person: int, spelling: Spelling) -> int:
    return _TIDY if fixed_point(person, _TIDINESS) < spelling.tidy else _CASUAL


@rule
def _way_of(words: Words, place: int, style: int) -> int:
    return words.each[place] * _STYLES + (_OPENING if style == _TIDY and place == 0 else style)


@rule
def offset_of(words: Words, count: int, style: int, spelling: Spelling) -> int:
    """The character at which a word starts."""
    offset = count
    for place in range(count):
        offset += spelling.lengths[_way_of(words, place, style)]
    return offset


@rule
def put_words(words: Words, style: int, spelling: Spelling, reel: Bytes, at: int) -> int:
    """As a JSON string."""
    at = put(_QUOTE, reel, at)
    for place in range(words.count):
        way, at = _way_of(words, place, style), put(_SPACE, reel, at) if place else at
        at = put_part(spelling.letters, spelling.starts[way], spelling.starts[way + 1], reel, at)
    mark = _closing_mark(words, spelling) if style == _TIDY else 0
    return put(_QUOTE, reel, put(mark, reel, at) if mark else at)


@rule
def _closing_mark(words: Words, spelling: Spelling) -> int:
    for place in range(words.count):
        part = spelling.parts[words.each[place]]
        if part == _ASKS:
            return _QUESTION
        if part != _LEADS:
            break
    return _STOP * (words.count >= _FEWEST_FOR_A_STOP)
