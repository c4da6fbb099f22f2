"""A profile's rows of log odds, laid out so that a turn looks up few of them."""

import math
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np

from callersim.engine.compiled import rule
from callersim.engine.records import Floats, Record, ShortInts, UnsignedInts, table
from callersim.schema.behaviour import LEVELS, Fact, Move, Pick, Role
from callersim.schema.profile import (
    MOST_FACTS_A_ROW,
    MOST_ROW_SHAPES,
    Condition,
    Row,
    condition,
    slot_condition,
)

_FEW_ROWS = 400


class Shape(Record):
    """The rows that depend on one set of facts. The facts' levels pick one of them."""

    first_row: int
    facts: Annotated[UnsignedInts, MOST_FACTS_A_ROW]
    steps: Annotated[ShortInts, MOST_FACTS_A_ROW]


class Lookup(Record):
    count: int
    shapes: Annotated[Sequence[Shape], MOST_ROW_SHAPES]


class MoveRow(Record):
    odds: Annotated[Floats, len(Move)]


class SlotRow(Record):
    odds: Annotated[Floats, len(Pick), len(Role)]


@rule
def find_rows(lookup: Lookup, facts: ShortInts, rows: UnsignedInts) -> None:
    for number in range(lookup.count):
        shape = lookup.shapes[number]
        row = shape.first_row
        for term in range(MOST_FACTS_A_ROW):
            row += facts[shape.facts[term]] * shape.steps[term]
        rows[number] = row


def lay_out_moves(lookups: Any, tables: Sequence[dict[str, Row]]) -> Sequence[MoveRow]:
    """Fill in a lookup for each table, and return the rows of them all."""
    return _lay_out(lookups, tables, MoveRow, _move_weights)


def lay_out_slots(lookups: Any, tables: Sequence[dict[str, Row]]) -> Sequence[SlotRow]:
    return _lay_out(lookups, tables, SlotRow, _slot_weights)


def _move_weights(name: str, row: Row) -> tuple[Condition, Floats]:
    # To pick an item again is to say a thing again, and few corpora have lists to show it.
    weights = {"choose": row.weights.get("inform", 0)} | row.weights
    return condition(name), np.array([weights.get(move, 0) for move in Move.names()])


def _slot_weights(name: str, row: Row) -> tuple[Condition, Floats]:
    (pick, facts), weights = slot_condition(name), np.zeros((len(Pick), len(Role)))
    weights[pick] = [row.weights.get(role, 0) for role in Role.names()]
    return facts, weights


def _lay_out(lookups: Any, tables: Sequence[dict[str, Row]], record: type, weigh: Any) -> Any:
    blocks = [table(record, 0)["odds"]]
    for place, rows in enumerate(tables):
        if (twin := tables.index(rows)) < place:  # members mostly share their tables
            lookups[place] = lookups[twin]
        else:
            weighted = [weigh(name, row) for name, row in rows.items()]
            blocks += _blocks(lookups[place], weighted, blocks[0].shape[1:], sum(map(len, blocks)))
    laid_out = table(record, sum(map(len, blocks)))
    laid_out["odds"] = np.exp(np.concatenate(blocks))
    return laid_out


def _blocks(
    lookup: Any, weighted: list[tuple[Condition, Floats]], width: tuple[int, ...], first_row: int
) -> list[Floats]:
    """The log odds of each shape. Rows on few facts are added into a shape that has those."""
    shapes: list[set[Fact]] = []
    for facts in sorted((set(dict(facts)) for facts, _ in weighted), key=len, reverse=True):
        if not any(facts <= shape for shape in shapes):
            roomy = (shape for shape in shapes if _fits(shape | facts))
            if (shape := next(roomy, None)) is None:
                shapes.append(shape := set())
            shape |= facts
    sizes = [[len(LEVELS[fact]) for fact in sorted(shape)] for shape in shapes]
    blocks = [np.zeros((*size, *width)) for size in sizes]
    for row, weights in weighted:
        levels = dict(row)
        place = next(place for place, shape in enumerate(shapes) if levels.keys() <= shape)
        blocks[place][tuple(levels.get(f, slice(None)) for f in sorted(shapes[place]))] += weights
    lookup.count = len(shapes)
    for laid_out, shape, size in zip(lookup.shapes, shapes, sizes, strict=False):
        laid_out.first_row, laid_out.facts[: len(shape)] = first_row, sorted(shape)
        laid_out.steps[: len(shape)] = [math.prod(size[i + 1 :]) for i in range(len(shape))]
        first_row += math.prod(size)
    return [block.reshape(-1, *width) for block in blocks]


def _fits(facts: set[Fact]) -> bool:
    return len(facts) <= MOST_FACTS_A_ROW and math.prod(len(LEVELS[f]) for f in facts) <= _FEW_ROWS
