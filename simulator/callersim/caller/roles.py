"""What each slot is to the caller just now, and so how likely it is to be picked next."""

from callersim.caller.lookup import find_rows
from callersim.caller.memory import in_play, unsaid, unshown, volunteered
from callersim.caller.moves import INFORMING
from callersim.caller.options import askable, changeable, deniable
from callersim.caller.temper import Temper
from callersim.engine.acts import NONE, Intent
from callersim.engine.compiled import rule
from callersim.engine.records import ShortInts
from callersim.engine.sets import has, lowest, size
from callersim.engine.state import CHOICE, Caller, Goal
from callersim.engine.world import Task
from callersim.schema.behaviour import Cue, Fact, Move, Pick, PromptKind, Role
from callersim.schema.scenario import MOST_SLOTS

STOP = MOST_SLOTS  # stands among the slots for saying no more
ROLES = len(Role)
MARKS = Role.CHECKED.value  # the roles from here on are not standings


@rule
def pick_of(caller: Caller) -> int:
    if caller.move == Move.REQUEST:
        return Pick.REQUEST_MORE if caller.picked else Pick.REQUEST
    if caller.move == Move.CONFIRM:
        return Pick.CONFIRM
    if caller.picked:
        return Pick.INFORM_MORE
    return Pick.INSTEAD if caller.move == Move.INSTEAD else Pick.INFORM


@rule
def cast_roles(caller: Caller, goal: Goal, task: Task) -> int:
    """Fill `caller.holders`, and return the slots that the move can take next, or STOP."""
    notice, progress, holders = caller.notice, caller.progress, caller.holders
    for role in range(ROLES):
        holders[role] = 0
    if has(INFORMING, caller.move):
        slots = _cast_slots_to_tell(caller, goal, task)
    else:
        slots = _cast_items_to_ask(caller, goal, task)
    holders[Role.CHECKED] = slots & notice.confirming
    holders[Role.MENTIONED] = slots & (notice.restated | notice.answered)
    holders[Role.SAID_LAST] = slots & progress.last_slots
    if not caller.picked:
        return slots
    stop = 1 << STOP
    last = size(progress.last_slots) if caller.last_move == caller.move else 0
    holders[Role.STOP] = stop
    holders[Role.STOP_AFTER_TWO] = stop * (size(caller.picked) > 1)
    holders[Role.STOP_WHEN_OPEN] = stop * (caller.facts[Fact.PROMPT] == PromptKind.OPEN)
    holders[Role.STOP_WHEN_ASKED] = stop * (notice.asked != 0)
    holders[Role.STOP_WHEN_LAST_HAD_ONE] = stop * (last == 1)
    holders[Role.STOP_WHEN_LAST_HAD_MORE] = stop * (last > 1)
    return slots | stop


@rule
def _cast_slots_to_tell(caller: Caller, goal: Goal, task: Task) -> int:
    notice, progress, holders = caller.notice, caller.progress, caller.holders
    asked = notice.asked
    if not asked and (caller.cue == Cue.REJECT or caller.cue == Cue.HELP):
        asked = progress.last_informed
    slots = _slots_to_tell(asked, caller, goal, task) & ~caller.picked
    holders[Role.ASKED_WANTED] = slots & asked & goal.wanted
    holders[Role.ASKED_FREE] = slots & asked & ~goal.wanted
    rest = slots & ~asked
    wrong = rest & (progress.misheard | progress.misfits & ~progress.grounded)
    relaxed = rest & ~wrong & progress.relaxed & ~progress.grounded
    rest &= ~(wrong | relaxed)
    holders[Role.WRONG] = wrong
    holders[Role.RELAXED] = relaxed
    holders[Role.UNSAID] = rest & unsaid(progress, goal)
    holders[Role.GROUNDED] = rest & goal.wanted & progress.grounded & ~holders[Role.UNSAID]
    holders[Role.TOLD] = rest & goal.wanted & ~progress.grounded & ~holders[Role.UNSAID]
    holders[Role.WAIVED] = rest & ~goal.wanted & progress.said
    holders[Role.INDIFFERENT] = rest & ~goal.wanted & ~progress.said & goal.indifferent
    holders[Role.FREE] = rest & ~goal.wanted & ~progress.said & ~goal.indifferent
    holders[Role.FIRST] = _first_of(holders[Role.UNSAID], goal.slot_order, goal.slot_count)
    return slots


