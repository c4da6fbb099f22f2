"""Fits a channel to what a recogniser made of real speech, or a translator of real text."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from callersim.channels.alignment import bare_words, word_errors
from callersim.channels.confusions import FARTHEST
from callersim.channels.english import common_words
from callersim.channels.places import Fate
from callersim.channels.slips import share_a_stem
from callersim.fitting.edits import align, put_back
from callersim.fitting.fates import Counted, Pair
from callersim.fitting.key_phrases import find, keys_of
from callersim.fitting.privacy import SEVERAL, Tally
from callersim.schema.call import Act, Call, Turn, speaker
from callersim.schema.channel import CALLER_INTENTS, END, Channel, Confidence
from callersim.schema.domain import Domain
from callersim.schema.phrasing import cue_words
from callersim.schema.spoken import bare, words_of

HYPOTHESES = 3  # the length of the n-best list, where the corpus has as many
KINDS = ("speech", "typing", "translation")

_UNSEEN: dict[str, Literal["sound", "typo", "form"]]
_UNSEEN = {"speech": "sound", "typing": "typo", "translation": "form"}
_FEWEST_ACTS = 30
_QUANTILES = np.linspace(0, 1, 17)


class _Heard(NamedTuple):
    call: Call
    turn: Turn
    errors: int


def fit_channel(
    calls: Sequence[Call],
    domain: Domain | None,
    source: str,
    kind: str = "speech",
    several: int = SEVERAL,
) -> Channel | None:
    """None where the calls have no hypotheses, or no errors in them."""
    utterances = [
        _Heard(call, turn, word_errors(turn.user.text, turn.heard[0].text))
        for call in calls
        for turn in call.turns
        if turn.heard and words_of(turn.user.text)
    ]
    if kind == "translation":  # one that is longer in errors than in words is of something else
        utterances = [u for u in utterances if u.errors <= len(words_of(u.turn.user.text))]
    if not any(utterance.errors for utterance in utterances):
        return None
    pairs, distances = [], Counter[int]()
    for call, turn, _ in utterances:
        said, heard = bare_words(turn.user.text), words_of(turn.heard[0].text)
        if kind == "translation":
            order, moves = put_back(said, bare_words(turn.heard[0].text))
            heard = tuple(heard[place] for place in order)
            distances.update(moves)
        rivals = dict.fromkeys(word for rival in turn.heard[1:] for word in words_of(rival.text))
        pairs.append(Pair(said, heard, speaker(call), tuple(rivals)))
    counted, length = Counted(pairs, several), sum(len(pair.said) for pair in pairs)
    follows, (phantom, phantoms) = counted.follows(), _phantoms(calls)
    after, seldom = counted.after(), counted.seldom()
    rows = (fates for places in after.values() for fates in places.values())
    written = {*phantoms, *seldom, *(w for f in rows for w in (*f.heard_as, *f.insertions))}
    written |= {word for counts in follows.values() for word in counts} - {END}
    # A table from a user's own system is used in its own domain, and needs no list.
    own = (
        {w for w in written if bare(w) not in common_words()}
        if domain or kind == "translation"
        else set()
    )
    channel = Channel(
        source=f"fitted on {source}",
        wer=round(min(sum(utterance.errors for utterance in utterances) / length, 1.0), 4),
        speakers=counted.speakers(),
        unseen=_UNSEEN[kind],
        overlooks=_overlooks(utterances, domain) if domain else {},
        phantom=phantom,
        phantoms=phantoms,
        moved=round(distances.total() / length, 4),
        moves=[distances[n + 1] for n in range(FARTHEST)] if distances else [],
        domain_words=sorted(own | (written & _domain_words(calls, domain) if domain else set())),
        seldom=seldom,
        follows=follows,
        after=after,
    )
    if kind == "translation":
        return replace(channel, alike=_other_forms(pairs))
    return _with_lists(channel, utterances) if kind == "speech" else channel


def _with_lists(channel: Channel, utterances: list[_Heard]) -> Channel:
    """A list is never longer than the calls' own, since rivals would make the channel easier."""
    if (longest := max(len(utterance.turn.heard) for utterance in utterances)) > 1:
        mendable, mend = _mending(utterances)
        channel = replace(
            channel, hypotheses=min(HYPOTHESES, longest), mendable=mendable, mend=mend
        )
    if len({utterance.turn.heard[0].confidence for utterance in utterances}) > 1:
        channel = replace(channel, confidence=_confidence(utterances))
    return channel


def _other_forms(pairs: Sequence[Pair]) -> float:
    """Of the substitutes for longer words, the share that are another form of the word."""
    shared: list[bool] = []
    for said, heard, *_ in pairs:
        edits = [e for e in align(said, tuple(map(bare, heard))) if e.fate != Fate.INSERTED]
        shared += (
            share_a_stem(word, heard[edit.place])
            for word, edit in zip(said, edits, strict=True)
            if edit.fate == Fate.SUBSTITUTED and len(word) > 3
        )
    return round(float(np.mean(shared or [False])), 3)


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


def _mending(utterances: list[_Heard]) -> tuple[float, float]:
    """How often a wrong hypothesis has a better rival, and then how often a rival is one."""
    lists = [
        [word_errors(turn.user.text, rival.text) < errors for rival in turn.heard[1:]]
        for _, turn, errors in utterances
        if errors
    ]
    better = [is_better for rivals in lists if any(rivals) for is_better in rivals]
    shares = np.mean(list(map(any, lists))), np.mean(better or [False])
    return round(float(shares[0]), 3), round(float(shares[1]), 3)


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
