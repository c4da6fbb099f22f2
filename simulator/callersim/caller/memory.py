"""What the caller keeps of its task, and the ways in which it lets go of that."""

from collections.abc import Sequence

from callersim.engine.acts import ANY, NONE
from callersim.engine.compiled import rule
from callersim.engine.sets import lowest
from callersim.engine.state import CHOICE, Caller, Goal, Progress, Stretch
from callersim.engine.world import Task
from callersim.schema.behaviour import Phase


@rule
def forget(progress: Progress) -> None:
    progress.named = False
    progress.said = progress.grounded = progress.misheard = progress.relaxed = 0
    progress.overlooked = progress.requested = 0
    progress.last_slots = progress.last_informed = progress.last_told = 0
    take_offer(progress, NONE)


@rule
def take_offer(progress: Progress, offer: int) -> None:
    progress.offer = offer
    progress.fits = progress.misfits = progress.answered = 0
    progress.booked = False


@rule
def unsay(progress: Progress, slots: int) -> None:
    progress.said &= ~slots
    progress.grounded &= ~slots
    progress.overlooked &= ~slots
    progress.fits &= ~slots
    progress.misfits &= ~slots


@rule
def change_wish(progress: Progress, goal: Goal, slot: int, value: int) -> None:
    goal.values[slot] = value
    goal.wanted = goal.wanted & ~(1 << slot) | (value != ANY) << slot
    goal.settled &= ~(1 << slot)
    unsay(progress, 1 << slot)
    progress.best = 0


@rule
def drop_choice(progress: Progress, goal: Goal) -> None:
    goal.choice = NONE
    goal.settled &= ~CHOICE
    progress.misheard &= ~CHOICE
    unsay(progress, CHOICE)


@rule
def unsaid(progress: Progress, goal: Goal) -> int:
    """Wanted slots that the system has neither been told nor got right by luck."""
    return goal.wanted & ~(progress.said | progress.fits)


@rule
def unshown(progress: Progress, goal: Goal, task: Task) -> int:
    """Wanted constraints that the offer is not known to meet."""
    return goal.wanted & task.searchable & ~(progress.fits | goal.settled)


@rule
def volunteered(progress: Progress, goal: Goal) -> int:
    """What the caller meant to ask for, and was told before it had asked."""
    return goal.requests & progress.answered & ~progress.requested


@rule
def just_answered(caller: Caller) -> int:
    """What the caller asked about last, and has now been told."""
    return caller.notice.answered & caller.progress.last_slots & ~caller.progress.last_informed


@rule
def in_play(caller: Caller, task: Task) -> int:
    """The slots worth talking about: details wait until there is something to book."""
    progress, notice = caller.progress, caller.notice
    booking = caller.phase == Phase.SEARCHING and progress.offer != NONE
    stage = task.details if booking or not task.row_count else task.searchable
    return stage | (notice.asked | notice.restated | progress.misheard | progress.misfits) & ~CHOICE


@rule
def copy_stretches(places: int, source: Sequence[Stretch], target: Sequence[Stretch]) -> None:
    while places:
        place = lowest(places)
        places &= places - 1
        target[place].start, target[place].stop = source[place].start, source[place].stop
