"""The handcrafted manager. It reads only the belief, as a trained policy does."""

from callersim.engine.acts import ANY, NONE, Intent
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest
from callersim.engine.state import Belief
from callersim.engine.world import Task
from callersim.manager.actions import Action, particular, slot_action
from callersim.manager.settings import Confirming, Tactics
from callersim.manager.tracker import BELIEVED, candidate


@rule
def handcrafted(belief: Belief, task: Task, tactics: Tactics) -> int:
    lost, lines = belief.understood < BELIEVED, tactics.thresholds
    if belief.heard[Intent.REPEAT] > 0.5 or (
        lost and belief.interrupted and belief.last_action != Action.BOOK
    ):
        return Action.REPEAT
    if belief.heard[Intent.HELP] > 0.5 or belief.failures == lines.failures_to_help:
        return Action.HELP
    if lost and 0 < belief.confidence < tactics.reject_below and not belief.reading:
        return Action.REJECT
    if belief.task == NONE:
        return _go_on(belief)
    if belief.heard[Intent.CHOOSE] > 0:
        return Action.OFFER
    offered = belief.offer != NONE
    served = belief.booked if task.details else belief.offer_fits
    nothing_more = belief.heard[Intent.NEGATE] >= lines.sure_of_no and not (
        belief.fresh or belief.requests
    )
    if served and nothing_more and belief.last_action == Action.REQMORE:
        return Action.GOODBYE
    if belief.requests and (belief.offer_fits or belief.booked):
        return Action.ANSWER
    for slot in range(task.slot_count):
        if has(belief.believed & ~belief.confirmed, slot) and _doubts(belief, task, slot, tactics):
            rival = candidate(belief, slot, 1)
            close = rival.chance >= lines.close_rival and not (
                rival.value == ANY and has(task.required, slot)
            )
            return slot_action(Action.SELECT if close else Action.CONFIRM, slot)
    reads_out = task.first_item != NONE and belief.matches > 1
    if task.required & task.searchable & ~belief.believed:
        return _ask(belief, lowest(task.required & task.searchable & ~belief.believed), tactics)
    if task.row_count and not belief.offer_fits:
        narrowing = not offered and belief.matches >= lines.many_matches
        for slot in range(task.slot_count * narrowing):
            unknown = has(task.searchable & ~belief.believed, slot)
            if unknown and (
                belief.asked[slot] < lines.most_asks
                or not particular(belief, task) & task.searchable
            ):
                return _ask(belief, slot, tactics)
        return Action.LIST if reads_out else Action.OFFER
    refused = belief.heard[Intent.NEGATE] > 0.5 and belief.last_action == Action.OFFER
    if reads_out and (belief.wants_another >= BELIEVED or (refused and not belief.fresh)):
        return Action.LIST
    if offered and belief.wants_another >= BELIEVED:
        return Action.ALTERNATIVE
    if task.details & ~belief.believed:
        return _ask(belief, lowest(task.details & ~belief.believed), tactics)
    if task.details and (not belief.booked or belief.fresh & task.details):
        return Action.BOOK
    return Action.OFFER if belief.fresh & task.searchable else _go_on(belief)


@rule
def _doubts(belief: Belief, task: Task, slot: int, tactics: Tactics) -> bool:
    """Whether a believed value is worth a question of its own."""
    if tactics.confirming == Confirming.CONFIDENCE:
        lines = tactics.thresholds
        sure = lines.sure_of_detail if has(task.details, slot) else lines.sure_of_constraint
        return candidate(belief, slot, 0).chance < sure
    return tactics.confirming == Confirming.EXPLICIT


@rule
def _ask(belief: Belief, slot: int, tactics: Tactics) -> int:
    """Ask for a slot, or check a faint guess at it. What was just heard may be said back first."""
    guess, by_confidence = candidate(belief, slot, 0), tactics.confirming == Confirming.CONFIDENCE
    lines = tactics.thresholds
    just_asked = belief.asked[slot] > 0 and belief.last_action != Action.CONFIRM
    checks = by_confidence or tactics.confirming == Confirming.EXPLICIT
    if checks and just_asked and guess.chance >= lines.worth_checking and guess.value != ANY:
        return slot_action(Action.CONFIRM, slot)
    rest = belief.fresh & ~(1 << slot)
    while rest:
        unsure = by_confidence and candidate(belief, lowest(rest), 0).chance < lines.plain
        if unsure or tactics.confirming == Confirming.IMPLICIT:
            return slot_action(Action.IMPLICIT, slot)
        rest &= rest - 1
    return slot_action(Action.REQUEST, slot)


@rule
def _go_on(belief: Belief) -> int:
    """There is nothing to do: say so if words were heard that meant nothing."""
    lost = belief.confidence > 0 and belief.understood < BELIEVED
    return Action.REJECT if lost else Action.REQMORE
