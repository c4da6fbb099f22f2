"""The caller puts its acts into words."""

from callersim.caller.memory import copy_stretches
from callersim.caller.moves import CLOSE, DENYING, INFORMING, LEAD, VERB
from callersim.caller.phrasebook import (
    AFTER,
    AN,
    AND,
    ARTICLE,
    BEFORE,
    END,
    ITEMS,
    NAMED,
    VALUE_OF,
    A,
    Phrasebook,
    Situation,
    TaskPhrases,
)
from callersim.caller.temper import Habits
from callersim.engine.acts import (
    NONE,
    Intent,
    Speech,
    Words,
    add_word,
    copy_words,
    fingerprint,
    same_words,
)
from callersim.engine.chance import NO_POOL, Stream, draw, late_option, uniform
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, set_of, size
from callersim.engine.state import DENIED, Caller, Cutting
from callersim.engine.world import Task
from callersim.schema.behaviour import Cue, Manner, Move

_TRIES_TO_REPHRASE = 6
_PASSING = set_of(Manner.BY_REFERENCE, Manner.DISFLUENT)
_FRUSTRATED = set_of(Manner.FRUSTRATED)


@rule
def situation_of(caller: Caller, names_task: bool, details: int) -> int:
    """Which of the scenario's phrasings suit the move and its slots."""
    picked, progress = caller.picked, caller.progress
    if not has(INFORMING, caller.move):
        return Situation.REQUEST if caller.move == Move.REQUEST else Situation.CONFIRM
    if caller.move == Move.INSTEAD:
        return Situation.INSTEAD
    if caller.move == Move.CHANGE:
        return Situation.CHANGE
    if names_task:
        return Situation.NEXT_TASK if caller.goal_number else Situation.TASK
    if picked & caller.notice.asked:
        alone = size(picked) == 1 and not caller.valued
        return Situation.DONTCARE if alone else Situation.ANSWER
    if caller.notice.asked | caller.notice.restated:
        return Situation.ADD
    if not progress.said:
        return Situation.OPEN
    booking = progress.offer != NONE and picked & details and not progress.said & details
    return Situation.BOOK if booking else Situation.ADD


@rule
def speak(
    caller: Caller, task: Task, habits: Habits, book: Phrasebook, stream: Stream, said: Speech
) -> None:
    """Word `said.acts`. During an error, the same acts are a repeat or else a rephrase."""
    phrases, move, words = book.tasks[said.acts.task], caller.move, said.words
    again = caller.open_cue != Cue.NONE and fingerprint(said.acts) == fingerprint(caller.last.acts)
    again &= move != Move.SILENCE
    caller.stumble.start = caller.stumble.stop = 0
    # "That one" means something only at its moment, and nobody says a stumble over again.
    passing = (caller.manner | caller.last_manner) & _PASSING
    if again and not passing and uniform(stream) < habits.verbatim[caller.open_cue]:
        copy_words(caller.last.words, words)
        copy_stretches(caller.picked | 1 << DENIED, caller.last_said_at, caller.said_at)
        caller.manner = caller.manner & ~_FRUSTRATED | caller.last_manner & _FRUSTRATED
        return
    talks = 1.0 if caller.cutting != Cutting.NOT else habits.speech.off_topic
    if move == Move.SILENCE and uniform(stream) < talks:
        caller.manner = 1 << Manner.OFF_TOPIC
    for _ in range(_TRIES_TO_REPHRASE):
        words.count = 0
        if has(caller.manner, Manner.FRUSTRATED):
            say(phrases.general[Situation.FRUSTRATED], caller, book, stream, words)
        elif has(caller.manner, Manner.OFF_TOPIC):
            say(phrases.general[Situation.OFF_TOPIC], caller, book, stream, words)
        if has(DENYING, move) or move == Move.CHOOSE:
            _name(caller, task, habits, book, stream, said)
        elif LEAD[move] != NONE and move != Move.INSTEAD:
            say(phrases.cues[LEAD[move]], caller, book, stream, words)
        if VERB[move] != NONE:
            _say_sentence(caller, phrases, book, stream, said)
        if CLOSE[move] != NONE:
            say(phrases.cues[CLOSE[move]], caller, book, stream, words)
        _choose_articles(book, words)
        if not (again and same_words(words, caller.last.words)):
            return
        caller.steadiness = 0.0


@rule
def _draw_phrase(pool: int, caller: Caller, book: Phrasebook, stream: Stream) -> int:
    """People keep to their own ways. Over everyone, each phrase stays as likely as it was."""
    point, steady = uniform(stream), caller.steadiness
    point = caller.person.place if point < steady else (point - steady) / (1 - steady)
    return late_option(point, book.options, pool, caller.wordiness)


@rule
def _name(
    caller: Caller, task: Task, habits: Habits, book: Phrasebook, stream: Stream, said: Speech
) -> None:
    """Say the first act, which names a wrong value or an item of a list."""
    value, items, words = said.acts.each[0].value, book.items, said.words
    situation, start, stop = Situation.ORDINAL.value, caller.place, caller.place + 1
    if caller.move != Move.CHOOSE:
        situation = Situation.DENY.value
    elif has(caller.manner, Manner.BY_REFERENCE):
        situation = Situation.REFERENCE.value
    elif caller.may_name and uniform(stream) >= habits.lists.ordinal:
        item = items.each[task.first_item + value]
        situation, start, stop = Situation.CHOOSE.value, item.edges[0], item.edges[1]
    pool = book.tasks[said.acts.task].general[situation]
    at = _draw_phrase(pool, caller, book, stream)
    while book.symbols[at] != END:
        if book.symbols[at] != NAMED:
            add_word(words, book.symbols[at])
        elif situation == Situation.DENY:
            caller.said_at[DENIED].start = words.count
            _say_form(book.options[book.forms[value]].item, book, words)
            caller.said_at[DENIED].stop = words.count
        else:
            for place in range(start, stop):
                add_word(words, items.words[place])
        at += 1


