"""Drawing what a caller wants.

Constraints are read off a database row, so every goal can be met: at once, or by its fallback.
"""

from collections.abc import Sequence

from callersim.engine.acts import ANY, NONE, is_listed
from callersim.engine.chance import Stream, below, draw, total_odds, uniform, weighted
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, size
from callersim.engine.state import Goal
from callersim.engine.world import Task, World, cell, search

_TRIES = 30
_TRIES_TO_FALL_BACK = 20


@rule
def draw_goals(goals: Sequence[Goal], world: World, stream: Stream) -> int:
    """Fill in the goals of one call, in the scenario's order, and return their number."""
    count = draw(stream, world.options, world.task_count_pool)
    for number in range(count):
        task = _unused_task(goals, number, world.tasks, stream)
        while number and goals[number - 1].task > task:
            goals[number].task = goals[number - 1].task
            number -= 1
        goals[number].task = task
    for number in range(count):
        _draw_goal(goals[number], world, stream)
    return count


@rule
def _unused_task(goals: Sequence[Goal], used: int, tasks: Sequence[Task], stream: Stream) -> int:
    chosen, total = 0, 0.0
    for task in range(len(tasks)):  # weighted reservoir sampling
        weight = tasks[task].weight
        for number in range(used):
            weight *= goals[number].task != task
        total += weight
        if uniform(stream) * total < weight:
            chosen = task
    return chosen


@rule
def _draw_goal(goal: Goal, world: World, stream: Stream) -> None:
    task = world.tasks[goal.task]
    _clear(goal, task)
    goal.fallback_slot = goal.choice = NONE
    goal.changed = goal.settled = 0
    goal.wants_another = False
    if task.row_count:
        falls_back = uniform(stream) < task.fallback
        for _ in range(_TRIES_TO_FALL_BACK):  # some constraints have a match whatever their values
            _draw_constraints(goal, task, world, stream)
            if not falls_back or _draw_first_wish(goal, task, world, stream):
                break
        goal.wants_another = uniform(stream) < task.alternative
    _draw_details(goal, task, world, stream)
    _order_slots(goal, task, stream)
    _draw_requests(goal, task, world, stream)


@rule
def _clear(goal: Goal, task: Task) -> None:
    for slot in range(task.slot_count):
        goal.values[slot] = goal.taken_as[slot] = ANY
    goal.wanted = goal.indifferent = 0


@rule
def _draw_constraints(goal: Goal, task: Task, world: World, stream: Stream) -> None:
    _clear(goal, task)
    row = draw(stream, world.options, task.row_pool)
    usable = 0
    for slot in range(task.slot_count):
        value = cell(world.cells, task.slots[slot], row)
        if value != NONE and world.values[value].bound != NONE and task.slot_weights[slot] > 0:
            usable |= 1 << slot
    count = max(draw(stream, world.options, task.constraint_pool), size(usable & task.required))
    for _ in range(min(count, size(usable))):
        slot = weighted(stream, usable & task.required or usable, task.slot_weights)
        usable ^= 1 << slot
        if goal.wanted and not has(task.required, slot) and uniform(stream) < task.dontcare:
            goal.indifferent |= 1 << slot
        else:
            goal.wanted |= 1 << slot
            goal.values[slot] = world.values[cell(world.cells, task.slots[slot], row)].bound


@rule
def _draw_first_wish(goal: Goal, task: Task, world: World, stream: Stream) -> bool:
    """Try one change. If it leaves no match it stays, and the value before it is the fallback."""
    if not total_odds(goal.wanted, task.fallback_weights):
        return False
    slot = weighted(stream, goal.wanted, task.fallback_weights)
    fallback, wish = goal.values[slot], draw(stream, world.options, task.slots[slot].value_pool)
    if _is_taken(wish, goal, task, world):
        return False
    goal.values[slot] = wish
    if search(world, task, goal.values, NONE, 1)[1]:
        goal.values[slot] = fallback
        return False
    goal.fallback_slot, goal.fallback = slot, fallback
    return True


@rule
def _draw_details(goal: Goal, task: Task, world: World, stream: Stream) -> None:
    rest = task.details
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        if uniform(stream) < task.slots[slot].optional and (goal.wanted or rest):
            continue
        for _ in range(_TRIES):
            goal.values[slot] = draw(stream, world.options, task.slots[slot].value_pool)
            if not _is_taken(goal.values[slot], goal, task, world):
                break
        goal.wanted |= 1 << slot


@rule
def _is_taken(value: int, goal: Goal, task: Task, world: World) -> bool:
    """Whether a wanted slot has this value: nobody travels from a place to the same place."""
    identity, taken = world.values[value].identity, False
    for slot in range(task.slot_count * (identity != NONE)):
        if has(goal.wanted, slot) and is_listed(goal.values[slot]):
            taken |= world.values[goal.values[slot]].identity == identity
    return taken


@rule
def draw_other_wish(slot: int, goal: Goal, task: Task, world: World, stream: Stream) -> int:
    """Another value that the caller would take, and that can be met. NONE if there is none."""
    if slot == goal.fallback_slot:
        return goal.fallback
    wish, found = goal.values[slot], NONE
    first_wish = goal.values[max(goal.fallback_slot, 0)]
    if goal.fallback_slot != NONE:
        goal.values[goal.fallback_slot] = goal.fallback
    for _ in range(_TRIES):
        value = draw(stream, world.options, task.slots[slot].value_pool)
        if (
            value != wish
            and value != goal.taken_as[slot]
            and not _is_taken(value, goal, task, world)
        ):
            goal.values[slot] = value
            if has(task.details, slot) or search(world, task, goal.values, NONE, 1)[1]:
                found = value
                break
    goal.values[max(goal.fallback_slot, 0)] = first_wish
    goal.values[slot] = wish
    may_waive = (
        has(task.searchable & ~task.required, slot) and size(goal.wanted & task.searchable) > 1
    )
    return ANY if found == NONE and may_waive else found


@rule
def _order_slots(goal: Goal, task: Task, stream: Stream) -> None:
    """Those that people mention first, then constraints in any order, then details as listed."""
    rest = goal.wanted | goal.indifferent
    goal.slot_count = size(rest)
    first = 0
    for place in range(goal.slot_count):
        while first < task.first_count and not has(rest, task.first[first]):
            first += 1
        if first < task.first_count:
            slot = task.first[first]
        else:
            choices = rest & task.searchable
            for _ in range(below(stream, size(choices))):
                choices &= choices - 1
            slot = lowest(choices if choices else rest)
        goal.slot_order[place] = slot
        rest ^= 1 << slot


@rule
def _draw_requests(goal: Goal, task: Task, world: World, stream: Stream) -> None:
    choices = 0
    for slot in range(task.field_count):
        known = has(goal.wanted, slot) and task.slots[slot].direction == 0
        if task.request_weights[slot] > 0 and not known:
            choices |= 1 << slot
    goal.request_count = min(draw(stream, world.options, task.request_pool), size(choices))
    goal.requests = 0
    for place in range(goal.request_count):
        slot = weighted(stream, choices & ~goal.requests, task.request_weights)
        goal.request_order[place] = slot
        goal.requests |= 1 << slot
