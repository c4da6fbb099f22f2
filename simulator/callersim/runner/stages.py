"""One turn of a batch of calls: `speak_all`, then a channel, then `listen_all`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from callersim.caller.goals import draw_goals
from callersim.caller.perceive import perceive, pick_up
from callersim.caller.phrasebook import Phrasebook
from callersim.caller.reply import reply
from callersim.caller.temper import Temper
from callersim.channels.keywords import Keywords
from callersim.channels.understand import understand
from callersim.engine.acts import NONE, Intent, add_act, clear_acts
from callersim.engine.chance import Purpose, rewind
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Floats, Ints
from callersim.engine.sets import has
from callersim.engine.state import CallState, End
from callersim.engine.world import World
from callersim.manager.actions import act
from callersim.manager.judge import note, open_ledger, succeeded
from callersim.manager.observe import Layout, mask, observe
from callersim.manager.policy import handcrafted
from callersim.manager.tracker import begin_task, track
from callersim.schema.behaviour import Cue, Strategy

# A command is a summary action, or one of these.
WAIT = -1
START = -2  # begin the call after this one
GIVEN = -3  # the prompt's acts have been written in


class Terms(NamedTuple):
    max_turns: int
    success_reward: float
    turn_reward: float
    layout: Layout


class Results(NamedTuple):
    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    rewards: Floats
    ends: Ints
    successes: NDArray[np.bool_]


@stage
def speak_all(
    calls: Sequence[CallState], commands: Ints, world: World, temper: Temper, book: Phrasebook
) -> None:
    """The system speaks, and the caller replies."""
    for index in range(len(calls)):
        call, command = calls[index], commands[index]
        call.active = command != WAIT
        if not call.active:
            continue
        if command == START:
            _start(call, world)
        else:
            call.turn += 1
            if command != GIVEN:
                rewind(call.stream, call.turn, Purpose.SYSTEM)
                act(command, call.belief, world, call.stream, call.prompt)
        note(call.prompt, call.goals, call.goal_count, call.ledgers, world)
        if has(call.prompt.intents, Intent.BYE):
            _cut_off(call)
            continue
        rewind(call.stream, call.turn, Purpose.CALLER)
        perceive(call.caller, call.goals, call.goal_count, call.prompt, world.tasks, world.values)
        reply(call, world, temper, book)


@rule
def _start(call: CallState, world: World) -> None:
    call.stream.call += 1
    call.turn, call.end = 0, End.NOT_YET
    rewind(call.stream, 0, Purpose.GOAL)
    call.goal_count = draw_goals(call.goals, world, call.stream)
    for number in range(call.goal_count):
        open_ledger(call.ledgers[number], NONE)
    pick_up(call.caller)
    begin_task(call.belief, 0 if len(world.tasks) == 1 else NONE, world)
    call.belief.last_action = NONE
    clear_acts(call.prompt, call.belief.task)
    add_act(call.prompt, Intent.WELCOMEMSG, NONE, NONE)


@rule
def _cut_off(call: CallState) -> None:
    call.end = End.SYSTEM_BYE
    clear_acts(call.said.acts, call.said.acts.task)
    call.said.words.count = 0
    call.caller.cue, call.caller.strategy = Cue.NONE, Strategy.OTHER


@stage
def listen_all(
    calls: Sequence[CallState], world: World, keywords: Keywords, terms: Terms, results: Results
) -> None:
    """The system takes in what was heard, and the turn is scored."""
    for index in range(len(calls)):
        call = calls[index]
        if not call.active:
            continue
        understand(call.said, call.hearing, call.prompt, keywords, world)
        track(call.belief, call.prompt, call.hearing, world)
        if call.end == End.NOT_YET and call.turn + 1 >= terms.max_turns:
            call.end = End.TURN_LIMIT
        success = call.end != End.NOT_YET and succeeded(
            call.goals, call.goal_count, call.ledgers, world
        )
        results.ends[index], results.successes[index] = call.end, success
        results.rewards[index] = (
            terms.turn_reward * (call.turn > 0) + terms.success_reward * success
        )
        elapsed = (call.turn + 1) / terms.max_turns
        observe(call.belief, world.tasks, elapsed, terms.layout, results.observations[index])
        mask(call.belief, world.tasks[max(call.belief.task, 0)], terms.layout, results.masks[index])


@stage
def advise_all(calls: Sequence[CallState], world: World, actions: Ints) -> None:
    """The handcrafted manager's action for each call."""
    for index in range(len(calls)):
        belief = calls[index].belief
        actions[index] = handcrafted(belief, world.tasks[max(belief.task, 0)])
