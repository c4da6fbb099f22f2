"""The caller chooses its reply: first a move, and then its slots one at a time.

Each choice is a conditional logit over what `possible_moves` and `cast_roles` allow. They allow
nothing that would make a correct system fail: leaving early or accepting a wrong value is open
only after an error, and is tagged.
"""

from collections.abc import Sequence

from callersim.caller.moves import CLOSE, INFORMING, LEAD, LEAVING, VERB
from callersim.caller.perceive import in_play, just_answered, unsaid, unshown
from callersim.caller.recovery import has_its_answers, strategy_of_move
from callersim.caller.temper import Habits, MoveRow
from callersim.engine.acts import NONE, Acts, Intent, add_act, clear_acts
from callersim.engine.chance import Stream, uniform, weighted
from callersim.engine.compiled import rule
from callersim.engine.records import ShortInts
from callersim.engine.sets import has, lowest, set_of, size
from callersim.engine.state import Caller, Goal
from callersim.engine.world import Task
from callersim.schema.behaviour import Cue, Fact, Move, Phase, Pick, PromptKind, Role
from callersim.schema.profile import MOST_FACTS_A_ROW
from callersim.schema.scenario import MOST_SLOTS

STOP = MOST_SLOTS  # stands among the slots for saying no more
ROLES = len(Role)
MARKS = Role.CHECKED.value  # the roles from here on are not standings

# Until an error has lasted this long, DSTC2's callers leave no more often than without one.
_WEARY = 2
_CONTENT = set_of(Phase.WANTS_ANOTHER, Phase.ASKING, Phase.DONE)
_CONFIRMING = set_of(PromptKind.CONFIRM_RIGHT, PromptKind.CONFIRM_WRONG)


@rule
def hangs_up(caller: Caller, habits: Habits, stream: Stream) -> bool:
    return uniform(stream) < (caller.trouble - habits.grace) * habits.rise


@rule
def possible_moves(caller: Caller, goal: Goal, task: Task) -> int:
    notice, progress, phase = caller.notice, caller.progress, caller.phase
    prompt = caller.facts[Fact.PROMPT]
    in_error, content = caller.open_cue != Cue.NONE, has(_CONTENT, phase)
    offered = progress.offer != NONE
    questioned = (notice.asked | notice.confirming) != 0

    moves = 1 << Move.SILENCE
    moves |= (caller.turns > 0) << Move.PARDON
    moves |= (caller.cue != Cue.NONE and not content) << Move.RESTART
    if phase == Phase.DONE or (in_error and (has_its_answers(caller) or caller.trouble >= _WEARY)):
        moves |= LEAVING
    if not content or questioned or notice.wrong or unshown(progress, goal, task):
        moves |= 1 << Move.INFORM
        if progress.relaxed or offered or notice.restated:
            other_values = (
                in_play(caller, task) & task.searchable & (goal.wanted | progress.relaxed)
            )
            moves |= (other_values != 0 and not questioned) << Move.INSTEAD
    if prompt == PromptKind.OPEN and not progress.said and not caller.goal_number:
        moves |= 1 << Move.HELLO | 1 << Move.HELLO_INFORM
    if has(_CONFIRMING, prompt):
        moves |= 1 << Move.AFFIRM
    if prompt == PromptKind.CONFIRM_RIGHT or (questioned and notice.right and not notice.wrong):
        moves |= 1 << Move.AFFIRM_INFORM
    if prompt == PromptKind.ANYTHING_ELSE and phase == Phase.DONE:
        moves |= 1 << Move.NEGATE
    if notice.wrong:
        moves |= 1 << Move.NEGATE | 1 << Move.NEGATE_INFORM
    if offered and phase != Phase.SEARCHING:
        moves |= (prompt != PromptKind.NO_OTHER) << Move.REQALTS
        moves |= (unshown(progress, goal, task) != 0) << Move.CONFIRM
    if content and not questioned:
        moves |= 1 << Move.THANKS | 1 << Move.ACK
    if content or phase == Phase.UNTESTED_OFFER or (phase == Phase.BAD_OFFER and in_error):
        moves |= (_askable(caller, goal, task) != 0) << Move.REQUEST
    return moves


