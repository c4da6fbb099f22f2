"""The mock recogniser: words said, to an n-best list of words heard.

An utterance's number of errors is beta-binomial around `wer`, drawn from a Pólya urn, so the
rate holds for any text. The caller's manner tilts that rate for the one utterance.
Frail words, and the neighbours of errors, then draw those errors.
"""

from collections.abc import Sequence

from callersim.channels.confusions import QUANTILES, Confusions, Noise
from callersim.engine.acts import MOST_WORDS, NONE, Speech, Words, add_word, same_words
from callersim.engine.chance import NO_POOL, Purpose, Stream, below, draw, rewind, tilt, uniform
from callersim.engine.compiled import rule, stage
from callersim.engine.sets import lowest
from callersim.engine.state import CallState, End, Hearing

_TRIES = 6  # to find a hypothesis that is not in the list yet


@stage
def mishear_all(calls: Sequence[CallState], confusions: Confusions) -> None:
    for index in range(len(calls)):
        call = calls[index]
        if call.active:
            rewind(call.stream, call.turn, Purpose.CHANNEL)
            _mishear(call.said.words, call.strain, confusions, call.stream, call.hearing)
            if not call.said.words.count and call.end == End.NOT_YET:  # the line is still open
                _hear_phantom(confusions, call.stream, call.hearing.hypotheses[0])
            call.hearing.overlooked = _overlook(
                call.said.acts.intents, confusions.noise[0], call.stream
            )


@rule
def _overlook(intents: int, noise: Noise, stream: Stream) -> int:
    overlooked = 0
    while intents:
        overlooked |= (uniform(stream) < noise.overlooks[lowest(intents)]) << lowest(intents)
        intents &= intents - 1
    return overlooked


@rule
def _mishear(
    said: Words, strain: float, confusions: Confusions, stream: Stream, hearing: Hearing
) -> None:
    noise = confusions.noise[0]
    errors, expected = 0, tilt(noise.wer, strain) * noise.evenness
    for place in range(said.count):
        hearing.words_as[place], hearing.inserted[place] = said.each[place], NONE
        errors += uniform(stream) * (noise.evenness + place) < expected + errors
    for _ in range(errors):
        _garble(_next_victim(said, confusions, stream, hearing), said, confusions, stream, hearing)
    best = hearing.hypotheses[0]
    _write_down(said, hearing, best.words)
    best.confidence = _confidence(noise, errors, stream) if said.count else 1.0
    hearing.count = 1
    if said.count:
        _add_rivals(errors, said, confusions, stream, hearing)


@rule
def _hear_phantom(confusions: Confusions, stream: Stream, heard: Speech) -> None:
    """A recogniser that listens to silence often finds a word in the line's noise."""
    noise = confusions.noise[0]
    if uniform(stream) < noise.phantom:
        add_word(heard.words, draw(stream, confusions.options, noise.phantom_pool))
        heard.confidence = _confidence(noise, 1, stream)


@rule
def _is_intact(place: int, said: Words, hearing: Hearing) -> bool:
    return (hearing.words_as[place] == said.each[place]) & (hearing.inserted[place] == NONE)


@rule
def _next_victim(said: Words, confusions: Confusions, stream: Stream, hearing: Hearing) -> int:
    """One of the words that are still intact. There is at least one."""
    total, extra = 0.0, confusions.noise[0].burst - 1
    for place in range(said.count):
        left, right = max(place - 1, 0), min(place + 1, said.count - 1)
        by_error = not (_is_intact(left, said, hearing) & _is_intact(right, said, hearing))
        odds = confusions.words[said.each[place]].frailty * (1 + extra * by_error)
        total += odds * _is_intact(place, said, hearing)
        hearing.running[place] = total
    point, victim = uniform(stream) * total, 0
    for place in range(said.count - 1):
        victim += hearing.running[place] <= point
    return victim


@rule
def _garble(
    place: int, said: Words, confusions: Confusions, stream: Stream, hearing: Hearing
) -> None:
    """Make one error at this word. An insertion beside a deletion would count as one, not two."""
    odds, pool = confusions.words[said.each[place]], confusions.noise[0].insertion_pool
    hearing.words_as[place], hearing.inserted[place] = said.each[place], NONE
    point = uniform(stream)
    if point < odds.deleted:
        if place + 1 == said.count or hearing.inserted[place + 1] == NONE:
            hearing.words_as[place] = NONE
            return
    elif point < odds.deleted + odds.inserted and pool != NO_POOL:  # noqa: SIM102
        if place == 0 or hearing.words_as[place - 1] != NONE:
            hearing.inserted[place] = draw(stream, confusions.options, pool)
            return
    hearing.words_as[place] = draw(stream, confusions.options, odds.substitute_pool)


@rule
def _write_down(said: Words, hearing: Hearing, heard: Words) -> None:
    count = 0
    for place in range(said.count):  # each word is written, and kept only if it is one
        heard.each[count] = hearing.inserted[place]
        count = min(count + (hearing.inserted[place] != NONE), MOST_WORDS - 1)
        heard.each[count] = hearing.words_as[place]
        count = min(count + (hearing.words_as[place] != NONE), MOST_WORDS - 1)
    heard.count = count


@rule
def _confidence(noise: Noise, errors: int, stream: Stream) -> float:
    point = uniform(stream) * (QUANTILES - 1)
    row, step = min(errors, 2), int(point)
    low, high = noise.confidence[row, step], noise.confidence[row, step + 1]
    return low + (high - low) * (point - step)


@rule
def _add_rivals(
    errors: int, said: Words, confusions: Confusions, stream: Stream, hearing: Hearing
) -> None:
    """Each further hypothesis differs from the best at one word, which it mends or garbles."""
    noise = confusions.noise[0]
    left = 1 - hearing.hypotheses[0].confidence
    for _ in range((noise.hypotheses - 1) * _TRIES):
        if hearing.count == noise.hypotheses:
            return
        mending = errors > 0 and uniform(stream) < noise.mend
        place = below(stream, said.count)
        for _ in range(said.count * mending):
            if not _is_intact(place, said, hearing):
                break
            place = place + 1 if place + 1 < said.count else 0
        kept, kept_insertion = hearing.words_as[place], hearing.inserted[place]
        if mending:
            hearing.words_as[place], hearing.inserted[place] = said.each[place], NONE
        else:
            _garble(place, said, confusions, stream, hearing)
        rival = hearing.hypotheses[hearing.count]
        _write_down(said, hearing, rival.words)
        hearing.words_as[place], hearing.inserted[place] = kept, kept_insertion
        is_new = True
        for rank in range(hearing.count):
            is_new &= not same_words(rival.words, hearing.hypotheses[rank].words)
        if is_new:
            above = hearing.hypotheses[hearing.count - 1].confidence
            rival.confidence = min(left * noise.decay, above)
            left -= rival.confidence
            hearing.count += 1
