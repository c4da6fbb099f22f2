"""The record of one call, real or simulated. One line of `calls.jsonl` is one `Call`."""

import re
from typing import Annotated, Literal, NamedTuple

import msgspec

DONTCARE = "dontcare"
DIAGNOSE = "diagnose"  # the task of a consultation
BATCH = 512  # calls to handle at once; many more would outgrow the processor's cache
UNNAMED = "task"  # of a call that has no goal
COURTESIES = ("thankyou", "ack", "hello")

_WRITTEN = re.compile(r"([\w.-]{1,50})\((.{0,500}?)\)[\s,;|&]*(?=[\w.-]{1,50}\(|$)")

Mark = Annotated[float, msgspec.Meta(ge=1, le=5)]
Rating = Mark | tuple[Mark, ...] | msgspec.UnsetType | None  # one person's, or several people's
State = dict[str, dict[str, str]]  # values by task and slot


class Act(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that a speaker does. `task` is set where the scenario has several."""

    intent: str
    slot: str | None = None
    value: str | None = None
    task: str | None = None

    @property
    def is_sound(self) -> bool:
        """Whether it is made of texts. Records that are built in Python are not checked."""
        parts = (self.slot, self.value, self.task)
        return isinstance(self.intent, str) and all(isinstance(p, str | None) for p in parts)

    def __str__(self) -> str:
        about = ".".join(filter(None, [self.task, self.slot]))
        return f"{self.intent}({about}{'' if self.value is None else '=' + self.value})"


def acts_written_in(text: str) -> tuple[Act, ...]:
    """The reverse of `str`, for acts in a row. Empty if the text does not start with one."""
    acts = []
    for intent, inside in _WRITTEN.findall(text) if _WRITTEN.match(text) else ():
        about, _, value = (part.strip() for part in inside.partition("="))
        task, _, slot = about.rpartition(".")
        acts.append(Act(intent, slot or None, value or None, task or None))
    return tuple(acts)


def gist(acts: tuple[Act, ...]) -> frozenset[Act]:
    """The acts in no order, courtesies aside."""
    return frozenset(act for act in acts if act.intent not in COURTESIES)


def same_gist(said: tuple[Act, ...], heard: tuple[Act, ...]) -> bool:
    return said is heard or gist(said) == gist(heard)


def marks_in(rating: Rating) -> tuple[float, ...]:
    return rating if isinstance(rating, tuple) else (rating,) if rating else ()


class Prompt(msgspec.Struct, frozen=True, gc=False):
    """What the system set out to say, and how long that would take.

    Where the caller cut in, `played` is the text up to there, and `unheard` the acts after it.
    """

    text: str = ""
    acts: tuple[Act, ...] = ()
    seconds: float | None = None
    played: str | None = None
    unheard: tuple[Act, ...] = ()

    @property
    def heard_acts(self) -> tuple[Act, ...]:
        return tuple(a for a in self.acts if a not in self.unheard) if self.unheard else self.acts


class Span(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """The characters `text[start:end]` of an utterance, which say a value."""

    slot: str
    value: str
    start: int
    end: int
    denied: bool = False

    def of(self, text: str) -> str:
        return text[self.start : self.end]


class Utterance(msgspec.Struct, frozen=True, gc=False):
    """What the caller said, starting `onset` seconds after the prompt began."""

    text: str = ""
    acts: tuple[Act, ...] = ()
    barge_in: bool = False
    onset: float | None = None
    seconds: float | None = None
    manner: tuple[str, ...] = ()
    spans: tuple[Span, ...] = ()
    audio: str | msgspec.UnsetType = msgspec.UNSET  # a WAV file, where real speech was kept


class Hypothesis(msgspec.Struct, frozen=True, gc=False):
    """One guess at what the caller said, and what was understood from it."""

    text: str = ""
    acts: tuple[Act, ...] = ()
    confidence: float = 1.0
    acts_confidence: float | msgspec.UnsetType = msgspec.UNSET  # where understanding has its own


class Relay(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """What became of a doctor's question. A score is the concept matching score against it."""

    chosen: int | None  # among the turn's hypotheses; None for a retry
    cms: float  # of that one, or else of the best that was turned down
    canonical_cms: float | None  # of the best canonical candidate
    delivered: str  # to the patient
    delivered_cms: float | None
    answer: str
    answer_heard: str  # by the doctor
    read_as: str | None  # yes, no or pardon


class Choice(NamedTuple):
    """A user accepts what was recognised, or tries again."""

    retried: bool
    wer: float | None = None
    confidence: float | None = None


class Turn(msgspec.Struct, frozen=True, gc=False):
    """The system speaks, the caller replies, and the channel hears it: best hypothesis first."""

    system: Prompt
    user: Utterance
    heard: tuple[Hypothesis, ...] = ()
    tags: tuple[str, ...] = ()
    problem_origin: bool | None = None  # what the caller meant did not arrive
    problem_awareness: bool | None = None  # the caller knows of an error as it replies
    state: State | msgspec.UnsetType = msgspec.UNSET  # what the caller has told, after its reply
    relay: Relay | msgspec.UnsetType = msgspec.UNSET  # in a consultation
    rating: Rating = msgspec.UNSET  # of the call up to this prompt


class Constraint(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A value that the caller wants, and the one that it turns to if nothing matches."""

    slot: str
    value: str
    operator: str = "equals"
    fallback: str | None = None
    changed_to: str | None = None  # its new wish, after a changed request
    settled_for: str | None = None  # the wrong value that it let stand


class TaskGoal(msgspec.Struct, frozen=True, gc=False):
    """What the caller wants from one task, in the order in which it thinks of things."""

    task: str
    constraints: tuple[Constraint, ...] = ()
    requests: tuple[str, ...] = ()
    wants_alternative: bool = False
    choice: str | None = None  # the item that it picked from a list and held to, or the diagnosis


class Call(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """One call. `success` is None where nobody can tell."""

    format: Literal[1] = 1
    id: str
    caller: str | None = None
    call_number: int = 1
    profile: str | None = None  # the member of the population that the caller is
    goal: tuple[TaskGoal, ...] = ()
    end: str | None = None
    success: bool | None = None
    seconds: float | None = None
    rating: Rating = msgspec.UNSET  # of the whole call
    derived: tuple[str, ...] | msgspec.UnsetType = (
        msgspec.UNSET
    )  # sides whose acts were read by rule
    turns: tuple[Turn, ...] = ()


def task_of(call: Call) -> str:
    """What its acts are about, where they name no task."""
    return call.goal[0].task if call.goal else UNNAMED


def speaker(call: Call) -> tuple[str, str]:
    """The caller, or the call itself where the caller is unknown."""
    return ("caller", call.caller) if call.caller else ("call", call.id)
