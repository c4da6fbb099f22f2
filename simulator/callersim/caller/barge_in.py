"""When the caller starts to speak, and how much of the prompt it has heard by then.

The kinds follow Komatani, Kawahara and Okuno: on purpose, or by accident. The points at
which a caller cuts in are assumed.
"""

from callersim.caller.lists import pick_from_list
from callersim.caller.notice import agreement
from callersim.caller.temper import Habits
from callersim.engine.acts import NONE, Acts, Intent, fingerprint, keep_acts
from callersim.engine.chance import fixed_point, uniform
from callersim.engine.compiled import rule
from callersim.engine.items import Items
from callersim.engine.sets import has
from callersim.engine.state import Caller, CallState, Cutting, Goal
from callersim.engine.world import World

_OVERLAP = 0.4  # seconds: the most that a caller overlaps a value that it wants to hear
_RECOGNISED = 0.4  # the share of a sentence by which a caller recognises one that it knows
_GUESSED = 0.7  # and by which it can guess the rest of any other


@rule
def cut_in(call: CallState, world: World, habits: Habits, items: Items) -> None:
    """Set the onset, and drop from the prompt the acts that the caller will not hear."""
    caller, clock, prompt = call.caller, call.clock, call.prompt
    goal = call.goals[caller.goal_number]
    caller.cutting, caller.may_choose, caller.manner = Cutting.NOT, False, 0
    clock.onset = clock.prompt + habits.timing.delay
    heard, point = prompt.count, uniform(call.stream)
    listing = has(prompt.intents, Intent.LIST)
    eager = point < (habits.lists.cuts_in if listing else caller.person.barge_in)
    eager &= clock.may_cut_in and prompt.count > 0
    wrong = _first_wrong(caller, goal, prompt, world) if eager or listing else NONE
    if listing and wrong == NONE:
        heard = pick_from_list(call, eager, world, habits, items)
    elif eager and point < habits.slips and not listing:
        caller.cutting, clock.onset = Cutting.BY_ACCIDENT, uniform(call.stream) * clock.prompt
        while heard and clock.ends[heard] > clock.onset:
            heard -= 1
    elif eager and wrong != NONE and wrong + 1 < prompt.count:
        caller.cutting, heard = Cutting.TO_OBJECT, wrong + 1
        clock.onset = clock.ends[heard]
    elif eager:
        caller.cutting = Cutting.ON_PURPOSE
        clock.onset = clock.prompt - _overlap(call) * (1 - uniform(call.stream) / 2)
    caller.heard_all = heard == prompt.count
    if not caller.heard_all:
        keep_acts(prompt, heard)


@rule
def _first_wrong(caller: Caller, goal: Goal, prompt: Acts, world: World) -> int:
    """The first act that the caller would object to, or NONE."""
    excused = goal.settled | caller.progress.relaxed & ~caller.progress.said
    for index in range(prompt.count * (prompt.task == goal.task)):
        act = prompt.each[index]
        is_wrong = agreement(act, goal, world.tasks[goal.task], world.values) < 0
        if is_wrong and act.intent != Intent.SELECT and not has(excused, act.slot):
            return index
    return NONE


@rule
def _overlap(call: CallState) -> float:
    """The most seconds that the caller can talk over, and still know the prompt's last act."""
    clock, prompt, person = call.clock, call.prompt, call.caller.person
    last, length = prompt.each[prompt.count - 1], clock.prompt - clock.ends[prompt.count - 1]
    if last.value != NONE:
        return min(_OVERLAP, length)
    which = (max(prompt.task, 0) * 64 + last.intent) * 64 + last.slot
    knows = fixed_point(person.key, which) < person.practice and clock.foreseen
    knows |= fingerprint(prompt) == call.caller.last_prompt
    return length * (1 - (_RECOGNISED if knows else _GUESSED))
