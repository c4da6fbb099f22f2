"""Fits the move table and the slot table to the choices that real callers made."""

from typing import Any

import numpy as np
from scipy import sparse

from callersim.caller.roles import MARKS, STOP
from callersim.engine.records import Floats, Ints
from callersim.fitting.logit import Options, fit_with_people
from callersim.fitting.models import Model
from callersim.schema.behaviour import Fact, Move, Pick, Role
from callersim.schema.profile import Row, row_name

# The penalties were chosen by cross-validation, by caller, on DSTC2's train split.
MOVE_PENALTY = 8.0
SLOT_PENALTY = 1.0
FEWEST_TURNS = 5  # behind a row of the move table
NEVER = -20.0

# Each has a commoner move to stand in for it, so these show all the ways in which people differ.
_PERSONAL = (Move.SILENCE, Move.BYE, Move.INSTEAD, Move.CONFIRM, Move.REQALTS, Move.THANKS)

Table = tuple[dict[str, Row], dict[str, float]]  # with the spread of each trait


def fit_moves(choices: Any, people: Ints, recovery: Floats, model: Model) -> Table:
    """The recovery table's row is in place as an offset, as it is when the caller decides."""
    every = np.arange(len(Move))
    allowed = choices["possible" if model.consistent else "unchecked"].copy()
    for act, replies in model.replies.items():
        allowed[choices["facts"][:, Fact.ACT] == act] &= replies
    if model.personal and Move.SCRATCH not in choices["move"]:  # its rate is left to `recovery`
        allowed &= ~(1 << Move.SCRATCH)
    odds = recovery[choices["open_cue"][:, None], choices["strategies"]]
    odds = odds * (allowed[:, None] >> every & 1)
    usable = odds[np.arange(len(choices)), choices["move"]] > 0
    choices, people, odds = choices[usable], people[usable], odds[usable]
    turns, moves = np.nonzero(odds)
    names, counts, blocks = [], [], []
    for shape in model.shapes:
        levels, row_of, seen = np.unique(
            choices["facts"][:, list(shape)], axis=0, return_inverse=True, return_counts=True
        )
        names += [row_name(tuple(zip(shape, row, strict=True))) for row in levels.tolist()]
        counts += seen.tolist()
        rows = row_of.ravel()[turns]
        entries = (
            (seen[rows] >= FEWEST_TURNS) * 1.0,
            (np.arange(len(turns)), rows * len(Move) + moves),
        )
        blocks.append(sparse.csr_array(entries, shape=(len(turns), len(levels) * len(Move))))
    design, chosen = sparse.hstack(blocks, format="csr"), choices["move"][turns] == moves
    options = Options(design, np.log(odds[turns, moves]), turns, chosen)
    traits = {move.name.lower(): moves == move for move in _PERSONAL if model.personal}
    weights, spreads = fit_with_people(options, MOVE_PENALTY, people[turns], traits)
    table = _rows(names, counts, weights.reshape(-1, len(Move)), Move.names())
    for act, replies in model.replies.items():
        row = table.setdefault(row_name(((Fact.ACT, act),)), Row(weights={}))
        row.weights |= {move.name.lower(): NEVER for move in Move if not replies >> move & 1}
    return table, spreads


def fit_slots(choices: Any, people: Ints, model: Model) -> Table:
    turns, places = np.nonzero(
        np.arange(choices["slots"].shape[1]) < choices["slot_count"][:, None]
    )
    made = choices["slots"][turns, places]
    usable = made["candidates"] >> made["chosen"] & 1 == 1
    made, people = made[usable], people[turns[usable]]
    picks, slots = np.nonzero(made["candidates"][:, None] >> np.arange(STOP + 1) & 1)
    holders = made["holders"][picks]
    holds = holders >> slots[:, None] & 1
    offsets = -np.log(
        (np.bitwise_count(holders) * holds)[:, :MARKS].max(axis=1, initial=1), dtype=float
    )
    rows, roles = np.nonzero(holds * np.isin(np.arange(len(Role)), model.roles))
    entries = np.ones(len(roles)), (rows, made["pick"][picks[rows]] * len(Role) + roles)
    design = sparse.csr_array(entries, shape=(len(picks), len(Pick) * len(Role)))
    options = Options(design, offsets, picks, made["chosen"][picks] == slots)
    has_choice = (slots == STOP) & (np.bitwise_count(made["candidates"][picks]) > 1)
    traits = {
        trait: has_choice & (made["pick"][picks] == pick)
        for trait, pick in (("tells_more", Pick.INFORM_MORE), ("asks_more", Pick.REQUEST_MORE))
        if model.personal
    }
    weights, spreads = fit_with_people(options, SLOT_PENALTY, people[picks], traits)
    counts = np.bincount(made["pick"], minlength=len(Pick)).tolist()
    return _rows(Pick.names(), counts, weights.reshape(-1, len(Role)), Role.names()), spreads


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
