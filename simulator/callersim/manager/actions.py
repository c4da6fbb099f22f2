"""Summary actions: which of them make sense now, and the acts that each one becomes."""

from enum import auto

from callersim.engine.acts import ANY, NONE, TO_FOLLOW, Acts, Intent, add_act, clear_acts
from callersim.engine.chance import NO_POOL, Purpose, Stream, below, draw, rewind
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, set_of, size
from callersim.engine.state import Belief
from callersim.engine.world import Task, World, cell, search
from callersim.manager.tracker import candidate
from callersim.schema.behaviour import Named
from callersim.schema.domain import Domain


class Action(Named):
    OFFER = auto()
    ALTERNATIVE = auto()
    ANSWER = auto()
    BOOK = auto()
    CONFIRM_ALL = auto()
    REQMORE = auto()
    REJECT = auto()
    REPEAT = auto()
    GOODBYE = auto()
    HELP = auto()
    LIST = auto()
    # Each slot has its own four of these.
    REQUEST = auto()
    CONFIRM = auto()
    IMPLICIT = auto()
    SELECT = auto()


GENERAL = Action.REQUEST.value
PER_SLOT = len(Action) - GENERAL
_ALWAYS = set_of(Action.REQMORE, Action.REJECT, Action.REPEAT, Action.GOODBYE, Action.HELP)
_QUESTIONS = set_of(Intent.REQUEST, Intent.EXPL_CONF, Intent.SELECT)


def slot_names(domain: Domain, told_only: bool) -> list[str]:
    """A name for each place in a task. Where tasks differ, their names are joined with `|`."""
    tasks = [[f.name for f in (s.slots if told_only else s.fields)] for s in domain.services]
    return [
        "|".join(dict.fromkeys(names[place] for names in tasks if place < len(names)))
        for place in range(max(map(len, tasks)))
    ]


def action_names(domain: Domain) -> list[str]:
    kinds = Action.names()
    slots = slot_names(domain, told_only=True)
    return kinds[:GENERAL] + [f"{kind}:{slot}" for slot in slots for kind in kinds[GENERAL:]]


@rule
def slot_action(kind: int, slot: int) -> int:
    return kind + slot * PER_SLOT


@rule
def sensible_general(belief: Belief, task: Task) -> int:
    """The set of sensible actions among those that name no slot."""
    if belief.task == NONE:
        return _ALWAYS
    has_subject = belief.offer != NONE or not task.row_count
    return (
        _ALWAYS
        | (task.row_count > 0) << Action.OFFER
        | (belief.offer != NONE) << Action.ALTERNATIVE
        | (has_subject and belief.requests != 0) << Action.ANSWER
        | (has_subject and belief.believed & task.details != 0) << Action.BOOK
        | (belief.matches > 1) << Action.LIST
        | (size(belief.believed) > 1) << Action.CONFIRM_ALL
    )


@rule
def sensible_for_slot(belief: Belief, task: Task, slot: int) -> int:
    """The set of sensible kinds of action for one slot."""
    if belief.task == NONE or slot >= task.slot_count:
        return 0
    return (
        1 << Action.REQUEST
        | (candidate(belief, slot, 0).chance > 0) << Action.CONFIRM
        | (belief.fresh & ~(1 << slot) != 0) << Action.IMPLICIT
        | (candidate(belief, slot, 1).chance > 0) << Action.SELECT
    )


@rule
def act(action: int, belief: Belief, world: World, stream: Stream, prompt: Acts) -> None:
    """Turn an action into the prompt's acts. One that makes no sense now becomes a rejection."""
    task = world.tasks[max(belief.task, 0)]
    kind, slot = action, NONE
    if action >= GENERAL:
        slot, kind = (action - GENERAL) // PER_SLOT, GENERAL + (action - GENERAL) % PER_SLOT
    if not has(
        sensible_general(belief, task) if slot == NONE else sensible_for_slot(belief, task, slot),
        kind,
    ):
        kind = Action.REJECT.value
    if kind == Action.REPEAT and prompt.task == belief.task:
        return
    belief.last_action = kind
    if kind == Action.REJECT or kind == Action.HELP:
        _ask_again(Intent.REPEAT if kind == Action.REJECT else Intent.HELP, belief, prompt)
        return
    clear_acts(prompt, belief.task)
    if kind == Action.OFFER or kind == Action.ALTERNATIVE:
        _offer(kind == Action.ALTERNATIVE, belief, task, world, stream, prompt)
    elif kind == Action.LIST:
        _read_out(belief, task, world, prompt)
    elif kind == Action.ANSWER:
        _answer(belief, task, world, stream, prompt)
    elif kind == Action.BOOK:
        name_offer(belief, task, prompt)
        _say_back(Intent.BOOK, particular(belief, task) & task.details, belief, prompt)
        if not has(prompt.intents, Intent.BOOK):
            add_act(prompt, Intent.BOOK, NONE, NONE)
        belief.booked = True
    elif kind == Action.CONFIRM_ALL:
        _say_back(Intent.EXPL_CONF, belief.believed, belief, prompt)
    elif kind == Action.CONFIRM:
        _say_back(Intent.EXPL_CONF, 1 << slot, belief, prompt)
    elif kind == Action.SELECT:
        add_act(prompt, Intent.SELECT, slot, candidate(belief, slot, 0).value)
        add_act(prompt, Intent.SELECT, slot, candidate(belief, slot, 1).value)
    elif kind == Action.REQUEST or kind == Action.IMPLICIT:
        if kind == Action.IMPLICIT:
            _say_back(Intent.IMPL_CONF, belief.fresh & ~(1 << slot), belief, prompt)
        add_act(prompt, Intent.REQUEST, slot, NONE)
        belief.asked[slot] += 1
    else:
        add_act(prompt, Intent.BYE if kind == Action.GOODBYE else Intent.REQMORE, NONE, NONE)


