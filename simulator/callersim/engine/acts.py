"""Acts and words as compiled code holds them."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated

from callersim.engine.compiled import rule
from callersim.engine.records import Record, ShortInts
from callersim.schema.behaviour import Named
from callersim.schema.scenario import MOST_SLOTS

MOST_ACTS = MOST_SLOTS + 2
MOST_WORDS = 128  # one place stays free, for writing without a branch

# A listed value is its place in the world's table. The others are these:
NONE = -1  # also no slot, no task, no row and no word
ANY = -2  # "dontcare"
TO_FOLLOW = -3  # an answer that the scenario has no value for, or a booked value left unsaid
UNLISTED = 1 << 40  # and upwards: other text from a real call or a bot
RANKED = -(1 << 60)  # less its rank: a number, time, date or digit string that is not listed


class Intent(Named):
    INFORM = auto()
    REQUEST = auto()
    CONFIRM = auto()
    DENY = auto()
    AFFIRM = auto()
    NEGATE = auto()
    REQALTS = auto()
    THANKYOU = auto()
    BYE = auto()
    HELLO = auto()
    ACK = auto()
    REPEAT = auto()
    RESTART = auto()
    SCRATCH = auto()
    HELP = auto()  # the caller asks for it, or the system gives it
    CHOOSE = auto()  # the value is a database row
    TASK = auto()  # the caller names its task
    WELCOMEMSG = auto()
    REQMORE = auto()
    EXPL_CONF = auto()
    IMPL_CONF = auto()
    CONFIRM_DOMAIN = auto()
    SELECT = auto()
    OFFER = auto()  # the value is a database row
    CANTHELP = auto()
    NO_OTHER = auto()  # the value is a database row
    BOOK = auto()
    LIST = auto()  # the value is a database row
    OTHER = auto()


class Act(Record):
    intent: int
    slot: int  # its place in the task
    value: int


class Acts(Record):
    """All that one side does in one turn, which is about one task."""

    task: int
    count: int
    intents: int
    each: Annotated[Sequence[Act], MOST_ACTS]


class Words(Record):
    count: int
    each: Annotated[ShortInts, MOST_WORDS]


class Speech(Record):
    """An utterance, or one hypothesis about it."""

    confidence: float
    acts: Acts
    words: Words


@rule
def clear_acts(acts: Acts, task: int) -> None:
    acts.task = task
    acts.count = 0
    acts.intents = 0


@rule
def add_act(acts: Acts, intent: int, slot: int, value: int) -> None:
    if acts.count < MOST_ACTS:
        act = acts.each[acts.count]
        act.intent = intent
        act.slot = slot
        act.value = value
        acts.count += 1
        acts.intents |= 1 << intent


@rule
def keep_acts(acts: Acts, count: int) -> None:
    """Keep the first `count`. Those that are dropped stay in place, and can be taken back in."""
    acts.count, acts.intents = count, 0
    for index in range(count):
        acts.intents |= 1 << acts.each[index].intent


@rule
def is_listed(value: int) -> bool:
    return 0 <= value < UNLISTED


@rule
def copy_acts(source: Acts, target: Acts) -> None:
    clear_acts(target, source.task)
    for index in range(source.count):
        act = source.each[index]
        add_act(target, act.intent, act.slot, act.value)


@rule
def slots_of(acts: Acts, intents: int) -> int:
    """The slots that acts with these intents are about."""
    slots = 0
    if acts.intents & intents:
        for index in range(acts.count):
            act = acts.each[index]
            if (intents >> act.intent) & 1 and act.slot != NONE:
                slots |= 1 << act.slot
    return slots


@rule
def fingerprint(acts: Acts) -> int:
    """Equal for the same acts in any order."""
    total = 0
    for index in range(acts.count):
        act = acts.each[index]
        bits = (act.value * 4096 + act.slot * 64 + act.intent + 1) * 0x2545F4914F6CDD1D
        total += bits ^ (bits >> 29)
    return total


@rule
def add_word(words: Words, word: int) -> None:
    words.each[words.count] = word
    words.count = min(words.count + 1, MOST_WORDS - 1)


@rule
def copy_words(source: Words, target: Words) -> None:
    target.count = source.count
    for index in range(source.count):
        target.each[index] = source.each[index]


@rule
def same_words(first: Words, second: Words) -> bool:
    return first.count == second.count and words_match(first, 0, second, 0, first.count)


@rule
def words_match(first: Words, start: int, second: Words, other_start: int, count: int) -> bool:
    differences = 0
    for place in range(count):
        differences |= first.each[start + place] ^ second.each[other_start + place]
    return differences == 0
