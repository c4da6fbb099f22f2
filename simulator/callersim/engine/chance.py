"""Randomness from a hash of (seed, call, turn, purpose), and weighted pools to draw from.

No draw depends on another call, so a call is the same in any batch. The hash is SplitMix64
(Steele, Lea and Flood 2014).
"""

from collections.abc import Iterable, Sequence
from enum import auto
from itertools import accumulate
from typing import Any

import numpy as np

from callersim.engine.compiled import rule
from callersim.engine.records import Floats, Record, Short, ShortFloat, table
from callersim.engine.sets import lowest
from callersim.schema.behaviour import Named

NO_POOL = 0

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


class Purpose(Named):
    GOAL = auto()
    SYSTEM = auto()
    CALLER = auto()
    CHANNEL = auto()
    REPLAY = auto()  # apart from CALLER, or replaying a simulated call would redraw its very reply


class Stream(Record):
    seed: int
    call: int
    state: np.uint64


@rule
def _mix(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


@rule
def rewind(stream: Stream, turn: int, purpose: int) -> None:
    """Go to the start of this call's draws for one turn and purpose."""
    key = _mix(_mix(np.uint64(stream.seed) + _GOLDEN) + np.uint64(stream.call))
    stream.state = _mix(key + np.uint64(turn * 64 + purpose))


@rule
def uniform(stream: Stream) -> float:
    stream.state += _GOLDEN
    return float(np.int64(_mix(stream.state) >> np.uint64(11))) * 2.0**-53


@rule
def below(stream: Stream, count: int) -> int:
    return int(uniform(stream) * count)


@rule
def weighted(stream: Stream, members: int, odds: Floats) -> int:
    """One of a set's members, by its odds. The set is not empty."""
    total, rest = 0.0, members
    while rest:
        total += odds[lowest(rest)]
        rest &= rest - 1
    left, chosen = uniform(stream) * total, lowest(members)
    while members:  # no early exit, which the processor could not predict
        chosen = lowest(members) if left >= 0 else chosen
        left -= odds[lowest(members)]
        members &= members - 1
    return chosen


class Option(Record):
    """One item of a pool. A pool is known by the place of its first option."""

    up_to: ShortFloat  # the chance of this option and those before it
    item: Short
    count: Short


@rule
def draw(stream: Stream, options: Sequence[Option], pool: int) -> int:
    count = int(options[pool].count)
    if count > 1:
        point = uniform(stream)
        while count > 1:
            half = count >> 1
            pool += half * (options[pool + half - 1].up_to <= point)
            count -= half
    return options[pool].item


class Pools:
    """Collects pools into one table of options."""

    def __init__(self) -> None:
        self._up_to, self._items, self._counts = [1.0], [0], [0]  # the first is NO_POOL

    def add(self, weighted_items: Iterable[tuple[int, float]]) -> int:
        kept = [(item, weight) for item, weight in weighted_items if weight > 0]
        if not kept:
            return NO_POOL
        pool = len(self._items)
        sums = list(accumulate(weight for _, weight in kept))
        self._up_to += [part / sums[-1] for part in sums]
        self._items += [item for item, _ in kept]
        self._counts += [len(kept)] * len(kept)
        return pool

    def options(self) -> Any:
        options = table(Option, len(self._items))
        options["up_to"], options["item"], options["count"] = self._up_to, self._items, self._counts
        return options
