"""Tunes a fitted scenario's weights, until drawn goals hold each thing as often as real ones do.

Counts alone would not do: things are drawn without replacement, values come by way of database
rows, and only some constraints allow a fallback. The method is iterative proportional fitting.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

import numpy as np

from callersim.caller.goals import draw_goals
from callersim.engine.chance import Purpose, Stream, rewind_to
from callersim.engine.codebook import Codebook
from callersim.engine.compiled import stage
from callersim.engine.records import Record, table
from callersim.engine.state import Goal
from callersim.engine.world import World
from callersim.engine.world_builder import build_world
from callersim.schema.call import Call, TaskGoal
from callersim.schema.domain import Domain
from callersim.schema.scenario import MOST_TASKS_PER_CALL, Slot

_FEWEST_CALLS, _DRAWS, _ROUNDS = 200, 5000, 8
_PRIOR = 0.002  # added to both shares, so that what is rare moves slowly
_MOST_ROWS = 5000  # with more, a round is slow, and most values are rare


class _Drawn(Record):
    stream: Stream
    count: int
    goals: Annotated[Sequence[Goal], MOST_TASKS_PER_CALL]


def tune_weights(calls: Sequence[Call], resolve: Callable[[], Domain]) -> None:
    """Change the weights of the scenario that `resolve` resolves."""
    real = _shares(goal for call in calls for goal in call.goal)
    for _ in range(_ROUNDS if len(calls) >= _FEWEST_CALLS else 0):
        domain = resolve()
        if max(service.rows for service in domain.services) > _MOST_ROWS:
            return
        drawn = _shares(_draw(domain))

        def tuned(weight: float, *key: str) -> float:
            ratio = (real[key] + _PRIOR) / (drawn[key] + _PRIOR)  # noqa: B023
            return float(f"{weight * min(max(ratio, 0.5), 2):.3g}")

        for service in domain.services:
            for field in service.fields:
                if field.request:
                    field.request.weight = tuned(
                        field.request.weight, service.name, "?", field.name
                    )
                if field.slot and field.column:
                    _tune_slot(field.slot, tuned, service.name, field.name)


def _tune_slot(slot: Slot, tuned: Callable[..., float], task: str, name: str) -> None:
    slot.weight = tuned(slot.weight, task, "=", name)
    if isinstance(slot.values, dict):
        slot.values = {v: tuned(weight, task, "=", name, v) for v, weight in slot.values.items()}


def _shares(goals: Iterable[TaskGoal]) -> Counter[tuple[str, ...]]:
    """Of each task's goals."""
    counts: Counter[tuple[str, ...]] = Counter()
    for goal in goals:
        counts.update([(goal.task,), *((goal.task, "?", item) for item in goal.requests)])
        for wish in goal.constraints:
            values = filter(None, (wish.value, wish.fallback))
            counts.update([(goal.task, "=", wish.slot, *value) for value in [(), *zip(values)]])
    return Counter({key: count / counts[key[:1]] for key, count in counts.items()})


def _draw(domain: Domain) -> Iterable[TaskGoal]:
    world, drawn = build_world(domain), table(_Drawn, _DRAWS)
    _draw_all(drawn, world)
    used = np.arange(MOST_TASKS_PER_CALL) < drawn["count"][:, None]
    return Codebook(domain, world).goals(drawn["goals"][used])


@stage
def _draw_all(drawn: Sequence[_Drawn], world: World) -> None:
    for number in range(len(drawn)):
        rewind_to(drawn[number].stream, number, 0, Purpose.GOAL)
        drawn[number].count = draw_goals(drawn[number].goals, world, drawn[number].stream)
