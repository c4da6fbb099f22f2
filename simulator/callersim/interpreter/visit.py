"""Everything about one consultation in progress, beside its `CallState`."""

from enum import auto
from typing import Annotated

from callersim.engine.acts import Words
from callersim.engine.records import Floats, Record, ShortFloats, ShortInts
from callersim.schema.behaviour import Named
from callersim.schema.consultation import MOST_DISEASES, MOST_SYMPTOMS

CANONICAL = 4  # candidates that are shown beside the recognised text
RETRY, RECOGNISED = -1, 0  # in place of a canonical candidate's number, which counts from 1


class Interface(Named):
    SPEECH = auto()  # the device sends its own choice
    YES_NO = auto()  # it reads that choice back first
    SCREEN = auto()


class Feedback(Named):
    NONE = auto()
    ACCEPT_MORE = auto()
    RETRY_MORE = auto()


class Answer(Named):
    YES = auto()
    NO = auto()
    PARDON = auto()


class UserType(Named):
    ACCOMMODATING = auto()
    NORMAL = auto()
    PICKY = auto()


class Visit(Record):
    disease: int
    present: int  # the symptoms that the patient has
    doctor_key: int
    tolerance: float  # the doctor's, in this call
    swayed: float  # by feedback
    attention: float  # to feedback
    feedback: int
    feedbacks: int
    settled: int  # the symptoms that the doctor has an answer about, or has given up on
    symptom: int  # that is being asked about, or NONE
    asked: int  # the same, kept for the record
    tries: int  # at it
    phrase: int
    is_repeat: bool
    confidence: float
    count: int  # of canonical candidates
    shown: int  # of them: all on a screen, and otherwise the first if the device picks it
    chosen: int
    understood: int  # the symptom that the patient took the question for, or NONE
    retries: int
    in_a_row: int  # retries
    cms: float  # of the candidate that the doctor chose, or else of the best
    canonical_cms: float  # of the best canonical one
    delivered_cms: float
    is_exact: bool  # the answer is passed on as a canonical one
    read_as: int  # the answer, by the doctor; NONE if it made no sense
    diagnosis: int
    types: Annotated[Floats, len(UserType)]
    likeness: Annotated[Floats, CANONICAL]
    concepts: Annotated[ShortInts, CANONICAL]
    cue_likeness: Annotated[Floats, 2]
    cues: Annotated[ShortInts, 2]
    suspicion: Annotated[ShortFloats, MOST_DISEASES]
    odds: Annotated[ShortFloats, MOST_SYMPTOMS]
    recognised: Words
    delivered: Words
    answer: Words
    relayed: Words  # the answer, as the doctor got it
