"""Between the acts and goals of a `Call` and those of compiled code."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from msgspec.structs import replace

from callersim.engine.acts import ANY, MOST_ACTS, NONE, RANKED, TO_FOLLOW, UNLISTED, Intent
from callersim.engine.memo import Memo
from callersim.engine.records import Ints
from callersim.engine.sets import set_of
from callersim.engine.world import World
from callersim.schema import kinds
from callersim.schema.call import DONTCARE, Act, Constraint, TaskGoal
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError, suggest
from callersim.schema.scenario import MOST_SLOTS
from callersim.schema.slots import Field

TO_FOLLOW_TEXT = "to follow"

INTENT_NAMES = {intent: intent.name.lower().replace("_", "-") for intent in Intent}
INTENT_NAMES |= {Intent.NO_OTHER: "canthelp.exception", Intent.TASK: "inform"}
INTENTS = {name: intent for intent, name in INTENT_NAMES.items()} | {"inform": Intent.INFORM}
_OF_ROWS = (Intent.OFFER, Intent.NO_OTHER, Intent.LIST, Intent.CHOOSE)
_WITH_VALUE = (
    *(Intent.INFORM, Intent.CONFIRM, Intent.DENY),
    *(Intent.EXPL_CONF, Intent.IMPL_CONF, Intent.SELECT),
)


class Codebook:
    def __init__(self, domain: Domain, world: World) -> None:
        self.services = domain.services
        self._tasks = {service.name: number for number, service in enumerate(self.services)}
        self._places = [{f.name: i for i, f in enumerate(s.fields)} for s in self.services]
        self._firsts = [[int(slot.first_value) for slot in task.slots] for task in world.tasks]
        self._indexes: dict[tuple[int, int], dict[str | int, int]] = {}
        self._rows: dict[int, dict[str | int, list[int]]] = {}
        self._unlisted: dict[str | int, int] = {}
        self._unlisted_texts: list[str] = []
        self._constraints = Memo(self._constraint)
        self._names = np.empty((len(self.services), MOST_SLOTS), object)
        for names, places in zip(self._names, self._places, strict=True):
            names[: len(places)] = list(places)

    def act(self, task: int, intent: int, slot: int, value: int) -> Act:
        name = INTENT_NAMES[Intent(intent)]
        about_task = slot != NONE or intent in (Intent.TASK, Intent.BOOK, Intent.CANTHELP)
        owner = self.services[task].name if about_task and len(self.services) > 1 else None
        if slot == NONE:
            return Act(name, task=owner)
        field = self.services[task].fields[slot]
        if intent in _OF_ROWS and field.column and 0 <= value < UNLISTED:
            return Act(name, field.name, field.values[field.column[value]], owner)
        return Act(name, field.name, self.text(task, slot, value), owner)

    def text(self, task: int, slot: int, value: int) -> str | None:
        field = self.services[task].fields[slot]
        if value >= UNLISTED:
            return self._unlisted_texts[value - UNLISTED]
        if value >= 0:
            return field.values[value - self._firsts[task][slot]]
        if value < RANKED // 2:
            return kinds.written(field.kind, RANKED - value)
        return {NONE: None, ANY: DONTCARE, TO_FOLLOW: TO_FOLLOW_TEXT}[value]

    def goals(self, goals: Any) -> Iterator[TaskGoal]:
        """The goals in a table of `Goal` records."""
        slots, items = (
            _used(goals[f"{k}_order"], goals[f"{k}_count"]) for k in ("slot", "request")
        )
        of_slot, of_item = (
            np.repeat(goals["task"], goals[f"{k}_count"]) for k in ("slot", "request")
        )
        owners = np.repeat(np.arange(len(goals)), goals["slot_count"])
        fallbacks = np.where(
            goals["fallback_slot"][owners] == slots, goals["fallback"][owners], NONE
        )
        columns = of_slot, slots, goals["values"][owners, slots], fallbacks
        constraints = tuple(
            self._constraints.each(zip(*(c.tolist() for c in columns), strict=True))
        )
        requests = tuple(self._names[of_item, items].tolist())
        return map(
            TaskGoal,
            map(list(self._tasks).__getitem__, goals["task"].tolist()),
            _parts(constraints, goals["slot_count"]),
            _parts(requests, goals["request_count"]),
            goals["wants_another"].tolist(),
        )

    def _constraint(self, key: tuple[int, int, int, int]) -> Constraint:
        task, slot, value, fallback = key
        field, wish = self.services[task].fields[slot], self.text(task, slot, value) or DONTCARE
        operator = sys.intern(field.operator)  # JSON leaves out only the default's very object
        return Constraint(field.name, wish, operator, self.text(task, slot, fallback))

    def outcome(self, first: TaskGoal, goal: Any) -> TaskGoal:
        """The goal as it stood at the start, with what the caller has since done about it."""
        task, places = int(goal.task), self._places[int(goal.task)]
        constraints = []
        for constraint in first.constraints:
            slot = places[constraint.slot]
            changed, settled = (
                self.text(task, slot, int(values[slot])) if slots >> slot & 1 else None
                for slots, values in ((goal.changed, goal.values), (goal.settled, goal.taken_as))
            )
            constraints.append(replace(constraint, changed_to=changed, settled_for=settled))
        key = places[field.name] if (field := self.services[task].key) else NONE
        choice = self.act(task, Intent.CHOOSE, key, int(goal.choice)).value
        return replace(first, constraints=tuple(constraints), choice=choice)

    def write_acts(self, acts: Sequence[Act], target: Any, task: int, standing: int = NONE) -> None:
        """Fill an `Acts` record. The last task that is named counts, or else `task`.

        `standing` is the row last offered, which an offer by a shared name goes on meaning.
        """
        for act in acts:
            task = self._tasks.get(act.task, task) if act.task else task
        acts = [act for act in acts if act.task in (None, self.services[task].name)]
        told = [act for act in acts if act.intent == "inform"][:MOST_ACTS]
        coded = dict.fromkeys(self._code(act, task, told, standing) for act in acts)
        # Past the limit, keep two values of each intent and slot: enough to show a clash.
        each = list(coded) if len(coded) <= MOST_ACTS else _two_of_each(coded)[:MOST_ACTS]
        target.task, target.count = task, len(each)
        target.intents = set_of(*(intent for intent, _, _ in each))
        target.each[: len(each)] = each

    def write_goals(self, goals: Sequence[TaskGoal], call: Any) -> None:
        """Give a call its goals. Raises `InputError` for names that the scenario lacks."""
        call.goal_count = len(goals)
        for goal, target, ledger in zip(goals, call.goals, call.ledgers, strict=False):
            self.write_goal(goal, target)
            ledger.row, ledger.booked, ledger.answered = NONE, 0, 0

    def write_goal(self, goal: TaskGoal, target: Any) -> None:
        task = 0 if len(self.services) == 1 else _look_up(goal.task, self._tasks, "task")
        places = self._places[task]
        told = {field.name: places[field.name] for field in self.services[task].slots}
        binding = (c for c in goal.constraints if c.slot in told or c.value != DONTCARE)
        slots = {_look_up(c.slot, told, "slot"): c for c in binding}
        requests = list(dict.fromkeys(_look_up(name, places, "request") for name in goal.requests))
        target.task, target.wants_another = task, goal.wants_alternative
        target.values[:], target.taken_as[:], target.fallback_slot = ANY, ANY, NONE
        target.changed, target.settled, target.choice = 0, 0, NONE
        for slot, constraint in slots.items():
            target.values[slot] = self._value(task, slot, constraint.value)
            if constraint.fallback is not None:
                target.fallback_slot = slot
                target.fallback = self._value(task, slot, constraint.fallback)
        target.wanted = set_of(*(slot for slot in slots if target.values[slot] != ANY))
        target.indifferent = set_of(*slots) & ~target.wanted
        target.requests = set_of(*requests)
        target.slot_count, target.slot_order[: len(slots)] = len(slots), list(slots)
        target.request_count, target.request_order[: len(requests)] = len(requests), requests

    def _code(self, act: Act, task: int, told: list[Act], standing: int) -> tuple[int, int, int]:
        intent = INTENTS.get(act.intent, Intent.OTHER)
        slot = self._places[task].get(act.slot, NONE) if act.slot else NONE
        if intent == Intent.INFORM and act.slot is None and act.task:
            return Intent.TASK, NONE, NONE
        if intent in _OF_ROWS:
            return intent, *self._row(task, act.value or "", told, standing)
        if slot == NONE or (act.value is None and intent != Intent.REQUEST):
            needs_slot = intent == Intent.REQUEST or intent in _WITH_VALUE
            return Intent.OTHER if needs_slot else intent, NONE, NONE
        return intent, slot, NONE if act.value is None else self._value(task, slot, act.value)

    def _value(self, task: int, slot: int, text: str) -> int:
        if text == DONTCARE:
            return ANY
        if text == TO_FOLLOW_TEXT:
            return TO_FOLLOW
        field = self.services[task].fields[slot]
        if (task, slot) not in self._indexes:
            numbered = enumerate(field.values, self._firsts[task][slot])
            self._indexes[task, slot] = {field.identity(v): i for i, v in numbered}
        identity = _identity(field, text)
        known = self._indexes[task, slot].get(identity)
        if known is not None:
            return known
        return RANKED - identity if isinstance(identity, int) else self._unlisted_value(identity)

    def _row(self, task: int, name: str, told: list[Act], standing: int) -> tuple[int, int]:
        """Of the rows with this name, the one that best fits what is told of it."""
        key, places = self.services[task].key, self._places[task]
        if key is None or key.column is None:
            return NONE, self._unlisted_value(name)
        if task not in self._rows:
            self._rows[task] = {}
            for row, value in enumerate(key.column):
                self._rows[task].setdefault(key.identity(key.values[value]), []).append(row)
        facts = [
            (column, self._value(task, slot, act.value) - self._firsts[task][slot])
            for act in told
            if act.value and (slot := places.get(act.slot or "")) is not None
            if (column := self.services[task].fields[slot].column)
        ]
        rows = self._rows[task].get(_identity(key, name)) or []
        best = max(
            rows, key=lambda r: (sum(c[r] == v for c, v in facts), r == standing), default=None
        )
        return places[key.name], self._unlisted_value(name) if best is None else best

    def _unlisted_value(self, text: str) -> int:
        if text not in self._unlisted:
            self._unlisted[text] = UNLISTED + len(self._unlisted_texts)
            self._unlisted_texts.append(text)
        return self._unlisted[text]


def _used(lists: Ints, counts: Ints) -> Ints:
    return lists[np.arange(lists.shape[1]) < counts[:, None]]


def _parts(whole: tuple[Any, ...], counts: Ints) -> Iterator[tuple[Any, ...]]:
    stops = counts.cumsum().tolist()
    return map(whole.__getitem__, map(slice, [0, *stops], stops))


def _identity(field: Field, text: str) -> str | int:
    with suppress(ValueError):
        return field.identity(text)
    return text


def _two_of_each(coded: Iterable[tuple[int, int, int]]) -> list[tuple[int, int, int]]:
    groups: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
    for act in coded:
        groups.setdefault(act[:2], []).append(act)
    return [act for group in groups.values() for act in group[:2]]


def _look_up(name: str, places: dict[str, int], what: str) -> int:
    if name not in places:
        raise InputError(f"the scenario has no {what} {name!r}; {suggest(name, places)}")
    return places[name]