@rule
def _ask_again(intent: int, belief: Belief, prompt: Acts) -> None:
    """Say `intent`, and then the last prompt's question, if it had one."""
    count = prompt.count * (prompt.task == belief.task)
    first = count
    while first and has(_QUESTIONS, prompt.each[first - 1].intent):
        first -= 1
    clear_acts(prompt, belief.task)
    # Each act is read before its place is written.
    slot = value = NONE
    for index in range(first, count):
        question = prompt.each[index]
        following = question.intent, question.slot, question.value
        add_act(prompt, intent, slot, value)
        intent, slot, value = following
    add_act(prompt, intent, slot, value)


@rule
def _read_out(belief: Belief, task: Task, world: World, prompt: Acts) -> None:
    belief.wants_another = 0.0
    _say_back(Intent.IMPL_CONF, particular(belief, task) & task.searchable, belief, prompt)
    last = NONE
    for _ in range(task.list_length):
        row = search(world, task, belief.values, last, 1)[0]
        if row <= last:
            break
        add_act(prompt, Intent.LIST, task.key, row)
        last = row


@rule
def particular(belief: Belief, task: Task) -> int:
    """The slots with a value other than "any will do"."""
    slots = 0
    for slot in range(task.slot_count):
        slots |= (belief.values[slot] != ANY) << slot
    return slots


@rule
def _say_back(intent: int, slots: int, belief: Belief, prompt: Acts) -> None:
    while slots:
        add_act(prompt, intent, lowest(slots), candidate(belief, lowest(slots), 0).value)
        slots &= slots - 1


@rule
def name_offer(belief: Belief, task: Task, prompt: Acts) -> None:
    if belief.offer != NONE:
        add_act(prompt, Intent.OFFER, task.key, belief.offer)


@rule
def _offer(
    another: bool, belief: Belief, task: Task, world: World, stream: Stream, prompt: Acts
) -> None:
    """Name a match with the values that it was chosen for, or say that there is none."""
    slots = particular(belief, task) & task.searchable
    belief.wants_another = 0.0
    row = belief.offer
    if not belief.offer_fits:
        row = search(world, task, belief.values, below(stream, task.row_count), 1)[0]
    elif another:
        if belief.first_offer == NONE:
            belief.first_offer = belief.offer
        row = search(world, task, belief.values, belief.offer, 1)[0]
    if row == NONE or (another and row == belief.first_offer):
        _say_back(Intent.CANTHELP, slots, belief, prompt)
        if not slots:
            add_act(prompt, Intent.CANTHELP, NONE, NONE)
        if row != NONE:
            add_act(prompt, Intent.NO_OTHER, task.key, belief.offer)
        return
    belief.booked &= row == belief.offer
    belief.offer, belief.offer_fits = row, True
    name_offer(belief, task, prompt)
    tell(slots, belief, task, world, stream, prompt)


@rule
def _answer(belief: Belief, task: Task, world: World, stream: Stream, prompt: Acts) -> None:
    name_offer(belief, task, prompt)
    tell(belief.requests, belief, task, world, stream, prompt)


@rule
def tell(
    slots: int, belief: Belief, task: Task, world: World, stream: Stream, prompt: Acts
) -> None:
    while slots:
        place = lowest(slots)
        slots &= slots - 1
        slot, value = task.slots[place], NONE
        if slot.column != NONE:
            value = cell(world.cells, slot, belief.offer)
        elif place < task.slot_count:
            value = belief.values[place]
        elif slot.value_pool != NO_POOL:
            rewind(stream, -1 - place, Purpose.SYSTEM)  # the same answer all through the call
            value = draw(stream, world.options, slot.value_pool)
        add_act(prompt, Intent.INFORM, place, TO_FOLLOW if value == NONE or value == ANY else value)
        belief.requested[place] = 0.0
        belief.requests &= ~(1 << place)
