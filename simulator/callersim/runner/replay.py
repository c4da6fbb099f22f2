"""Real calls, replayed through the caller's own rules.

At each turn the caller perceives the real prompt, and then adopts the real reply as its own.
What it made of the turn and would have weighed is kept, for tagging and fitting.
"""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np

from callersim.caller.moves import MOVES, OF_ONE_SLOT, VERB, move_of
from callersim.caller.options import changeable, possible_moves
from callersim.caller.perceive import perceive
from callersim.caller.recovery import strategy_of_move
from callersim.caller.remember import adopt_values, remember
from callersim.caller.roles import ROLES, STOP, cast_roles, pick_of
from callersim.caller.speak import situation_of
from callersim.engine.acts import ANY, Acts, Intent
from callersim.engine.codebook import Codebook
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Ints, Record, ShortInts, table
from callersim.engine.sets import has, lowest
from callersim.engine.state import Caller, CallState, Goal
from callersim.engine.world import Task, World
from callersim.engine.world_builder import build_world
from callersim.runner.script import Script, open_call, open_turn, write_script
from callersim.schema.behaviour import Cue, Fact, Move, Phase, Role
from callersim.schema.call import Call
from callersim.schema.domain import Domain

MOST_PICKS = 4

_MOST_PRESSING_FIRST = np.array(
    [
        *(Role.ASKED_WANTED, Role.ASKED_FREE, Role.WRONG, Role.RELAXED, Role.FIRST, Role.UNSAID),
        *(Role.PENDING, Role.UNANSWERED, Role.TOLD, Role.GROUNDED),
    ]
)


class SlotChoice(Record):
    pick: int
    candidates: int
    chosen: int
    holders: Annotated[Ints, ROLES]


class Choice(Record):
    """One real reply, and the choices that were open to the caller."""

    possible: int
    unchecked: int  # the moves open to a caller that is not consistent
    cue: int
    open_cue: int
    on_track: bool
    helped: bool
    settled: int  # after the reply
    move: int
    picked: int
    situation: int
    strategy: int
    slot_count: int
    facts: Annotated[ShortInts, len(Fact)]
    strategies: Annotated[ShortInts, MOVES]  # what each move would have amounted to
    slots: Annotated[Sequence[SlotChoice], MOST_PICKS]


def retrace(calls: Sequence[Call], domain: Domain) -> Any:
    """A `Choice` for each turn of the calls."""
    world = build_world(domain)
    script = write_script(calls, Codebook(domain, world))
    choices = table(Choice, len(script.turns))
    _retrace_all(table(CallState, 1), script, world, choices)
    return choices


@stage
def _retrace_all(
    calls: Sequence[CallState], script: Script, world: World, choices: Sequence[Choice]
) -> None:
    for number in range(len(script.first_turns) - 1):
        open_call(calls[0], script, number)
        for at in range(script.first_turns[number], script.first_turns[number + 1]):
            open_turn(calls[0], script, at)
            adopt_reply(calls[0], world, choices[at])


@rule
def adopt_reply(call: CallState, world: World, choice: Choice) -> None:
    """Perceive the prompt, and take the reply in `call.said` for the caller's own."""
    said = call.said
    caller = call.caller
    perceive(caller, call.goals, call.goal_count, call.prompt, world.tasks, world.values)
    goal = call.goals[caller.goal_number]
    task = world.tasks[goal.task]
    choice.possible = possible_moves(caller, goal, task, True)
    choice.unchecked, choice.open_cue = possible_moves(caller, goal, task, False), caller.open_cue
    choice.cue, choice.on_track = caller.cue, caller.on_track
    choice.helped = has(call.prompt.intents, Intent.HELP)
    for fact in range(len(choice.facts)):
        choice.facts[fact] = caller.facts[fact]
    for move in range(MOVES):
        choice.strategies[move] = strategy_of_move(caller, move)
    caller.move = move_of(said.acts.intents if said.acts.task == goal.task else 0)
    if (
        caller.move == Move.REQUEST
        and has(said.acts.intents, Intent.INFORM)
        and caller.phase == Phase.SEARCHING
    ):
        caller.move = move_of(said.acts.intents & ~(1 << Intent.REQUEST))  # it asks ahead of time
    if caller.move == Move.INFORM and caller.open_cue != Cue.NONE:
        caller.move = _kind_of_inform(caller, goal, task, said.acts, choice.possible)
    _retrace_picks(caller, goal, task, said.acts, choice)
    choice.move, choice.picked = caller.move, caller.picked
    choice.situation = situation_of(caller, has(said.acts.intents, Intent.TASK), task.details)
    adopt_values(caller, goal, said.acts)
    remember(caller, goal, task, said)
    choice.strategy, choice.settled = caller.strategy, 0
    for number in range(call.goal_count):
        choice.settled |= call.goals[number].settled


@rule
def _kind_of_inform(caller: Caller, goal: Goal, task: Task, acts: Acts, possible: int) -> int:
    told = others = 0
    for index in range(acts.count):
        act = acts.each[index]
        if act.intent == Intent.INFORM and act.slot < task.slot_count:
            told |= 1 << act.slot
            others |= (act.value != goal.values[act.slot]) << act.slot
    if has(possible, Move.CHANGE) and told == others and others & changeable(caller, goal, task):
        return Move.CHANGE
    carries_on = has(possible, Move.CARRY_ON) and not told & caller.notice.wrong
    return Move.CARRY_ON if carries_on else Move.INFORM


@rule
def _retrace_picks(caller: Caller, goal: Goal, task: Task, acts: Acts, choice: Choice) -> None:
    """A corpus lists acts in any order, so the most pressing slot is taken to be picked first."""
    caller.picked = caller.valued = choice.slot_count = left = 0
    for index in range(acts.count):
        act = acts.each[index]
        tellable = act.slot < task.slot_count or act.intent == Intent.REQUEST
        if act.intent == VERB[caller.move] and tellable:
            left |= 1 << act.slot
            caller.valued |= (act.value != ANY) << act.slot
    left |= (left != 0) << STOP
    while left:
        candidates = cast_roles(caller, goal, task)
        slots = left & ~(1 << STOP) or left
        for role in _MOST_PRESSING_FIRST:
            slots = slots & int(caller.holders[role]) or slots
        if choice.slot_count < (1 if has(OF_ONE_SLOT, caller.move) else MOST_PICKS):
            noted = choice.slots[choice.slot_count]
            noted.candidates, noted.pick, noted.chosen = candidates, pick_of(caller), lowest(slots)
            for role in range(ROLES):
                noted.holders[role] = caller.holders[role]
            choice.slot_count += 1
        left ^= 1 << lowest(slots)
        caller.picked |= (1 << lowest(slots)) & ~(1 << STOP)
