"""A fitted channel as a stage: the words said, to an n-best list with confidences."""

import math
from collections.abc import Sequence

from callersim.channels.confusions import QUANTILES, SPEAKERS, Confusions, Noise, level_for
from callersim.channels.places import RARE_TOKEN
from callersim.channels.rewrite import may_be_heard, rewrite
from callersim.channels.rivals import add_rivals
from callersim.engine.acts import Speech, Words, add_word, copy_words
from callersim.engine.chance import Purpose, Stream, draw, fixed_point, rewind, uniform
from callersim.engine.compiled import rule, stage
from callersim.engine.records import ShortInts
from callersim.engine.sets import lowest, set_of
from callersim.engine.state import CallState, End
from callersim.schema.behaviour import Manner

_FEWEST_EXPECTED, _MOST_EXPECTED = 30, 20_000  # errors, that the level is taken to rest on
_ODD_WORDS = set_of(Manner.DISFLUENT, Manner.OFF_TOPIC, Manner.FRAGMENT)  # not ordinary speech
_AWAY = 0.08  # text with a larger share of unseen words is not of the fitted kind


@stage
def mishear_all(calls: Sequence[CallState], tables: Confusions) -> None:
    """The first link of a chain hears the words said, and a later one rewrites each hypothesis."""
    for index in range(len(calls)):
        call, hearing = calls[index], calls[index].hearing
        noise = tables.noise[call.rate]
        if not call.active or (hearing.is_settled and not noise.is_first):
            continue
        if noise.is_first:
            hearing.count, hearing.hypotheses[0].confidence = 1, 1.0
            hearing.is_settled, hearing.overlooked = False, 0
        speaker = int(fixed_point(call.caller.person.key, Purpose.CHANNEL) * SPEAKERS)
        level = noise.speakers[speaker]
        if noise.is_first:
            level *= level_for(call.strain)
        for rank in range(hearing.count - 1, -1, -1):
            if not noise.is_first:
                copy_words(hearing.hypotheses[rank].words, hearing.passed_on)
            said = call.said.words if noise.is_first else hearing.passed_on
            rewind(call.stream, call.turn, noise.purpose)  # so like hypotheses fare alike
            counts = noise.adapts and rank == 0 and not call.caller.manner & _ODD_WORDS
            _mishear(said, hearing.hypotheses[rank], level, counts, tables, call)
        if noise.is_first and not call.said.words.count and call.end == End.NOT_YET:
            _hear_phantom(noise, tables, call.stream, hearing.hypotheses[0])  # the line is open
        hearing.overlooked |= _overlook(call.said.acts.intents, noise, call.stream)


@rule
def _mishear(
    said: Words, heard: Speech, level: float, counts: bool, tables: Confusions, call: CallState
) -> None:
    noise, stream, hearing = tables.noise[call.rate], call.stream, call.hearing
    if not (said.count and noise.wer):
        copy_words(said, heard.words)
        return
    if noise.may_be_at_home:
        _take_bearings(said, tables)
    edits = rewrite(said, level * noise.level, tables, stream, hearing, heard.words)
    if counts:
        _adapt(noise, said.count, _distance(said, heard.words, hearing.starts) if edits else 0)
    if hearing.count == 1:
        heard.confidence *= _confidence(noise, edits, stream)
        add_rivals(said, tables, stream, hearing)


@rule
def _take_bearings(said: Words, tables: Confusions) -> None:
    noise = tables.noise[0]
    for place in range(said.count):
        noise.unseen_words += tables.words[said.each[place]].said_as == RARE_TOKEN
    noise.words += said.count
    noise.at_home = noise.unseen_words < _AWAY * noise.words


@rule
def _adapt(noise: Noise, words: int, errors: int) -> None:
    """Robbins-Monro steps toward the level at which the text so far has the rate."""
    noise.expected = min(noise.expected + noise.wer * words, _MOST_EXPECTED)
    step = 2 * (noise.wer * words - errors) / (noise.expected + _FEWEST_EXPECTED)
    noise.level = min(max(noise.level * math.exp(step), 1e-6), 1e4)


@rule
def _distance(said: Words, heard: Words, costs: ShortInts) -> int:
    """Levenshtein's. It can be less than the edits that were made."""
    for column in range(heard.count + 1):
        costs[column] = column
    for place in range(said.count):
        diagonal, costs[0] = costs[0], place + 1
        for column in range(heard.count):
            replacing = diagonal + (said.each[place] != heard.each[column])
            diagonal = costs[column + 1]
            costs[column + 1] = min(replacing, diagonal + 1, costs[column] + 1)
    return costs[heard.count]


@rule
def _overlook(intents: int, noise: Noise, stream: Stream) -> int:
    overlooked = 0
    while intents:
        overlooked |= (uniform(stream) < noise.overlooks[lowest(intents)]) << lowest(intents)
        intents &= intents - 1
    return overlooked


@rule
def _hear_phantom(noise: Noise, tables: Confusions, stream: Stream, heard: Speech) -> None:
    """A recogniser that listens to silence often finds a word in the line's noise."""
    if uniform(stream) < noise.phantom:
        token = draw(stream, tables.token_options, noise.phantom_pool)
        if may_be_heard(token, tables):
            add_word(heard.words, tables.tokens[token].word)
            heard.confidence = _confidence(noise, 1, stream)


@rule
def _confidence(noise: Noise, errors: int, stream: Stream) -> float:
    point = uniform(stream) * (QUANTILES - 1)
    row, step = min(errors, 2), int(point)
    low, high = noise.confidence[row, step], noise.confidence[row, step + 1]
    return low + (high - low) * (point - step)
