"""A channel file as tables, for one vocabulary and one word error rate."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np

from callersim.channels.sound_alikes import sound_alikes
from callersim.engine.acts import Intent
from callersim.engine.chance import Option, Pools
from callersim.engine.records import Floats, Record, table
from callersim.engine.vocabulary import Vocabulary
from callersim.schema.channel import Channel, Word
from callersim.schema.errors import fraction
from callersim.schema.spoken import DIGITS, bare

QUANTILES = 33


class Noise(Record):
    wer: float
    evenness: float
    burst: float
    hypotheses: int
    mend: float
    decay: float
    insertion_pool: int
    phantom: float
    phantom_pool: int
    overlooks: Annotated[Floats, Intent.TASK + 1]
    confidence: Annotated[Floats, 3, QUANTILES]  # by the number of errors: 0, 1, more


class WordOdds(Record):
    frailty: float  # how strongly the word draws an utterance's errors to itself
    deleted: float  # the chance that its error is a deletion
    inserted: float
    substitute_pool: int


class Confusions(NamedTuple):
    noise: Sequence[Noise]  # one
    words: Sequence[WordOdds]
    options: Sequence[Option]


def check_wer(wer: object) -> None:
    if wer is not None:
        fraction("wer", wer)


def build_confusions(
    channel: Channel, wer: float | None, vocabulary: Vocabulary, one_domain: bool
) -> Confusions:
    """Tables for the words now in `vocabulary`, to which the words that can be heard are added.

    With `one_domain` the vocabulary is a scenario's: its words can be taken for one another, and
    the fitted domain's own words are heard only if it has them too.
    """
    check_wer(wer)
    spoken = list(vocabulary.words)
    foreign = set(channel.domain_words) - set(spoken) if one_domain else set()
    fitted = {bare(word): counts for word, counts in channel.words.items()}
    known = sorted(_recognisable(channel) - foreign)

    pools = Pools()
    words = table(WordOdds, len(spoken))
    unseen = Word(count=0)
    rows = {}
    for word, alikes in sound_alikes(spoken, known, among_themselves=one_domain):
        counts = fitted.get(bare(word), unseen)
        heard: dict[str, float] = {
            other: count
            for other, count in counts.heard_as.items()
            if other not in foreign and bare(other) != bare(word)
        }
        # Substitutions that were too rare to keep, and one more, go to the sound-alikes.
        spare = (counts.substituted - sum(heard.values()) + 1) / sum(alikes.values())
        for other, odds in alikes.items():
            heard[other] = heard.get(other, 0) + spare * odds
        pool = pools.add((vocabulary.add(other), count) for other, count in heard.items())
        rows[word] = (*_error_odds(counts, channel), pool)
    words[:] = [rows[word] for word in spoken]

    noise = table(Noise, 1)
    mine = noise[0]
    mine.wer = channel.wer if wer is None else wer
    mine.evenness, mine.burst, mine.mend = channel.evenness, channel.burst, channel.mend
    mine.hypotheses = channel.hypotheses if mine.wer else 1
    for intent, chance in channel.overlooks.items():
        mine.overlooks[Intent[intent.upper()]] = chance
    mine.decay = channel.confidence.decay
    mine.insertion_pool, mine.phantom_pool = (
        pools.add((vocabulary.add(word), n) for word, n in counts.items() if word not in foreign)
        for counts in (channel.insertions, channel.phantoms)
    )
    mine.phantom = channel.phantom * mine.wer / (channel.wer or 1) if mine.phantom_pool else 0
    by_errors = (
        channel.confidence.right,
        channel.confidence.one_error,
        channel.confidence.more_errors,
    )
    for errors, quantiles in enumerate(by_errors):
        points = np.linspace(0, 1, QUANTILES), np.linspace(0, 1, len(quantiles))
        mine.confidence[errors] = np.interp(*points, quantiles) if mine.wer else 1
    return Confusions(noise, words, pools.options())


def _recognisable(channel: Channel) -> set[str]:
    """The words that the recogniser has been seen to write, in its own spelling."""
    written = {
        *DIGITS,
        *channel.insertions,
        *(w for c in channel.words.values() for w in c.heard_as),
    }
    right = {word for word, c in channel.words.items() if c.count > c.substituted + c.deleted}
    return written | (right - set(map(bare, written)))


def _error_odds(counts: Word, channel: Channel) -> tuple[float, float, float]:
    """The word's own counts, with `prior` more uses that fare as other words do."""
    other, share = channel.other_words, channel.prior / channel.other_words.count
    deleted = counts.deleted + share * other.deleted
    inserted = counts.inserted + share * other.inserted
    errors = counts.substituted + share * other.substituted + deleted + inserted
    return errors / (counts.count + channel.prior), deleted / errors, inserted / errors
