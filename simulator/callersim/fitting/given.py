"""A scenario that the user gives to `fit`. It stays as it is, but for new phrasings."""

import copy
from collections.abc import Sequence

from callersim.drafting.words import identifier
from callersim.schema.call import Call
from callersim.schema.database import MOST_MEGABYTES
from callersim.schema.domain import Domain
from callersim.schema.files import read_bytes
from callersim.schema.scenario import Scenario


def covers(domain: Domain, calls: Sequence[Call]) -> bool:
    """Whether it has every task, slot and request of the calls' goals."""
    services = {service.name: service for service in domain.services}
    return all(
        (service := services.get(goal.task))
        and {wish.slot for wish in goal.constraints} <= {slot.name for slot in service.slots}
        and set(goal.requests) <= {field.name for field in service.fields}
        for call in calls
        for goal in call.goal
    )


def copy_to_fit(given: Domain, source: str) -> tuple[Domain, Scenario, dict[str, bytes]]:
    """A copy, the record that it was made from, and its databases by their new names."""
    domain, tables = copy.deepcopy(given), {}
    scenario = domain.services[0].wordings[0]
    assert isinstance(scenario, Scenario)
    scenario.source, scenario.database = f"as given, with phrasings fitted on {source}", None
    for service in domain.services:
        service.task.slots = {field.name: field.slot for field in service.slots if field.slot}
        if service.database:
            service.task.database = f"{identifier(service.name)}.csv"
            tables[service.task.database] = read_bytes(service.database, MOST_MEGABYTES)
    return domain, scenario, tables
