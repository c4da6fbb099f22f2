"""Tagged calls as columns of numbers, so that a large corpus is read once and takes little room."""

import functools
import math
import re
import statistics
from collections.abc import Sequence
from typing import Any

import numpy as np

from callersim.analysis.segments import error_segments
from callersim.analysis.selection import MARKS
from callersim.analysis.tagging import is_tagged
from callersim.analysis.user_types import retries_in
from callersim.channels.alignment import bare_words, word_errors
from callersim.engine.records import Ints, Record, Short, table
from callersim.schema.behaviour import Cue
from callersim.schema.call import Act, Call, Turn, marks_in, speaker

UNKNOWN = -1

_QUESTIONS = ("request", "expl-conf", "select")
_STEERING = ("request", "confirm", "reqalts", "deny", "restart", "scratch", "help")
_TOLD_APART_BY_SLOT = (*_QUESTIONS, "impl-conf")
_NO_PROMPT = "(no prompt)"
_MOST_PROMPTS = 5000


class CallRow(Record):
    caller: Short
    call_number: int
    turns: Short
    tagged: bool
    success: Short  # or UNKNOWN
    seconds: float  # this and the next are NaN where unknown
    rating: float
    choices: Short  # to accept or to retry
    retries: Short


class TurnRow(Record):
    call: Short
    prompt: Short  # its kind
    tags: Short
    words: Short
    errors: Short  # of words; this and the next are UNKNOWN without a hypothesis
    misunderstood: Short
    aware: bool
    barge_in: bool
    initiative: bool
    asks_help: bool
    rejects: bool


class SegmentRow(Record):
    start: int  # among all turns
    turns: Short
    cue: Short
    recovered: bool


class Ledger:
    """`add` batches of calls, and then `close` it and read `calls`, `turns` and `segments`."""

    def __init__(self) -> None:
        self.callers: dict[tuple[str, str], int] = {}
        self.prompts: dict[str, int] = {
            "": 0
        }  # by kind; the first stands for all that are past the limit
        self.examples = [""]
        self._parts: dict[type, list[Any]] = {CallRow: [], TurnRow: [], SegmentRow: []}
        self._calls = self._turns = 0

    def add(self, calls: Sequence[Call]) -> None:
        rows: dict[type, list[Any]] = {kind: [] for kind in self._parts}
        for call in calls:
            rows[CallRow].append(self._call_row(call))
            rows[TurnRow] += map(self._turn_row, call.turns)
            rows[SegmentRow] += (
                (self._turns + s.start, len(s.turns), Cue[(s.cue or "none").upper()], s.recovered)
                for s in error_segments(call)
            )
            self._calls, self._turns = self._calls + 1, self._turns + len(call.turns)
        for kind, parts in self._parts.items():
            parts.append(table(kind, len(rows[kind])))
            parts[-1][:] = rows[kind]

    def close(self) -> None:
        self.calls, self.turns, self.segments = (
            {name: np.concatenate([part[name] for part in parts]) for name in parts[0].dtype.names}
            for parts in self._parts.values()
        )
        self.turns["caller"] = self.calls["caller"][self.turns["call"]]
        self.turns["tagged"] = self.calls["tagged"][self.turns["call"]]
        self.turns["opens"] = np.diff(self.turns["call"], prepend=-1) != 0
        self._parts.clear()

    def has(self, *tags: str) -> Any:
        """For each turn, whether it has any of the tags."""
        return self.turns["tags"] & _bits(tags) != 0

    def per_call(self, counts: Any) -> Ints:
        return np.bincount(self.turns["call"], counts, len(self.calls["turns"]))

    def _call_row(self, call: Call) -> tuple[Any, ...]:
        retries, marks = retries_in(call), marks_in(call.rating)
        return (
            self.callers.setdefault(speaker(call), len(self.callers)),
            min(max(call.call_number, 0), 2**62),
            len(call.turns),
            is_tagged(call),
            UNKNOWN if call.success is None else call.success,
            math.nan if call.seconds is None else call.seconds,
            statistics.fmean(marks) if marks else math.nan,
            len(retries),
            sum(retried for _, retried in retries),
        )

    def _turn_row(self, turn: Turn) -> tuple[Any, ...]:
        prompt, said = turn.system, turn.user
        kind, asked, rejects = _of_prompt(prompt.acts)
        kind = kind or _masked(prompt.text) or _NO_PROMPT
        if kind not in self.prompts and len(self.prompts) < _MOST_PROMPTS:
            self.prompts[kind] = len(self.prompts)
            self.examples.append(prompt.text)
        initiative, asks_help = _of_reply(said.acts, asked)
        errors = word_errors(said.text, turn.heard[0].text) if turn.heard else UNKNOWN
        wrong = turn.problem_origin
        return (
            *(self._calls, self.prompts.get(kind, 0), _bits(turn.tags), len(bare_words(said.text))),
            *(errors, UNKNOWN if wrong is None else wrong, bool(turn.problem_awareness)),
            *(said.barge_in, initiative, asks_help, rejects),
        )


@functools.lru_cache(maxsize=1 << 12)
def _bits(tags: tuple[str, ...]) -> int:
    return sum(1 << place for place, name in enumerate(MARKS) if name in tags)


@functools.lru_cache(maxsize=1 << 16)
def _of_prompt(acts: tuple[Act, ...]) -> tuple[str, frozenset[str | None], bool]:
    """Its kind, the slots that it asks about, and whether it says that it did not understand."""
    names = {
        f"{act.intent}({act.slot})" if act.intent in _TOLD_APART_BY_SLOT else act.intent
        for act in acts
    }
    asked = frozenset(act.slot for act in acts if act.intent in _QUESTIONS)
    return " ".join(sorted(names)), asked, "repeat" in names


@functools.lru_cache(maxsize=1 << 16)
def _of_reply(acts: tuple[Act, ...], asked: frozenset[str | None]) -> tuple[bool, bool]:
    """Whether it takes the initiative, by doing other than answer a question; and asks for help."""
    steers = any(
        a.intent in _STEERING or (a.intent == "inform" and a.slot not in asked) for a in acts
    )
    return bool(asked) and steers, any(act.intent == "help" for act in acts)


def _masked(text: str) -> str:
    """A prompt without acts is known by its words, less any numbers."""
    return re.sub(r"\d+", "#", " ".join(text.lower().split()))[:200]
