"""The caller picks an item from a list that is read aloud (Matsuyama and others)."""

from callersim.caller.memory import drop_choice, take_offer, unsaid
from callersim.caller.temper import Habits
from callersim.engine.acts import NONE, Acts, Intent, is_listed
from callersim.engine.chance import Stream, gamma, tilt, uniform
from callersim.engine.compiled import rule
from callersim.engine.items import PAUSE, Items
from callersim.engine.state import CallState, Cutting, Goal
from callersim.engine.world import Task, World
from callersim.schema.behaviour import Manner
from callersim.schema.scenario import MOST_LISTED

_ENOUGH = 0.6  # the share of an item that a caller hears before it says "that one"; assumed


@rule
def pick_from_list(
    call: CallState, cuts_in: bool, world: World, habits: Habits, items: Items
) -> int:
    """Choose an item and a moment to say so. Returns how many of the prompt's acts are heard."""
    caller, clock, prompt, lists = call.caller, call.clock, call.prompt, habits.lists
    goal = call.goals[caller.goal_number]
    task = world.tasks[goal.task]
    if prompt.task != goal.task or unsaid(caller.progress, goal) & task.searchable:
        return prompt.count
    index, caller.place = _favourite(prompt, goal, task, items, call.stream)
    if index == NONE:
        return prompt.count
    if goal.choice != prompt.each[index].value:
        drop_choice(caller.progress, goal)
    goal.choice, caller.may_choose = prompt.each[index].value, True
    caller.may_name = task.first_item != NONE and _has_its_own_name(index, prompt, task, items)
    take_offer(caller.progress, NONE)
    if not cuts_in:
        return prompt.count
    start = clock.ends[index]
    length = max(clock.ends[index + 1] - start - PAUSE, 0.1)
    odds = caller.person.reference * length**lists.reference_growth
    if uniform(call.stream) < tilt(lists.reference, odds):
        caller.manner = 1 << Manner.BY_REFERENCE
        onset = start + _ENOUGH * length + gamma(call.stream, lists.shape, lists.reference_delay)
    else:
        onset = start + length + gamma(call.stream, lists.shape, lists.content_delay)
    clock.onset, caller.cutting = onset, Cutting.ON_PURPOSE
    heard = index + 1
    while heard < prompt.count and clock.ends[heard + 1] - PAUSE <= onset:
        heard += 1
    return heard


@rule
def _has_its_own_name(index: int, prompt: Acts, task: Task, items: Items) -> bool:
    mine, alike = items.each[task.first_item + prompt.each[index].value], 0
    for other in range(prompt.count):
        act = prompt.each[other]
        if act.intent == Intent.LIST and is_listed(act.value):
            alike += items.each[task.first_item + act.value].sound == mine.sound
    return alike == 1 and mine.edges[0] < mine.edges[1]


@rule
def _favourite(
    prompt: Acts, goal: Goal, task: Task, items: Items, stream: Stream
) -> tuple[int, int]:
    """The act of the item that it picked before, or else of one by appeal; and its place."""
    chosen, place, total, count = NONE, NONE, 0.0, 0
    for index in range(prompt.count):
        act = prompt.each[index]
        if act.intent != Intent.LIST or count == MOST_LISTED:
            continue
        if is_listed(act.value):
            if act.value == goal.choice:
                return index, count
            known = task.first_item != NONE
            appeal = items.each[task.first_item + act.value].appeal if known else 1.0
            total += appeal
            if uniform(stream) * total < appeal:  # weighted reservoir sampling
                chosen, place = index, count
        count += 1
    return chosen, place
