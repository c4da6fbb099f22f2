"""Fits the move table and the slot table to the choices that real callers made."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from callersim.caller.roles import MARKS, STOP
from callersim.engine.records import Floats, Ints
from callersim.fitting.logit import Options, fit_with_people
from callersim.fitting.models import Model
from callersim.schema.behaviour import Fact, Move, Pick, Role
from callersim.schema.profile import ALWAYS, Condition, Row, row_name

# By the number of facts in a row. Chosen by cross-validation, by caller, on DSTC2's train split.
MOVE_PENALTIES = (0.5, 1.0, 6.0, 6.0)
SLOT_PENALTIES = (0.2, 2.0)
FEWEST_TURNS = 5  # behind a row
NEVER = -20.0

# Each has a commoner move to stand in for it, so these show all the ways in which people differ.
_PERSONAL = (Move.SILENCE, Move.BYE, Move.INSTEAD, Move.CONFIRM, Move.REQALTS, Move.THANKS)

Rows = dict[str, Row]
Table = tuple[Rows, dict[str, float]]  # with the spread of each trait


def fit_moves(choices: Any, people: Ints, recovery: Floats, model: Model, base: Rows) -> Table:
    """The recovery table's row is in place as an offset, as it is when the caller decides.

    The penalty is on the distance from the rows of `base`.
    """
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
    layout = _Layout(choices["facts"], model.shapes, MOVE_PENALTIES, len(Move))
    names = list(map(row_name, layout.conditions))
    design = layout.design(turns, np.arange(len(turns)), moves, len(turns))
    offsets = np.log(odds[turns, moves]) + design @ _weights(base, names, Move.names())
    options = Options(layout.fitted(design), offsets, turns, choices["move"][turns] == moves)
    traits = {move.name.lower(): moves == move for move in _PERSONAL if model.personal}
    weights, spreads = fit_with_people(options, layout.penalties, people[turns], traits)
    table = _rows(names, layout.counts, weights, Move.names(), base)
    for act, replies in model.replies.items():
        row = table.setdefault(row_name(((Fact.ACT, act),)), Row(weights={}))
        row.weights |= {move.name.lower(): NEVER for move in Move if not replies >> move & 1}
    return table, spreads


def fit_slots(choices: Any, people: Ints, model: Model, base: Rows) -> Table:
    turns, places = np.nonzero(
        np.arange(choices["slots"].shape[1]) < choices["slot_count"][:, None]
    )
    made = choices["slots"][turns, places]
    usable = made["candidates"] >> made["chosen"] & 1 == 1
    made, people, facts = made[usable], people[turns[usable]], choices["facts"][turns[usable]]
    picks, slots = np.nonzero(made["candidates"][:, None] >> np.arange(STOP + 1) & 1)
    holders = made["holders"][picks]
    holds = holders >> slots[:, None] & 1
    offsets = -np.log(
        (np.bitwise_count(holders) * holds)[:, :MARKS].max(axis=1, initial=1), dtype=float
    )
    rows, roles = np.nonzero(holds * np.isin(np.arange(len(Role)), model.roles))
    layout = _Layout(facts, model.slot_shapes, SLOT_PENALTIES, len(Role), made["pick"])
    design = layout.design(picks[rows], rows, roles, len(picks))
    names = [
        f"{Pick.names()[pick]} {row_name(facts)}".removesuffix(f" {ALWAYS}")
        for pick, facts in zip(layout.kinds, layout.conditions, strict=True)
    ]
    offsets += design @ _weights(base, names, Role.names())
    options = Options(layout.fitted(design), offsets, picks, made["chosen"][picks] == slots)
    has_choice = (slots == STOP) & (np.bitwise_count(made["candidates"][picks]) > 1)
    traits = {
        trait: has_choice & (made["pick"][picks] == pick)
        for trait, pick in (("tells_more", Pick.INFORM_MORE), ("asks_more", Pick.REQUEST_MORE))
        if model.personal
    }
    weights, spreads = fit_with_people(options, layout.penalties, people[picks], traits)
    return _rows(names, layout.counts, weights, Role.names(), base), spreads


class _Layout:
    """The rows of a table: one for each kind of choice, and levels of a shape, that are seen."""

    def __init__(
        self,
        facts: Ints,
        shapes: Sequence[tuple[Fact, ...]],
        penalties: Sequence[float],
        width: int,
        kinds: Ints | None = None,
    ) -> None:
        self.conditions: list[Condition] = []
        self.kinds: list[int] = []
        self.counts: list[int] = []
        self._width, self._rows_of = width, []
        for shape in shapes:
            keys = np.column_stack([facts[:, 0] * 0 if kinds is None else kinds, facts[:, shape]])
            seen, row_of, counts = np.unique(keys, axis=0, return_inverse=True, return_counts=True)
            self._rows_of.append(row_of.ravel() + len(self.counts))
            self.conditions += [tuple(zip(shape, row, strict=True)) for row in seen[:, 1:].tolist()]
            self.kinds += seen[:, 0].tolist()
            self.counts += counts.tolist()
        self.penalties = np.repeat([penalties[len(facts)] for facts in self.conditions], width)

    def design(self, choices: Ints, options: Ints, columns: Ints, height: int) -> Any:
        """The n-th entry puts an option of a choice in a column of each row that applies to it."""
        rows = np.stack(self._rows_of)[:, choices]
        places = (
            np.broadcast_to(options, rows.shape).ravel(),
            (rows * self._width + columns).ravel(),
        )
        return sparse.csr_array((np.ones(rows.size), places), shape=(height, len(self.penalties)))

    def fitted(self, design: Any) -> Any:
        """Without the rows that too few choices stand behind."""
        is_shown = np.repeat(np.array(self.counts) >= FEWEST_TURNS, self._width)
        return design @ sparse.diags_array(is_shown * 1.0)


def _weights(rows: Rows, names: list[str], columns: list[str]) -> Floats:
    tables = (rows[name].weights if name in rows else {} for name in names)
    return np.array([table.get(column, 0.0) for table in tables for column in columns])


def _rows(
    names: list[str], counts: list[int], changes: Floats, columns: list[str], base: Rows
) -> Rows:
    """A row that is all the base's has a count of 0."""
    rows = {name: Row(count=0, weights=dict(row.weights)) for name, row in base.items()}
    weights = _weights(base, names, columns) + changes
    rounded = weights.reshape(-1, len(columns)).clip(-20, 20).round(2).tolist()
    for name, count, row in zip(names, counts, rounded, strict=True):
        kept = {column: weight for column, weight in zip(columns, row, strict=True) if weight}
        if kept and count >= FEWEST_TURNS:
            rows[name] = Row(count=count, weights=kept)
    return rows
