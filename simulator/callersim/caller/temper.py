"""A population as tables. Weights are kept as odds, so that adding rows needs no exponentials."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from msgspec.structs import astuple

from callersim.engine.chance import Option, Pools, normal_quantiles
from callersim.engine.records import Floats, Record, ShortFloats, ShortInts, UnsignedInts, table
from callersim.schema import conduct
from callersim.schema.behaviour import LEVELS, Cue, Fact, Manner, Move, Pick, Role, Strategy
from callersim.schema.population import Member
from callersim.schema.profile import MOST_FACTS_A_ROW, MOST_ROW_SHAPES, Profile, Row, condition

TRAIT_BITS = 5  # a person stands at one of 32 quantiles of each trait
TRAITS = ("length", "tells_more", "asks_more", "patience", "reference", "strain")
# Where a profile has no row for a cue, a caller only tries again.
PLAIN_RECOVERY = {"other": 1.0, "repeat": 0.5, "rephrase": 0.5, "ask": 1.0}

_FEW_ROWS = 400
_PARTS = (
    "patience",
    "attention",
    "length",
    "speech",
    "strain",
    "timing",
    "habit",
    "lists",
    "interpreting",
)
_QUANTILES = normal_quantiles(2**TRAIT_BITS)


class Shape(Record):
    """The rows that depend on one set of facts. The facts' levels pick one of them."""

    first_row: int
    facts: Annotated[UnsignedInts, MOST_FACTS_A_ROW]
    steps: Annotated[ShortInts, MOST_FACTS_A_ROW]


class MoveRow(Record):
    odds: Annotated[Floats, len(Move)]


class Habits(Record):
    """One profile."""

    consistent: bool
    most_slots: int
    curve_pool: int
    horizon: float
    slips: float
    patience: conduct.Patience
    attention: conduct.Attention
    length: conduct.Length
    speech: conduct.Speech
    strain: conduct.Strain
    timing: conduct.Timing
    habit: conduct.Habit
    lists: conduct.Lists
    interpreting: conduct.Interpreting
    strain_by_manner: Annotated[Floats, len(Manner)]
    shape_count: int
    shapes: Annotated[Sequence[Shape], MOST_ROW_SHAPES]
    recovery: Annotated[Floats, len(Cue), len(Strategy)]
    verbatim: Annotated[Floats, len(Cue)]  # the chance of a repeat, where a rephrase would do too
    roles: Annotated[Floats, len(Pick), len(Role)]
    traits: Annotated[ShortFloats, len(Move) + len(TRAITS), 2**TRAIT_BITS]  # factors, by quantile


class Temper(NamedTuple):
    habits: Sequence[Habits]  # one for each member of the population
    rows: Sequence[MoveRow]
    curves: Sequence[conduct.Curve]
    options: Sequence[Option]
    member_pool: int


def build_temper(members: Sequence[Member]) -> Temper:
    habits, pools = table(Habits, len(members)), Pools()
    curves: list[conduct.Curve] = []
    tables: list[tuple[dict[str, Row], Any]] = []  # members mostly share one move table
    blocks: list[Floats] = []
    for mine, (_, _, profile) in zip(habits, members, strict=True):
        _fill(mine, profile)
        own_curves = enumerate(profile.barge_in.curves, len(curves))
        mine.curve_pool = pools.add((place, curve.weight) for place, curve in own_curves)
        curves += profile.barge_in.curves
        twin = next((owner for moves, owner in tables if moves == profile.moves), None)
        if twin is None:
            blocks.append(_lay_out_moves(mine, profile.moves, sum(map(len, blocks))))
            tables.append((profile.moves, mine))
        else:
            mine.shape_count, mine.shapes[:] = twin.shape_count, twin.shapes
    rows, curve_table = table(MoveRow, sum(map(len, blocks))), table(conduct.Curve, len(curves))
    rows["odds"], curve_table[:] = np.exp(np.concatenate(blocks)), list(map(astuple, curves))
    member_pool = pools.add(enumerate(member.share for member in members))
    return Temper(habits, rows, curve_table, pools.options(), member_pool)


