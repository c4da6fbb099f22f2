"""The belief as a policy sees it: an observation from 0 to 1, and a mask of sensible actions."""

from collections.abc import Sequence
from typing import NamedTuple

from callersim.engine.acts import ANY, NONE, Intent
from callersim.engine.compiled import rule
from callersim.engine.records import Floats, Ints
from callersim.engine.sets import has
from callersim.engine.state import Belief
from callersim.engine.world import Task, World
from callersim.manager.actions import (
    GENERAL,
    PER_SLOT,
    Action,
    sensible_for_slot,
    sensible_general,
    slot_names,
)
from callersim.manager.deeds import Deed, is_sensible
from callersim.manager.tracker import MANY, candidate
from callersim.schema.domain import Domain

_OVERALL = (
    "turn",
    "confidence",
    "matches",
    "no_match",
    "offered",
    "offer_fits",
    "booked",
    "wants_another",
    "barge_in",
    "interrupted",
    "failures",
    "listed",
    "mean_confidence",
    "calls_before",
    "words",
)
_OF_A_SLOT = ("best", "second", "dontcare", "confirmed", "fresh", "asked")
_HEARD = Intent.TASK + 1
_FIRST_HEARD = len(_OVERALL)
_FIRST_ACTION = _FIRST_HEARD + _HEARD
_FIRST_SLOT = _FIRST_ACTION + len(Action)
_SLOT_WIDTH = len(_OF_A_SLOT)
_LONG = 16  # words
_HABIT = 8  # calls, at which `calls_before` is a half


class Layout(NamedTuple):
    slots: int
    fields: int
    is_masked: bool
    deeds: Sequence[Deed]


def layout_of(domain: Domain, is_masked: bool, deeds: Sequence[Deed]) -> Layout:
    slots, fields = (len(slot_names(domain, told_only)) for told_only in (True, False))
    return Layout(slots, fields, is_masked, deeds)


def observation_names(domain: Domain) -> list[str]:
    return [
        *_OVERALL,
        *(f"heard:{intent}" for intent in Intent.names()[:_HEARD]),
        *(f"last:{action}" for action in Action.names()),
        *(f"{part}:{slot}" for slot in slot_names(domain, told_only=True) for part in _OF_A_SLOT),
        *(f"requested:{field}" for field in slot_names(domain, told_only=False)),
        *(f"task:{service.name}" for service in domain.services),
    ]


@rule
def observe(
    belief: Belief, tasks: Sequence[Task], elapsed: float, calls: int, layout: Layout, into: Floats
) -> None:
    """The system knows from its number how many `calls` the caller has made before."""
    for place in range(len(into)):
        into[place] = 0
    into[0], into[1] = elapsed, belief.confidence
    into[8], into[9] = belief.barged, belief.interrupted
    into[10], into[11] = min(belief.failures, 4) / 4, belief.listing.count > 0
    into[12], into[13] = belief.confidence_sum / max(belief.spoken, 1), calls / (calls + _HABIT)
    into[14] = min(belief.words, _LONG) / _LONG
    for intent in range(_HEARD):
        into[_FIRST_HEARD + intent] = min(belief.heard[intent], 1.0)
    if belief.last_action != NONE:
        into[_FIRST_ACTION + belief.last_action] = 1
    if belief.task == NONE:
        return
    task = tasks[belief.task]
    into[2], into[3] = belief.matches / MANY, task.row_count > 0 and belief.matches == 0
    into[4], into[5] = belief.offer != NONE, belief.offer_fits
    into[6], into[7] = belief.booked, belief.wants_another
    for slot in range(task.slot_count):
        at, best = _FIRST_SLOT + slot * _SLOT_WIDTH, candidate(belief, slot, 0)
        into[at], into[at + 1] = min(best.chance, 1.0), candidate(belief, slot, 1).chance
        into[at + 2], into[at + 3] = best.value == ANY, has(belief.confirmed, slot)
        into[at + 4], into[at + 5] = has(belief.fresh, slot), min(belief.asked[slot], 4) / 4
    at = _FIRST_SLOT + layout.slots * _SLOT_WIDTH
    for field in range(task.field_count):
        into[at + field] = belief.requested[field]
    into[at + layout.fields + belief.task] = 1


@rule
def mask(belief: Belief, world: World, layout: Layout, into: Ints) -> None:
    task = world.tasks[max(belief.task, 0)]
    sensible = sensible_general(belief, task)
    for action in range(GENERAL):
        into[action] = has(sensible, action)
    for slot in range(layout.slots):
        sensible = sensible_for_slot(belief, task, slot)
        for kind in range(GENERAL, GENERAL + PER_SLOT):
            into[kind + slot * PER_SLOT] = has(sensible, kind)
    summaries = GENERAL + layout.slots * PER_SLOT
    for place in range(len(layout.deeds)):
        into[summaries + place] = is_sensible(layout.deeds[place], belief, world)
    actions = summaries + len(layout.deeds)
    for action in range(actions, len(into)):  # the same actions with barge-in forbidden
        into[action] = into[action - actions]
    for action in range(0 if layout.is_masked else len(into)):
        into[action] = 1
