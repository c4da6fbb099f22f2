"""One turn of the caller, in three parts: `hear`, `choose_acts` and `utter`."""

from callersim.caller.decide import decide
from callersim.caller.delivery import break_off, deliver, set_manner, stumble
from callersim.caller.moves import IDLE, INFORMING, LEAVING
from callersim.caller.perceive import perceive
from callersim.caller.phrasebook import Phrasebook
from callersim.caller.remember import remember
from callersim.caller.speak import situation_of, speak
from callersim.caller.temper import Temper
from callersim.engine.acts import NONE, Intent, add_act, clear_acts
from callersim.engine.chance import uniform
from callersim.engine.compiled import rule
from callersim.engine.sets import has
from callersim.engine.state import CallState, Cutting, End
from callersim.engine.world import World
from callersim.schema.behaviour import Cue, Move, Phase, Strategy


@rule
def hear(call: CallState, world: World, temper: Temper) -> None:
    """Perceive the prompt, as closely as the caller's attention allows. It may hang up."""
    caller = call.caller
    habits, mood = temper.habits[caller.person.member], uniform(call.stream)
    caller.lapse, caller.exacting = mood < caller.person.misses, 1 - mood < habits.attention.insists
    perceive(caller, call.goals, call.goal_count, call.prompt, world.tasks, world.values)
    caller.frustration *= habits.patience.carry if caller.progressed else 1.0
    hazard = (caller.frustration - caller.person.grace) * habits.patience.rise
    if habits.patience.displeasure:
        hazard = max(hazard, 0.0) + habits.patience.displeasure * caller.mood.displeasure
    stuck = caller.trouble > (0 if caller.open_cue != Cue.NONE else 1)
    if (uniform(call.stream) < hazard) & stuck:
        clear_acts(call.said.acts, call.goals[caller.goal_number].task)
        call.said.words.count = caller.manner = 0
        caller.strategy, call.end = Strategy.HANG_UP, End.HUNG_UP


@rule
def choose_acts(call: CallState, world: World, temper: Temper) -> None:
    """Put the reply in `call.said.acts`."""
    caller, acts = call.caller, call.said.acts
    goal = call.goals[caller.goal_number]
    decide(caller, goal, world, temper, call.stream, acts)
    names_task = len(world.tasks) > 1 and not caller.progress.named
    names_task &= has(INFORMING, caller.move) and caller.move != Move.INSTEAD
    names_task &= caller.move != Move.CHANGE
    if names_task:
        add_act(acts, Intent.TASK, NONE, NONE)
    caller.situation = situation_of(caller, names_task, world.tasks[goal.task].details)


@rule
def utter(call: CallState, world: World, temper: Temper, book: Phrasebook) -> None:
    """Speak and remember, and end the call if the caller leaves."""
    caller, said = call.caller, call.said
    habits = temper.habits[caller.person.member]
    if call.end != End.HUNG_UP:
        goal = call.goals[caller.goal_number]
        task = world.tasks[goal.task]
        set_manner(caller, habits, call.stream)
        speak(caller, task, habits, book, call.stream, said)
        if caller.cutting == Cutting.BY_ACCIDENT:
            break_off(call, book)
            clear_acts(said.acts, goal.task)
            caller.move, caller.picked = Move.SILENCE, 0
        remember(caller, goal, task, said)
        if caller.cutting != Cutting.BY_ACCIDENT and caller.strategy != Strategy.REPEAT:
            stumble(call, habits, book)
        caller.last_manner = caller.last_manner if has(IDLE, caller.move) else caller.manner
        if has(LEAVING, caller.move):
            call.end = End.DONE if caller.phase == Phase.DONE else End.GAVE_UP
    deliver(call, habits)
