"""The caller holds each act of a prompt against its goal.

It knows only what it said and heard: never what the system understood, and never the database.
"""

from collections.abc import Sequence

from callersim.caller.memory import take_offer
from callersim.caller.moves import INFORMING
from callersim.engine.acts import ANY, NONE, TO_FOLLOW, Act, Acts, Intent, fingerprint
from callersim.engine.compiled import rule
from callersim.engine.sets import has, set_of, size
from callersim.engine.state import CHOICE, Caller, Cutting, Goal, Notice
from callersim.engine.world import Task, Value, meets
from callersim.schema.behaviour import Move

_RESTATING = set_of(Intent.EXPL_CONF, Intent.IMPL_CONF, Intent.CANTHELP, Intent.SELECT)
_SHOWING = set_of(Intent.INFORM, Intent.BOOK)
_ABOUT_A_TASK = _RESTATING | _SHOWING | set_of(Intent.REQUEST, Intent.OFFER, Intent.LIST)
_SEEKING = INFORMING | set_of(Move.REQALTS, Move.CHOOSE)
_HARD_TO_MISS = set_of(Intent.CANTHELP, Intent.LIST)


@rule
def clear_notice(notice: Notice, intents: int) -> None:
    notice.intents = intents
    notice.asked = notice.confirming = notice.restated = 0
    notice.right = notice.wrong = notice.answered = notice.missed = 0
    notice.new_offer = notice.off_task = notice.repeated = False


@rule
def agreement(act: Act, goal: Goal, task: Task, values: Sequence[Value]) -> int:
    """1 if the act has one of the caller's slots right, -1 if it has it wrong, or else 0."""
    if not 0 <= act.slot < task.slot_count:
        return 0
    wish = goal.values[act.slot]
    if has(_RESTATING, act.intent):
        return 1 if act.value == wish else -1
    if wish != ANY and has(_SHOWING, act.intent):
        if act.intent == Intent.BOOK and act.value == TO_FOLLOW:  # it takes the system at its word
            return 1
        return 1 if meets(values, task.slots[act.slot], act.value, wish) else -1
    return 0


@rule
def take_notice(
    caller: Caller, goal: Goal, task: Task, prompt: Acts, values: Sequence[Value]
) -> None:
    notice, progress = caller.notice, caller.progress
    clear_notice(notice, prompt.intents)
    this_prompt = fingerprint(prompt)
    notice.repeated = this_prompt == caller.last_prompt
    caller.last_prompt = this_prompt
    if prompt.intents & _ABOUT_A_TASK:
        progress.named = prompt.task == goal.task
        if not progress.named:
            clear_notice(notice, 0)
            notice.off_task = True
            return
    selecting = 0
    for index in range(prompt.count):
        act = prompt.each[index]
        if act.intent == Intent.OFFER or act.intent == Intent.NO_OTHER:
            _notice_offer(act, caller, goal, task)
        if act.slot == NONE:
            continue
        slot, agrees = 1 << act.slot, agreement(act, goal, task, values)
        notice.answered |= slot * (act.intent == Intent.INFORM)
        notice.asked |= slot * (act.intent == Intent.REQUEST and act.slot < task.slot_count)
        if agrees:
            notice.restated |= slot * has(_RESTATING, act.intent)
            notice.confirming |= slot * (act.intent == Intent.EXPL_CONF)
            selecting |= slot * (act.intent == Intent.SELECT)
            notice.right |= slot * (agrees > 0)
        if agrees < 0:
            notice.wrong |= slot
            goal.taken_as[act.slot] = act.value
    notice.asked |= selecting
    if has(notice.intents, Intent.CANTHELP):  # it has not been told of the fallback yet
        notice.wrong &= ~(progress.relaxed & ~progress.said)
    notice.wrong &= ~(selecting & notice.right)
    notice.right &= ~(notice.wrong | selecting)
    if goal.settled | progress.overlooked or caller.lapse:
        _let_pass(caller, goal)


@rule
def _notice_offer(act: Act, caller: Caller, goal: Goal, task: Task) -> None:
    notice, progress = caller.notice, caller.progress
    if act.intent == Intent.NO_OTHER and (progress.offer != NONE or not progress.relaxed):
        return
    if act.value != progress.offer and task.row_count:
        notice.new_offer = True
        if has(_SEEKING, caller.last_move):  # asking it all again is no setback
            progress.best -= size(progress.answered)
        take_offer(progress, act.value)
    if goal.choice != NONE:
        notice.right |= CHOICE * (act.value == goal.choice)
        notice.wrong |= CHOICE * (act.value != goal.choice)


@rule
def _let_pass(caller: Caller, goal: Goal) -> None:
    """Take as right the wrong values that the caller has settled for, and those that it misses."""
    notice, progress = caller.notice, caller.progress
    if has(notice.intents, Intent.CANTHELP):  # what it settled for is not to be had
        goal.settled &= ~notice.wrong
    goal.settled &= ~notice.right
    progress.overlooked &= ~(notice.right | notice.wrong)
    if caller.lapse and caller.cutting != Cutting.TO_OBJECT and not notice.intents & _HARD_TO_MISS:
        watched = notice.confirming | notice.asked | progress.last_slots & ~progress.last_informed
        notice.missed = notice.wrong & progress.said & ~(watched | goal.settled)
        progress.overlooked |= notice.missed
    passed = notice.missed | notice.wrong & goal.settled
    notice.right |= passed
    notice.wrong &= ~passed
