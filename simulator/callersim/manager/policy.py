"""The handcrafted manager. It reads only the belief, as a trained policy does."""

from callersim.engine.acts import ANY, NONE, Intent
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest
from callersim.engine.state import Belief
from callersim.engine.world import Task
from callersim.manager.actions import Action, particular, slot_action
from callersim.manager.tracker import BELIEVED, MANY, candidate

SURE_OF_CONSTRAINT = 0.4  # an offer restates constraints, so they need less checking
SURE_OF_DETAIL = 0.6
CLOSE_RIVAL = 0.25
WORTH_CHECKING = 0.1
PLAIN = 0.9
MOST_ASKS = 2  # for a constraint; the search then goes on without it


@rule
def handcrafted(belief: Belief, task: Task) -> int:
    if belief.heard[Intent.REPEAT] > 0.5:
        return Action.REPEAT
    if belief.task == NONE:
        return _go_on(belief)
    offered = belief.offer != NONE
    served = belief.booked if task.details else belief.offer_fits
    nothing_more = belief.heard[Intent.NEGATE] >= PLAIN and not (belief.fresh or belief.requests)
    if served and nothing_more and belief.last_action == Action.REQMORE:
        return Action.GOODBYE
    if belief.requests and (belief.offer_fits or belief.booked):
        return Action.ANSWER
    for slot in range(task.slot_count):
        sure = SURE_OF_DETAIL if has(task.details, slot) else SURE_OF_CONSTRAINT
        if (
            has(belief.believed & ~belief.confirmed, slot)
            and candidate(belief, slot, 0).chance < sure
        ):
            close = candidate(belief, slot, 1).chance >= CLOSE_RIVAL
            return slot_action(Action.SELECT if close else Action.CONFIRM, slot)
    if task.row_count and not belief.offer_fits:
        narrowing = not offered and belief.matches >= MANY
        for slot in range(task.slot_count * narrowing):
            unknown = has(task.searchable & ~belief.believed, slot)
            if unknown and (
                belief.asked[slot] < MOST_ASKS or not particular(belief, task) & task.searchable
            ):
                return _ask(belief, slot)
        return Action.OFFER
    if offered and belief.wants_another >= BELIEVED:
        return Action.ALTERNATIVE
    if task.details & ~belief.believed:
        return _ask(belief, lowest(task.details & ~belief.believed))
    if task.details and (not belief.booked or belief.fresh & task.details):
        return Action.BOOK
    return Action.OFFER if belief.fresh & task.searchable else _go_on(belief)


@rule
def _ask(belief: Belief, slot: int) -> int:
    """Ask for a slot, or check a faint guess at it. Say back what was heard unless it was plain."""
    guess = candidate(belief, slot, 0)
    just_asked = belief.asked[slot] > 0 and belief.last_action != Action.CONFIRM
    if just_asked and guess.chance >= WORTH_CHECKING and guess.value != ANY:
        return slot_action(Action.CONFIRM, slot)
    rest = belief.fresh & ~(1 << slot)
    while rest:
        if candidate(belief, lowest(rest), 0).chance < PLAIN:
            return slot_action(Action.IMPLICIT, slot)
        rest &= rest - 1
    return slot_action(Action.REQUEST, slot)


@rule
def _go_on(belief: Belief) -> int:
    """There is nothing to do: say so if words were heard that meant nothing."""
    understood = 0.0
    for intent in range(len(belief.heard)):
        understood += belief.heard[intent]
    return Action.REJECT if belief.confidence > 0 and understood < BELIEVED else Action.REQMORE