@rule
def _askable(caller: Caller, goal: Goal, task: Task) -> int:
    """Nobody asks for what they know already, except to hear an answer once more."""
    progress = caller.progress
    again = just_answered(caller) if caller.trouble == 0 else 0
    known = progress.fits | task.details | progress.answered & ~again
    return (task.requestable & ~known) | (goal.requests & ~progress.answered)


@rule
def decide(
    caller: Caller,
    goal: Goal,
    task: Task,
    habits: Habits,
    rows: Sequence[MoveRow],
    stream: Stream,
    acts: Acts,
) -> None:
    """Choose the reply's acts."""
    moves = possible_moves(caller, goal, task)
    _weigh_moves(caller, moves, habits, rows)
    move = caller.move = weighted(stream, moves, caller.odds)
    clear_acts(acts, goal.task)
    caller.picked = 0
    if LEAD[move] != NONE:
        add_act(acts, LEAD[move], NONE, NONE)
    if VERB[move] != NONE:
        for _ in range(1 if move == Move.CONFIRM else habits.most_slots):
            candidates = cast_roles(caller, goal, task)
            slot = lowest(candidates)
            if size(candidates) > 1:
                _weigh_slots(caller, candidates, habits)
                slot = weighted(stream, candidates, caller.odds)
            if slot == STOP:
                break
            caller.picked |= 1 << slot
            add_act(acts, VERB[move], slot, NONE if move == Move.REQUEST else goal.values[slot])
    if CLOSE[move] != NONE:
        add_act(acts, CLOSE[move], NONE, NONE)


@rule
def _weigh_moves(caller: Caller, moves: int, habits: Habits, rows: Sequence[MoveRow]) -> None:
    for number in range(habits.shape_count):
        shape = habits.shapes[number]
        row = shape.first_row
        for term in range(MOST_FACTS_A_ROW):
            row += caller.facts[shape.facts[term]] * shape.steps[term]
        caller.rows[number] = row
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        odds = 1.0
        if caller.cue != Cue.NONE:
            odds = habits.recovery[caller.cue, strategy_of_move(caller, move)]
        for number in range(habits.shape_count):
            odds *= rows[caller.rows[number]].odds[move]
        caller.odds[move] = odds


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
    raised = notice.asked | notice.restated | progress.misheard
    slots = in_play(caller, task) & (goal.wanted | goal.indifferent | raised)
    if caller.move == Move.INSTEAD:
        slots &= task.searchable & (goal.wanted | progress.relaxed)
    elif has(notice.intents, Intent.CANTHELP):  # "any price" is no reply to that
        slots &= goal.wanted | progress.relaxed | raised
    slots = (slots if slots else goal.wanted | goal.indifferent) & ~caller.picked
    holders[Role.ASKED_WANTED] = slots & notice.asked & goal.wanted
    holders[Role.ASKED_FREE] = slots & notice.asked & ~goal.wanted
    rest = slots & ~notice.asked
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
def _cast_items_to_ask(caller: Caller, goal: Goal, task: Task) -> int:
    progress, holders = caller.progress, caller.holders
    unseen = unshown(progress, goal, task)
    slots = (
        unseen if caller.move == Move.CONFIRM else _askable(caller, goal, task)
    ) & ~caller.picked
    rest = slots & ~progress.answered
    holders[Role.ANSWERED] = slots & progress.answered
    holders[Role.PENDING] = rest & goal.requests & ~progress.requested
    holders[Role.UNANSWERED] = rest & goal.requests & progress.requested
    holders[Role.UNSHOWN] = rest & ~goal.requests & unseen
    holders[Role.UNWANTED] = rest & ~goal.requests & ~unseen
    holders[Role.SEARCHABLE] = slots & task.searchable
    holders[Role.FIRST] = _first_of(rest, goal.request_order, goal.request_count)
    return slots


@rule
def _first_of(slots: int, order: ShortInts, count: int) -> int:
    for place in range(count):
        if (slots >> order[place]) & 1:
            return 1 << order[place]
    return 0


@rule
def _weigh_slots(caller: Caller, candidates: int, habits: Habits) -> None:
    """Slots of one standing share its odds, so that a task's size does not change behaviour."""
    pick = pick_of(caller)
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
        odds = habits.roles[pick, role] / (size(holders) if role < MARKS else 1)
        while holders:
            caller.odds[lowest(holders)] *= odds
            holders &= holders - 1
