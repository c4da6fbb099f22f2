"""The rest of an n-best list. Each rival is the best hypothesis with one place changed."""

from collections.abc import Sequence

from callersim.channels.confusions import SPOILS, Confusions
from callersim.channels.places import ANY_TOKEN, RARE_TOKEN, Fate
from callersim.channels.rewrite import garble
from callersim.engine.acts import MOST_WORDS, NONE, Words, add_word, same_words
from callersim.engine.chance import Purpose, Stream, below, rewind, uniform
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Ints, unsigned
from callersim.engine.sets import lowest, size
from callersim.engine.state import Hearing

_BLOCK = 8
_TRIES = 5  # to find a hypothesis that is not in the list yet


@rule
def add_rivals(said: Words, tables: Confusions, stream: Stream, hearing: Hearing) -> None:
    noise = tables.noise[0]
    left = 1 - hearing.hypotheses[0].confidence
    can_mend = (hearing.wrong != 0) & (uniform(stream) < noise.mendable)
    for _ in range((noise.hypotheses - 1) * _TRIES):
        if hearing.count == noise.hypotheses:
            return
        rival = hearing.hypotheses[hearing.count]
        if can_mend and uniform(stream) < noise.mend:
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
    place, best, rival.count = lowest(later), hearing.hypotheses[0].words, 0
    _append(best, 0, hearing.spans[place], rival)
    _append(said, place, min(place + 1, said.count), rival)
    _append(best, hearing.spans[place + 1], best.count, rival)


@rule
def _spoil(said: Words, tables: Confusions, stream: Stream, hearing: Hearing, rival: Words) -> None:
    place, which = divmod(below(stream, said.count * SPOILS), SPOILS)
    spoil, best = tables.spoils[said.each[place]].each[which], hearing.hypotheses[0].words
    rival.count = 0
    _append(best, 0, hearing.spans[place], rival)
    for word in (spoil.first, spoil.second):  # each is written, and kept only if it is one
        rival.each[rival.count] = word
        rival.count = min(rival.count + (word != NONE), MOST_WORDS - 1)
    _append(best, hearing.spans[place + 1], best.count, rival)


@stage
def draw_spoils(
    numbers: Ints, seeds: Ints, tables: Confusions, streams: Sequence[Stream], room: Sequence[Words]
) -> None:
    """Each word's errors in rivals are drawn once, out of context, which makes rivals cheap."""
    stream, said, heard = streams[0], room[0], room[1]
    for index in range(len(numbers)):
        word, stream.seed = numbers[index], seeds[index]
        rewind(stream, 0, Purpose.CHANNEL)
        said.count, said.each[0], token = 1, word, tables.words[word].said_as
        row = tables.rows[tables.by_word[ANY_TOKEN if token == RARE_TOKEN else token, 0]]
        for which in range(SPOILS):
            heard.count = 0
            fate, _, _ = garble(row, RARE_TOKEN, said, 0, tables, stream, heard)
            if fate == Fate.INSERTED:
                add_word(heard, word)
            spoil = tables.spoils[word].each[which]
            spoil.first = heard.each[0] if heard.count > 0 else NONE
            spoil.second = heard.each[1] if heard.count > 1 else NONE


@rule
def _append(source: Words, start: int, stop: int, target: Words) -> None:
    """Whole blocks are copied, past the end too, since a loop of a fixed length has no branch."""
    first, count = target.count, max(min(stop - start, MOST_WORDS - 1 - target.count), 0)
    if (count <= _BLOCK) & (max(first, start) <= MOST_WORDS - _BLOCK):
        for step in range(_BLOCK):
            target.each[unsigned(first + step)] = source.each[unsigned(start + step)]
    else:
        for step in range(count):
            target.each[first + step] = source.each[start + step]
    target.count = first + count
