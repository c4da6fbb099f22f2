"""Fits a profile to the choices that real callers made."""

from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from callersim.caller.decide import MARKS, STOP
from callersim.caller.temper import move_chances
from callersim.channels.alignment import error_rate
from callersim.engine.records import Floats
from callersim.fitting.logit import fit_logit
from callersim.schema.behaviour import Cue, Fact, Move, Pick, Role, Strategy
from callersim.schema.call import Call
from callersim.schema.documents import Chance, Document, Section, Weight
from callersim.schema.profile import Patience, Profile, RecoveryRow, Row, row_name

# The shapes and penalties were chosen by cross-validation, by caller, on DSTC2's train split.
SHAPES: list[tuple[Fact, ...]] = [
    (),
    (Fact.PROMPT,),
    (Fact.PHASE,),
    (Fact.CUE,),
    (Fact.LAST_MOVE,),
    (Fact.TROUBLE,),
    (Fact.TURN,),
    (Fact.PROMPT, Fact.PHASE),
    (Fact.PROMPT, Fact.LAST_MOVE),
    (Fact.PHASE, Fact.UNSAID, Fact.UNSHOWN),
    (Fact.PHASE, Fact.PENDING, Fact.ANSWERED),
]
MOVE_PENALTY = 8.0
SLOT_PENALTY = 1.0
FEWEST_TURNS = 5  # behind a row of the move table


class _Priors(Section, kw_only=True):
    recovery: dict[str, Chance]
    recovery_weight: Weight
    patience: Patience


def fit_profile(calls: Sequence[Call], choices: Any, source: str) -> Profile:
    """`choices` has a `Choice` for each turn of the calls."""
    priors = Document(Path(str(resources.files(__package__) / "priors.yaml"))).read(_Priors)
    recovery, chances = _fit_recovery(calls, choices, priors)
    told = np.bitwise_count(choices["picked"])
    return Profile(
        sources={
            "moves": f"fitted on {source}",
            "slots": f"fitted on {source}",
            "most_slots": f"fitted on {source}",
            "recovery": f"fitted on {source}, and smoothed toward Shin 2008, tables 3.2 and 3.3",
            "patience": "calibrated to Shin 2008, table 3.1",
        },
        patience=priors.patience,
        most_slots=int(np.clip(told.max(), 1, 4)),
        recovery=recovery,
        slots=_fit_slots(choices),
        moves=_fit_moves(choices, chances),
    )


def _fit_recovery(
    calls: Sequence[Call], choices: Any, priors: _Priors
) -> tuple[dict[str, RecoveryRow], Floats]:
    """Shin 2008, section 3.3: each turn counts by 1 - 10^-WER of the turn that was misheard."""
    rates = [
        error_rate(call.turns[turn - 1]) if turn else 0
        for call in calls
        for turn in range(len(call.turns))
    ]
    weights = np.array([1 if rate is None else 1 - 10.0**-rate for rate in rates])
    cues = choices["facts"][:, Fact.CUE]
    counts = np.zeros((len(Cue), len(Strategy)))
    np.add.at(counts, (cues, choices["strategy"]), weights)
    prior = np.array([priors.recovery[name] for name in Strategy.names()])
    chances = counts + priors.recovery_weight * prior / prior.sum()
    chances = (chances / chances.sum(axis=1, keepdims=True)).round(4).clip(min=1e-4)
    rows = {
        cue.name.lower(): RecoveryRow(
            count=int((cues == cue).sum()),
            weight=round(float(counts[cue].sum()), 1),
            chances=dict(zip(Strategy.names(), chances[cue].tolist(), strict=True)),
        )
        for cue in Cue
        if cue != Cue.NONE
    }
    chances = move_chances(chances)
    chances[Cue.NONE] = 1
    return rows, chances


def _fit_moves(choices: Any, recovery: Floats) -> dict[str, Row]:
    """The recovery table's row is in place as an offset, as it is when the caller decides."""
    choices = choices[choices["possible"] >> choices["move"] & 1 == 1]
    facts = choices["facts"]
    turns, moves = np.nonzero(choices["possible"][:, None] >> np.arange(len(Move)) & 1)
    names, counts, blocks = [], [], []
    for shape in SHAPES:
        levels, row_of, seen = np.unique(
            facts[:, list(shape)], axis=0, return_inverse=True, return_counts=True
        )
        names += [row_name(tuple(zip(shape, row, strict=True))) for row in levels.tolist()]
        counts += seen.tolist()
        rows = row_of.ravel()[turns]
        entries = (
            (seen[rows] >= FEWEST_TURNS) * 1.0,
            (np.arange(len(turns)), rows * len(Move) + moves),
        )
        blocks.append(sparse.csr_array(entries, shape=(len(turns), len(levels) * len(Move))))
    offsets = np.log(recovery[facts[turns, Fact.CUE], choices["strategies"][turns, moves]])
    design, chosen = sparse.hstack(blocks, format="csr"), choices["move"][turns] == moves
    weights = fit_logit(design, offsets, turns, chosen, MOVE_PENALTY).reshape(-1, len(Move))
    return _rows(names, counts, weights, Move.names())


def _fit_slots(choices: Any) -> dict[str, Row]:
    made = choices["slots"][np.arange(choices["slots"].shape[1]) < choices["slot_count"][:, None]]
    made = made[made["candidates"] >> made["chosen"] & 1 == 1]
    picks, slots = np.nonzero(made["candidates"][:, None] >> np.arange(STOP + 1) & 1)
    holders = made["holders"][picks]
    holds = holders >> slots[:, None] & 1
    offsets = -np.log(
        (np.bitwise_count(holders) * holds)[:, :MARKS].max(axis=1, initial=1), dtype=float
    )
    options, roles = np.nonzero(holds)
    entries = np.ones(len(roles)), (options, made["pick"][picks[options]] * len(Role) + roles)
    design = sparse.csr_array(entries, shape=(len(picks), len(Pick) * len(Role)))
    weights = fit_logit(design, offsets, picks, made["chosen"][picks] == slots, SLOT_PENALTY)
    counts = np.bincount(made["pick"], minlength=len(Pick)).tolist()
    return _rows(Pick.names(), counts, weights.reshape(-1, len(Role)), Role.names())


def _rows(
    names: list[str], counts: list[int], weights: Floats, columns: list[str]
) -> dict[str, Row]:
    rows = {}
    for name, count, row in zip(
        names, counts, weights.clip(-20, 20).round(2).tolist(), strict=True
    ):
        if kept := {column: weight for column, weight in zip(columns, row, strict=True) if weight}:
            rows[name] = Row(count=count, weights=kept)
    return rows
