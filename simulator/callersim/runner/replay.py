"""Real calls, replayed through the caller's own rules.

At each turn the caller perceives the real prompt, and then adopts the real reply as its own.
What it would have weighed is kept for fitting, and what it would have said for scoring.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from callersim.caller.decide import ROLES, STOP, cast_roles, pick_of, possible_moves
from callersim.caller.moves import MOVES, VERB, move_of
from callersim.caller.perceive import change_wish, perceive, pick_up
from callersim.caller.recovery import strategy_of_move
from callersim.caller.remember import remember
from callersim.caller.reply import choose_acts
from callersim.caller.speak import situation_of
from callersim.caller.temper import Temper
from callersim.engine.acts import MOST_WORDS, NONE, Acts, Intent, Speech, copy_acts
from callersim.engine.chance import Purpose, rewind
from callersim.engine.codebook import Codebook
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Ints, Record, ShortInts, table
from callersim.engine.sets import has
from callersim.engine.state import Caller, CallState, Goal
from callersim.engine.vocabulary import Vocabulary
from callersim.engine.world import Task, World
from callersim.engine.world_builder import build_world
from callersim.schema.behaviour import Fact, Move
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
            _perceive_real(self._state, exchange, self._world)
            _adopt_real(self._state, exchange, self._world, choices[turn : turn + 1])
        return choices

    def replies(
        self, call: Call, temper: Temper, samples: int, seed: int, number: int
    ) -> Iterator[list[tuple[Act, ...]]]:
        """For each turn, replies drawn before the real one is seen. `number` picks the draws."""
        drawn, choice = table(Acts, samples), table(Choice, 1)
        stream = self._state[0].stream
        stream.seed, stream.call = seed, number
        for exchange in self._exchanges(call):
            _perceive_real(self._state, exchange, self._world)
            _draw_replies(self._state, self._world, temper, drawn)
            yield [
                tuple(self._codebook.act(task, *act) for act in each[:count].tolist())
                for task, count, _, each in drawn.tolist()
            ]
            _adopt_real(self._state, exchange, self._world, choice)

    def _exchanges(self, call: Call) -> Iterator[Any]:
        state = self._state[0]
        if not 0 < len(call.goal) <= MOST_TASKS_PER_CALL:
            raise InputError(
                f"call {call.id}: a goal of 1 to {MOST_TASKS_PER_CALL} tasks is needed"
            )
        try:
            for goal, target in zip(call.goal, state.goals, strict=False):
                self._codebook.write_goal(goal, target)
        except InputError as error:
            raise InputError(f"the goal of call {call.id}: {error}") from None
        state.goal_count, state.turn = len(call.goal), NONE
        exchange, vocabulary = table(Exchange, 1), Vocabulary()
        prompt, said = exchange[0].prompt, exchange[0].said
        task = int(state.goals[0].task)
        for turn in call.turns:
            self._codebook.write_acts(turn.system.acts, prompt, task)
            self._codebook.write_acts(turn.user.acts, said.acts, task)
            task = int(said.acts.task)
            words = [
                vocabulary.add(bare(word)) for word in words_of(turn.user.text)[: MOST_WORDS - 1]
            ]
            said.words.count, said.words.each[: len(words)] = len(words), words
            yield exchange


@stage
def _perceive_real(calls: Sequence[CallState], exchanges: Sequence[Exchange], world: World) -> None:
    call = calls[0]
    call.turn += 1
    if call.turn == 0:
        pick_up(call.caller)
    prompt = exchanges[0].prompt
    perceive(call.caller, call.goals, call.goal_count, prompt, world.tasks, world.values)


@stage
def _draw_replies(
    calls: Sequence[CallState], world: World, temper: Temper, drawn: Sequence[Acts]
) -> None:
    call = calls[0]
    rewind(call.stream, call.turn, Purpose.REPLAY)
    for sample in range(len(drawn)):
        choose_acts(call, world, temper)
        copy_acts(call.said.acts, drawn[sample])


@stage
def _adopt_real(
    calls: Sequence[CallState],
    exchanges: Sequence[Exchange],
    world: World,
    choices: Sequence[Choice],
) -> None:
    caller, said, choice = calls[0].caller, exchanges[0].said, choices[0]
    goal = calls[0].goals[caller.goal_number]
    task = world.tasks[goal.task]
    choice.possible = possible_moves(caller, goal, task)
    for fact in range(len(choice.facts)):
        choice.facts[fact] = caller.facts[fact]
    for move in range(MOVES):
        choice.strategies[move] = strategy_of_move(caller, move)
    choice.move = caller.move = move_of(said.acts.intents if said.acts.task == goal.task else 0)
    _retrace_picks(caller, goal, task, said.acts, choice)
    choice.picked = caller.picked
    choice.situation = situation_of(caller, goal, has(said.acts.intents, Intent.TASK), task.details)
    for index in range(said.acts.count):
        act = said.acts.each[index]
        if (
            act.intent == Intent.INFORM
            and has(caller.picked, act.slot)
            and VERB[caller.move] == act.intent
        ):
            _adopt_value(caller, goal, act.slot, act.value)
    remember(caller, said)
    choice.strategy = caller.strategy


@rule
def _retrace_picks(caller: Caller, goal: Goal, task: Task, acts: Acts, choice: Choice) -> None:
    caller.picked = choice.slot_count = 0
    for index in range(acts.count):
        act = acts.each[index]
        tellable = act.slot < task.slot_count or act.intent == Intent.REQUEST
        if act.intent == VERB[caller.move] and tellable and not has(caller.picked, act.slot):
            _note_pick(caller, goal, task, act.slot, choice)
            caller.picked |= 1 << act.slot
    if caller.picked:
        _note_pick(caller, goal, task, STOP, choice)


@rule
def _note_pick(caller: Caller, goal: Goal, task: Task, chosen: int, choice: Choice) -> None:
    if choice.slot_count < (1 if caller.move == Move.CONFIRM else MOST_PICKS):
        noted = choice.slots[choice.slot_count]
        noted.candidates = cast_roles(caller, goal, task)
        noted.pick, noted.chosen = pick_of(caller), chosen
        for role in range(ROLES):
            noted.holders[role] = caller.holders[role]
        choice.slot_count += 1


@rule
def _adopt_value(caller: Caller, goal: Goal, slot: int, value: int) -> None:
    """A real caller who names a value outside its goal wants that value from now on."""
    if value != goal.values[slot]:
        if slot == goal.fallback_slot and value == goal.fallback:
            goal.fallback_slot = NONE
        elif has(caller.progress.relaxed & ~caller.progress.said, slot):  # it has not given in yet
            goal.fallback_slot, goal.fallback = slot, goal.values[slot]
            caller.progress.relaxed = 0
        change_wish(caller.progress, goal, slot, value)
