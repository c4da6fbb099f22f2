"""Word errors between what was said and what was heard. Marks and apostrophes do not count."""

import functools

import numpy as np
from rapidfuzz.distance import Levenshtein

from callersim.engine.records import Floats
from callersim.schema.call import Turn
from callersim.schema.spoken import Words, bare, words_of


@functools.lru_cache(maxsize=1 << 16)
def bare_words(text: str) -> Words:
    return tuple(map(bare, words_of(text)))


def word_errors(said: str, heard: str) -> int:
    return 0 if said == heard else Levenshtein.distance(bare_words(said), bare_words(heard))


def error_rate(turn: Turn) -> float | None:
    """The best hypothesis's word error rate. None where the turn has no hypotheses."""
    if not turn.heard:
        return None
    return word_errors(turn.user.text, turn.heard[0].text) / max(len(bare_words(turn.user.text)), 1)


def smoothing(rates: Floats) -> Floats:
    """What a response counts for, by the rate of the turn before it (Shin 2008, section 3.3).

    Where the rate is NaN, it counts in full.
    """
    return np.where(np.isnan(rates), 1, 1 - 10.0**-rates)
