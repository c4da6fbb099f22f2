"""A recogniser that is built for an application leans toward that application's words."""

import heapq
from collections.abc import Callable, Sequence
from typing import NamedTuple

from callersim.channels.sound_alikes import Dictionary, Guesses, likeness, sound
from callersim.schema.domain import Domain
from callersim.schema.register import typed_words
from callersim.schema.spoken import NUMBER_WORDS, words_of

_ODDS = 3.0  # assumed: of its words, against others that are as alike
# Of a value's substitutes, those that are other values. With it, about an eighth of the values that
# do not arrive become another value, as in DSTC2's train split.
_KIN_SHARE = 0.25
_KEPT, _COMPARED = 4, 30


class Lexis(NamedTuple):
    words: Sequence[str]  # all that can be said, which start the vocabulary
    kin: Sequence[Sequence[str]] = ()  # groups of words that can stand in one another's place
    split: Callable[[str], Sequence[str]] = words_of  # a text into such words


def lexis_of(domain: Domain, words: Sequence[str]) -> Lexis:
    slots = (field for service in domain.services for field in service.slots)
    values = [[forms[0][0] for forms in f.forms if forms and len(forms[0]) == 1] for f in slots]
    kin = [sorted(set(NUMBER_WORDS) & set(words)), *values]
    return Lexis(list(words), kin, typed_words if domain.is_typed else words_of)


class Leaning:
    def __init__(self, lexis: Lexis) -> None:
        self._dictionary = Dictionary(dict.fromkeys(lexis.words, _ODDS))
        self._kin: dict[str, tuple[list[str], int]] = {}
        for group in (sorted(set(group), key=lambda w: (sound(w), w)) for group in lexis.kin):
            self._kin |= {word: (group, place) for place, word in enumerate(group) if group[1:]}

    def added_to(self, guesses: Guesses, word: str, is_seen: bool) -> Guesses:
        """What a seen word is taken for has been counted, so it gets no kin."""
        guesses = guesses | self._dictionary.alikes(word)
        if is_seen:
            return guesses
        group, place = self._kin.get(word, ([], 0))
        near = group[max(place - _COMPARED, 0) : place] + group[place + 1 : place + _COMPARED]
        best = heapq.nlargest(_KEPT, (((likeness(word, o) + 0.1) ** 3, o) for o in near))
        total = sum(guesses.values()) or 1
        for odds, other in best:
            share = _KIN_SHARE / (1 - _KIN_SHARE) * odds / sum(odds for odds, _ in best)
            guesses[other] = guesses.get(other, 0) + total * share
        return guesses
