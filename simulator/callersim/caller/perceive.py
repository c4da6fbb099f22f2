"""The caller takes in a prompt: where that leaves it, and the facts that decide its move.

Fitting replays real calls through these same rules.
"""

from collections.abc import Sequence

import numpy as np

from callersim.caller.memory import (
    change_wish,
    drop_choice,
    forget,
    in_play,
    just_answered,
    take_offer,
    unsaid,
    unshown,
    volunteered,
)
from callersim.caller.moves import IDLE
from callersim.caller.notice import clear_notice, take_notice
from callersim.caller.recovery import find_cue, follow_error
from callersim.engine.acts import NONE, Acts, Intent
from callersim.engine.compiled import rule
from callersim.engine.sets import has, set_of, size
from callersim.engine.state import CHOICE, Caller, Goal, Notice
from callersim.engine.world import Task, Value
from callersim.schema.behaviour import (
    LEVELS,
    Cue,
    Fact,
    Fallback,
    Move,
    Phase,
    PromptKind,
    SystemAct,
)

_ANYTHING_ELSE = set_of(PromptKind.NEW_OFFER, PromptKind.SAME_OFFER, PromptKind.ANSWER)
_ANYTHING_ELSE |= set_of(PromptKind.ANYTHING_ELSE, PromptKind.NO_OTHER)
_NOT_UNDERSTOOD = set_of(Intent.REPEAT, Intent.HELP)
_TOP_LEVEL = tuple(len(LEVELS[fact]) - 1 for fact in Fact)
_KINDS_OF = {
    SystemAct.OPEN: [PromptKind.OPEN],
    SystemAct.REQUEST: [PromptKind.ASK_WANTED, PromptKind.ASK_FREE, PromptKind.SELECT],
    SystemAct.CONFIRM: [PromptKind.CONFIRM_RIGHT, PromptKind.CONFIRM_WRONG],
    SystemAct.OFFER: [PromptKind.NEW_OFFER, PromptKind.SAME_OFFER],
    SystemAct.ANSWER: [PromptKind.ANSWER],
    SystemAct.NO_MATCH: [PromptKind.NO_MATCH, PromptKind.WRONG_NO_MATCH, PromptKind.NO_OTHER],
    SystemAct.ANYTHING_ELSE: [PromptKind.ANYTHING_ELSE],
    SystemAct.REJECT: [PromptKind.REJECT],
}
_ACT_OF = np.array([act for kind in PromptKind for act in SystemAct if kind in _KINDS_OF[act]])


@rule
def pick_up(caller: Caller) -> None:
    """Start a call."""
    caller.goal_number = caller.turns = caller.last_prompt = 0
    caller.slots_spoken = caller.words_spent = caller.silences = 0
    caller.last.acts.count = caller.last.words.count = caller.last_manner = 0
    caller.frustration, caller.helped = 0.0, False
    _start_task(caller)


@rule
def _start_task(caller: Caller) -> None:
    forget(caller.progress)
    caller.progress.best = caller.trouble = 0
    caller.progress.at_issue = caller.progress.troubled = 0
    caller.last_move = Move.SILENCE
    caller.cue = caller.open_cue = Cue.NONE
    caller.at_stake = False


@rule
def perceive(
    caller: Caller,
    goals: Sequence[Goal],
    goal_count: int,
    prompt: Acts,
    tasks: Sequence[Task],
    values: Sequence[Value],
) -> None:
    """Update the caller's memory, its phase, the error cue and the facts that decide its move."""
    goal = goals[caller.goal_number]
    task = tasks[goal.task]
    take_notice(caller, goal, task, prompt, values)
    _take_in(caller, goal, task)
    caller.cue = find_cue(caller, goal, task)
    caller.phase = _phase(caller, goal, task)
    _weigh_progress(caller)
    follow_error(caller, goal, task)
    if caller.phase == Phase.DONE and caller.goal_number + 1 < goal_count:
        caller.goal_number += 1
        goal = goals[caller.goal_number]
        task = tasks[goal.task]
        missed = caller.notice.missed
        _start_task(caller)
        clear_notice(caller.notice, 1 << Intent.WELCOMEMSG)
        caller.notice.missed, caller.phase = missed, Phase.SEARCHING
    _state_facts(caller, goal, task)


@rule
def _take_in(caller: Caller, goal: Goal, task: Task) -> None:
    notice, progress = caller.notice, caller.progress
    caller.helped |= has(notice.intents, Intent.HELP)
    progress.grounded = (progress.grounded | notice.right) & ~notice.wrong
    progress.misheard = (progress.misheard | notice.wrong) & ~notice.right
    if progress.offer != NONE or not task.row_count:
        progress.answered |= notice.answered
        shown = ~notice.restated & task.searchable | CHOICE
        if has(notice.intents, Intent.BOOK):
            progress.booked = caller.heard_all
            shown |= task.details
            needed = task.details & goal.wanted & ~goal.settled
            progress.misfits |= needed * caller.heard_all  # unless the booking names them
        progress.fits = (progress.fits | notice.right & shown) & ~(notice.wrong & shown)
        progress.misfits = (progress.misfits | notice.wrong & shown) & ~(notice.right & shown)
    if notice.new_offer and (caller.last_move == Move.REQALTS or goal.choice != NONE):
        goal.wants_another = False
    if goal.choice != NONE and (
        notice.wrong & task.searchable or has(notice.intents, Intent.CANTHELP)
    ):
        notice.wrong &= ~CHOICE
        drop_choice(progress, goal)
    if has(notice.intents, Intent.CANTHELP) and not notice.wrong:
        if has(notice.intents, Intent.NO_OTHER) or caller.last_move == Move.REQALTS:
            goal.wants_another = False
        elif _rules_out_first_wish(notice, goal):
            change_wish(progress, goal, goal.fallback_slot, goal.fallback)
            progress.relaxed = 1 << goal.fallback_slot
            goal.fallback_slot = NONE
            take_offer(progress, NONE)
    if goal.requests and not goal.requests & ~progress.answered:
        goal.wants_another = False


