"""A population as tables. Weights are kept as odds, so that adding rows needs no exponentials."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from msgspec.structs import astuple

from callersim.caller.lookup import Lookup, MoveRow, SlotRow, lay_out_moves, lay_out_slots
from callersim.engine.chance import Option, Pools, normal_quantiles
from callersim.engine.records import Floats, Record, ShortFloats, table
from callersim.schema import conduct
from callersim.schema.behaviour import Cue, Manner, Move, Strategy
from callersim.schema.population import Member
from callersim.schema.profile import Profile

TRAIT_BITS = 5  # a person stands at one of 32 quantiles of each trait
TRAITS = ("length", "tells_more", "asks_more", "patience", "reference", "strain")
# Where a profile has no row for a cue, a caller only tries again.
PLAIN_RECOVERY = {"other": 1.0, "repeat": 0.5, "rephrase": 0.5, "ask": 1.0}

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
    moves: Lookup
    slots: Lookup
    recovery: Annotated[Floats, len(Cue), len(Strategy)]
    verbatim: Annotated[Floats, len(Cue)]  # the chance of a repeat, where a rephrase would do too
    traits: Annotated[ShortFloats, len(Move) + len(TRAITS), 2**TRAIT_BITS]  # factors, by quantile


class Temper(NamedTuple):
    habits: Sequence[Habits]  # one for each member of the population
    move_rows: Sequence[MoveRow]
    slot_rows: Sequence[SlotRow]
    curves: Sequence[conduct.Curve]
    options: Sequence[Option]
    member_pool: int


def build_temper(members: Sequence[Member], drawn: range | None = None) -> Temper:
    """Callers are `drawn` from these places among the members, or else from all."""
    habits, pools = table(Habits, len(members)), Pools()
    curves: list[conduct.Curve] = []
    for mine, (_, _, profile) in zip(habits, members, strict=True):
        _fill(mine, profile)
        own_curves = enumerate(profile.barge_in.curves, len(curves))
        mine.curve_pool = pools.add((place, curve.weight) for place, curve in own_curves)
        curves += profile.barge_in.curves
    curve_table = table(conduct.Curve, len(curves))
    curve_table[:] = list(map(astuple, curves))
    member_pool = pools.add((place, members[place].share) for place in drawn or range(len(members)))
    move_rows = lay_out_moves(habits["moves"], [member.profile.moves for member in members])
    slot_rows = lay_out_slots(habits["slots"], [member.profile.slots for member in members])
    return Temper(habits, move_rows, slot_rows, curve_table, pools.options(), member_pool)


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
    chances = recovery_chances(profile)
    mine.recovery[:] = move_chances(chances)
    retries = mine.recovery[:, Strategy.REPHRASE]
    mine.verbatim[:] = chances[:, Strategy.REPEAT] / np.where(retries > 0, retries, 1)
    spreads = [profile.traits.moves.get(move, 0) for move in Move.names()]
    spreads += [getattr(profile.traits, trait) for trait in TRAITS]
    mine.traits[:] = np.exp(np.outer(spreads, _QUANTILES))
