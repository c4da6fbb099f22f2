"""The record of one call, real or simulated. One line of `calls.jsonl` is one `Call`."""

from typing import Literal

import msgspec

DONTCARE = "dontcare"


class Act(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that a speaker does. `task` is set where the scenario has several."""

    intent: str
    slot: str | None = None
    value: str | None = None
    task: str | None = None

    def __str__(self) -> str:
        about = ".".join(filter(None, [self.task, self.slot]))
        return f"{self.intent}({about}{'' if self.value is None else '=' + self.value})"


class Prompt(msgspec.Struct, frozen=True, gc=False):
    """What the system said."""

    text: str = ""
    acts: tuple[Act, ...] = ()


class Utterance(msgspec.Struct, frozen=True, gc=False):
    """What the caller said. Silence has no text and no acts."""

    text: str = ""
    acts: tuple[Act, ...] = ()
    barge_in: bool = False


class Hypothesis(msgspec.Struct, frozen=True, gc=False):
    """One guess at what the caller said, and what was understood from it."""

    text: str = ""
    acts: tuple[Act, ...] = ()
    confidence: float = 1.0


class Turn(msgspec.Struct, frozen=True, gc=False):
    """The system speaks, the caller replies, and the channel hears it: best hypothesis first."""

    system: Prompt
    user: Utterance
    heard: tuple[Hypothesis, ...]
    tags: tuple[str, ...] = ()


class Constraint(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A value that the caller wants, and the one that it turns to if nothing matches."""

    slot: str
    value: str
    operator: str = "equals"
    fallback: str | None = None


class TaskGoal(msgspec.Struct, frozen=True, gc=False):
    """What the caller wants from one task, in the order in which it thinks of things."""

    task: str
    constraints: tuple[Constraint, ...] = ()
    requests: tuple[str, ...] = ()
    wants_alternative: bool = False


class Call(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """One call. `success` is None where nobody can tell."""

    format: Literal[1] = 1
    id: str
    caller: str | None = None
    call_number: int = 1
    goal: tuple[TaskGoal, ...] = ()
    end: str | None = None
    success: bool | None = None
    turns: tuple[Turn, ...] = ()
