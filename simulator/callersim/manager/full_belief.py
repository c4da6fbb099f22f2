"""The chance of every value of every slot, as further fields of an observation."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from callersim.engine.acts import ANY, NONE, is_listed
from callersim.engine.compiled import stage
from callersim.engine.records import Ints
from callersim.engine.state import CANDIDATES, CallState
from callersim.engine.world import World
from callersim.manager.tracker import candidate
from callersim.schema.call import DONTCARE
from callersim.schema.domain import Domain
from callersim.schema.scenario import MOST_SLOTS


def lay_out_belief(domain: Domain, first: int) -> tuple[Ints, list[str]]:
    """Where each task's slots start, counting from `first`, and the names of the fields."""
    starts, names = np.zeros((len(domain.services), MOST_SLOTS), np.int64), list[str]()
    for task, service in enumerate(domain.services):
        owner = f"{service.name}." * (len(domain.services) > 1)
        for slot, field in enumerate(service.slots):
            starts[task, slot] = first + len(names)
            names += (f"belief:{owner}{field.name}={text}" for text in (*field.values, DONTCARE))
            names.append(f"unlisted:{owner}{field.name}")
    return starts, names


@stage
def spell_out_all(
    calls: Sequence[CallState], world: World, starts: Ints, observations: NDArray[np.float32]
) -> None:
    """The fields are all 0 beforehand."""
    for index in range(len(calls)):
        belief = calls[index].belief
        if not calls[index].active or belief.task == NONE:
            continue
        task, into = world.tasks[belief.task], observations[index]
        for slot in range(task.slot_count):
            first, count = task.slots[slot].first_value, task.slots[slot].value_count
            for rank in range(CANDIDATES):
                guess = candidate(belief, slot, rank)
                place = guess.value - first if is_listed(guess.value) else count + 1
                at = starts[belief.task, slot] + (count if guess.value == ANY else place)
                into[at] = min(into[at] + guess.chance, 1.0)
