"""The rest of an n-best list. Each rival is the best hypothesis with one stretch changed."""

from callersim.channels.confusions import Confusions
from callersim.channels.places import START_TOKEN
from callersim.channels.rewrite import garble, row_at
from callersim.engine.acts import Words, add_word, same_words
from callersim.engine.chance import Stream, below, uniform
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, size
from callersim.engine.state import Hearing
from callersim.schema.channel import After

_TRIES = 5  # to find a hypothesis that is not in the list yet
_MENDS_ON = 0.5  # into the next wrong word; chosen on DSTC2's train split


@rule
def add_rivals(said: Words, tables: Confusions, stream: Stream, hearing: Hearing) -> None:
    noise = tables.noise[0]
    left = 1 - hearing.hypotheses[0].confidence
    for _ in range((noise.hypotheses - 1) * _TRIES):
        if hearing.count == noise.hypotheses:
            return
        rival = hearing.hypotheses[hearing.count]
        if hearing.wrong and uniform(stream) < noise.mend:
            _mend(said, stream, hearing, rival.words)
        else:
            _spoil(said, tables, stream, hearing, rival.words)
        is_new = True
        for rank in range(hearing.count):
            is_new &= not same_words(rival.words, hearing.hypotheses[rank].words)
        if is_new:
            above = hearing.hypotheses[hearing.count - 1].confidence
            rival.confidence = min(left * noise.decay, above)
            left -= rival.confidence
            hearing.count += 1


@rule
def _mend(said: Words, stream: Stream, hearing: Hearing, rival: Words) -> None:
    later = hearing.wrong
    for _ in range(below(stream, size(later))):
        later &= later - 1
    start = lowest(later)
    stop = start + 1
    while has(hearing.wrong, stop) and uniform(stream) < _MENDS_ON:
        stop += 1
    while start and has(hearing.wrong, start - 1) and uniform(stream) < _MENDS_ON:
        start -= 1
    best, rival.count = hearing.hypotheses[0].words, 0
    _append(best, 0, hearing.spans[start], rival)
    _append(said, start, min(stop, said.count), rival)
    _append(best, hearing.spans[min(stop, said.count + 1)], best.count, rival)


@rule
def _spoil(said: Words, tables: Confusions, stream: Stream, hearing: Hearing, rival: Words) -> None:
    place, best, rival.count = below(stream, said.count), hearing.hypotheses[0].words, 0
    before = tables.words[said.each[place - 1]].token if place else START_TOKEN
    row = tables.rows[row_at(After.CLEAN, before, said, place, tables)]
    _append(best, 0, hearing.spans[place], rival)
    _, taken, _ = garble(row, before, said, place, tables, stream, rival)
    _append(best, hearing.spans[place + taken], best.count, rival)


@rule
def _append(source: Words, start: int, stop: int, target: Words) -> None:
    for place in range(start, stop):
        add_word(target, source.each[place])
