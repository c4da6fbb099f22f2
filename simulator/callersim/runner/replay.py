"""Real calls, replayed through the caller's own rules.

At each turn the caller perceives the real prompt, and then adopts the real reply as its own.
What it would have weighed is kept for fitting, and what it would have said for scoring.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from callersim.caller.moves import MOVES, OF_ONE_SLOT, VERB, move_of
from callersim.caller.options import changeable, possible_moves
from callersim.caller.perceive import perceive, pick_up
from callersim.caller.person import draw_person
from callersim.caller.recovery import strategy_of_move
from callersim.caller.remember import adopt_values, remember
from callersim.caller.reply import choose_acts, hear
from callersim.caller.roles import ROLES, STOP, cast_roles, pick_of
from callersim.caller.speak import situation_of
from callersim.caller.temper import Temper
from callersim.engine.acts import ANY, MOST_WORDS, NONE, Acts, Intent, Speech, clear_acts, copy_acts
from callersim.engine.chance import Purpose, rewind_to, uniform
from callersim.engine.codebook import Codebook
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Ints, Record, ShortInts, table
from callersim.engine.sets import has
from callersim.engine.state import Caller, CallState, Cutting, End, Goal
from callersim.engine.vocabulary import Vocabulary
from callersim.engine.world import Task, World
from callersim.engine.world_builder import build_world
from callersim.schema.behaviour import Cue, Fact, Move
from callersim.schema.call import Act, Call
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError
from callersim.schema.scenario import MOST_TASKS_PER_CALL
from callersim.schema.spoken import bare, words_of

MOST_PICKS = 4


class Exchange(Record):
    prompt: Acts
    said: Speech


class SlotChoice(Record):
    pick: int
    candidates: int
    chosen: int
    holders: Annotated[Ints, ROLES]


class Choice(Record):
    """One real reply, and the choices that were open to the caller."""

    possible: int
    unchecked: int  # the moves open to a caller that is not consistent
    open_cue: int
    settled: int  # after the reply
    move: int
    picked: int
    situation: int
    strategy: int
    slot_count: int
    facts: Annotated[ShortInts, len(Fact)]
    strategies: Annotated[ShortInts, MOVES]  # what each move would have amounted to
    slots: Annotated[Sequence[SlotChoice], MOST_PICKS]


@dataclass
class Replayer:
    domain: Domain

    def __post_init__(self) -> None:
        self._world = build_world(self.domain)
        self._codebook = Codebook(self.domain, self._world)
        self._state = table(CallState, 1)

    def choices(self, call: Call) -> Any:
        """A `Choice` for each turn."""
        choices = table(Choice, len(call.turns))
        for turn, exchange in enumerate(self._exchanges(call)):
            _hear_real(self._state, exchange)
            _adopt_real(self._state, exchange, self._world, choices[turn : turn + 1])
        return choices

    def replies(
        self, call: Call, temper: Temper, samples: int, seed: int, number: int
    ) -> Iterator[list[tuple[Act, ...]]]:
        """For each turn, replies drawn before the real one is seen. `number` picks the draws."""
        choice, stream = table(Choice, 1), self._state[0].stream
        stream.seed, stream.call = seed, number
        raw = self._state.view(np.uint8)
        for exchange in self._exchanges(call):
            _hear_real(self._state, exchange)
            copies = np.tile(raw, samples).view(self._state.dtype)
            _draw_replies(copies, self._world, temper)
            yield [
                tuple(self._codebook.act(task, *act) for act in each[:count].tolist())
                for task, count, _, each in copies["said"]["acts"].tolist()
            ]
            _adopt_real(self._state, exchange, self._world, choice)

    def _exchanges(self, call: Call) -> Iterator[Any]:
        state = self._state[0]
        if not 0 < len(call.goal) <= MOST_TASKS_PER_CALL:
            raise InputError(
                f"call {call.id}: a goal of 1 to {MOST_TASKS_PER_CALL} tasks is needed"
            )
        try:
            self._codebook.write_goals(call.goal, state)
        except InputError as error:
            raise InputError(f"the goal of call {call.id}: {error}") from None
        state.turn = NONE
        exchange, vocabulary = table(Exchange, 1), Vocabulary()
        prompt, said = exchange[0].prompt, exchange[0].said
        task = int(state.goals[0].task)
        for turn in call.turns:
            heard = [act for act in turn.system.acts if act not in turn.system.unheard]
            self._codebook.write_acts(heard, prompt, task)
            state.caller.heard_all = not turn.system.unheard
            self._codebook.write_acts(turn.user.acts, said.acts, task)
            task = int(said.acts.task)
            words = [
                vocabulary.add(bare(word)) for word in words_of(turn.user.text)[: MOST_WORDS - 1]
            ]
            said.words.count, said.words.each[: len(words)] = len(words), words
            yield exchange


@stage
def _hear_real(calls: Sequence[CallState], exchanges: Sequence[Exchange]) -> None:
    call = calls[0]
    call.turn += 1
    if call.turn == 0:
        pick_up(call.caller)
    copy_acts(exchanges[0].prompt, call.prompt)


@stage
def _draw_replies(copies: Sequence[CallState], world: World, temper: Temper) -> None:
    """Each copy of the call gets a person of its own, who replies."""
    for sample in range(len(copies)):
        call = copies[sample]
        person, stream = call.caller.person, call.stream
        person.number = -1 - ((stream.call << 20 | call.turn) * len(copies) + sample)
        person.call_number = 1
        draw_person(person, 1, temper, stream)
        rewind_to(stream, person.number, call.turn, Purpose.REPLAY)
        point = uniform(stream)
        call.caller.cutting = Cutting.ON_PURPOSE if point < person.barge_in else Cutting.NOT
        hear(call, world, temper)
        if call.end == End.NOT_YET:
            choose_acts(call, world, temper)
        if point < min(person.barge_in, temper.habits[person.member].slips):
            clear_acts(call.said.acts, call.said.acts.task)


@stage
def _adopt_real(
    calls: Sequence[CallState],
    exchanges: Sequence[Exchange],
    world: World,
    choices: Sequence[Choice],
) -> None:
    call, said, choice = calls[0], exchanges[0].said, choices[0]
    caller = call.caller
    perceive(caller, call.goals, call.goal_count, call.prompt, world.tasks, world.values)
    goal = call.goals[caller.goal_number]
    task = world.tasks[goal.task]
    choice.possible = possible_moves(caller, goal, task, True)
    choice.unchecked, choice.open_cue = possible_moves(caller, goal, task, False), caller.open_cue
    for fact in range(len(choice.facts)):
        choice.facts[fact] = caller.facts[fact]
    for move in range(MOVES):
        choice.strategies[move] = strategy_of_move(caller, move)
    caller.move = move_of(said.acts.intents if said.acts.task == goal.task else 0)
    if caller.move == Move.INFORM and caller.open_cue != Cue.NONE:
        caller.move = _kind_of_inform(caller, goal, task, said.acts, choice.possible)
    _retrace_picks(caller, goal, task, said.acts, choice)
    choice.move, choice.picked = caller.move, caller.picked
    choice.situation = situation_of(caller, has(said.acts.intents, Intent.TASK), task.details)
    adopt_values(caller, goal, said.acts)
    remember(caller, goal, task, said)
    choice.strategy = caller.strategy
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
    caller.picked = caller.valued = choice.slot_count = 0
    for index in range(acts.count):
        act = acts.each[index]
        tellable = act.slot < task.slot_count or act.intent == Intent.REQUEST
        if act.intent == VERB[caller.move] and tellable and not has(caller.picked, act.slot):
            _note_pick(caller, goal, task, act.slot, choice)
            caller.picked |= 1 << act.slot
            caller.valued |= (act.value != ANY) << act.slot
    if caller.picked:
        _note_pick(caller, goal, task, STOP, choice)


@rule
def _note_pick(caller: Caller, goal: Goal, task: Task, chosen: int, choice: Choice) -> None:
    if choice.slot_count < (1 if has(OF_ONE_SLOT, caller.move) else MOST_PICKS):
        noted = choice.slots[choice.slot_count]
        noted.candidates = cast_roles(caller, goal, task)
        noted.pick, noted.chosen = pick_of(caller), chosen
        for role in range(ROLES):
            noted.holders[role] = caller.holders[role]
        choice.slot_count += 1
