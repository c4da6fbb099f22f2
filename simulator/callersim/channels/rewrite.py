"""Words said to words heard, from left to right, by a fitted channel.

It is a stochastic edit transducer. What becomes of a word depends on its neighbours and on what
became of the last one, which gives bursts of errors, and whole phrases misheard in fluent ways.
"""

from callersim.channels.confusions import FARTHEST, Confusions, Word
from callersim.channels.places import (
    ANY_TOKEN,
    END_TOKEN,
    PAIR,
    RARE_TOKEN,
    START_TOKEN,
    Fate,
    Row,
    find,
    key_of,
    with_next,
)
from callersim.engine.acts import MOST_WORDS, NONE, Words, add_word
from callersim.engine.chance import NO_POOL, Stream, draw, uniform
from callersim.engine.compiled import rule
from callersim.engine.records import unsigned
from callersim.engine.state import Hearing
from callersim.schema.channel import After

MOST_MARKED = 62  # places whose errors are noted

# These were chosen on held-out callers of DSTC2's train split, for text of the fitted kind.
_SELDOM = 0.2  # of the wrong words that no row foresees, those that are seldom heard at all
_ALIKE_AT_HOME = 0.4  # of the rest, those that sound like the word
_NEW = 0.05  # the part of those that the recogniser was never seen to write
_TRIES = 6  # for a wrong word that can stand before the next one

_MERGES = 0.7  # assumed: of two words that spell one, where the first is misheard
_MOST_INSERTED = 4  # in a row


@rule
def rewrite(
    said: Words, level: float, tables: Confusions, stream: Stream, hearing: Hearing, heard: Words
) -> int:
    """Returns the number of edits. `hearing` is told where they are, and each word's span."""
    state, before, place, edits, inserted = After.CLEAN.value, START_TOKEN, 0, 0, 0
    count = wrong = hearing.spans[0] = 0
    length, luck = said.count, uniform(stream)  # one draw lasts until the next error
    unseen = RARE_TOKEN if tables.noise[0].at_home else ANY_TOKEN
    token = _token_at(said, 0, tables)
    while place <= length:
        at, following = unsigned(place), _token_at(said, place + 1, tables)
        number = _row_of(state, unseen if token == RARE_TOKEN else token, before, following, tables)
        luck *= 1 + tables.rows[number].odds * level
        if (luck < 1) | (inserted == _MOST_INSERTED):
            word = said.each[unsigned(min(place, length - 1))]
            heard.each[unsigned(count)] = word
            count = min(count + (place < length), MOST_WORDS - 1)
            luck = luck if luck < 1 else uniform(stream)
            state, inserted, place = min(state, After.KEPT.value), 0, place + 1
            before, token = tables.words[unsigned(word)].token, following
            hearing.spans[at + 1] = count
            continue
        heard.count, row = count, tables.rows[number]
        fate, taken, before = garble(row, before, said, place, tables, stream, heard)
        edits += max(taken, heard.count - count)
        wrong |= (1 << max(taken, 1)) - 1 << min(place, MOST_MARKED - 1)
        state, inserted, count = fate + 1, (inserted + 1) * (fate == Fate.INSERTED), heard.count
        for _ in range(taken):
            place += 1
            hearing.spans[place] = count
        token, luck = _token_at(said, place, tables), uniform(stream)
    heard.count, hearing.wrong = count, wrong
    return edits + (_reorder(heard, level, tables, stream) if tables.noise[0].moved else 0)


@rule
def _row_of(state: int, token: int, before: int, following: int, tables: Confusions) -> int:
    """The narrowest row for this place, which is the last of them in the table."""
    key, own = key_of(state, token, before), tables.by_word[unsigned(token), unsigned(state)]
    narrowest = find(with_next(key, following), tables.entries)
    return unsigned(max(own, find(key, tables.entries), narrowest))


@rule
def _token_at(said: Words, place: int, tables: Confusions) -> int:
    """Past the last word is a place too, for insertions."""
    word = said.each[unsigned(min(place, said.count - 1))]
    token = tables.words[unsigned(word)].said_as
    return token if place < said.count else END_TOKEN


