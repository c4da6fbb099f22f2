"""Everything about one call in progress. Each side's rules take only that side's part."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated

from callersim.engine.acts import MOST_ACTS, MOST_WORDS, Acts, Intent, Speech, Words
from callersim.engine.chance import Stream
from callersim.engine.records import (
    Floats,
    Ints,
    Record,
    Short,
    ShortFloats,
    ShortInts,
    UnsignedInts,
)
from callersim.schema.behaviour import Fact, Move, Named, Role
from callersim.schema.channel import MOST_HYPOTHESES
from callersim.schema.profile import MOST_ROW_SHAPES
from callersim.schema.satisfaction import RATINGS
from callersim.schema.scenario import MOST_LISTED, MOST_SLOTS, MOST_TASKS_PER_CALL

CANDIDATES = 3  # values that the tracker keeps for a slot
CHOICE = 1 << MOST_SLOTS + 1  # stands among a task's slots for the item picked from a list
DENIED = MOST_SLOTS  # the place of a denied value among those of the slots
FEATURES = 6  # of a choice from a list
RECALLED = 8  # turns back, for which a caller knows a prompt or a reply again


class End(Named):
    """Why a call ended."""

    NOT_YET = auto()
    DONE = auto()  # the caller said goodbye, believing that it had everything
    GAVE_UP = auto()  # the caller said goodbye after an error, without what it wanted
    HUNG_UP = auto()  # the caller ran out of patience
    SYSTEM_BYE = auto()
    TURN_LIMIT = auto()


class Goal(Record):
    """What the caller wants from one task. Fields in the plural are sets of slots."""

    task: int
    wanted: int  # slots with a value other than ANY
    indifferent: int  # slots that the caller has thought about, and does not mind
    requests: int
    fallback_slot: int
    fallback: int
    wants_another: bool
    changed: int  # the caller has changed its request
    settled: int  # the caller lets a wrong value stand
    choice: int  # the row that it picked from a list, or NONE
    slot_count: int
    request_count: int
    values: Annotated[Ints, MOST_SLOTS]  # ANY where not wanted
    taken_as: Annotated[Ints, MOST_SLOTS]  # the wrong value last said back
    slot_order: Annotated[ShortInts, MOST_SLOTS]
    request_order: Annotated[ShortInts, MOST_SLOTS]


class Person(Record):
    """Who is calling: the same in all its calls, but for what practice changes."""

    number: int
    call_number: int
    member: int  # of the population
    key: int  # fixes the order in which it learns the system's prompts
    practice: float
    grace: float
    misses: float
    strain: float
    barge_in: float  # the chance, in this call
    place: float  # among phrasings, from the shortest at 0 to the longest at 1
    reference: float  # this and those below multiply odds
    tells_more: float
    asks_more: float
    length: float
    after_error: float
    after_success: float
    style: Annotated[ShortFloats, len(Move)]


class Cutting(Named):
    """How the caller cuts in on the prompt."""

    NOT = auto()
    ON_PURPOSE = auto()
    TO_OBJECT = auto()
    BY_ACCIDENT = auto()


class Clock(Record):
    """The turn in seconds, from the start of the prompt."""

    may_cut_in: bool
    foreseen: bool  # a caller with practice could have known that this prompt would come
    barge_in: bool
    planned: int  # the prompt's acts, of which the caller may hear fewer
    stated: float  # the length of a prompt that came with its text; otherwise 0
    prompt: float
    onset: float
    speech: float
    turn: float
    call: float
    ends: Annotated[ShortFloats, MOST_ACTS + 1]  # 0, and then the end of each act


class Notice(Record):
    """What the caller made of the last prompt."""

    intents: int
    asked: int
    confirming: int
    restated: int  # slots that the system claims to have been told
    right: int
    wrong: int
    answered: int
    missed: int  # wrong, and taken for right
    new_offer: bool
    off_task: bool
    repeated: bool


class Progress(Record):
    """What the caller remembers of its current task."""

    named: bool  # the system has shown that it knows the task
    said: int
    grounded: int  # the system has said the right value back
    misheard: int  # the system has said a wrong value back, and has not been corrected
    overlooked: int  # the same, but the caller missed it
    at_issue: int  # what the last error was about
    troubled: int  # and all those since the call was last on track
    relaxed: int
    offer: int
    fits: int  # the offer or booking is known to meet the goal in these
    misfits: int
    booked: bool
    requested: int
    answered: int
    last_slots: int
    last_informed: int
    last_told: int  # in the last reply that told any
    best: int  # the most that had been achieved so far


class Mood(Record):
    """How the caller would rate the call so far. It is followed only where something uses it."""

    displeasure: float  # the chance of a 1 or a 2
    steps: int
    has_erred: bool
    signs: Annotated[Ints, 4]  # sets, for the step to come
    prompts: Annotated[Ints, RECALLED]
    replies: Annotated[Ints, RECALLED]
    scores: Annotated[Floats, RATINGS]
    chances: Annotated[Floats, RATINGS]


class Stretch(Record):
    """Some words of an utterance."""

    start: Short
    stop: Short


class Caller(Record):
    person: Person
    goal_number: int
    cutting: int
    heard_all: bool
    lapse: bool  # it is not listening closely to this prompt
    exacting: bool
    may_choose: bool  # it has picked an item from the list just read
    may_name: bool  # that item has a name that callers can say, and no other shares it
    place: int  # of that item in the list
    helped: bool
    progressed: bool
    at_stake: bool  # the system has one of its wishes wrong
    on_track: bool  # the prompt shows that no error stands
    frustration: float
    manner: int  # a set of `Manner`
    wordiness: float
    steadiness: float
    valued: int  # the picked slots that it names a value for
    progress: Progress
    notice: Notice
    phase: int
    cue: int
    open_cue: int  # the cue of an error that still stands
    trouble: int  # turns in a row without progress
    turns: int
    silences: int
    slots_spoken: int
    words_spent: int  # on those
    last_prompt: int
    last_move: int
    move: int
    picked: int
    situation: int
    strategy: int
    facts: Annotated[ShortInts, len(Fact)]
    rows: Annotated[UnsignedInts, MOST_ROW_SHAPES]  # of the table in use, for these facts
    holders: Annotated[Ints, len(Role)]  # for each role, the slots that have it
    odds: Annotated[Floats, 32]  # of each move, or each slot
    saying: Annotated[Ints, MOST_SLOTS]  # the values of the picked slots
    said_at: Annotated[Sequence[Stretch], MOST_SLOTS + 1]  # those values, and a denied one
    stumble: Stretch  # words that were put in afterwards
    last_said_at: Annotated[Sequence[Stretch], MOST_SLOTS + 1]
    last_manner: int
    last: Speech  # the last utterance that tried to get something across
    mood: Mood


class Candidate(Record):
    value: int
    chance: float


class Listing(Record):
    """The list last read out, and the evidence for which item the caller meant."""

    count: int
    tries: int
    references: int  # tries in which no item's words were heard
    rows: Annotated[ShortInts, MOST_LISTED]
    by_timing: Annotated[Floats, MOST_LISTED]
    by_words: Annotated[Floats, MOST_LISTED]
    features: Annotated[Floats, FEATURES]


class Belief(Record):
    """What the system has heard, and what it has done, in the task that it takes to be current."""

    task: int
    last_action: int
    confidence: float
    confidence_sum: float  # over the turns in which words were heard
    spoken: int
    words: int  # in the best hypothesis
    understood: float  # the chance that the reply had acts
    failures: int  # turns in a row with nothing understood
    barged: bool
    interrupted: bool  # some of the prompt's acts were never played
    reading: bool  # the prompt was a list
    undoable: int  # the slots of the last input
    believed: int  # slots with a value that the system acts on
    confirmed: int
    fresh: int  # slots heard in the last turn
    requests: int
    wants_another: float
    matches: int  # counted up to a few
    offer: int
    first_offer: int
    offer_fits: bool
    booked: bool  # the booking is of this offer and these values
    heard: Annotated[Floats, Intent.TASK + 1]
    values: Annotated[Ints, MOST_SLOTS]  # ANY where not believed
    asked: Annotated[ShortInts, MOST_SLOTS]
    requested: Annotated[Floats, MOST_SLOTS]
    candidates: Annotated[Sequence[Candidate], MOST_SLOTS * CANDIDATES]
    before: Annotated[Sequence[Candidate], MOST_SLOTS]  # the best, before the last input
    listing: Listing


class Ledger(Record):
    """What the system has committed to in one task of the goal."""

    row: int
    booked: int
    answered: int
    bookings: Annotated[Ints, MOST_SLOTS]


class Spot(Record):
    """Heard words that mean something."""

    start: int
    count: int
    node: int  # in the keyword tree; NONE for a run of digits
    rank: int  # of the digits


class Hearing(Record):
    """The n-best list, and room to work it out."""

    count: int
    overlooked: int  # intents that understanding misses in a hypothesis with errors
    is_settled: bool  # it is a sentence that the rest of a chain passes on exactly
    wrong: int  # the places, among the words said, of the best hypothesis's errors
    spans: Annotated[ShortInts, MOST_WORDS + 1]  # where each word said starts in that hypothesis
    passed_on: Words  # by the link before
    starts: Annotated[ShortInts, MOST_WORDS]  # of words that may begin a keyword
    spot_count: int
    spots: Annotated[Sequence[Spot], 32]
    hypotheses: Annotated[Sequence[Speech], MOST_HYPOTHESES]


class CallState(Record):
    stream: Stream
    active: bool  # takes part in this step
    turn: int  # the greeting is turn 0
    end: int
    unsure: bool  # the call meets the goal as far as the system has said, which is not all the way
    strain: float  # multiplies the odds that a word is misheard
    rate: int  # which of the channel's word error rates it has; 0 is the usual one
    clock: Clock
    goal_count: int
    goals: Annotated[Sequence[Goal], MOST_TASKS_PER_CALL]
    ledgers: Annotated[Sequence[Ledger], MOST_TASKS_PER_CALL]
    caller: Caller
    belief: Belief
    prompt: Acts
    said: Speech
    hearing: Hearing