@rule
def _choose_articles(book: Phrasebook, words: Words) -> None:
    following = A
    for place in range(words.count - 1, -1, -1):
        if words.each[place] == ARTICLE:
            words.each[place] = AN if following > AN and book.words[following].takes_an else A
        following = words.each[place]


@rule
def _sentence_pool(caller: Caller, phrases: TaskPhrases, book: Phrasebook) -> int:
    """The most particular phrasings: for these slots, for this one slot, or for any."""
    picked, situation = caller.picked, caller.situation
    if situation == Situation.DONTCARE or not picked & ~caller.valued:
        for index in range(phrases.first_set, phrases.first_set + phrases.set_count):
            if book.sets[index].slots == picked and book.sets[index].situation == situation:
                return book.sets[index].pool
        if size(picked) == 1 and phrases.slots[lowest(picked), situation] != NO_POOL:
            return phrases.slots[lowest(picked), situation]
    return phrases.general[situation]


@rule
def _say_sentence(
    caller: Caller, phrases: TaskPhrases, book: Phrasebook, stream: Stream, said: Speech
) -> None:
    at = _draw_phrase(_sentence_pool(caller, phrases, book), caller, book, stream)
    rest = caller.picked
    while book.symbols[at] != END:
        symbol = book.symbols[at]
        if symbol == BEFORE:
            rest = _say_before(rest, caller, phrases, book, stream, said.words)
        elif symbol == ITEMS or symbol == AFTER:
            _say_list(rest, symbol, caller, phrases, book, stream, said)
        at = _say_symbol(at, caller, book, stream, said.words)


@rule
def _say_before(
    slots: int, caller: Caller, phrases: TaskPhrases, book: Phrasebook, stream: Stream, words: Words
) -> int:
    """Say some of the slots as adjectives, in the scenario's order, and return the others."""
    rest = slots & caller.valued
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        pool = phrases.slots[slot, Situation.BEFORE]
        if pool != NO_POOL:
            start = words.count
            say(pool, caller, book, stream, words)
            slots ^= (words.count > start) << slot
    return slots


@rule
def _say_list(
    slots: int,
    hole: int,
    caller: Caller,
    phrases: TaskPhrases,
    book: Phrasebook,
    stream: Stream,
    said: Speech,
) -> None:
    words, lead, first, after_digits = said.words, NONE, True, False
    for index in range(said.acts.count):
        act = said.acts.each[index]
        if act.slot == NONE or not has(slots, act.slot):
            continue
        slots ^= 1 << act.slot
        part = Situation.ITEM if hole == ITEMS else Situation.AFTER
        if act.intent == Intent.REQUEST:
            part = Situation.NAME
        elif not has(caller.valued, act.slot):
            part = Situation.ANY
        if part != Situation.AFTER and after_digits:  # or a number would run on from them
            add_word(words, AND)
        elif part != Situation.AFTER and not first and not slots:
            say(phrases.general[Situation.AND], caller, book, stream, words)
        start, first, after_digits = words.count, False, has(phrases.digit_slots, act.slot)
        opens_with_word = say(phrases.slots[act.slot, part], caller, book, stream, words)
        if part == Situation.AFTER and opens_with_word:
            if words.each[start] == lead:  # "with ham with olives" becomes "with ham and olives"
                words.each[start] = AND
            else:
                lead = words.each[start]


@rule
def say(pool: int, caller: Caller, book: Phrasebook, stream: Stream, words: Words) -> bool:
    """Say one of the pool's phrases. True if it opens with a word of its own, not with a value."""
    start = at = _draw_phrase(pool, caller, book, stream)
    while book.symbols[at] != END:
        at = _say_symbol(at, caller, book, stream, words)
    return book.symbols[start] >= 0


@rule
def _say_symbol(at: int, caller: Caller, book: Phrasebook, stream: Stream, words: Words) -> int:
    """Say a word or a value, and return the place of the next symbol."""
    symbol, following = book.symbols[at], book.symbols[at + 1]
    if symbol >= 0 or symbol == ARTICLE:
        add_word(words, symbol)
    elif symbol <= VALUE_OF:
        pool, start = book.forms[caller.saying[VALUE_OF - symbol]], words.count
        last = _say_form(draw(stream, book.options, pool), book, words)
        echoes = following >= 0 and book.words[last].stem == book.words[following].stem
        if echoes:  # neither "moderately priced price range" nor "thin crust crust"
            words.count = start
            at += _say_form(book.options[pool].item, book, words) == following
        said_at = caller.said_at[VALUE_OF - symbol]
        said_at.start, said_at.stop = start, words.count
        if not echoes and following >= 0 and book.words[last].is_one and words.count == start + 1:
            add_word(words, book.words[following].after_one)
            at += 1
    return at + 1


@rule
def _say_form(at: int, book: Phrasebook, words: Words) -> int:
    """Say a value's words, and return the last."""
    while book.symbols[at] != END:
        add_word(words, book.symbols[at])
        at += 1
    return book.symbols[at - 1]
