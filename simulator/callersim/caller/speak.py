"""The caller puts its acts into words."""

from callersim.caller.moves import CLOSE, INFORMING, LEAD, VERB
from callersim.caller.phrasebook import (
    AFTER,
    AN,
    AND,
    ARTICLE,
    BEFORE,
    END,
    ITEMS,
    ONE,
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
from callersim.engine.chance import NO_POOL, Stream, draw, uniform
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, size
from callersim.engine.state import Caller, Goal
from callersim.schema.behaviour import Cue, Move

_TRIES_TO_REPHRASE = 6


@rule
def situation_of(caller: Caller, goal: Goal, names_task: bool, details: int) -> int:
    """Which of the scenario's phrasings suit the move and its slots."""
    picked, progress = caller.picked, caller.progress
    if not has(INFORMING, caller.move):
        return Situation.REQUEST if caller.move == Move.REQUEST else Situation.CONFIRM
    if caller.move == Move.INSTEAD:
        return Situation.INSTEAD
    if names_task:
        return Situation.NEXT_TASK if caller.goal_number else Situation.TASK
    if picked & caller.notice.asked:
        alone = size(picked) == 1 and not picked & goal.wanted
        return Situation.DONTCARE if alone else Situation.ANSWER
    if caller.notice.asked | caller.notice.restated:
        return Situation.ADD
    if not progress.said:
        return Situation.OPEN
    booking = progress.offer != NONE and picked & details and not progress.said & details
    return Situation.BOOK if booking else Situation.ADD


@rule
def speak(
    caller: Caller, goal: Goal, habits: Habits, book: Phrasebook, stream: Stream, said: Speech
) -> None:
    """Word `said.acts`. After an error cue, the same acts are a repeat or else a rephrase."""
    again = caller.cue != Cue.NONE and fingerprint(said.acts) == fingerprint(caller.last.acts)
    if again and uniform(stream) < habits.verbatim[caller.cue]:
        copy_words(caller.last.words, said.words)
        return
    phrases, move, words = book.tasks[goal.task], caller.move, said.words
    for _ in range(_TRIES_TO_REPHRASE):
        words.count = 0
        if LEAD[move] != NONE and move != Move.INSTEAD:
            _say(phrases.cues[LEAD[move]], goal, book, stream, words)
        if VERB[move] != NONE:
            _say_sentence(caller, goal, phrases, book, stream, said)
        if CLOSE[move] != NONE:
            _say(phrases.cues[CLOSE[move]], goal, book, stream, words)
        _choose_articles(book, words)
        if not (again and same_words(words, caller.last.words)):
            return


@rule
def _choose_articles(book: Phrasebook, words: Words) -> None:
    following = A
    for place in range(words.count - 1, -1, -1):
        if words.each[place] == ARTICLE:
            words.each[place] = AN if following > AN and book.words[following].takes_an else A
        following = words.each[place]


@rule
def _sentence_pool(caller: Caller, goal: Goal, phrases: TaskPhrases, book: Phrasebook) -> int:
    """The most particular phrasings: for these slots, for this one slot, or for any."""
    picked, situation = caller.picked, caller.situation
    if (
        situation == Situation.DONTCARE
        or situation == Situation.REQUEST
        or not picked & ~goal.wanted
    ):
        for index in range(phrases.first_set, phrases.first_set + phrases.set_count):
            if book.sets[index].slots == picked and book.sets[index].situation == situation:
                return book.sets[index].pool
        if size(picked) == 1 and phrases.slots[lowest(picked), situation] != NO_POOL:
            return phrases.slots[lowest(picked), situation]
    return phrases.general[situation]


@rule
def _say_sentence(
    caller: Caller, goal: Goal, phrases: TaskPhrases, book: Phrasebook, stream: Stream, said: Speech
) -> None:
    at = draw(stream, book.options, _sentence_pool(caller, goal, phrases, book))
    rest = caller.picked
    while book.symbols[at] != END:
        symbol = book.symbols[at]
        if symbol == BEFORE:
            rest = _say_before(rest, goal, phrases, book, stream, said.words)
        elif symbol == ITEMS or symbol == AFTER:
            _say_list(rest, symbol, goal, phrases, book, stream, said)
        at = _say_symbol(at, goal, book, stream, said.words)


@rule
def _say_before(
    slots: int, goal: Goal, phrases: TaskPhrases, book: Phrasebook, stream: Stream, words: Words
) -> int:
    """Say some of the slots as adjectives, in the scenario's order, and return the others."""
    rest = slots & goal.wanted
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        pool = phrases.slots[slot, Situation.BEFORE]
        if pool != NO_POOL:
            start = words.count
            _say(pool, goal, book, stream, words)
            slots ^= (words.count > start) << slot
    return slots


@rule
def _say_list(
    slots: int,
    hole: int,
    goal: Goal,
    phrases: TaskPhrases,
    book: Phrasebook,
    stream: Stream,
    said: Speech,
) -> None:
    words, lead, first = said.words, NONE, True
    for index in range(said.acts.count):
        act = said.acts.each[index]
        if act.slot == NONE or not has(slots, act.slot):
            continue
        slots ^= 1 << act.slot
        part = Situation.ITEM if hole == ITEMS else Situation.AFTER
        if act.intent == Intent.REQUEST:
            part = Situation.NAME
        elif not has(goal.wanted, act.slot):
            part = Situation.ANY
        if part != Situation.AFTER and not first and not slots:
            _say(phrases.general[Situation.AND], goal, book, stream, words)
        start, first = words.count, False
        opens_with_word = _say(phrases.slots[act.slot, part], goal, book, stream, words)
        if part == Situation.AFTER and opens_with_word:
            if words.each[start] == lead:  # "with ham with olives" becomes "with ham and olives"
                words.each[start] = AND
            else:
                lead = words.each[start]


@rule
def _say(pool: int, goal: Goal, book: Phrasebook, stream: Stream, words: Words) -> bool:
    """Say one of the pool's phrases. True if it opens with a word of its own, not with a value."""
    start = at = draw(stream, book.options, pool)
    while book.symbols[at] != END:
        at = _say_symbol(at, goal, book, stream, words)
    return book.symbols[start] >= 0


@rule
def _say_symbol(at: int, goal: Goal, book: Phrasebook, stream: Stream, words: Words) -> int:
    """Say a word or a value, and return the place of the next symbol."""
    symbol, following = book.symbols[at], book.symbols[at + 1]
    if symbol >= 0 or symbol == ARTICLE:
        add_word(words, symbol)
    elif symbol <= VALUE_OF:
        pool, start = book.forms[goal.values[VALUE_OF - symbol]], words.count
        last = _say_form(draw(stream, book.options, pool), book, words)
        if following >= 0 and book.words[last].stem == book.words[following].stem:
            # Neither "moderately priced price range" nor "thin crust crust".
            words.count = start
            at += _say_form(book.options[pool].item, book, words) == following
        elif following >= 0 and last == ONE and words.count == start + 1:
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
