"""One turn of a batch of calls: `speak_all`, then a channel, then `listen_all`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from callersim.caller.barge_in import cut_in
from callersim.caller.goals import draw_goals
from callersim.caller.perceive import pick_up
from callersim.caller.person import draw_person, identify
from callersim.caller.phrasebook import Phrasebook
from callersim.caller.reply import choose_acts, hear, utter
from callersim.caller.temper import Temper
from callersim.channels.keywords import Keywords
from callersim.channels.understand import understand
from callersim.engine.acts import NONE, Intent, add_act, clear_acts, keep_acts
from callersim.engine.chance import Purpose, below, rewind
from callersim.engine.compiled import rule, stage
from callersim.engine.items import Items
from callersim.engine.records import Floats, Ints
from callersim.engine.sets import has
from callersim.engine.state import CallState, Cutting, End
from callersim.engine.world import World
from callersim.manager.actions import Action, act
from callersim.manager.deeds import Deed, adopt, do, is_sensible
from callersim.manager.judge import has_unknowns, note, open_ledger, succeeded, was_dropped
from callersim.manager.observe import Layout, mask, observe
from callersim.manager.pace import Pace, time_prompt
from callersim.manager.policy import handcrafted
from callersim.manager.referent import resolve
from callersim.manager.settings import Tactics
from callersim.manager.tracker import begin_call, note_playback, track
from callersim.schema.behaviour import Cue, Strategy

# A command is a summary action, or one of these.
WAIT = -1
START = -2  # begin the call after this one
GIVEN = -3  # the prompt's acts have been written in, and the clock's inputs
RING = -4  # begin that call, and wait for a prompt to be given


class Line(NamedTuple):
    """Who rings, and how the system speaks to them."""

    roster: Ints
    rates: Ints  # each call draws one as its own
    deeds: Sequence[Deed]  # the actions after the summary ones
    paces: Sequence[Pace]
    barge_in: bool
    actions: int  # a command past these is the same action with barge-in forbidden


class Terms(NamedTuple):
    max_turns: int
    success_reward: float
    turn_reward: float
    second_reward: float
    layout: Layout
    alpha: Floats
    items: Items


class Results(NamedTuple):
    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    rewards: Floats
    ends: Ints
    successes: NDArray[np.bool_]
    seconds: Floats


@stage
def speak_all(
    calls: Sequence[CallState],
    commands: Ints,
    line: Line,
    world: World,
    temper: Temper,
    book: Phrasebook,
) -> None:
    """The system speaks, and the caller replies.

    Here and below, each part has a loop of its own: the processor then predicts branches better.
    """
    for index in range(len(calls)):
        calls[index].active = commands[index] != WAIT and commands[index] != RING
        if commands[index] != WAIT:
            _prompt(calls[index], commands[index], line, world, temper)
    for index in range(len(calls)):
        if calls[index].active:
            _play(calls[index], world, temper, book)
    for index in range(len(calls)):
        if calls[index].active and calls[index].end == End.NOT_YET:
            choose_acts(calls[index], world, temper)
    for index in range(len(calls)):
        if calls[index].active and calls[index].end != End.SYSTEM_BYE:
            utter(calls[index], world, temper, book)


@rule
def _play(call: CallState, world: World, temper: Temper, book: Phrasebook) -> None:
    """Play the prompt as far as the caller lets it. Only that much commits the system."""
    if has(call.prompt.intents, Intent.BYE):
        _cut_off(call)
    else:
        rewind(call.stream, call.turn, Purpose.CALLER)
        cut_in(call, world, temper.habits[call.caller.person.member], book.items)
        hear(call, world, temper)
    note(call.prompt, call.goals, call.goal_count, call.ledgers, world)


@rule
def _prompt(call: CallState, command: int, line: Line, world: World, temper: Temper) -> None:
    clock, belief = call.clock, call.belief
    call.turn += 1
    if command != GIVEN:
        clock.may_cut_in, clock.stated = line.barge_in and command < line.actions, 0.0
        clock.foreseen = True
    if command == START or command == RING:
        _start(call, line, world, temper)
        call.turn -= command == RING
    elif command == GIVEN and call.turn > 0:
        adopt(call.prompt, belief, world)
    elif command != GIVEN:
        _take_action(
            command if command < line.actions else command - line.actions, call, line, world
        )
    offering = belief.last_action == Action.OFFER or belief.last_action == Action.ALTERNATIVE
    offering = has(call.prompt.intents, Intent.OFFER) if command == GIVEN else offering
    time_prompt(call.prompt, offering, line.paces, world, clock)


@rule
def _take_action(action: int, call: CallState, line: Line, world: World) -> None:
    if call.prompt.count < call.clock.planned:  # the system may want to say all of it again
        keep_acts(call.prompt, call.clock.planned)
    rewind(call.stream, call.turn, Purpose.SYSTEM)
    deed = action - line.actions + len(line.deeds)
    if deed >= 0 and is_sensible(line.deeds[deed], call.belief, world):
        do(line.deeds[deed], call.belief, world, call.stream, call.prompt)
    else:
        summary = action if deed < 0 else Action.REJECT.value
        act(summary, call.belief, world, call.stream, call.prompt)


@rule
def _start(call: CallState, line: Line, world: World, temper: Temper) -> None:
    call.stream.call += 1
    call.turn, call.end, call.clock.call = 0, End.NOT_YET, 0.0
    person = call.caller.person
    draw_person(person, identify(person, line.roster, call.stream), temper, call.stream)
    rewind(call.stream, 0, Purpose.RATE)
    call.rate = line.rates[below(call.stream, len(line.rates))]
    rewind(call.stream, 0, Purpose.GOAL)
    call.goal_count = draw_goals(call.goals, world, call.stream)
    for number in range(call.goal_count):
        open_ledger(call.ledgers[number], NONE)
    pick_up(call.caller)
    begin_call(call.belief, world)
    clear_acts(call.prompt, call.belief.task)
    add_act(call.prompt, Intent.WELCOMEMSG, NONE, NONE)


@rule
def _cut_off(call: CallState) -> None:
    caller, clock = call.caller, call.clock
    call.end = End.SYSTEM_BYE
    clear_acts(call.said.acts, call.said.acts.task)
    call.said.words.count = caller.manner = caller.notice.missed = 0
    caller.cue = caller.open_cue = Cue.NONE
    caller.strategy, caller.on_track, caller.cutting = Strategy.OTHER, False, Cutting.NOT
    clock.barge_in, clock.speech, clock.turn = False, 0.0, clock.prompt
    clock.call += clock.turn


@stage
def listen_all(
    calls: Sequence[CallState], world: World, keywords: Keywords, terms: Terms, results: Results
) -> None:
    """The system takes in what was heard, and the turn is scored."""
    for index in range(len(calls)):
        call = calls[index]
        if call.active:
            understand(call.said, call.hearing, call.prompt, keywords, world)
    for index in range(len(calls)):
        if calls[index].active:
            _take_in(calls[index], world, terms)
    for index in range(len(calls)):
        if calls[index].active:
            _score(calls[index], index, world, terms, results)


@rule
def _take_in(call: CallState, world: World, terms: Terms) -> None:
    belief, best = call.belief, call.hearing.hypotheses[0]
    note_playback(belief, call.prompt, call.clock)
    if belief.reading or belief.listing.count:
        task = world.tasks[max(belief.task, 0)]
        resolve(belief, call.prompt, call.clock, best, task, terms.items, terms.alpha)
    track(belief, call.prompt, call.hearing, world)


@rule
def _score(call: CallState, index: int, world: World, terms: Terms, results: Results) -> None:
    if call.end == End.NOT_YET and call.turn + 1 >= terms.max_turns:
        call.end = End.TURN_LIMIT
    success = call.end != End.NOT_YET and succeeded(
        call.goals, call.goal_count, call.ledgers, world
    )
    call.unsure = success and has_unknowns(call.goals, call.goal_count, call.ledgers, world)
    success &= not call.unsure
    results.ends[index], results.successes[index] = call.end, success
    results.seconds[index] = call.clock.turn
    cost = terms.turn_reward + terms.second_reward * call.clock.turn
    if cost < 0 and (was_dropped(call.end, success) or call.unsure):  # no short cut saves turns
        cost *= terms.max_turns - call.turn
    prize = terms.success_reward * call.goal_count
    results.rewards[index] = cost * (call.turn > 0) + prize * success
    elapsed, before = (call.turn + 1) / terms.max_turns, call.caller.person.call_number - 1
    observe(call.belief, world.tasks, elapsed, before, terms.layout, results.observations[index])
    mask(call.belief, world, terms.layout, results.masks[index])


@stage
def advise_all(calls: Sequence[CallState], world: World, tactics: Tactics, actions: Ints) -> None:
    """The handcrafted manager's action for each call."""
    for index in range(len(calls)):
        belief = calls[index].belief
        actions[index] = handcrafted(belief, world.tasks[max(belief.task, 0)], tactics)
