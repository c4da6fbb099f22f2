"""Who makes each call, and what practice has made of them.

A person depends only on (seed, caller, call number), so calls can run in any order.
"""

import math
from collections.abc import Sequence

import numpy as np

from callersim.caller.moves import MOVES
from callersim.caller.temper import TRAIT_BITS, TRAITS, Habits, Temper
from callersim.engine.chance import NO_POOL, Purpose, Stream, below, draw, random_bits, rewind_to
from callersim.engine.compiled import rule
from callersim.engine.records import Ints
from callersim.engine.state import Person
from callersim.schema.behaviour import Move
from callersim.schema.population import Member

_ROSTER = 1024  # callers
_QUANTILE = 2**TRAIT_BITS - 1
_TRAITS_A_DRAW = 53 // TRAIT_BITS
_PLACE_SHIFT = len(TRAITS) * TRAIT_BITS
_LENGTH, _TELLS, _ASKS, _PATIENCE, _REFERENCE, _STRAIN = range(MOVES, MOVES + len(TRAITS))


def build_roster(members: Sequence[Member]) -> Ints:
    """Where each caller's calls start in a round of callers, and then the round's length.

    The callers stand at evenly spaced quantiles of `calls_per_caller`, in a well-mixed order.
    """
    weights: dict[range, float] = {}
    for _, share, profile in members:
        given = profile.call_weights()
        for counts, weight in given.items():
            weights[counts] = weights.get(counts, 0) + share * weight / sum(given.values())
    bands = sorted(filter(weights.get, weights), key=lambda counts: counts.start)
    edges = np.cumsum([0, *(weights[band] for band in bands)])
    points = (np.arange(_ROSTER) * 633 % _ROSTER + 0.5) / _ROSTER  # 633 is the golden section
    places = np.interp(points * edges[-1], edges, np.arange(len(edges)))
    calls = [bands[int(place)][int(place % 1 * len(bands[int(place)]))] for place in places]
    return np.cumsum([0, *(calls[:1] if len(set(calls)) == 1 else calls)])


@rule
def identify(person: Person, roster: Ints, stream: Stream) -> int:
    """Find who makes the stream's call, and return the number of calls that it makes in all."""
    callers, first = len(roster) - 1, 0
    if callers > 1:  # each seed starts the round somewhere else
        rewind_to(stream, 0, 0, Purpose.ROSTER)
        first = below(stream, callers)
    rounds, place = divmod(roster[first] + stream.call, roster[callers])
    low, high = 0, callers
    while high - low > 1:
        middle = (low + high) >> 1
        low, high = (middle, high) if roster[middle] <= place else (low, middle)
    person.number = rounds * callers + low - first
    person.call_number = place - roster[low] + 1
    return roster[low + 1] - roster[low]


@rule
def draw_person(person: Person, calls: int, temper: Temper, stream: Stream) -> None:
    rewind_to(stream, person.number, 0, Purpose.PERSON)
    person.member = draw(stream, temper.options, temper.member_pool)
    habits = temper.habits[person.member]
    habit, before = habits.habit, person.call_number - 1 + habits.habit.calls_before
    practice = 1 - 0.5 ** (before / habit.half_life) if before and habit.half_life else 0.0
    person.practice, person.key = practice, random_bits(stream)

    bits = 0
    for move in range(MOVES):
        bits = random_bits(stream) if move % _TRAITS_A_DRAW == 0 else bits >> TRAIT_BITS
        person.style[move] = habits.traits[move, bits & _QUANTILE]
    person.style[Move.SILENCE] *= _with(practice, habit.silence)
    bits = random_bits(stream)
    person.length = _trait(_LENGTH, bits, habits) * math.exp(habits.length.usual)
    person.place = ((bits >> _PLACE_SHIFT) + 0.5) / 2 ** (53 - _PLACE_SHIFT)
    person.tells_more = _trait(_TELLS, bits, habits) * _with(practice, habit.volunteers)
    person.asks_more = _trait(_ASKS, bits, habits)
    person.grace = _trait(_PATIENCE, bits, habits) * habits.patience.grace
    person.reference = _trait(_REFERENCE, bits, habits)
    person.strain = _trait(_STRAIN, bits, habits) * habits.strain.usual
    person.strain *= _with(practice, habit.strain)
    person.misses = habits.attention.misses * _with(practice, habit.misses)
    person.after_error = math.exp(habits.length.after_error * _with(practice, habit.length))
    person.after_success = math.exp(habits.length.after_success * _with(practice, habit.length))

    person.barge_in = 0.0
    if habits.curve_pool != NO_POOL:
        curve = temper.curves[draw(stream, temper.options, habits.curve_pool)]
        # The curve is a mean over the history so far, so the chance now is f + x f'.
        steep = curve.b * min(before / max(calls, habits.horizon), 1.0)
        person.barge_in = curve.c - curve.a * (math.exp(-steep) * (1 - steep) if steep else 1.0)


@rule
def _trait(trait: int, bits: int, habits: Habits) -> float:
    return habits.traits[trait, bits >> (trait - MOVES) * TRAIT_BITS & _QUANTILE]


@rule
def _with(practice: float, factor: float) -> float:
    """A factor that practice takes from 1 to `factor`."""
    return 1 + practice * (factor - 1)
