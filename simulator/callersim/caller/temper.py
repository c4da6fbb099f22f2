"""A profile as tables. Weights are kept as odds, so that adding rows needs no exponentials."""

import math
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np

from callersim.engine.records import Floats, Record, ShortInts, UnsignedInts, table
from callersim.schema.behaviour import LEVELS, Cue, Fact, Move, Pick, Role, Strategy
from callersim.schema.profile import MOST_FACTS_A_ROW, MOST_ROW_SHAPES, Profile, condition


class Shape(Record):
    """The rows that depend on one set of facts. The facts' levels pick one of them."""

    first_row: int
    facts: Annotated[UnsignedInts, MOST_FACTS_A_ROW]
    steps: Annotated[ShortInts, MOST_FACTS_A_ROW]


class MoveRow(Record):
    odds: Annotated[Floats, len(Move)]


class Habits(Record):
    grace: int
    rise: float
    most_slots: int
    shape_count: int
    shapes: Annotated[Sequence[Shape], MOST_ROW_SHAPES]
    recovery: Annotated[Floats, len(Cue), len(Strategy)]
    verbatim: Annotated[Floats, len(Cue)]  # the chance of a repeat, where a rephrase would do too
    roles: Annotated[Floats, len(Pick), len(Role)]


class Temper(NamedTuple):
    habits: Sequence[Habits]  # one
    rows: Sequence[MoveRow]


def build_temper(profile: Profile) -> Temper:
    habits = table(Habits, 1)
    mine = habits[0]
    mine.grace, mine.rise = profile.patience.grace, profile.patience.rise
    mine.most_slots = profile.most_slots
    mine.roles[:] = 1
    for pick, row in profile.slots.items():
        mine.roles[Pick[pick.upper()]] = np.exp([row.weights.get(r, 0) for r in Role.names()])
    mine.recovery[:], mine.verbatim[:] = 1, 0.5
    for name, recovery in profile.recovery.items():
        cue = Cue[name.upper()]
        chances = np.array([recovery.chances.get(s, 0) for s in Strategy.names()])
        mine.recovery[cue] = move_chances(chances)
        mine.verbatim[cue] = chances[Strategy.REPEAT] / (mine.recovery[cue, Strategy.REPHRASE] or 1)

    conditions = {name: condition(name) for name in profile.moves}
    shapes: dict[tuple[Fact, ...], Shape] = {}
    row_count = 0
    for facts in dict.fromkeys(tuple(f for f, _ in terms) for terms in conditions.values()):
        sizes = [len(LEVELS[fact]) for fact in facts]
        shape = shapes[facts] = mine.shapes[len(shapes)]
        shape.first_row, shape.facts[: len(facts)] = row_count, facts
        shape.steps[: len(facts)] = [math.prod(sizes[:i]) for i in range(len(facts))]
        row_count += math.prod(sizes)
    mine.shape_count = len(shapes)
    weights = np.zeros((row_count, len(Move)))
    moves = Move.names()
    for name, terms in conditions.items():
        shape = shapes[tuple(fact for fact, _ in terms)]
        place = sum(level * stride for (_, level), stride in zip(terms, shape.steps, strict=False))
        weights[shape.first_row + place] += [profile.moves[name].weights.get(m, 0) for m in moves]
    rows = table(MoveRow, row_count)
    rows["odds"] = np.exp(weights)
    return Temper(habits, rows)


def move_chances(chances: Floats) -> Floats:
    """P(strategy | cue) as it bears on moves: a repeat and a rephrase are the same move."""
    merged = chances.copy()
    merged[..., Strategy.REPHRASE] += chances[..., Strategy.REPEAT]
    return merged
