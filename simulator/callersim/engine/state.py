"""Everything about one call in progress. Each side's rules take only that side's part."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated

from callersim.engine.acts import MOST_WORDS, Acts, Intent, Speech
from callersim.engine.chance import Stream
from callersim.engine.records import Floats, Ints, Record, ShortInts, UnsignedInts
from callersim.schema.behaviour import Fact, Named, Role
from callersim.schema.channel import MOST_HYPOTHESES
from callersim.schema.profile import MOST_ROW_SHAPES
from callersim.schema.scenario import MOST_SLOTS, MOST_TASKS_PER_CALL

CANDIDATES = 3  # values that the tracker keeps for a slot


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
    slot_count: int
    request_count: int
    values: Annotated[Ints, MOST_SLOTS]  # ANY where not wanted
    slot_order: Annotated[ShortInts, MOST_SLOTS]
    request_order: Annotated[ShortInts, MOST_SLOTS]


class Notice(Record):
    """What the caller made of the last prompt."""

    intents: int
    asked: int
    confirming: int
    restated: int  # slots that the system claims to have been told
    right: int
    wrong: int
    answered: int
    new_offer: bool
    off_task: bool
    repeated: bool


class Progress(Record):
    """What the caller remembers of its current task."""

    named: bool  # the system has shown that it knows the task
    said: int
    grounded: int  # the system has said the right value back
    misheard: int  # the system has said a wrong value back, and has not been corrected
    relaxed: int
    offer: int
    fits: int  # the offer or booking is known to meet the goal in these
    misfits: int
    booked: bool
    requested: int
    answered: int
    last_slots: int
    last_informed: int
    best: int  # the most that had been achieved so far


class Caller(Record):
    goal_number: int
    progress: Progress
    notice: Notice
    phase: int
    cue: int
    open_cue: int  # the cue of an error that still stands
    trouble: int  # turns in a row without progress
    turns: int
    last_prompt: int
    last_move: int
    move: int
    picked: int
    situation: int
    strategy: int
    facts: Annotated[ShortInts, len(Fact)]
    rows: Annotated[UnsignedInts, MOST_ROW_SHAPES]  # of the move table, for these facts
    holders: Annotated[Ints, len(Role)]  # for each role, the slots that have it
    odds: Annotated[Floats, 32]  # of each move, or each slot
    last: Speech  # the last utterance that had words


class Candidate(Record):
    value: int
    chance: float


class Belief(Record):
    """What the system has heard, and what it has done, in the task that it takes to be current."""

    task: int
    last_action: int
    confidence: float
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
    words_as: Annotated[ShortInts, MOST_WORDS]  # for each word said, what was heard, or NONE
    inserted: Annotated[ShortInts, MOST_WORDS]  # a word heard before it, or NONE
    running: Annotated[Floats, MOST_WORDS]  # sums of the words' odds of an error
    spot_count: int
    spots: Annotated[Sequence[Spot], 32]
    hypotheses: Annotated[Sequence[Speech], MOST_HYPOTHESES]


class CallState(Record):
    stream: Stream
    active: bool  # takes part in this step
    turn: int  # the greeting is turn 0
    end: int
    goal_count: int
    goals: Annotated[Sequence[Goal], MOST_TASKS_PER_CALL]
    ledgers: Annotated[Sequence[Ledger], MOST_TASKS_PER_CALL]
    caller: Caller
    belief: Belief
    prompt: Acts
    said: Speech
    hearing: Hearing
