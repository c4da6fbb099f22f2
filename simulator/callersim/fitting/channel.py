"""Fits a channel to what a recogniser made of real speech."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Levenshtein
from scipy import optimize, special

from callersim.channels.alignment import bare_words, word_errors
from callersim.fitting.key_phrases import find, keys_of
from callersim.fitting.privacy import Tally
from callersim.schema.call import Act, Call, Turn
from callersim.schema.channel import CALLER_INTENTS, Channel, Confidence, Word
from callersim.schema.domain import Domain
from callersim.schema.phrasing import cue_words
from callersim.schema.spoken import words_of

HYPOTHESES = 3  # the length of the n-best list, where the corpus has as many
_FEWEST_ACTS = 30
_QUANTILES = np.linspace(0, 1, 17)


@dataclass
class _Heard:
    call: Call
    turn: Turn
    length: int
    errors: int
    wrong_places: set[int]


def fit_channel(calls: Sequence[Call], domain: Domain, source: str) -> Channel | None:
    """None where the calls have no hypotheses, or no errors in them."""
    said: Tally[str] = Tally()
    inserted: Tally[str] = Tally()
    confused: Tally[tuple[str, str]] = Tally()
    fates: dict[str, Counter[str]] = defaultdict(Counter)
    utterances = []
    for call, turn in ((c, t) for c in calls for t in c.turns if t.heard and words_of(t.user.text)):
        words, heard = bare_words(turn.user.text), words_of(turn.heard[0].text)
        edits = Levenshtein.editops(words, bare_words(turn.heard[0].text))
        places = [min(edit.src_pos, len(words) - 1) for edit in edits]
        utterances.append(_Heard(call, turn, len(words), len(edits), set(places)))
        for word in words:
            said.add(word, call)
        for edit, place in zip(edits, places, strict=True):
            fates[words[place]][edit.tag] += 1
            if edit.tag == "insert":
                inserted.add(heard[edit.dest_pos], call)
            elif edit.tag == "replace":
                confused.add((words[place], heard[edit.dest_pos]), call)
    if not fates:
        return None

    heard_as: dict[str, dict[str, int]] = defaultdict(dict)
    for (word, other), count in confused.shared().items():
        heard_as[word][other] = count
    kept = {
        word: _word(count, fates[word], heard_as[word]) for word, count in said.shared().items()
    }
    lengths = np.array([utterance.length for utterance in utterances])
    errors = np.array([utterance.errors for utterance in utterances])
    wer = min(float(errors.sum() / lengths.sum()), 1.0)
    phantom, phantoms = _phantoms(calls)
    written = {*kept, *phantoms, *inserted.shared(), *(other for _, other in confused.shared())}
    return Channel(
        source=f"fitted on {source}",
        wer=round(wer, 4),
        evenness=_evenness(lengths, np.minimum(errors, lengths)),
        burst=_burst(utterances),
        hypotheses=min(HYPOTHESES, max(len(utterance.turn.heard) for utterance in utterances)),
        mend=_mend(utterances),
        confidence=_confidence(utterances),
        overlooks=_overlooks(utterances, domain),
        insertions=inserted.shared(),
        phantom=phantom,
        phantoms=phantoms,
        domain_words=sorted(written & _domain_words(calls, domain)),
        other_words=_word(int(lengths.sum()), sum(fates.values(), Counter()), {}),
        words=kept,
    )


def _word(count: int, fates: Counter[str], heard_as: dict[str, int]) -> Word:
    return Word(
        count=count,
        substituted=fates["replace"],
        deleted=fates["delete"],
        inserted=fates["insert"],
        heard_as=heard_as,
    )


def _phantoms(calls: Sequence[Call]) -> tuple[float, dict[str, int]]:
    """How often words were heard when the caller said none, and which."""
    silences = [
        (call, words_of(turn.heard[0].text))
        for call in calls
        for turn in call.turns
        if turn.heard and not turn.user.text and Act("bye") not in turn.system.acts
    ]
    tally: Tally[str] = Tally()
    for call, words in silences:
        for word in words[:1]:
            tally.add(word, call)
    return round(
        float(np.mean([bool(words) for _, words in silences] or [False])), 3
    ), tally.shared()


def _evenness(lengths: np.ndarray, errors: np.ndarray) -> float:
    """The beta-binomial's concentration, by maximum likelihood."""
    mean = np.clip(errors.sum() / lengths.sum(), 1e-6, 1 - 1e-6)

    def loss(log_evenness: float) -> float:
        a, b = np.exp(log_evenness) * mean, np.exp(log_evenness) * (1 - mean)
        return -(special.betaln(errors + a, lengths - errors + b) - special.betaln(a, b)).sum()

    return round(float(np.exp(optimize.minimize_scalar(loss, bounds=(-3, 7)).x)), 2)