@rule
def _rules_out_first_wish(notice: Notice, goal: Goal) -> bool:
    if goal.fallback_slot == NONE:
        return False
    return has(notice.right, goal.fallback_slot) or not notice.restated


@rule
def _phase(caller: Caller, goal: Goal, task: Task) -> int:
    progress, notice = caller.progress, caller.notice
    pending = goal.requests & ~progress.answered
    if task.row_count and progress.offer == NONE:
        return Phase.SEARCHING
    if progress.misfits:
        return Phase.BAD_OFFER
    if unsaid(progress, goal) & task.searchable:
        return Phase.UNTESTED_OFFER
    if (notice.asked | notice.restated) & task.details:
        return Phase.SEARCHING
    if goal.wants_another:
        return Phase.WANTS_ANOTHER
    if task.details and not progress.booked and not (pending and task.row_count):
        return Phase.SEARCHING
    return Phase.ASKING if pending else Phase.DONE


@rule
def _weigh_progress(caller: Caller) -> None:
    """A turn is trouble if the caller tried, and is no further than it has been before."""
    progress = caller.progress
    achieved = size(progress.said) + size(progress.grounded) + size(progress.answered)
    achieved += progress.named + progress.booked + (progress.offer != NONE)
    caller.progressed = achieved > progress.best
    if caller.progressed:
        progress.best = achieved
        caller.trouble = 0
    elif not has(IDLE, caller.last_move):
        caller.trouble += 1
        caller.frustration += 1


@rule
def _prompt_kind(caller: Caller, goal: Goal) -> int:
    notice = caller.notice
    if notice.confirming or has(notice.intents, Intent.CONFIRM_DOMAIN):
        return PromptKind.CONFIRM_WRONG if notice.wrong else PromptKind.CONFIRM_RIGHT
    if has(notice.intents, Intent.SELECT) and notice.asked:
        return PromptKind.SELECT
    if has(notice.intents, Intent.CANTHELP) or (notice.wrong & notice.restated):
        if notice.wrong:
            return PromptKind.WRONG_NO_MATCH
        return PromptKind.NO_OTHER if has(notice.intents, Intent.NO_OTHER) else PromptKind.NO_MATCH
    if notice.asked:
        return PromptKind.ASK_WANTED if notice.asked & goal.wanted else PromptKind.ASK_FREE
    if notice.new_offer or has(notice.intents, Intent.BOOK):
        return PromptKind.NEW_OFFER
    if just_answered(caller):
        return PromptKind.ANSWER
    if notice.answered or has(notice.intents, Intent.OFFER):
        return PromptKind.SAME_OFFER
    if notice.intents & _NOT_UNDERSTOOD:
        return PromptKind.REJECT
    if has(notice.intents, Intent.REQMORE):
        return PromptKind.ANYTHING_ELSE
    return PromptKind.OPEN


@rule
def _state_facts(caller: Caller, goal: Goal, task: Task) -> None:
    progress, facts = caller.progress, caller.facts
    kind = _prompt_kind(caller, goal)
    facts[Fact.ACT] = _ACT_OF[kind]
    if caller.phase == Phase.SEARCHING and has(_ANYTHING_ELSE, kind):
        kind = PromptKind.OPEN  # the floor is the caller's, and it still has things to tell
    facts[Fact.PROMPT] = kind
    facts[Fact.PHASE] = caller.phase
    facts[Fact.CUE] = caller.cue
    facts[Fact.LAST_MOVE] = caller.last_move
    facts[Fact.UNSAID] = size(unsaid(progress, goal) & in_play(caller, task))
    facts[Fact.UNSHOWN] = size(unshown(progress, goal, task) & progress.said)
    facts[Fact.PENDING] = size(goal.requests & ~progress.answered)
    facts[Fact.ANSWERED] = size(progress.answered & progress.requested)
    facts[Fact.VOLUNTEERED] = size(volunteered(progress, goal))
    facts[Fact.SILENCES] = caller.silences
    facts[Fact.TROUBLE] = caller.trouble
    facts[Fact.TURN] = caller.turns
    slots, words = caller.slots_spoken, caller.words_spent
    facts[Fact.STYLE] = (slots > 0) + (words > 2 * slots) + (words > 4 * slots)
    facts[Fact.FALLBACK] = Fallback.HELD if goal.fallback_slot != NONE else Fallback.NONE
    if progress.relaxed:
        facts[Fact.FALLBACK] = Fallback.TOLD if progress.relaxed & progress.said else Fallback.DUE
    for fact in range(len(_TOP_LEVEL)):
        facts[fact] = min(facts[fact], _TOP_LEVEL[fact])
