"""The one judge of success. It sees the goal, the database and the system's acts.

A task succeeds when what the system last committed to meets the goal and every request is
answered: rightly where the database can tell. Two values for one thing in one turn commit to
neither. A caller who picked an item from a list wants that item.
"""

from collections.abc import Sequence

from callersim.engine.acts import NONE, TO_FOLLOW, UNLISTED, Acts, Intent
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, set_of
from callersim.engine.state import End, Goal, Ledger
from callersim.engine.world import Task, World, cell, meets, row_meets

_COMMITTING = set_of(Intent.OFFER, Intent.BOOK, Intent.INFORM)


@rule
def open_ledger(ledger: Ledger, row: int) -> None:
    ledger.row = row
    ledger.booked = ledger.answered = 0


@rule
def note(
    prompt: Acts, goals: Sequence[Goal], count: int, ledgers: Sequence[Ledger], world: World
) -> None:
    """Enter a prompt's commitments in the ledger of its task."""
    if prompt.intents & _COMMITTING:
        for number in range(count):
            if goals[number].task == prompt.task:
                _enter(prompt, ledgers[number], world.tasks[prompt.task], world)


@rule
def _enter(prompt: Acts, ledger: Ledger, task: Task, world: World) -> None:
    for index in range(prompt.count * (task.row_count > 0)):
        act = prompt.each[index]
        if act.intent == Intent.OFFER:
            row = act.value if act.value < UNLISTED and _is_alone(prompt, index) else NONE
            if row != ledger.row:
                open_ledger(ledger, row)
    if has(prompt.intents, Intent.BOOK):
        ledger.booked = 0
    for index in range(prompt.count):
        act = prompt.each[index]
        if act.slot == NONE:
            continue
        if act.intent == Intent.BOOK and _is_alone(prompt, index):
            ledger.booked |= 1 << act.slot
            ledger.bookings[act.slot] = act.value
        elif act.intent == Intent.INFORM:
            known = (
                NONE if ledger.row == NONE else cell(world.cells, task.slots[act.slot], ledger.row)
            )
            right = _is_alone(prompt, index) and (known == NONE or known == act.value)
            ledger.answered = ledger.answered & ~(1 << act.slot) | right << act.slot


@rule
def _is_alone(prompt: Acts, index: int) -> bool:
    act = prompt.each[index]
    for other in range(prompt.count):
        rival = prompt.each[other]
        if rival.intent == act.intent and rival.slot == act.slot and rival.value != act.value:
            return False
    return True


@rule
def succeeded(goals: Sequence[Goal], count: int, ledgers: Sequence[Ledger], world: World) -> bool:
    for number in range(count):
        goal, ledger = goals[number], ledgers[number]
        task = world.tasks[goal.task]
        if goal.requests & ~ledger.answered or goal.wanted & task.details & ~ledger.booked:
            return False
        if goal.choice != NONE and ledger.row != goal.choice:
            return False
        if task.row_count and (
            ledger.row == NONE or not row_meets(world, task, ledger.row, goal.values)
        ):
            return False
        for slot in range(task.slot_count):
            booked = ledger.bookings[slot]
            if (
                has(goal.wanted & task.details, slot)
                and booked != TO_FOLLOW
                and not meets(world.values, task.slots[slot], booked, goal.values[slot])
            ):
                return False
    return True


@rule
def was_dropped(end: int, success: bool) -> bool:
    """Whether the system hung up on a caller that it had not served."""
    return end == End.SYSTEM_BYE and not success


@rule
def has_unknowns(
    goals: Sequence[Goal], count: int, ledgers: Sequence[Ledger], world: World
) -> bool:
    """Whether some detail was booked without the system ever saying with what value."""
    for number in range(count):
        rest = goals[number].wanted & world.tasks[goals[number].task].details
        while rest:
            if ledgers[number].bookings[lowest(rest)] == TO_FOLLOW:
                return True
            rest &= rest - 1
    return False
