"""The caller holds a prompt against its goal and what it has said.

It knows only what it said and heard: never what the system understood, and never the database.
Fitting replays real calls through these same rules.
"""

from collections.abc import Sequence

from callersim.caller.moves import IDLE, INFORMING
from callersim.caller.recovery import find_cue
from callersim.engine.acts import ANY, NONE, Acts, Intent, fingerprint
from callersim.engine.compiled import rule
from callersim.engine.sets import has, set_of, size
from callersim.engine.state import Caller, Goal, Notice, Progress
from callersim.engine.world import Task, Value, meets
from callersim.schema.behaviour import LEVELS, Cue, Fact, Move, Phase, PromptKind

_RESTATING = set_of(Intent.EXPL_CONF, Intent.IMPL_CONF, Intent.CANTHELP, Intent.SELECT)
_ABOUT_A_TASK = _RESTATING | set_of(Intent.REQUEST, Intent.INFORM, Intent.OFFER, Intent.BOOK)
_ANYTHING_ELSE = set_of(PromptKind.NEW_OFFER, PromptKind.SAME_OFFER, PromptKind.ANSWER)
_ANYTHING_ELSE |= set_of(PromptKind.ANYTHING_ELSE, PromptKind.NO_OTHER)
_SEEKING = INFORMING | set_of(Move.REQALTS)
_TOP_LEVEL = tuple(len(LEVELS[fact]) - 1 for fact in Fact)


@rule
def pick_up(caller: Caller) -> None:
    """Start a call."""
    caller.goal_number = caller.turns = caller.last_prompt = 0
    caller.last.acts.count = caller.last.words.count = 0
    _start_task(caller)


@rule
def _start_task(caller: Caller) -> None:
    forget(caller.progress)
    caller.progress.best = caller.trouble = 0
    caller.last_move = Move.SILENCE
    caller.cue = caller.open_cue = Cue.NONE


@rule
def forget(progress: Progress) -> None:
    progress.named = False
    progress.said = progress.grounded = progress.misheard = progress.relaxed = 0
    progress.requested = progress.last_slots = progress.last_informed = 0
    _take_offer(progress, NONE)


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
    _notice(caller, goal, task, prompt, values)
    _take_in(caller, goal, task)
    caller.cue = find_cue(caller, goal.wanted)
    caller.phase = _phase(caller, goal, task)
    _weigh_progress(caller)
    if caller.cue != Cue.NONE or caller.phase != Phase.BAD_OFFER:
        caller.open_cue = caller.cue
    if caller.phase == Phase.DONE and caller.goal_number + 1 < goal_count:
        caller.goal_number += 1
        goal = goals[caller.goal_number]
        task = tasks[goal.task]
        _start_task(caller)
        _clear_notice(caller.notice, 1 << Intent.WELCOMEMSG)
        caller.phase = Phase.SEARCHING
    _state_facts(caller, goal, task)


@rule
def _clear_notice(notice: Notice, intents: int) -> None:
    notice.intents = intents
    notice.asked = notice.confirming = notice.restated = 0
    notice.right = notice.wrong = notice.answered = 0
    notice.new_offer = notice.off_task = notice.repeated = False


@rule
def _notice(caller: Caller, goal: Goal, task: Task, prompt: Acts, values: Sequence[Value]) -> None:
    notice, progress = caller.notice, caller.progress
    _clear_notice(notice, prompt.intents)
    this_prompt = fingerprint(prompt)
    notice.repeated = this_prompt == caller.last_prompt
    caller.last_prompt = this_prompt
    if prompt.intents & _ABOUT_A_TASK:
        progress.named = prompt.task == goal.task
        if not progress.named:
            _clear_notice(notice, 0)
            notice.off_task = True
            return
    selecting = 0
    for index in range(prompt.count):
        act = prompt.each[index]
        offering = act.intent == Intent.OFFER
        offering |= (
            act.intent == Intent.NO_OTHER and progress.offer == NONE and progress.relaxed != 0
        )
        if offering and act.value != progress.offer and task.row_count:
            notice.new_offer = True
            if has(_SEEKING, caller.last_move):  # asking it all again is no setback
                progress.best -= size(progress.answered)
            _take_offer(progress, act.value)
        if act.slot == NONE:
            continue
        slot = 1 << act.slot
        if act.intent == Intent.INFORM:
            notice.answered |= slot
        if act.slot >= task.slot_count:
            continue
        wish = goal.values[act.slot]
        if act.intent == Intent.REQUEST:
            notice.asked |= slot
        elif has(_RESTATING, act.intent):
            notice.restated |= slot
            notice.confirming |= slot * (act.intent == Intent.EXPL_CONF)
            selecting |= slot * (act.intent == Intent.SELECT)
            notice.right |= slot * (act.value == wish)
            notice.wrong |= slot * (act.value != wish)
        elif wish != ANY and (act.intent == Intent.INFORM or act.intent == Intent.BOOK):
            good = meets(values, task.slots[act.slot], act.value, wish)
            notice.right |= slot * good
            notice.wrong |= slot * (not good)
    notice.asked |= selecting
    if has(notice.intents, Intent.CANTHELP):  # it has not been told of the fallback yet
        notice.wrong &= ~(progress.relaxed & ~progress.said)
    notice.wrong &= ~(selecting & notice.right)
    notice.right &= ~(notice.wrong | selecting)