def _burst(utterances: list[_Heard]) -> float:
    """The Mantel-Haenszel odds ratio of two errors being neighbours, against chance."""
    together = apart = 1.0
    for utterance in utterances:
        if len(utterance.wrong_places) == 2 and utterance.length > 2:
            by_chance = 2 / utterance.length
            if max(utterance.wrong_places) - min(utterance.wrong_places) == 1:
                together += 1 - by_chance
            else:
                apart += by_chance
    return round(together / apart, 2)


def _mend(utterances: list[_Heard]) -> float:
    """How often a rival of a wrong hypothesis has fewer errors."""
    better = [
        word_errors(utterance.turn.user.text, rival.text) < utterance.errors
        for utterance in utterances
        if utterance.errors
        for rival in utterance.turn.heard[1:HYPOTHESES]
    ]
    return round(float(np.mean(better or [False])), 3)


def _confidence(utterances: list[_Heard]) -> Confidence:
    best = np.array([utterance.turn.heard[0].confidence for utterance in utterances]).clip(0, 1)
    errors = np.minimum([utterance.errors for utterance in utterances], 2)
    right, one, more = (
        np.quantile(best[errors == n] if n in errors else best, _QUANTILES).round(3).tolist()
        for n in range(3)
    )
    lists = [u.turn.heard for u in utterances if len(u.turn.heard) > 1]
    left = sum(1 - heard[0].confidence for heard in lists)
    decay = sum(heard[1].confidence for heard in lists) / left if left > 0 else 0.5
    return Confidence(
        right=right, one_error=one, more_errors=more, decay=round(min(max(decay, 0), 1), 3)
    )


def _overlooks(utterances: list[_Heard], domain: Domain) -> dict[str, float]:
    """By intent, how often an act was missed in a wrong hypothesis that had its key words."""
    if not any(utterance.turn.heard[0].acts for utterance in utterances):
        return {}
    keys = {pair: words for service in domain.services for pair, words in keys_of(service).items()}
    cues = cue_words()
    missed: dict[str, list[bool]] = {intent: [] for intent in CALLER_INTENTS}
    for turn in (utterance.turn for utterance in utterances if utterance.errors):
        heard = words_of(turn.heard[0].text)
        for act in turn.user.acts:
            own = keys.get((act.slot, act.value), []) if act.slot else cues.get(act.intent, [])
            if act.intent in missed and any(find(key, heard) is not None for key in own):
                missed[act.intent].append(act not in turn.heard[0].acts)
    return {i: round(float(np.mean(m)), 3) for i, m in missed.items() if len(m) >= _FEWEST_ACTS}


def _domain_words(calls: Sequence[Call], domain: Domain) -> set[str]:
    """Words that belong to the corpus's domain: those of its tasks, slots and values."""
    texts = {act.value or "" for call in calls for turn in call.turns for act in turn.user.acts}
    for service in domain.services:
        texts.update(service.called, *(field.called for field in service.fields))
        texts.update(" ".join(form) for f in service.slots for forms in f.forms for form in forms)
    return {word for text in texts for word in words_of(text)}
