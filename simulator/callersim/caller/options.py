"""The moves that are open to the caller.

A consistent caller is allowed nothing that would make a correct system fail: leaving early,
changing its request or accepting a wrong value is open only after an error, and is tagged.
"""

from callersim.caller.memory import in_play, just_answered, unshown
from callersim.caller.moves import DENYING, LEAVING
from callersim.caller.recovery import has_its_answers
from callersim.engine.acts import NONE, Intent, is_listed
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, set_of
from callersim.engine.state import CHOICE, Caller, Goal
from callersim.engine.world import Task
from callersim.schema.behaviour import Cue, Fact, Move, Phase, PromptKind

# Until an error has lasted this long, DSTC2's callers leave no more often than without one.
_WEARY = 2
_CONTENT = set_of(Phase.WANTS_ANOTHER, Phase.ASKING, Phase.DONE)
_CONFIRMING = set_of(PromptKind.CONFIRM_RIGHT, PromptKind.CONFIRM_WRONG)
_NEED_A_SUBJECT = set_of(Move.REQUEST, Move.CONFIRM)
_ALWAYS_SAYABLE = set_of(*range(Move.RESTART + 1)) & ~_NEED_A_SUBJECT
_WHILE_CHOOSING = LEAVING | set_of(Move.SILENCE, Move.PARDON, Move.NEGATE, Move.REQUEST, Move.HELP)


@rule
def possible_moves(caller: Caller, goal: Goal, task: Task, consistent: bool) -> int:
    if consistent:
        moves = _usual_moves(caller, goal, task)
        if caller.open_cue != Cue.NONE:
            moves |= _ways_out(caller, goal, task)
    else:
        moves = _ALWAYS_SAYABLE | (askable(caller, goal, task) != 0) << Move.REQUEST
        moves |= (unshown(caller.progress, goal, task) != 0) << Move.CONFIRM
        moves &= ~(LEAVING * (caller.turns == 0))  # or an episode could be over at its reset
    if goal.choice != NONE and not (caller.progress.fits | goal.settled) & CHOICE:
        questioned = (caller.notice.asked | caller.notice.confirming) != 0
        if caller.may_choose:
            return 1 << Move.CHOOSE
        if not questioned:
            return moves & _WHILE_CHOOSING | 1 << Move.CHOOSE
    return moves


@rule
def _usual_moves(caller: Caller, goal: Goal, task: Task) -> int:
    notice, progress, phase = caller.notice, caller.progress, caller.phase
    prompt = caller.facts[Fact.PROMPT]
    content, offered = has(_CONTENT, phase), progress.offer != NONE
    questioned = (notice.asked | notice.confirming) != 0

    moves = 1 << Move.SILENCE | (caller.turns > 0) << Move.PARDON
    # A real system can miss a goodbye, and its caller then says it again.
    moves |= LEAVING * (phase == Phase.DONE or has(LEAVING, caller.last_move))
    if not content or questioned or notice.wrong or unshown(progress, goal, task):
        moves |= 1 << Move.INFORM
        if progress.relaxed or offered or notice.restated:
            other_values = (
                in_play(caller, task) & task.searchable & (goal.wanted | progress.relaxed)
            )
            other_values &= ~(goal.settled | progress.fits)
            moves |= (other_values != 0 and not questioned) << Move.INSTEAD
    if prompt == PromptKind.OPEN and not progress.said and not caller.goal_number:
        moves |= 1 << Move.HELLO | 1 << Move.HELLO_INFORM
        moves |= has(notice.intents, Intent.WELCOMEMSG) << Move.AFFIRM_INFORM  # "yes, I want ..."
    if has(_CONFIRMING, prompt):
        moves |= 1 << Move.AFFIRM
    if prompt == PromptKind.CONFIRM_RIGHT and notice.repeated:  # it sees that a yes is wanted
        moves &= ~(1 << Move.INFORM)
    if prompt == PromptKind.CONFIRM_RIGHT or (questioned and notice.right and not notice.wrong):
        moves |= 1 << Move.AFFIRM_INFORM
    if prompt == PromptKind.ANYTHING_ELSE and phase == Phase.DONE:
        moves |= 1 << Move.NEGATE
    if notice.wrong:
        moves |= 1 << Move.NEGATE | 1 << Move.NEGATE_INFORM
    if offered and phase != Phase.SEARCHING and not progress.misfits & task.details:
        moves |= (prompt != PromptKind.NO_OTHER) << Move.REQALTS
        moves |= (unshown(progress, goal, task) != 0) << Move.CONFIRM
    if content and not questioned:
        moves |= 1 << Move.THANKS | 1 << Move.ACK
    if content or phase == Phase.UNTESTED_OFFER:
        moves |= (askable(caller, goal, task) != 0) << Move.REQUEST
    return moves


@rule
def _ways_out(caller: Caller, goal: Goal, task: Task) -> int:
    """The moves that only an error opens."""
    notice, progress = caller.notice, caller.progress
    moves = LEAVING * (has_its_answers(caller) or caller.trouble >= _WEARY) | 1 << Move.HELP
    if caller.phase == Phase.BAD_OFFER:
        moves |= (askable(caller, goal, task) != 0) << Move.REQUEST
    if caller.cue != Cue.NONE and not has(_CONTENT, caller.phase):
        mistaken = notice.wrong != 0 or caller.cue == Cue.NON_SEQUITUR
        moves |= (mistaken and progress.last_informed != 0) << Move.SCRATCH
        # Until the system has taken up its next task, "start over" would undo the one before.
        moves |= (progress.named or not caller.goal_number) << Move.RESTART
        moves |= (changeable(caller, goal, task) != 0) << Move.CHANGE
    moves |= DENYING * (deniable(caller, goal) != NONE)
    passing = notice.wrong & goal.wanted and not notice.wrong & (notice.asked | notice.confirming)
    return moves | (passing and notice.asked != 0) << Move.CARRY_ON


@rule
def askable(caller: Caller, goal: Goal, task: Task) -> int:
    """Nobody asks for what they know, except to hear it once more or if it came in passing."""
    progress = caller.progress
    again = just_answered(caller) if caller.trouble == 0 else 0
    known = progress.fits | task.details | progress.answered & ~again
    return task.requestable & ~known | goal.requests & ~(progress.answered & progress.requested)


@rule
def changeable(caller: Caller, goal: Goal, task: Task) -> int:
    """The wishes that it has told, and not given up once already. In an error, those at issue."""
    progress = caller.progress
    slots = progress.said & goal.wanted & task.changeable
    if caller.open_cue != Cue.NONE:  # nobody changes its plans at the first slip
        slots &= progress.at_issue & ~(task.required * (caller.trouble < _WEARY))
    return slots & ~(goal.changed | goal.settled | progress.relaxed)


@rule
def deniable(caller: Caller, goal: Goal) -> int:
    """The first slot whose wrong value the caller has just heard and has words for, or NONE."""
    rest = caller.notice.wrong & ~CHOICE
    while rest:
        if is_listed(goal.taken_as[lowest(rest)]):
            return lowest(rest)
        rest &= rest - 1
    return NONE
