"""`check`: whether a scenario is valid, and what in it may not work as its author meant."""

from collections import Counter

import msgspec

from callersim.drafting.clashes import Caution, cautions
from callersim.runner.simulation import simulate
from callersim.schema.consultation import is_consultation, load_consultation
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.errors import whole_number
from callersim.schema.files import PathLike
from callersim.schema.transcript import goal_text


class Checked(msgspec.Struct, frozen=True):
    tasks: list[str]
    calls: int  # that patient callers made on a clean line
    success_rate: float | None
    warnings: list[Caution]
    format: int = 1


def check(scenario: PathLike | Domain, *, calls: int = 1000) -> Checked:
    """Raises `InputError` if the scenario is not valid. With no `calls`, nothing is simulated."""
    whole_number("calls", calls, 0)
    if is_consultation(scenario):
        load_consultation(scenario)  # type: ignore[arg-type]
        return Checked(["consultation"], 0, None, [])
    domain = load_scenario(scenario)
    found, failures, examples = list(cautions(domain)), Counter[str](), dict[str, str]()
    for call in simulate(scenario=domain, profile="patient", wer=0, calls=calls) if calls else ():
        if not call.success:
            tasks = " and ".join(goal.task for goal in call.goal)
            failures[tasks] += 1
            examples.setdefault(
                tasks, f"call {call.id}, which ended {call.end}: {goal_text(call.goal[0])}"
            )
    for tasks, count in failures.items():
        message = f"{count:,} goals were not met even on a clean line, as in {examples[tasks]}"
        found.append(Caution("unmet", tasks, message))
    rate = 1 - failures.total() / calls if calls else None
    return Checked([service.name for service in domain.services], calls, rate, found)
