"""Randomness from a hash of (seed, call, turn, purpose), and weighted pools to draw from.

No draw depends on another call, so a call is the same in any batch. The hash is SplitMix64
(Steele, Lea and Flood 2014).
"""

import math
from collections.abc import Iterable, Sequence
from enum import auto
from itertools import accumulate
from statistics import NormalDist
from typing import Any

import numpy as np

from callersim.engine.compiled import rule
from callersim.engine.records import Floats, Record, Short, ShortFloat, table, unsigned
from callersim.engine.sets import lowest
from callersim.schema.behaviour import Named

NO_POOL = 0

_LAST_POINT = 1 - 2.0**-53
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


class Purpose(Named):
    GOAL = auto()
    SYSTEM = auto()
    CALLER = auto()
    CHANNEL = auto()
    REPLAY = auto()  # apart from CALLER, or replaying a simulated call would redraw its very reply
    PERSON = auto()
    ROSTER = auto()
    PATIENT = auto()
    RATE = auto()
    LINKS = 16  # and upwards: each link of each channel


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
    rewind_to(stream, stream.call, turn, purpose)


@rule
def rewind_to(stream: Stream, number: int, turn: int, purpose: int) -> None:
    """The same for draws that belong to something other than the call, such as its caller."""
    key = _mix(_mix(np.uint64(stream.seed) + _GOLDEN) + np.uint64(number))
    stream.state = _mix(key + np.uint64(turn * 64 + purpose))


@rule
def random_bits(stream: Stream) -> int:
    """53 of them."""
    stream.state += _GOLDEN
    return int(np.int64(_mix(stream.state) >> np.uint64(11)))


@rule
def uniform(stream: Stream) -> float:
    return random_bits(stream) * 2.0**-53


@rule
def fixed_point(key: int, thing: int) -> float:
    """A uniform number that is always the same for this key and thing."""
    return np.int64(_mix(np.uint64(key) + np.uint64(thing) * _GOLDEN) >> np.uint64(11)) * 2.0**-53


@rule
def gamma(stream: Stream, shape: int, mean: float) -> float:
    product = 1.0
    for _ in range(shape):
        product *= 1 - uniform(stream)
    return -math.log(product) * mean / shape


@rule
def tilt(chance: float, factor: float) -> float:
    """The chance whose odds are `factor` times as high."""
    return chance * factor / (1 + chance * (factor - 1))


@rule
def below(stream: Stream, count: int) -> int:
    return int(uniform(stream) * count)


@rule
def total_odds(members: int, odds: Floats) -> float:
    total = 0.0
    while members:
        total += odds[lowest(members)]
        members &= members - 1
    return total


@rule
def weighted(stream: Stream, members: int, odds: Floats) -> int:
    """One of a set's members, by its odds. The set is not empty."""
    left, chosen = uniform(stream) * total_odds(members, odds), lowest(members)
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
    guide: Short  # the n-th option holds where to start looking for a point past n / count


@rule
def draw(stream: Stream, options: Sequence[Option], pool: int) -> int:
    return _option_at(uniform(stream), options, pool)


@rule
def draw_late(stream: Stream, options: Sequence[Option], pool: int, factor: float) -> int:
    """Draw with the odds of any later part of the pool multiplied by `factor`."""
    return late_option(uniform(stream), options, pool, factor)


@rule
def late_option(point: float, options: Sequence[Option], pool: int, factor: float) -> int:
    return _option_at(min(tilt(point, factor), _LAST_POINT), options, pool)


@rule
def _option_at(point: float, options: Sequence[Option], pool: int) -> int:
    at = options[unsigned(pool + int(point * options[unsigned(pool)].count))].guide
    at += options[unsigned(at)].up_to <= point
    while options[unsigned(at)].up_to <= point:
        at += 1
    return options[unsigned(at)].item


class Pools:
    """Collects pools into one table of options, or into its part from the place `first` on."""

    def __init__(self, first: int = 0) -> None:
        self._first = first
        self._up_to, self._items, self._counts = [1.0], [0], [0]  # the first is NO_POOL
        self._starts = [0]

    def add(self, weighted_items: Iterable[tuple[int, float]]) -> int:
        kept = [(item, weight) for item, weight in weighted_items if weight > 0]
        if not kept:
            return NO_POOL
        pool = len(self._items)
        sums = list(accumulate(weight for _, weight in kept))
        self._up_to += [part / sums[-1] for part in sums]
        self._items += [item for item, _ in kept]
        self._counts += [len(kept)] * len(kept)
        self._starts += [pool] * len(kept)
        return self._first + pool

    def options(self) -> Any:
        options = table(Option, len(self._items))
        options["up_to"], options["item"], options["count"] = self._up_to, self._items, self._counts
        starts = np.array(self._starts)
        lows = (np.arange(len(options)) - starts) / np.maximum(options["count"], 1)
        ends = starts + options["up_to"].astype(float)  # each pool has a stretch of its own
        options["guide"] = np.maximum(np.searchsorted(ends, starts + lows), starts) + self._first
        return options


def normal_quantiles(count: int) -> list[float]:
    """The middles of `count` equally likely stretches of the standard normal."""
    return [NormalDist().inv_cdf((place + 0.5) / count) for place in range(count)]