def recovery_chances(profile: Profile) -> Floats:
    """For each cue, the odds of each strategy, with the profile's leanings."""
    names = Strategy.names()
    chances = np.ones((len(Cue), len(Strategy)))
    for cue in list(Cue)[1:]:
        if row := profile.recovery.get(cue.name.lower()):
            chances[cue] = [row.chances.get(name, 0) for name in names]
        elif profile.consistent:
            chances[cue] = [PLAIN_RECOVERY.get(name, 0) for name in names]
        else:
            chances[cue, [Strategy.REPEAT, Strategy.REPHRASE]] = 0.5
    return chances * np.exp([profile.leanings.get(name, 0) for name in names])


def move_chances(chances: Floats) -> Floats:
    """P(strategy | cue) as it bears on moves: a repeat and a rephrase are the same move."""
    merged = chances.copy()
    merged[:, Strategy.REPHRASE] += chances[:, Strategy.REPEAT]
    merged[Cue.NONE] = 1
    return merged


def _fill(mine: Any, profile: Profile) -> None:
    mine.consistent, mine.most_slots = profile.consistent, profile.most_slots
    mine.horizon, mine.slips = profile.barge_in.horizon, profile.barge_in.slips
    for part in _PARTS:
        mine[part] = astuple(getattr(profile, part))
    mine.strain_by_manner[:] = [getattr(profile.strain, name, 1) for name in Manner.names()]
    mine.roles[:] = 1
    for pick, row in profile.slots.items():
        mine.roles[Pick[pick.upper()]] = np.exp([row.weights.get(r, 0) for r in Role.names()])
    chances = recovery_chances(profile)
    mine.recovery[:] = move_chances(chances)
    retries = mine.recovery[:, Strategy.REPHRASE]
    mine.verbatim[:] = chances[:, Strategy.REPEAT] / np.where(retries > 0, retries, 1)
    spreads = [profile.traits.moves.get(move, 0) for move in Move.names()]
    spreads += [getattr(profile.traits, trait) for trait in TRAITS]
    mine.traits[:] = np.exp(np.outer(spreads, _QUANTILES))


def _lay_out_moves(mine: Any, moves: dict[str, Row], first_row: int) -> Floats:
    """Fill in the shapes, and return the log odds of their rows.

    Rows on few facts are added into a shape that has those facts, so a turn looks up fewer rows.
    """
    conditions = {name: dict(condition(name)) for name in moves}
    shapes: list[set[Fact]] = []
    for facts in sorted(map(set, conditions.values()), key=len, reverse=True):
        if not any(facts <= shape for shape in shapes):
            roomy = (shape for shape in shapes if _fits(shape | facts))
            if (shape := next(roomy, None)) is None:
                shapes.append(shape := set())
            shape |= facts
    blocks = [np.zeros((*(len(LEVELS[f]) for f in sorted(shape)), len(Move))) for shape in shapes]
    names = Move.names()
    for name, levels in conditions.items():
        place = next(place for place, shape in enumerate(shapes) if levels.keys() <= shape)
        rows = tuple(levels.get(fact, slice(None)) for fact in sorted(shapes[place]))
        # To pick an item again is to say a thing again, and few corpora have lists to show it.
        weights = {"choose": moves[name].weights.get("inform", 0)} | moves[name].weights
        blocks[place][rows] += [weights.get(move, 0) for move in names]
    mine.shape_count = len(shapes)
    for laid_out, shape, block in zip(mine.shapes, shapes, blocks, strict=False):
        laid_out.first_row, laid_out.facts[: len(shape)] = first_row, sorted(shape)
        laid_out.steps[: len(shape)] = [
            math.prod(block.shape[i + 1 : -1]) for i in range(len(shape))
        ]
        first_row += block.size // len(Move)
    return np.concatenate([np.zeros((0, len(Move))), *(b.reshape(-1, len(Move)) for b in blocks)])


def _fits(facts: set[Fact]) -> bool:
    return len(facts) <= MOST_FACTS_A_ROW and math.prod(len(LEVELS[f]) for f in facts) <= _FEW_ROWS
