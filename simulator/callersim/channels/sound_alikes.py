"""What a word might be taken for, by its sound: another word, two words, or half of one."""

import functools
import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

import jellyfish
from rapidfuzz.distance import Levenshtein

from callersim.channels.english import bands
from callersim.schema.spoken import bare

Guesses = dict[str, float]  # one word or two, with its odds

# All of these are assumed.
_KEPT = 5
_SHARPNESS = 8  # how strongly the likest word is preferred
_BAND_ODDS = (2.0, 2.0, 1.4, 1.0)
_SPLIT_ODDS = 0.06
_LIKE_DIGITS = dict(zip("0123456789", "4932592165", strict=True))

_LONGEST = 30  # letters that count
_MOST_SHARING = 60  # words under one handle


class Dictionary:
    """Words that can be heard, each with its odds. A look-up takes the same time at any size."""

    def __init__(self, odds: Mapping[str, float]) -> None:
        self._odds = odds
        lists: dict[str, list[str]] = defaultdict(list)
        for word in odds:
            for handle in sorted(_handles(word)):  # the same tables under any hash seed
                lists[handle].append(word)
        # The garbage collector would walk so many lists on each pass, and skips tuples of text.
        self._by_handle = {handle: tuple(words[:_MOST_SHARING]) for handle, words in lists.items()}

    def alikes(self, word: str) -> Guesses:
        near = {other for handle in _handles(word) for other in self._by_handle.get(handle, ())}
        scored = (
            (likeness(word, other) ** _SHARPNESS * self._odds[other], other)
            for other in near
            if bare(other) != bare(word)
        )
        return {other: odds for odds, other in heapq.nlargest(_KEPT, scored) if odds}

    def splits(self, word: str) -> Guesses:
        """As "weekend" to "week end", or "priya" to "pray you"."""
        halves = (
            (self._spoken_as(word[:cut]), self._spoken_as(word[cut:]))
            for cut in range(2, min(len(word), _LONGEST) - 1)
        )
        scored = ((likeness(word, a + b) ** _SHARPNESS, f"{a} {b}") for a, b in halves if a and b)
        return {pair: odds * _SPLIT_ODDS for odds, pair in heapq.nlargest(2, scored) if odds}

    def _spoken_as(self, letters: str) -> str | None:
        if letters in self._odds:
            return letters
        same = self._by_handle.get(sound(letters), ()) if len(letters) > 2 else ()
        return min(same[:10], key=lambda word: Levenshtein.distance(word, letters), default=None)


@functools.cache
def english() -> Dictionary:
    return Dictionary(
        {word: odds for band, odds in zip(bands(), _BAND_ODDS, strict=True) for word in band}
    )


@functools.lru_cache(maxsize=1 << 16)
def sound_alikes(word: str) -> Guesses:
    """For a recogniser that knows all of English."""
    if word.isascii() and word.isdigit() and len(word) <= _LONGEST:
        return dict.fromkeys(_like_numerals(word), 1.0)
    return english().alikes(word) | english().splits(word)


@functools.cache
def compounds() -> dict[str, dict[str, str]]:
    """For each word, those that can follow it to make one word, as "may" and "be" do."""
    words = dict.fromkeys(word for band in bands() for word in band if word.isalpha())
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for word in words:
        for cut in range(1, len(word) - 1):
            if word[:cut] in words and word[cut:] in words:
                found[word[:cut]][word[cut:]] = word
    return dict(found)


def likeness(word: str, other: str) -> float:
    """From 0 to 1, mostly by sound. Metaphone drops the vowels, so spelling stands in for them."""
    by_sound = Levenshtein.normalized_similarity(sound(word), sound(other))
    return 0.6 * by_sound + 0.4 * Levenshtein.normalized_similarity(word, other)


@functools.lru_cache(maxsize=1 << 16)
def sound(word: str) -> str:
    """The Metaphone code, which is in capitals."""
    return jellyfish.metaphone(word[:_LONGEST]) or word[:_LONGEST]


def _handles(word: str) -> set[str]:
    """Two words that are nearly alike, or start or end alike, have one of these in common."""
    letters, code = bare(word)[:_LONGEST], sound(word)
    handles = {code, letters, *_shortened(letters), *(_shortened(code) if len(code) > 3 else ())}
    return handles | ({f"{letters[:4]}-", f"-{letters[-4:]}"} if len(letters) > 4 else set())


def _shortened(text: str) -> Iterable[str]:
    return (text[:cut] + text[cut + 1 :] for cut in range(len(text) * (len(text) > 1)))


def _like_numerals(digits: str) -> Iterator[str]:
    if len(digits) == 2 and digits[0] == "1" and digits[1] > "2":
        yield digits[1] + "0"
    elif len(digits) == 2 and digits[1] == "0" and digits[0] > "2":
        yield "1" + digits[0]
    else:
        yield from (digits[:n] + _LIKE_DIGITS[d] + digits[n + 1 :] for n, d in enumerate(digits))
