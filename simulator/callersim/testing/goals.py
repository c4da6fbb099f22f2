"""Fixed goals, from a file or from Python, for cases that must be tried."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from callersim.reading.lexicon import Lexicon, Subject
from callersim.schema.call import DONTCARE, Constraint, TaskGoal
from callersim.schema.documents import Document, Format, Section
from callersim.schema.domain import Domain, Service
from callersim.schema.errors import InputError, PlacedError, check_keys, check_name
from callersim.schema.files import PathLike
from callersim.schema.scenario import MOST_TASKS_PER_CALL

Goal = tuple[TaskGoal, ...]


class Case(Section, kw_only=True):
    task: str | None = None
    slots: dict[str, str]
    requests: list[str] = []


class Goals(Section, kw_only=True):
    format: Format = 1
    goals: dict[str, Case | list[Case]]


def load_goals(path: PathLike, domain: Domain, lexicon: Lexicon) -> list[Goal]:
    document = Document(Path(path).expanduser())
    cases = document.read(Goals).goals
    with document.placing_errors():
        if not cases:
            raise PlacedError("give at least one goal", "goals")
        return [_goal(case, domain, lexicon, "goals", name) for name, case in cases.items()]


def goal_of(given: Any, domain: Domain, lexicon: Lexicon) -> Goal:
    """A goal from Python: as one in the file, or the `goal` of a call."""
    parts = given if isinstance(given, list | tuple) else [given]
    try:
        cases = [_case_of(part) for part in parts]
        goal = _goal(cases, domain, lexicon, "goal")
        return tuple(
            _as_it_began(part, plain, lexicon) if isinstance(part, TaskGoal) else plain
            for part, plain in zip(parts, goal, strict=True)
        )
    except PlacedError as error:
        raise InputError(f"{'.'.join(error.path)}: {error}") from None
    except msgspec.ValidationError as error:
        raise InputError(f"goal: {error}; give {{'slots': {{...}}, 'requests': [...]}}") from None


def _case_of(part: Any) -> Case:
    if isinstance(part, TaskGoal):
        slots = {constraint.slot: constraint.value for constraint in part.constraints}
        return Case(task=part.task, slots=slots, requests=list(part.requests))
    if isinstance(part, Mapping):
        check_keys(map(str, part), Case.__struct_fields__, "key", "goal")
        if isinstance(part.get("slots"), Mapping):
            part = {**part, "slots": {slot: str(value) for slot, value in part["slots"].items()}}
    return msgspec.convert(part, Case)


def _as_it_began(given: TaskGoal, plain: TaskGoal, lexicon: Lexicon) -> TaskGoal:
    """With its fallback and its wish for a second offer, which the file cannot hold."""
    fallbacks = {
        c.slot: _listed(lexicon.by_name[plain.task, c.slot], c.fallback, "goal", c.slot)
        for c in given.constraints
        if c.fallback
    }
    constraints = tuple(replace(c, fallback=fallbacks.get(c.slot)) for c in plain.constraints)
    return replace(plain, constraints=constraints, wants_alternative=given.wants_alternative)


def _goal(given: Case | list[Case], domain: Domain, lexicon: Lexicon, *place: str) -> Goal:
    cases = given if isinstance(given, list) else [given]
    if not 0 < len(cases) <= MOST_TASKS_PER_CALL:
        raise PlacedError(f"a goal has 1 to {MOST_TASKS_PER_CALL} tasks", *place)
    services = {service.name: service for service in domain.services}
    names = [case.task or (domain.services[0].name if len(services) == 1 else "") for case in cases]
    for name in names:
        check_name(name, services, "task", *place, "task")
    if len(set(names)) < len(names):
        raise PlacedError("a goal has each task once at most", *place)
    return tuple(
        _task(case, services[name], lexicon, *place)
        for case, name in zip(cases, names, strict=True)
    )


def _task(case: Case, service: Service, lexicon: Lexicon, *place: str) -> TaskGoal:
    slots = {field.name: field for field in service.slots}
    check_keys(case.slots, slots, "slot", *place, "slots")
    check_keys(
        case.requests, [f.name for f in service.fields if f.request], "request", *place, "requests"
    )
    for field in (
        f for f in service.slots if f.is_required and case.slots.get(f.name, DONTCARE) == DONTCARE
    ):
        raise PlacedError(f"the goal needs a value for {field.name!r}", *place, "slots")
    if set(case.slots.values()) <= {DONTCARE}:
        raise PlacedError("the goal needs a value for some slot", *place, "slots")
    constraints = tuple(
        Constraint(
            name,
            _listed(lexicon.by_name[service.name, name], value, *place, "slots", name),
            slots[name].operator,
        )
        for name, value in case.slots.items()
    )
    return TaskGoal(service.name, constraints, tuple(case.requests))


def _listed(subject: Subject, value: str, *place: str) -> str:
    """Callers have words only for the scenario's values."""
    if value == DONTCARE:
        return value
    known = subject.listed(value)
    check_name(known, subject.field.values, "value of the scenario", *place)
    return known
