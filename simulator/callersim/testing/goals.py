"""Fixed goals from a file, for business cases that must always be tried."""

from pathlib import Path

from callersim.reading.lexicon import Lexicon, Subject
from callersim.schema.call import DONTCARE, Constraint, TaskGoal
from callersim.schema.documents import Document, Format, Section
from callersim.schema.domain import Domain, Service
from callersim.schema.errors import PlacedError, check_keys, check_name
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


def _goal(given: Case | list[Case], domain: Domain, lexicon: Lexicon, *place: str) -> Goal:
    cases = given if isinstance(given, list) else [given]
    if not 0 < len(cases) <= MOST_TASKS_PER_CALL:
        raise PlacedError(f"a goal has 1 to {MOST_TASKS_PER_CALL} tasks", *place)
    services = {service.name: service for service in domain.services}
    names = [case.task or (domain.services[0].name if len(services) == 1 else "") for case in cases]
    for name in names:
        check_name(name, services, "task", *place, "task")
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
