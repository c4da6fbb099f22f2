"""Counts how real callers speak: length, disfluency, fragments and off-topic talk."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from msgspec.structs import replace
from scipy import stats

from callersim.engine.records import Ints
from callersim.schema.call import Utterance
from callersim.schema.conduct import Speech
from callersim.schema.phrasing import english
from callersim.schema.spoken import bare, words_of

FEWEST = 200  # utterances; with fewer, the prior stands

_FILLERS = {"uh", "um", "er", "ah", "uhm", "umm", "hmm"}
_TILTS = np.linspace(-4, 4, 400)  # log odds, as in a profile's `length`
_MEAN_RANKS = np.exp(_TILTS) * (np.expm1(_TILTS) - _TILTS) / np.expm1(_TILTS) ** 2


def is_fragment(said: Utterance) -> bool:
    """Words that only lead up to something, or that the record marks as broken off."""
    words, empty = (
        set(map(bare, words_of(said.text))),
        _FILLERS.union(map(bare, english().lead_ins)),
    )
    return "fragment" in said.manner or (bool(words) and not said.acts and words <= empty)


def fit_speech(said: Sequence[Utterance], prior: Speech) -> Speech:
    spoken = [words_of(utterance.text) for utterance in said if utterance.acts]
    if len(spoken) < FEWEST:
        return prior
    lengths = np.array([sum(word not in _FILLERS for word in words) for words in spoken])
    filled = np.array([not _FILLERS.isdisjoint(words) for words in spoken])
    doubled = np.array([any(a == b and not _is_value(a) for a, b in pairwise(w)) for w in spoken])
    design = np.stack([np.ones(len(spoken)), lengths], axis=1)
    base, slope = np.linalg.lstsq(design, filled | doubled)[0].clip(0, 1).round(4).tolist()
    without_acts = [bool(u.text) for u in said if not (u.acts or u.barge_in or is_fragment(u))]
    return replace(
        prior,
        disfluency=base,
        disfluency_per_word=slope,
        repetition=round(float(doubled.sum() / max((filled | doubled).sum(), 1)), 2),
        off_topic=round(float(np.mean(without_acts or [False])), 2),
    )


def _is_value(word: str) -> bool:
    """Digits and the like come twice without any stumble."""
    return word not in english().lead_ins


def spread_of_length(said: Sequence[Utterance], choices: Any, people: Ints) -> float:
    """How much people differ in their tilt toward longer phrasings.

    An utterance's length is ranked among those with the same move, slots and situation. The spread
    is the tilt that moves the mean rank as far as people's mean ranks differ, less sampling noise.
    """
    lengths = np.array([len(words_of(utterance.text)) for utterance in said])
    kinds = np.stack([choices[key] for key in ("move", "picked", "situation")], axis=1)
    kind_of = np.unique(kinds, axis=0, return_inverse=True)[1].ravel()
    ranks = np.zeros(len(said))
    for members in np.split(np.argsort(kind_of), np.cumsum(np.bincount(kind_of))[:-1]):
        ranks[members] = (stats.rankdata(lengths[members]) - 0.5) / len(members)
    ranks, people = ranks[choices["picked"] != 0], people[choices["picked"] != 0]
    counts = np.bincount(people)
    several = counts > 1
    if len(ranks) < FEWEST or several.sum() < 2:
        return 0.0
    means = np.bincount(people, ranks) / np.maximum(counts, 1)
    within = ((ranks - means[people]) ** 2).sum() / (counts[several] - 1).sum()
    between = max(means[several].var() - within * np.mean(1 / counts[several]), 0)
    return round(abs(float(np.interp(0.5 + np.sqrt(between), _MEAN_RANKS, _TILTS))), 2)