@rule
def garble(
    row: Row,
    before: int,
    said: Words,
    place: int,
    tables: Confusions,
    stream: Stream,
    heard: Words,
) -> tuple[int, int, int]:
    """Make one error here. Returns its fate, the words said that it took, and the last token."""
    point = uniform(stream)
    inserts = (point >= row.not_inserted) | (place == said.count)
    if not inserts and point >= row.substituted:
        return Fate.DELETED.value, 1, before
    fate, taken = (Fate.INSERTED if inserts else Fate.SUBSTITUTED).value, int(not inserts)
    token = _foreseen(row, inserts, tables, stream)
    if token == NONE and not inserts:
        word = tables.words[said.each[place]]
        merged = _merged(word, said, place + 1, tables)
        if merged != NONE and uniform(stream) < _MERGES:
            add_word(heard, merged)
            return fate, 2, RARE_TOKEN
        noise = tables.noise[0]
        point = uniform(stream)
        pool = word.home_pool if noise.at_home and point >= _NEW else word.alike_pool
        if pool != NO_POOL and point < (_ALIKE_AT_HOME if noise.at_home else noise.alike):
            spelling = tables.spellings[draw(stream, tables.options, pool)]
            add_word(heard, spelling.first)
            if spelling.second != NONE:
                add_word(heard, spelling.second)
            return fate, 1, spelling.token
    if token == NONE:
        own = NONE if inserts else tables.words[said.each[place]].token
        token = _fluent(before, own, _token_at(said, place + taken, tables), tables, stream)
    if token != NONE:
        add_word(heard, tables.tokens[token].word)
    return fate, taken, before if token == NONE else token


@rule
def _foreseen(row: Row, inserts: bool, tables: Confusions, stream: Stream) -> int:
    """A wrong word that was heard at this place or a wider one, or NONE."""
    pool, wider = row.insertion_pool if inserts else row.substitute_pool, row.wider
    while True:
        token = NONE if pool == NO_POOL else draw(stream, tables.token_options, pool)
        if token != NONE:
            return token if may_be_heard(token, tables) else NONE
        if wider == NONE:
            return NONE
        above = tables.rows[wider]
        pool, wider = above.insertion_pool if inserts else above.substitute_pool, above.wider


@rule
def may_be_heard(token: int, tables: Confusions) -> bool:
    return tables.noise[0].at_home | (not tables.tokens[token].is_foreign)


@rule
def _merged(word: Word, said: Words, place: int, tables: Confusions) -> int:
    """The one word that this one spells with the word at `place`, or NONE."""
    if word.merge_pool == NO_POOL or place == said.count:
        return NONE
    following, first = tables.words[said.each[place]].plain, tables.options[word.merge_pool]
    for number in range(first.item, first.item + first.count):
        if tables.spellings[number].second == following:
            return tables.spellings[number].first
    return NONE


@rule
def _fluent(before: int, own: int, following: int, tables: Confusions, stream: Stream) -> int:
    """A wrong word, by what is often heard between these two. NONE if none was found."""
    noise, found = tables.noise[0], NONE
    pool, tries = tables.tokens[before].follow_pool, _TRIES
    if noise.at_home and noise.seldom_pool != NO_POOL and uniform(stream) < _SELDOM:
        pool, tries = noise.seldom_pool, 1
    for attempt in range(3 * _TRIES):
        is_lost = (pool == NO_POOL) | (attempt >= tries)
        token = draw(stream, tables.token_options, noise.wrong_pool if is_lost else pool)
        if token != own and may_be_heard(token, tables):
            found = token if found == NONE else found
            if find(key_of(PAIR, following, token), tables.entries):
                return token
        if found != NONE and attempt + 1 >= tries:
            break
    return found


@rule
def _reorder(heard: Words, level: float, tables: Confusions, stream: Stream) -> int:
    """Move some words later. To move one by one place is to swap two."""
    noise, edits, place = tables.noise[0], 0, 0
    while place < heard.count - 1:
        if uniform(stream) * (1 + noise.moved * level) < noise.moved * level:
            point, word = uniform(stream), heard.each[place]
            for distance in range(min(FARTHEST, heard.count - 1 - place)):
                heard.each[place], heard.each[place + 1] = heard.each[place + 1], word
                place += 1
                if point < noise.moves[distance]:
                    break
            edits += 2
        place += 1
    return edits
