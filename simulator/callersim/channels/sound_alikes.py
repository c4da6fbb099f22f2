"""What a word that the fit never saw might be taken for."""

from collections.abc import Iterator, Sequence

import jellyfish
import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from callersim.schema.spoken import bare

KEPT = 4
_NEIGHBOURS = 1000
_SHARPNESS = 6  # assumed: how strongly the likest word is preferred


def sound_alikes(
    words: Sequence[str], known: Sequence[str], among_themselves: bool
) -> Iterator[tuple[str, dict[str, float]]]:
    """Each word with the others most like it in sound (Metaphone) and spelling, and their odds.

    Words are compared with their neighbours in phonetic order only, so time grows linearly.
    """
    ordered = sorted(words, key=lambda word: (_sound(word), word))
    for start in range(0, len(ordered), _NEIGHBOURS):
        batch = ordered[start : start + _NEIGHBOURS]
        others = sorted({*known, *(batch if among_themselves else ())})
        likeness = _likeness(map(_sound, batch), map(_sound, others)) * 0.6
        spelling = _likeness(map(bare, batch), map(bare, others))
        likeness = np.where(spelling == 1, -1, likeness + spelling * 0.4)
        best = np.argsort(-likeness, axis=1, kind="stable")[:, :KEPT]
        scores = np.take_along_axis(likeness, best, axis=1)
        for word, places, row in zip(batch, best.tolist(), scores.tolist(), strict=True):
            pairs = zip(places, row, strict=True)
            yield word, {others[p]: (score + 0.1) ** _SHARPNESS for p, score in pairs if score >= 0}


def _sound(word: str) -> str:
    return jellyfish.metaphone(word[:40]) or word[:40]


def _likeness(these: Iterator[str], those: Iterator[str]) -> np.ndarray:
    return process.cdist(list(these), list(those), scorer=Levenshtein.normalized_similarity)
