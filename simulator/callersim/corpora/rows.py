"""Calls as a flat table with a row for each turn, for CSV and Parquet."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec
from msgspec import UNSET

from callersim.schema.call import (
    Act,
    Call,
    Hypothesis,
    Prompt,
    Rating,
    Relay,
    Span,
    State,
    TaskGoal,
    Turn,
    Utterance,
)

Acts = tuple[Act, ...]


class Row(msgspec.Struct, kw_only=True, gc=False):
    """What is about the whole call is repeated in each of its rows."""

    call_id: str
    turn: int
    system_text: str = ""
    user_text: str = ""
    heard_text: str = ""
    system_acts: Acts = ()
    user_acts: Acts = ()
    spans: tuple[Span, ...] = ()
    state: State | None = None
    tags: tuple[str, ...] = ()
    hypotheses: tuple[Hypothesis, ...] = ()
    problem_origin: bool | None = None
    problem_awareness: bool | None = None
    barge_in: bool = False
    manner: tuple[str, ...] = ()
    onset: float | None = None
    user_seconds: float | None = None
    system_seconds: float | None = None
    played: int | None = None  # characters of the prompt
    unheard: Acts = ()
    audio: str | None = None
    relay: Relay | None = None
    turn_rating: Rating = None
    caller: str | None = None
    call_number: int = 1
    profile: str | None = None
    goal: tuple[TaskGoal, ...] = ()
    end: str | None = None
    success: bool | None = None
    seconds: float | None = None
    rating: Rating = None
    derived: tuple[str, ...] = ()
    format: Literal[1] = 1


def rows_of(calls: Iterable[Call]) -> list[Row]:
    return [_row(call, number, turn) for call in calls for number, turn in enumerate(call.turns)]


def _row(call: Call, number: int, turn: Turn) -> Row:
    system, user = turn.system, turn.user
    return Row(
        call_id=call.id,
        turn=number,
        system_text=system.text,
        user_text=user.text,
        heard_text=turn.heard[0].text if turn.heard else "",
        system_acts=system.acts,
        user_acts=user.acts,
        spans=user.spans,
        state=None if turn.state is UNSET else turn.state,
        tags=turn.tags,
        hypotheses=turn.heard,
        problem_origin=turn.problem_origin,
        problem_awareness=turn.problem_awareness,
        barge_in=user.barge_in,
        manner=user.manner,
        onset=user.onset,
        user_seconds=user.seconds,
        system_seconds=system.seconds,
        played=None if system.played is None else len(system.played),
        unheard=system.unheard,
        audio=user.audio or None,
        relay=turn.relay or None,
        turn_rating=turn.rating or None,
        caller=call.caller,
        call_number=call.call_number,
        profile=call.profile,
        goal=call.goal,
        end=call.end,
        success=call.success,
        seconds=call.seconds,
        rating=call.rating or None,
        derived=call.derived or (),
    )


def calls_of(rows: Iterable[Row]) -> Iterator[Call]:
    """A call's rows lie together, and in order."""
    place, last = 0, ("", -1)

    def call_of(row: Row) -> int:
        nonlocal place, last
        place += row.call_id != last[0] or row.turn <= last[1]
        last = row.call_id, row.turn
        return place

    for _, group in itertools.groupby(rows, call_of):
        first = next(group)
        yield Call(
            id=first.call_id,
            caller=first.caller,
            call_number=first.call_number,
            profile=first.profile,
            goal=first.goal,
            end=first.end,
            success=first.success,
            seconds=first.seconds,
            rating=first.rating or UNSET,
            derived=first.derived or UNSET,
            turns=tuple(map(_turn, itertools.chain([first], group))),  # noqa: B031
        )


def _turn(row: Row) -> Turn:
    played = None if row.played is None else row.system_text[: row.played]
    delivery = row.barge_in, row.onset, row.user_seconds, row.manner
    return Turn(
        Prompt(row.system_text, row.system_acts, row.system_seconds, played, row.unheard),
        Utterance(row.user_text, row.user_acts, *delivery, row.spans, row.audio or UNSET),
        row.hypotheses,
        row.tags,
        row.problem_origin,
        row.problem_awareness,
        UNSET if row.state is None else row.state,
        row.relay or UNSET,
        row.turn_rating or UNSET,
    )
