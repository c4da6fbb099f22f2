"""What a simulated caller would say at each turn of a real call, having seen the call so far.

People differ, and what one has said tells which kind it is. So a crowd of people is drawn for each
call, and each is weighted by how likely it was to give the real replies up to now.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np

from callersim.caller.decide import weigh_moves
from callersim.caller.moves import CLOSE, LEAD, OF_ONE_SLOT, VERB
from callersim.caller.person import draw_person
from callersim.caller.reply import choose_acts, hear
from callersim.caller.roles import STOP, cast_roles, weigh_slots
from callersim.caller.temper import Temper
from callersim.engine.acts import NONE, Acts, clear_acts, copy_acts
from callersim.engine.chance import Purpose, rewind_to, total_odds, uniform
from callersim.engine.codebook import Codebook
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Floats, Record, table
from callersim.engine.sets import has, lowest, set_of, size
from callersim.engine.state import Caller, CallState, Cutting, End, Goal, Person
from callersim.engine.world import Task, World
from callersim.engine.world_builder import build_world
from callersim.runner.replay import MOST_PICKS, Choice, adopt_reply
from callersim.runner.script import Script, open_call, open_turn, write_script
from callersim.schema.behaviour import Move
from callersim.schema.call import Act, Call
from callersim.schema.domain import Domain

Reply = tuple[Act, ...]

_CROWD = 256
_FLOOR = 1e-4  # so that a reply which nobody could have given rules nobody out
_REAL, _BEFORE, _TRIAL = range(3)  # copies of the call
_PARTS = list(zip(LEAD, VERB, CLOSE, strict=True))
_LOOK_ALIKE = np.array([set_of(*(m for m in Move if _PARTS[m] == parts)) for parts in _PARTS])


class Crowd(Record):
    real: Choice
    people: Annotated[Sequence[Person], _CROWD]
    weights: Annotated[Floats, _CROWD]  # they sum to 1
    shares: Annotated[Floats, len(Move)]
    reached: Annotated[Floats, 2**MOST_PICKS]


class Foresight(NamedTuple):
    replies: list[list[Reply]]  # for each turn, independent draws
    chances: Floats  # of each real reply's move and slots


def foresee(
    calls: Sequence[Call], domain: Domain, temper: Temper, samples: int, seed: int
) -> Foresight:
    world = build_world(domain)
    codebook, states = Codebook(domain, world), table(CallState, 3)
    replies, chances = [], []
    for number, call in enumerate(calls):
        states[_REAL].stream.seed, states[_REAL].stream.call = seed, number
        drawn, likelihoods = table(Acts, len(call.turns) * samples), np.zeros(len(call.turns))
        script = write_script([call], codebook)
        _foresee_call(states, script, world, temper, table(Crowd, 1), drawn, likelihoods)
        decoded = [
            tuple(codebook.act(task, *act) for act in each[:count].tolist())
            for task, count, _, each in drawn.tolist()
        ]
        replies += [decoded[at : at + samples] for at in range(0, len(decoded), samples)]
        chances.append(likelihoods)
    return Foresight(replies, np.concatenate(chances))


@stage
def _foresee_call(
    states: Sequence[CallState],
    script: Script,
    world: World,
    temper: Temper,
    crowds: Sequence[Crowd],
    drawn: Sequence[Acts],
    chances: Floats,
) -> None:
    call, trial, crowd = states[_REAL], states[_TRIAL], crowds[0]
    samples = len(drawn) // max(len(chances), 1)
    open_call(call, script, 0)
    for place in range(_CROWD):
        person = crowd.people[place]
        person.number, person.call_number = -1 - (call.stream.call * _CROWD + place), 1
        draw_person(person, 1, temper, call.stream)
        crowd.weights[place] = 1 / _CROWD
    for turn in range(len(chances)):
        open_turn(call, script, turn)
        states[_BEFORE] = call  # type: ignore[index]
        stream = call.stream
        rewind_to(stream, -1 - stream.call, turn, Purpose.REPLAY)
        for sample in range(samples):
            person = crowd.people[_one_of(crowd, uniform(stream))]
            if _speaks(states, person, world, temper):
                choose_acts(trial, world, temper)
            copy_acts(trial.said.acts, drawn[turn * samples + sample])
            stream.state = trial.stream.state
        adopt_reply(call, world, crowd.real)
        for place in range(_CROWD):
            chance = 1.0 * (crowd.real.move == Move.SILENCE)
            if _speaks(states, crowd.people[place], world, temper):
                chance = _chance_of_reply(trial, crowd, world, temper)
            stream.state = trial.stream.state
            chances[turn] += crowd.weights[place] * chance
            crowd.weights[place] *= chance + _FLOOR
        for place in range(_CROWD):
            crowd.weights[place] /= chances[turn] + _FLOOR


@rule
def _one_of(crowd: Crowd, point: float) -> int:
    place = 0
    while place < _CROWD - 1 and point >= crowd.weights[place]:
        point -= crowd.weights[place]
        place += 1
    return place


@rule
def _speaks(states: Sequence[CallState], person: Person, world: World, temper: Temper) -> bool:
    """The person hears the prompt in a new trial copy. False if it hangs up, or breaks off."""
    states[_TRIAL] = states[_BEFORE]  # type: ignore[index]
    trial = states[_TRIAL]
    trial.caller.person, trial.stream.state = person, states[_REAL].stream.state
    point = uniform(trial.stream)
    trial.caller.cutting = Cutting.ON_PURPOSE if point < person.barge_in else Cutting.NOT
    hear(trial, world, temper)
    clear_acts(trial.said.acts, trial.goals[trial.caller.goal_number].task)
    slips = point < min(person.barge_in, temper.habits[person.member].slips)
    return trial.end == End.NOT_YET and not slips


@rule
def _chance_of_reply(trial: CallState, crowd: Crowd, world: World, temper: Temper) -> float:
    caller = trial.caller
    goal = trial.goals[caller.goal_number]
    task = world.tasks[goal.task]
    moves = weigh_moves(caller, goal, task, temper, trial.stream)
    total, moves = total_odds(moves, caller.odds), moves & _LOOK_ALIKE[crowd.real.move]
    for move in range(len(crowd.shares)):  # weighing slots will write over the odds
        crowd.shares[move] = caller.odds[move] / total if has(moves, move) and total else 0.0
    chance = 0.0
    while moves:
        caller.move = lowest(moves)
        moves &= moves - 1
        picks = 1.0
        if VERB[caller.move] != NONE:
            picks = _chance_of_slots(caller, goal, task, temper, crowd)
        chance += crowd.shares[caller.move] * picks
    return chance


@rule
def _chance_of_slots(caller: Caller, goal: Goal, task: Task, temper: Temper, crowd: Crowd) -> float:
    """That it picks the real slots, in any order, and then stops."""
    wanted, reached = crowd.real.picked, crowd.reached
    most = 1 if has(OF_ONE_SLOT, caller.move) else temper.habits[caller.person.member].most_slots
    if not 0 < size(wanted) <= most:
        return 0.0
    whole = (1 << size(wanted)) - 1
    for subset in range(whole + 1):  # its n-th bit stands for the n-th of the wanted slots
        reached[subset] = subset == 0
    caller.picked = 0
    for subset in range(whole + (size(wanted) < most)):
        candidates = cast_roles(caller, goal, task)
        weigh_slots(caller, candidates, temper)
        share = reached[subset] / max(total_odds(candidates, caller.odds), 1e-300)
        if subset == whole:
            return share * caller.odds[STOP]
        rest = wanted
        for bit in range(size(wanted)):
            if has(candidates, lowest(rest)):
                reached[subset | 1 << bit] += share * caller.odds[lowest(rest)]
            rest &= rest - 1
        caller.picked = (caller.picked - wanted) & wanted
    return reached[whole]
