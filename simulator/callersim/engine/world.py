"""A scenario as tables, and the questions that both sides ask of them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from callersim.engine.acts import ANY, NONE, RANKED, is_listed
from callersim.engine.chance import Option
from callersim.engine.compiled import rule
from callersim.engine.records import Floats, Ints, Record, ShortInts
from callersim.engine.sets import lowest
from callersim.schema.scenario import MOST_SLOTS


class Value(Record):
    rank: int
    identity: int  # the same for one text in any slot; NONE where two slots may well agree
    bound: int  # the value that a caller names when it is after a row with this one
    start: int  # of the rows that have this value, in `World.rows`
    stop: int
    beats: int  # about how many words it takes to read aloud


class Slot(Record):
    direction: int  # 0: a value must equal the wish; 1: be no less; -1: be no more
    column: int  # its start in `World.cells`, or NONE
    value_pool: int
    optional: float
    first_value: int
    value_count: int
    fewest_digits: int
    most_digits: int


class Task(Record):
    """Fields in the plural are sets of slots."""

    slot_count: int  # the slots that callers tell come first
    field_count: int
    searchable: int
    details: int
    required: int  # every goal has a wish for these, and "any will do" is no answer
    requestable: int
    digit_slots: int
    changeable: int
    list_length: int
    first_item: int  # its rows' place in `Items.each`; NONE if the task does not read matches out
    key: int
    row_count: int
    row_pool: int
    constraint_pool: int
    request_pool: int
    dontcare: float
    fallback: float
    alternative: float
    weight: float
    first_count: int
    first: Annotated[ShortInts, MOST_SLOTS]
    slot_weights: Annotated[Floats, MOST_SLOTS]
    fallback_weights: Annotated[Floats, MOST_SLOTS]
    request_weights: Annotated[Floats, MOST_SLOTS]
    slots: Annotated[Sequence[Slot], MOST_SLOTS]


class World(NamedTuple):
    tasks: Sequence[Task]
    values: Sequence[Value]
    cells: ShortInts  # the databases, column after column
    rows: ShortInts  # starts with 0, 1, 2, ..., which serves as every row of any database
    options: Sequence[Option]
    task_count_pool: int


@rule
def cell(cells: ShortInts, slot: Slot, row: int) -> int:
    """The row's value for the slot, or NONE."""
    return NONE if slot.column == NONE else cells[slot.column + row]


@rule
def meets(values: Sequence[Value], slot: Slot, value: int, wish: int) -> bool:
    """Whether `value` will do for someone who asked for `wish`."""
    if value == wish or wish == ANY:
        return True
    if slot.direction == 0 or not (_has_rank(value) and _has_rank(wish)):
        return False
    return slot.direction * (_rank(values, value) - _rank(values, wish)) >= 0


@rule
def _has_rank(value: int) -> bool:
    return is_listed(value) or value < RANKED // 2


@rule
def _rank(values: Sequence[Value], value: int) -> int:
    return values[value].rank if value >= 0 else RANKED - value


@rule
def row_meets(world: World, task: Task, row: int, wishes: Ints) -> bool:
    rest = task.searchable
    while rest:
        place = lowest(rest)
        rest &= rest - 1
        slot = task.slots[place]
        if not meets(world.values, slot, cell(world.cells, slot, row), wishes[place]):
            return False
    return True


@rule
def search(world: World, task: Task, wishes: Ints, after: int, most: int) -> tuple[int, int]:
    """The first match past row `after`, going round, and the number of matches up to `most`."""
    start, stop = 0, task.row_count
    rest = task.searchable
    while rest:  # only the rows of the rarest value can match
        place = lowest(rest)
        rest &= rest - 1
        if wishes[place] != ANY and task.slots[place].direction == 0:
            if not is_listed(wishes[place]):
                return NONE, 0
            value = world.values[wishes[place]]
            if value.stop - value.start < stop - start:
                start, stop = value.start, value.stop
    at, high = start, stop
    while at < high:
        middle = (at + high) >> 1
        if world.rows[middle] <= after:
            at = middle + 1
        else:
            high = middle
    first, count = NONE, 0
    for _ in range(stop - start):
        at = start if at == stop else at
        row = world.rows[at]
        at += 1
        if row_meets(world, task, row, wishes):
            first = first if count else row
            count += 1
            if count == most:
                break
    return first, count
