"""One whole turn of the caller."""

from callersim.caller.decide import decide, hangs_up
from callersim.caller.moves import INFORMING, LEAVING
from callersim.caller.phrasebook import Phrasebook
from callersim.caller.remember import remember
from callersim.caller.speak import situation_of, speak
from callersim.caller.temper import Temper
from callersim.engine.acts import NONE, Intent, add_act, clear_acts
from callersim.engine.compiled import rule
from callersim.engine.sets import has
from callersim.engine.state import CallState, End
from callersim.engine.world import World
from callersim.schema.behaviour import Move, Phase, Strategy


@rule
def choose_acts(call: CallState, world: World, temper: Temper) -> bool:
    """Put the reply to the perceived prompt in `call.said.acts`. False: the caller hangs up."""
    caller, habits, acts = call.caller, temper.habits[0], call.said.acts
    goal = call.goals[caller.goal_number]
    task = world.tasks[goal.task]
    if hangs_up(caller, habits, call.stream):
        clear_acts(acts, goal.task)
        return False
    decide(caller, goal, task, habits, temper.rows, call.stream, acts)
    names_task = len(world.tasks) > 1 and not caller.progress.named
    names_task &= has(INFORMING, caller.move) and caller.move != Move.INSTEAD
    if names_task:
        add_act(acts, Intent.TASK, NONE, NONE)
    caller.situation = situation_of(caller, goal, names_task, task.details)
    return True


@rule
def reply(call: CallState, world: World, temper: Temper, book: Phrasebook) -> None:
    """Decide, speak and remember, and end the call if the caller leaves."""
    caller = call.caller
    if not choose_acts(call, world, temper):
        call.said.words.count = 0
        caller.strategy = Strategy.HANG_UP
        call.end = End.HUNG_UP
        return
    speak(caller, call.goals[caller.goal_number], temper.habits[0], book, call.stream, call.said)
    remember(caller, call.said)
    if has(LEAVING, caller.move):
        call.end = End.DONE if caller.phase == Phase.DONE else End.GAVE_UP
