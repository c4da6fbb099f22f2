"""Error cues and the strategies that answer them (Shin 2008, chapter 3).

These rules tag real and simulated calls alike.
"""

from callersim.caller.memory import unsaid, unshown
from callersim.caller.moves import DENYING, IDLE, INFORMING, LEAVING
from callersim.engine.acts import Intent, Speech, same_words
from callersim.engine.compiled import rule
from callersim.engine.sets import has, set_of
from callersim.engine.state import CHOICE, Caller, Goal
from callersim.engine.world import Task
from callersim.schema.behaviour import Cue, Fact, Manner, Move, Phase, Strategy

_AFFIRMING = set_of(Move.AFFIRM, Move.AFFIRM_INFORM)
_ASKING = set_of(Move.REQUEST, Move.CONFIRM)
_ASKING_ABOUT_IT = set_of(Move.CONFIRM, Move.PARDON, Move.HELP)
_WAITING = set_of(Move.SILENCE, Move.PARDON, Move.HELP)  # an error stands through these
_UNSERVED = set_of(Phase.SEARCHING, Phase.BAD_OFFER, Phase.UNTESTED_OFFER)
_OPENERS = set_of(Intent.WELCOMEMSG, Intent.REQMORE)
_ANSWERS_TO_REQALTS = set_of(Intent.CANTHELP, Intent.LIST)


@rule
def find_cue(caller: Caller, goal: Goal, task: Task) -> int:
    """How the prompt just heard shows that something has gone wrong, if it does."""
    notice, progress = caller.notice, caller.progress
    tried = not has(IDLE, caller.last_move)
    if notice.off_task:
        return Cue.NON_SEQUITUR if tried else Cue.NONE
    if notice.wrong & (notice.confirming | notice.asked):
        return Cue.EXPLICIT_CONFIRM
    if notice.wrong & (notice.restated | progress.said):
        return Cue.IMPLICIT_CONFIRM
    if not tried:
        return Cue.NONE
    if has(notice.intents, Intent.REPEAT):
        return Cue.REJECT
    if has(notice.intents, Intent.HELP):
        return Cue.HELP
    ignored = False
    if has(_ASKING, caller.last_move):
        ignored = not notice.answered & progress.last_slots
    elif caller.last_move == Move.REQALTS:
        ignored = not (notice.new_offer or notice.intents & _ANSWERS_TO_REQALTS)
    elif caller.last_move == Move.CHOOSE:
        if has(notice.intents, Intent.LIST):
            return Cue.SYSTEM_REPEAT
        ignored = not has(notice.intents, Intent.OFFER)
    elif has(INFORMING, caller.last_move) and has(notice.intents, Intent.CANTHELP):
        ignored = notice.repeated and progress.last_informed & goal.wanted & ~notice.restated != 0
    elif has(INFORMING, caller.last_move) and _is_empty(notice.intents):
        ignored = has(_UNSERVED, caller.phase) and progress.last_informed & goal.wanted != 0
    elif has(notice.intents, Intent.BOOK):
        ignored = progress.misfits & _needed(progress.said, task) != 0
    elif caller.exacting and notice.new_offer:
        ignored = unshown(progress, goal, task) & progress.said != 0
    ignored &= caller.heard_all  # or else it may have talked over the answer
    if notice.asked & progress.said or (notice.repeated and (ignored or notice.confirming != 0)):
        return Cue.SYSTEM_REPEAT
    return Cue.NON_SEQUITUR if ignored and not notice.confirming else Cue.NONE


@rule
def _needed(said: int, task: Task) -> int:
    """The details that no booking may leave out: those told, and those that every caller has."""
    for slot in range(task.slot_count):
        said |= (task.slots[slot].optional == 0) << slot
    return said & task.details


@rule
def _is_empty(intents: int) -> bool:
    """The prompt only greets, or asks if there is anything else."""
    return intents != 0 and not intents & ~_OPENERS


@rule
def follow_error(caller: Caller, goal: Goal, task: Task) -> None:
    """Keep track of the error that stands, and see whether the prompt shows it mended."""
    notice, progress = caller.notice, caller.progress
    waited = (
        has(_WAITING, caller.last_move) and not caller.progressed and caller.phase != Phase.DONE
    )
    if caller.cue != Cue.NONE or not (waited or caller.phase == Phase.BAD_OFFER):
        caller.open_cue = caller.cue
    if caller.cue != Cue.NONE:
        progress.at_issue = notice.wrong or notice.asked & progress.said or progress.last_informed
    caller.at_stake = (notice.wrong | progress.misfits) & (goal.wanted | CHOICE) != 0
    progress.troubled |= progress.at_issue
    # An offer that restates some constraints, and not the one in trouble, has lost it.
    lost = unshown(progress, goal, task) if progress.fits & task.searchable else 0
    hidden = progress.overlooked | progress.troubled & lost
    standing = progress.misheard | progress.at_issue & unsaid(progress, goal)
    responds = notice.right | notice.asked | notice.answered != 0
    moves_on = caller.progressed or (responds and not has(IDLE, caller.last_move))
    caller.on_track = caller.phase == Phase.DONE or (moves_on and not standing)
    caller.on_track &= not (caller.open_cue or hidden or has(notice.intents, Intent.REPEAT))
    if caller.on_track:
        progress.troubled = progress.at_issue = 0


@rule
def has_its_answers(caller: Caller) -> bool:
    """The caller has all that it came for, though maybe about the wrong thing."""
    served = caller.facts[Fact.ANSWERED] > 0 or caller.progress.booked
    return caller.facts[Fact.PENDING] == 0 and served


@rule
def strategy_of_move(caller: Caller, move: int) -> int:
    """What the move would amount to now. REPHRASE stands for saying a thing again in any words."""
    if has(LEAVING, move):
        if caller.phase == Phase.DONE:
            return Strategy.OTHER
        content = caller.at_stake and has_its_answers(caller)
        return Strategy.ACQUIESCE if content else Strategy.HANG_UP
    if move == Move.RESTART:
        return Strategy.START_OVER
    if move == Move.SCRATCH:
        return Strategy.SCRATCH
    if move == Move.CHANGE:
        return Strategy.CHANGE_REQUEST
    if has(DENYING, move):
        return Strategy.CONTRADICT
    lets_stand = move == Move.CARRY_ON or (has(_AFFIRMING, move) and caller.notice.wrong != 0)
    if caller.at_stake and (
        lets_stand or (move == Move.REQUEST and caller.phase == Phase.BAD_OFFER)
    ):
        return Strategy.ACQUIESCE
    again = move == caller.last_move and not has(IDLE, move)
    if has(INFORMING, move) or again or move == Move.CHOOSE:
        return Strategy.REPHRASE
    return Strategy.ASK if has(_ASKING_ABOUT_IT, move) else Strategy.OTHER


@rule
def strategy_of(caller: Caller, said: Speech) -> int:
    """What the reply just made amounts to, where an error stands or the caller leaves early."""
    if caller.open_cue == Cue.NONE and caller.move != Move.CHANGE:
        early = has(LEAVING, caller.move) and caller.phase != Phase.DONE
        return Strategy.HANG_UP if early else Strategy.OTHER
    strategy = strategy_of_move(caller, caller.move)
    if strategy != Strategy.REPHRASE:
        return strategy
    if same_words(said.words, caller.last.words) and not has(caller.last_manner, Manner.DISFLUENT):
        return Strategy.REPEAT
    progress = caller.progress
    again = (
        progress.said | progress.misheard if has(INFORMING, caller.move) else progress.last_slots
    )
    return Strategy.OTHER if caller.picked and not caller.picked & again else Strategy.REPHRASE
