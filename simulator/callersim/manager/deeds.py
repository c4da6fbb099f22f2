"""Acts that the agent picks for itself: as actions that name a value, or written out whole."""

from collections.abc import Iterator
from typing import Any

from callersim.engine.acts import ANY, NONE, Acts, Intent, add_act, clear_acts, is_listed
from callersim.engine.chance import Stream
from callersim.engine.compiled import rule
from callersim.engine.records import Record, table
from callersim.engine.sets import has, set_of
from callersim.engine.state import Belief
from callersim.engine.world import World, row_meets
from callersim.manager.actions import Action, name_offer, particular, tell
from callersim.schema.call import DONTCARE
from callersim.schema.domain import Domain

_OFFERING = set_of(Intent.OFFER, Intent.CANTHELP)


class Deed(Record):
    """An action with its slot and value filled in."""

    kind: int
    task: int
    slot: int
    value: int  # of an offer, the row


def build_deeds(domain: Domain, world: World, wanted: bool) -> tuple[Any, list[str]]:
    """The deeds and their names."""
    named = list(_deeds(domain, world)) if wanted else []
    deeds = table(Deed, len(named))
    deeds[:] = [deed for _, deed in named]
    return deeds, [name for name, _ in named]


def _deeds(domain: Domain, world: World) -> Iterator[tuple[str, tuple[int, int, int, int]]]:
    for task, service in enumerate(domain.services):
        owner = f"{service.name}." * (len(domain.services) > 1)
        for slot, field in enumerate(service.slots):
            first = int(world.tasks[task].slots[slot].first_value)
            for value, text in (*enumerate(field.values, first), (ANY, DONTCARE)):
                yield f"confirm:{owner}{field.name}={text}", (Action.CONFIRM, task, slot, value)
        if key := service.key:
            for row, value in enumerate(key.column or ()):
                yield f"offer:{owner}{row}={key.values[value]}", (Action.OFFER, task, NONE, row)
        for slot, field in enumerate(service.fields):
            if field.request:
                yield f"answer:{owner}{field.name}", (Action.ANSWER, task, slot, NONE)


@rule
def is_sensible(deed: Deed, belief: Belief, world: World) -> bool:
    has_subject = belief.offer != NONE or not world.tasks[deed.task].row_count
    return deed.task == belief.task and (has_subject or deed.kind != Action.ANSWER)


@rule
def do(deed: Deed, belief: Belief, world: World, stream: Stream, prompt: Acts) -> None:
    task = world.tasks[deed.task]
    clear_acts(prompt, deed.task)
    belief.last_action = deed.kind
    if deed.kind == Action.CONFIRM:
        add_act(prompt, Intent.EXPL_CONF, deed.slot, deed.value)
    elif deed.kind == Action.OFFER:
        _take_as_offer(deed.value, belief, world)
        name_offer(belief, task, prompt)
        tell(particular(belief, task) & task.searchable, belief, task, world, stream, prompt)
    else:
        name_offer(belief, task, prompt)
        tell(1 << deed.slot, belief, task, world, stream, prompt)


@rule
def adopt(prompt: Acts, belief: Belief, world: World) -> None:
    """Bring the belief into line with a prompt that came from outside."""
    if prompt.task != belief.task:
        return
    for index in range(prompt.count):
        act = prompt.each[index]
        if act.intent == Intent.OFFER and world.tasks[prompt.task].row_count:
            _take_as_offer(act.value if is_listed(act.value) else NONE, belief, world)
        elif act.intent == Intent.INFORM:
            belief.requested[act.slot] = 0.0
        elif act.intent == Intent.REQUEST:
            belief.asked[act.slot] += 1
    belief.booked |= has(prompt.intents, Intent.BOOK)
    belief.last_action = _kind_of(prompt.intents, belief.requests != 0)


@rule
def _take_as_offer(row: int, belief: Belief, world: World) -> None:
    if row != belief.offer:
        belief.booked, belief.wants_another = False, 0.0
    belief.offer = row
    belief.offer_fits = row != NONE and row_meets(
        world, world.tasks[belief.task], row, belief.values
    )


@rule
def _kind_of(intents: int, was_asked: bool) -> int:
    """The summary action that is most like a prompt with these intents."""
    if has(intents, Intent.REPEAT):
        return Action.REJECT
    if has(intents, Intent.HELP):
        return Action.HELP
    if has(intents, Intent.LIST):
        return Action.LIST
    if has(intents, Intent.BOOK):
        return Action.BOOK
    if has(intents, Intent.EXPL_CONF):
        return Action.CONFIRM
    if has(intents, Intent.SELECT):
        return Action.SELECT
    if has(intents, Intent.REQUEST):
        return Action.IMPLICIT if has(intents, Intent.IMPL_CONF) else Action.REQUEST
    if has(intents, Intent.INFORM) and was_asked:
        return Action.ANSWER
    return Action.OFFER if intents & _OFFERING else Action.REQMORE
