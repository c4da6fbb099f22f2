"""Fixed goals from a file, for business cases that must always be tried."""

from pathlib import Path

from callersim.schema.call import DONTCARE, Constraint, TaskGoal
from callersim.schema.documents import Document, Format, Section
from callersim.schema.domain import Domain, Service
from callersim.schema.errors import PlacedError, check_keys, check_name
from callersim.schema.files import PathLike
from callersim.schema.scenario import MOST_TASKS_PER_CALL
from callersim.schema.slots import Field

Goal = tuple[TaskGoal, ...]


class Case(Section, kw_only=True):
    task: str | None = None
    slots: dict[str, str]
    requests: list[str] = []


class Goals(Section, kw_only=True):
    format: Format = 1
    goals: dict[str, Case | list[Case]]


def load_goals(path: PathLike, domain: Domain) -> list[Goal]:
    document = Document(Path(path).expanduser())
    cases = document.read(Goals).goals
    with document.placing_errors():
        if not cases:
            raise PlacedError("give at least one goal", "goals")
        return [_goal(case, domain, "goals", name) for name, case in cases.items()]


def _goal(given: Case | list[Case], domain: Domain, *place: str) -> Goal:
    cases = given if isinstance(given, list) else [given]
    if not 0 < len(cases) <= MOST_TASKS_PER_CALL:
        raise PlacedError(f"a goal has 1 to {MOST_TASKS_PER_CALL} tasks", *place)
    services = {service.name: service for service in domain.services}
    names = [case.task or (domain.services[0].name if len(services) == 1 else "") for case in cases]
    for name in names:
        check_name(name, services, "task", *place, "task")
    return tuple(
        _task(case, services[name], *place) for case, name in zip(cases, names, strict=True)
    )


def _task(case: Case, service: Service, *place: str) -> TaskGoal:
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
        Constraint(name, _listed(slots[name], value, *place, "slots", name), slots[name].operator)
        for name, value in case.slots.items()
    )
    return TaskGoal(service.name, constraints, tuple(case.requests))


def _listed(field: Field, value: str, *place: str) -> str:
    """Callers have words only for the scenario's values."""
    if value == DONTCARE:
        return value
    try:
        identity = field.identity(value)
    except ValueError as error:
        raise PlacedError(str(error), *place) from None
    known = next((listed for listed in field.values if field.identity(listed) == identity), value)
    check_name(known, field.values, "value of the scenario", *place)
    return known
