"""Counts how real callers speak: length, disfluency, fragments and off-topic talk."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from msgspec.structs import replace
from scipy import stats

from callersim.engine.records import Floats, Ints
from callersim.schema.behaviour import Move
from callersim.schema.call import Utterance
from callersim.schema.conduct import Length, Speech
from callersim.schema.phrasing import english
from callersim.schema.spoken import bare, words_of

FEWEST = 200  # utterances; with fewer, the prior stands

FILLERS = {"uh", "um", "er", "ah", "uhm", "umm", "hmm"}


def is_fragment(said: Utterance) -> bool:
    """Words that only lead up to something, or that the record marks as broken off."""
    words, empty = (
        set(map(bare, words_of(said.text))),
        FILLERS.union(map(bare, english().lead_ins)),
    )
    return "fragment" in said.manner or (bool(words) and not said.acts and words <= empty)


def fit_speech(said: Sequence[Utterance], prior: Speech) -> Speech:
    spoken = [words_of(utterance.text) for utterance in said if utterance.acts]
    if len(spoken) < FEWEST:
        return prior
    lengths = np.array([sum(word not in FILLERS for word in words) for words in spoken])
    filled = np.array([not FILLERS.isdisjoint(words) for words in spoken])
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


def fit_length(said: Sequence[Utterance], choices: Any, call_of: Ints, prior: Length) -> Length:
    """From how each utterance's length ranks among those with its move, slots and situation."""
    lengths = np.array([len(words_of(utterance.text)) for utterance in said])
    kinds = np.stack([choices[key] for key in ("move", "picked", "situation")], axis=1)
    kind_of = np.unique(kinds, axis=0, return_inverse=True)[1].ravel()
    ranks = np.zeros(len(said))
    for members in np.split(np.argsort(kind_of), np.cumsum(np.bincount(kind_of))[:-1]):
        ranks[members] = (stats.rankdata(lengths[members]) - 0.5) / len(members) - 0.5
    asks = choices["move"] == Move.REQUEST
    telling, asking = (
        _steadiness(ranks[side], call_of[side]) for side in ((choices["picked"] != 0) & ~asks, asks)
    )
    return replace(prior, steadiness=telling, steadiness_asking=asking)


def _steadiness(ranks: Floats, call_of: Ints) -> float:
    """Two ranks in a call are the same if both are steady, so their correlation is its square."""
    counts = np.bincount(call_of)
    if len(ranks) < FEWEST or not (ranks.any() and (counts > 1).any()):
        return 0.0
    others = (np.bincount(call_of, ranks)[call_of] - ranks) / (counts[call_of] - 1).clip(1)
    paired = counts[call_of] > 1
    together = ranks[paired] @ others[paired] / paired.sum() / ranks.var()
    return round(float(np.sqrt(together.clip(0, 0.9))), 2)
