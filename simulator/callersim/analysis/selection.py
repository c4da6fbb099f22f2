"""Picks out the calls that somebody wants to read."""

from collections.abc import Collection, Iterable, Iterator

from callersim.schema.behaviour import Cue, Manner, Strategy
from callersim.schema.call import Call
from callersim.schema.errors import InputError, one_of
from callersim.schema.transcript import marks_of

MARKS = [
    *(*Cue.names()[1:], *Strategy.names()[1:], *Manner.names()),
    *("error", "back_on_track", "success", "barge_in", "missed", "retry"),
]


def select(
    calls: Iterable[Call], ids: Collection[str], marks: Collection[str], failed: bool
) -> Iterator[Call]:
    """The calls that have one of the ids, if any are given, and all of the marks."""
    wanted, left = {one_of("tag", mark, MARKS) for mark in marks}, set(ids)
    for call in calls:
        fits = (not ids or call.id in ids) and not (failed and call.success is not False)
        if fits and all(any(mark in marks_of(turn) for turn in call.turns) for mark in wanted):
            yield call
        left.discard(call.id)
        if ids and not left:
            return
    if left:
        raise InputError(f"no call has the id {min(left)!r}")