@rule
def _take_offer(progress: Progress, offer: int) -> None:
    progress.offer = offer
    progress.fits = progress.misfits = progress.answered = 0
    progress.booked = False


@rule
def _take_in(caller: Caller, goal: Goal, task: Task) -> None:
    notice, progress = caller.notice, caller.progress
    progress.grounded = (progress.grounded | notice.right) & ~notice.wrong
    progress.misheard = (progress.misheard | notice.wrong) & ~notice.right
    if progress.offer != NONE or not task.row_count:
        progress.answered |= notice.answered
        shown = ~notice.restated & task.searchable
        if has(notice.intents, Intent.BOOK):
            progress.booked = True
            shown |= task.details
            progress.misfits |= task.details & goal.wanted  # unless the booking names them
        progress.fits = (progress.fits | notice.right & shown) & ~(notice.wrong & shown)
        progress.misfits = (progress.misfits | notice.wrong & shown) & ~(notice.right & shown)
    if notice.new_offer and caller.last_move == Move.REQALTS:
        goal.wants_another = False
    if has(notice.intents, Intent.CANTHELP) and not notice.wrong:
        if has(notice.intents, Intent.NO_OTHER) or caller.last_move == Move.REQALTS:
            goal.wants_another = False
        elif _rules_out_first_wish(notice, goal):
            change_wish(progress, goal, goal.fallback_slot, goal.fallback)
            progress.relaxed = 1 << goal.fallback_slot
            goal.fallback_slot = NONE
            _take_offer(progress, NONE)
    if goal.requests and not goal.requests & ~progress.answered:
        goal.wants_another = False


@rule
def _rules_out_first_wish(notice: Notice, goal: Goal) -> bool:
    if goal.fallback_slot == NONE:
        return False
    return has(notice.right, goal.fallback_slot) or not notice.restated


@rule
def change_wish(progress: Progress, goal: Goal, slot: int, value: int) -> None:
    others = ~(1 << slot)
    goal.values[slot] = value
    goal.wanted = goal.wanted & others | (value != ANY) << slot
    progress.said &= others
    progress.grounded &= others
    progress.fits &= others
    progress.misfits &= others
    progress.best = 0


@rule
def unsaid(progress: Progress, goal: Goal) -> int:
    """Wanted slots that the system has neither been told nor got right by luck."""
    return goal.wanted & ~(progress.said | progress.fits)


@rule
def unshown(progress: Progress, goal: Goal, task: Task) -> int:
    """Wanted constraints that the offer is not known to meet."""
    return goal.wanted & task.searchable & ~progress.fits


@rule
def just_answered(caller: Caller) -> int:
    """What the caller asked about last, and has now been told."""
    return caller.notice.answered & caller.progress.last_slots & ~caller.progress.last_informed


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
    if achieved > progress.best:
        progress.best = achieved
        caller.trouble = 0
    elif not has(IDLE, caller.last_move):
        caller.trouble += 1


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
    if has(notice.intents, Intent.REPEAT):
        return PromptKind.REJECT
    if has(notice.intents, Intent.REQMORE):
        return PromptKind.ANYTHING_ELSE
    return PromptKind.OPEN


@rule
def _state_facts(caller: Caller, goal: Goal, task: Task) -> None:
    progress, facts = caller.progress, caller.facts
    kind = _prompt_kind(caller, goal)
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
    facts[Fact.TROUBLE] = caller.trouble
    facts[Fact.TURN] = caller.turns
    for fact in range(len(_TOP_LEVEL)):
        facts[fact] = min(facts[fact], _TOP_LEVEL[fact])


@rule
def in_play(caller: Caller, task: Task) -> int:
    """The slots worth talking about: details wait until there is something to book."""
    progress, notice = caller.progress, caller.notice
    booking = caller.phase == Phase.SEARCHING and progress.offer != NONE
    stage = task.details if booking or not task.row_count else task.searchable
    return stage | notice.asked | notice.restated | progress.misheard | progress.misfits
