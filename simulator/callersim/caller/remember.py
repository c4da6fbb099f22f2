"""The caller remembers what it said, whatever was heard, and each strategy takes its effect."""

from callersim.caller.memory import (
    change_wish,
    copy_stretches,
    drop_choice,
    forget,
    take_offer,
    unsay,
)
from callersim.caller.moves import IDLE, INFORMING
from callersim.caller.recovery import strategy_of
from callersim.engine.acts import NONE, Acts, Intent, Speech, copy_acts, copy_words
from callersim.engine.compiled import rule
from callersim.engine.sets import has, set_of, size
from callersim.engine.state import CHOICE, DENIED, Caller, Goal, Progress
from callersim.engine.world import Task
from callersim.schema.behaviour import Cue, Move, Strategy

_REOPENING = set_of(Move.REQALTS, Move.RESTART, Move.SCRATCH)


@rule
def remember(caller: Caller, goal: Goal, task: Task, said: Speech) -> None:
    """Close the turn whose move and slots are `caller.move` and `caller.picked`."""
    progress, move = caller.progress, caller.move
    caller.strategy = strategy_of(caller, said)
    informed = caller.picked if has(INFORMING, move) else 0
    if goal.choice != NONE and (has(_REOPENING, move) or informed & task.searchable):
        drop_choice(progress, goal)
    if caller.strategy == Strategy.ACQUIESCE:
        _acquiesce(caller, goal)
    elif move == Move.CHANGE:
        adopt_values(caller, goal, said.acts)
        goal.changed |= informed
        _withdraw(informed, progress, task)
    elif move == Move.SCRATCH:
        unsay(progress, progress.last_told)
        progress.misheard &= ~progress.last_told
        _withdraw(progress.last_told, progress, task)
    elif move == Move.RESTART:
        forget(progress)
        goal.settled = 0
    elif move == Move.CHOOSE:
        progress.said |= CHOICE
        progress.misheard &= ~CHOICE
    goal.settled &= ~informed
    progress.said |= informed
    progress.misheard &= ~informed
    progress.overlooked &= ~informed
    progress.requested |= caller.picked & ~informed
    progress.last_slots, progress.last_informed = caller.picked, informed
    progress.last_told = informed or progress.last_told
    if not has(IDLE, move):
        copy_acts(said.acts, caller.last.acts)
        copy_words(said.words, caller.last.words)
        copy_stretches(caller.picked | 1 << DENIED, caller.said_at, caller.last_said_at)
    caller.last_move = move
    caller.turns += 1
    caller.silences += move == Move.SILENCE
    caller.slots_spoken += size(caller.picked)
    caller.words_spent += said.words.count * (caller.picked != 0)


@rule
def _acquiesce(caller: Caller, goal: Goal) -> None:
    """Stop minding what is wrong. The goal stays as it is, so the judge still minds."""
    progress = caller.progress
    wrong = (caller.notice.wrong | progress.misfits) & (goal.wanted | CHOICE)
    goal.settled |= wrong
    progress.said |= wrong
    progress.fits |= progress.misfits & wrong
    progress.misfits &= ~wrong
    progress.misheard &= ~wrong
    caller.open_cue = Cue.NONE


@rule
def _withdraw(slots: int, progress: Progress, task: Task) -> None:
    """An offer or a booking that rested on these slots no longer counts."""
    if slots & task.searchable:
        take_offer(progress, NONE)
    progress.booked &= not slots


@rule
def adopt_values(caller: Caller, goal: Goal, acts: Acts) -> None:
    """A caller who names a value outside its goal wants that value from now on."""
    progress = caller.progress
    for index in range(acts.count * has(INFORMING, caller.move)):
        slot, value = acts.each[index].slot, acts.each[index].value
        if acts.each[index].intent != Intent.INFORM or not has(caller.picked, slot):
            continue
        if value != goal.values[slot]:
            if slot == goal.fallback_slot and (
                value == goal.fallback or caller.move == Move.CHANGE
            ):
                goal.fallback_slot = NONE
            elif has(progress.relaxed & ~progress.said, slot):  # it has not given in yet
                goal.fallback_slot, goal.fallback = slot, goal.values[slot]
                progress.relaxed = 0
            change_wish(progress, goal, slot, value)
