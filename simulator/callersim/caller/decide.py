"""The caller chooses its reply: first a move, and then its slots one at a time.

Each choice is a conditional logit over what `possible_moves` and `cast_roles` allow.
"""

from callersim.caller.goals import draw_other_wish
from callersim.caller.lookup import find_rows
from callersim.caller.moves import CLOSE, DENYING, LEAD, OF_ONE_SLOT, VERB
from callersim.caller.options import changeable, deniable, possible_moves
from callersim.caller.recovery import strategy_of_move
from callersim.caller.roles import STOP, cast_roles, weigh_slots
from callersim.caller.temper import Habits, Temper
from callersim.engine.acts import ANY, NONE, Acts, add_act, clear_acts
from callersim.engine.chance import Stream, uniform, weighted
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, size
from callersim.engine.state import Caller, Cutting, Goal
from callersim.engine.world import Task, World
from callersim.schema.behaviour import Cue, Move


@rule
def decide(
    caller: Caller, goal: Goal, world: World, temper: Temper, stream: Stream, acts: Acts
) -> None:
    """Choose the reply's acts."""
    task, habits = world.tasks[goal.task], temper.habits[caller.person.member]
    moves = weigh_moves(caller, goal, task, temper, stream)
    move = caller.move = weighted(stream, moves, caller.odds)
    clear_acts(acts, goal.task)
    caller.picked = caller.valued = 0
    if has(DENYING, move):
        add_act(acts, LEAD[move], deniable(caller, goal), goal.taken_as[deniable(caller, goal)])
    elif move == Move.CHOOSE:
        add_act(acts, LEAD[move], task.key, goal.choice)
    elif LEAD[move] != NONE:
        add_act(acts, LEAD[move], NONE, NONE)
    if VERB[move] != NONE:
        for _ in range(1 if has(OF_ONE_SLOT, move) else habits.most_slots):
            candidates = cast_roles(caller, goal, task)
            slot = lowest(candidates)
            if size(candidates) > 1:
                weigh_slots(caller, candidates, temper)
                slot = weighted(stream, candidates, caller.odds)
            if slot == STOP:
                break
            value = NONE if move == Move.REQUEST else goal.values[slot]
            if move == Move.CHANGE:
                other = draw_other_wish(slot, goal, task, world, stream)
                value, caller.move = (value, Move.INFORM) if other == NONE else (other, Move.CHANGE)
            caller.picked |= 1 << slot
            caller.valued |= (value != ANY) << slot
            caller.saying[slot] = value
            add_act(acts, VERB[move], slot, value)
    if CLOSE[move] != NONE:
        add_act(acts, CLOSE[move], NONE, NONE)


@rule
def weigh_moves(caller: Caller, goal: Goal, task: Task, temper: Temper, stream: Stream) -> int:
    """The moves that it may make now, with their odds in `caller.odds`."""
    habits = temper.habits[caller.person.member]
    moves = possible_moves(caller, goal, task, habits.consistent)
    if caller.cutting != Cutting.NOT and not habits.speech.off_topic and size(moves) > 1:
        moves &= ~(1 << Move.SILENCE)  # nobody cuts in with silence
    if habits.attention.second_thoughts and _may_think_again(caller, goal, task):
        moves = 1 << Move.CHANGE if uniform(stream) < habits.attention.second_thoughts else moves
    _look_up_odds(caller, moves, habits, temper)
    return moves


@rule
def _may_think_again(caller: Caller, goal: Goal, task: Task) -> bool:
    """Only on hearing its wishes said back, when any system should be ready for a correction."""
    slots, notice = changeable(caller, goal, task), caller.notice
    has_floor = not notice.asked and caller.cutting == Cutting.NOT
    return slots != 0 and not slots & ~notice.right and has_floor


@rule
def _look_up_odds(caller: Caller, moves: int, habits: Habits, temper: Temper) -> None:
    find_rows(habits.moves, caller.facts, caller.rows)
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        odds = float(caller.person.style[move])
        if caller.open_cue != Cue.NONE:
            odds *= habits.recovery[caller.open_cue, strategy_of_move(caller, move)]
        for number in range(habits.moves.count):
            odds *= temper.move_rows[caller.rows[number]].odds[move]
        caller.odds[move] = odds
