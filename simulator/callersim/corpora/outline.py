"""As much of a scenario as replaying a corpus needs, read off the calls. It is never saved."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from callersim.engine.codebook import TO_FOLLOW_TEXT
from callersim.schema.call import DONTCARE, Act, Call
from callersim.schema.database import Database
from callersim.schema.domain import Domain, resolve
from callersim.schema.errors import InputError, PlacedError
from callersim.schema.scenario import Request, Scenario, Slot, Task

_KEY = "item offered"
_SELDOM_EARLY = 10


def acts_about(task: str, call: Call, side: str) -> Iterator[Act]:
    """The acts of `system` or `user` that belong to one task of the call."""
    if any(goal.task == task for goal in call.goal):
        for turn in call.turns:
            yield from (act for act in getattr(turn, side).acts if act.task in (None, task))


def _told_after_offers(task: str, calls: Sequence[Call]) -> set[str | None]:
    """A booking's details, where it does not say them back: nobody tells them before the search."""
    early, late = Counter[str | None](), Counter[str | None]()
    for call in (call for call in calls if any(goal.task == task for goal in call.goal)):
        told = early
        for turn in call.turns:
            is_offered = any(
                a.intent == "offer" and a.task in (None, task) for a in turn.system.acts
            )
            told = late if is_offered else told
            told.update(a.slot for a in turn.user.acts if a.value and a.task in (None, task))
    return {slot for slot, count in late.items() if count > _SELDOM_EARLY * early[slot]}


def outline(calls: Sequence[Call]) -> Domain:
    """Each task with the slots in its goals. Where offers are made, some slots are searchable."""
    tasks, databases = {}, {}
    for name in dict.fromkeys(goal.task for call in calls for goal in call.goal):
        goals = [goal for call in calls for goal in call.goal if goal.task == name]
        constraints = {c.slot: c for goal in goals for c in goal.constraints if c.value != DONTCARE}
        system = [act for call in calls for act in acts_about(name, call, "system")]
        asked = [
            a.slot for c in calls for a in acts_about(name, c, "user") if a.intent == "request"
        ]
        requests = [item for goal in goals for item in goal.requests] + list(filter(None, asked))
        # The caller only ever compares values, so one for each slot is enough.
        slots: dict[str, Any] = {
            slot: Slot(values=[c.value], operator=c.operator)  # type: ignore[arg-type]
            for slot, c in constraints.items()
        }
        tasks[name] = (slots, dict.fromkeys(requests, Request()))
        booked = {
            act.slot for act in system if act.intent == "book" and act.value != TO_FOLLOW_TEXT
        }
        if booked <= {None} and any(act.intent == "book" for act in system):
            booked = _told_after_offers(name, calls)
        searched = [slot for slot in slots if slot not in booked]
        if searched and any(act.intent == "offer" for act in system):
            row = [_KEY, *(constraints[slot].value for slot in searched)]
            databases[name] = Database(Path("the corpus"), [_KEY, *searched], [row], [1])
        for slot in slots.keys() - set(searched if name in databases else ()):
            slots[slot] = replace(slots[slot], optional=1)  # no log shows what a booking needs
    if not tasks:
        raise InputError("the calls have no goals; give each call a `goal`")
    try:
        built = {
            name: Task(slots=slots, requests=requests, key=_KEY if name in databases else None)
            for name, (slots, requests) in tasks.items()
        }
        return resolve(Scenario(tasks=built), Path(), databases)
    except PlacedError as error:
        raise InputError(f"the calls' goals, at {'.'.join(error.path)}: {error}") from None