@rule
def _slots_to_tell(asked: int, caller: Caller, goal: Goal, task: Task) -> int:
    notice, progress, move = caller.notice, caller.progress, caller.move
    wrong = notice.wrong & ~CHOICE
    if move == Move.CHANGE:
        return changeable(caller, goal, task)
    if move == Move.CARRY_ON:
        return asked
    if not caller.picked:
        if move == Move.DENY_INFORM and deniable(caller, goal) != NONE:
            return 1 << deniable(caller, goal)
        # A "no" is about what is wrong, and to answer a question first would be to carry on.
        if wrong and (move == Move.NEGATE_INFORM or notice.asked):
            return wrong
    raised = asked | notice.restated | progress.misheard
    slots = (in_play(caller, task) | asked) & (goal.wanted | goal.indifferent | raised)
    slots &= ~goal.settled | asked
    if move == Move.INSTEAD:
        slots &= task.searchable & (goal.wanted | progress.relaxed)
    elif has(notice.intents, Intent.CANTHELP):  # "any price" is no reply to that
        slots &= goal.wanted | progress.relaxed | raised
    return slots or goal.wanted | goal.indifferent or task.searchable | task.details


@rule
def _cast_items_to_ask(caller: Caller, goal: Goal, task: Task) -> int:
    progress, holders = caller.progress, caller.holders
    unseen = unshown(progress, goal, task)
    slots = (
        unseen if caller.move == Move.CONFIRM else askable(caller, goal, task)
    ) & ~caller.picked
    rest = slots & ~progress.answered
    holders[Role.VOLUNTEERED] = slots & volunteered(progress, goal)
    holders[Role.ANSWERED] = slots & progress.answered & ~holders[Role.VOLUNTEERED]
    holders[Role.PENDING] = rest & goal.requests & ~progress.requested
    holders[Role.UNANSWERED] = rest & goal.requests & progress.requested
    holders[Role.UNSHOWN] = rest & ~goal.requests & unseen
    holders[Role.UNWANTED] = rest & ~goal.requests & ~unseen
    holders[Role.SEARCHABLE] = slots & task.searchable
    holders[Role.FIRST] = _first_of(
        rest | holders[Role.VOLUNTEERED], goal.request_order, goal.request_count
    )
    return slots


@rule
def _first_of(slots: int, order: ShortInts, count: int) -> int:
    for place in range(count):
        if (slots >> order[place]) & 1:
            return 1 << order[place]
    return 0


@rule
def weigh_slots(caller: Caller, candidates: int, temper: Temper) -> None:
    """Slots of one standing share its odds, so that a task's size does not change behaviour."""
    pick, lookup = pick_of(caller), temper.habits[caller.person.member].slots
    find_rows(lookup, caller.facts, caller.rows)
    held = 0
    for role in range(ROLES):
        held |= (caller.holders[role] != 0) << role
    while candidates:
        caller.odds[lowest(candidates)] = 1.0
        candidates &= candidates - 1
    while held:
        role = lowest(held)
        held &= held - 1
        holders = caller.holders[role]
        odds = 1 / size(holders) if role < MARKS else 1.0
        for number in range(lookup.count):
            odds *= temper.slot_rows[caller.rows[number]].odds[pick, role]
        while holders:
            caller.odds[lowest(holders)] *= odds
            holders &= holders - 1
    person = caller.person
    caller.odds[STOP] /= person.asks_more if caller.move == Move.REQUEST else person.tells_more
