"""The belief tracker. It sees the system's own acts and what was heard, and nothing else.

It is the focus tracker (Henderson, Thomson and Williams 2014): evidence of total weight q for a
slot scales the old belief by 1 - q and takes its place.
"""

from callersim.engine.acts import ANY, NONE, Acts, Intent, slots_of
from callersim.engine.compiled import rule
from callersim.engine.sets import has, lowest, set_of
from callersim.engine.state import CANDIDATES, Belief, Candidate, Clock, Hearing
from callersim.engine.world import Task, World, row_meets, search

BELIEVED = 0.25  # the system acts on what is at least this likely
MANY = 4  # matches are counted this far

_HEARD = Intent.TASK + 1
_CHECKS = set_of(Intent.EXPL_CONF, Intent.IMPL_CONF)
_CLAIMS = set_of(Intent.INFORM, Intent.CANTHELP, Intent.BOOK)
_PREFACES = set_of(Intent.REPEAT, Intent.HELP)
_INFORM = set_of(Intent.INFORM)


@rule
def candidate(belief: Belief, slot: int, rank: int) -> Candidate:
    return belief.candidates[slot * CANDIDATES + rank]


@rule
def begin_call(belief: Belief, world: World) -> None:
    belief.last_action, belief.confidence_sum = NONE, 0.0
    belief.spoken = belief.failures = belief.listing.tries = belief.listing.references = 0
    begin_task(belief, 0 if len(world.tasks) == 1 else NONE, world)


@rule
def note_playback(belief: Belief, prompt: Acts, clock: Clock) -> None:
    """The system knows how much of its prompt it got through."""
    belief.barged, belief.interrupted = clock.barge_in, prompt.count < clock.planned
    last = prompt.each[max(clock.planned - 1, 0)].intent
    belief.reading = has(prompt.intents, Intent.LIST) or (
        belief.interrupted and last == Intent.LIST
    )
    belief.reading &= prompt.task == belief.task
    belief.booked &= not (belief.interrupted and last == Intent.BOOK)


@rule
def begin_task(belief: Belief, task: int, world: World) -> None:
    belief.task = task
    belief.believed = belief.confirmed = belief.fresh = belief.requests = 0
    belief.wants_another = 0.0
    belief.undoable = belief.listing.count = 0
    belief.offer = belief.first_offer = NONE
    belief.offer_fits = belief.booked = False
    belief.matches = 0
    if task == NONE:
        return
    belief.matches = min(world.tasks[task].row_count, MANY)
    for slot in range(world.tasks[task].field_count):
        belief.requested[slot] = 0.0
    for slot in range(world.tasks[task].slot_count):
        belief.values[slot], belief.asked[slot] = ANY, 0
        for rank in range(CANDIDATES):
            candidate(belief, slot, rank).value = NONE
            candidate(belief, slot, rank).chance = 0.0


@rule
def track(belief: Belief, prompt: Acts, hearing: Hearing, world: World) -> None:
    _weigh_intents(belief, hearing)
    best = hearing.hypotheses[0].acts
    switching = best.task != belief.task and (
        belief.task == NONE or belief.heard[Intent.TASK] > BELIEVED
    )
    if best.count and best.task != NONE and switching:
        begin_task(belief, best.task, world)
    elif belief.heard[Intent.RESTART] > 0.5:
        begin_task(belief, belief.task, world)
    if belief.task == NONE:
        return
    task = world.tasks[belief.task]
    scratched = _scratch(belief) if belief.heard[Intent.SCRATCH] > 0.5 else 0
    touched = scratched | (_weigh_denials(belief, hearing) if belief.heard[Intent.DENY] else 0)
    touched |= _weigh_values(belief, hearing)
    if prompt.task == belief.task:
        touched |= _weigh_yes_and_no(belief, prompt, best, task)
    _weigh_requests(belief, hearing, task)
    if _settle(belief, task, touched) & task.searchable:
        belief.first_offer = NONE
        belief.wants_another = 0.0  # "how about" with a new value asks for that value
        belief.listing.count = 0
        belief.offer = NONE if scratched else belief.offer
        _look_up(belief, task, world)
    if has(best.intents, Intent.CHOOSE):
        belief.booked &= belief.offer == best.each[0].value
        belief.offer, belief.wants_another = best.each[0].value, 0.0
        _look_up(belief, task, world)


@rule
def _scratch(belief: Belief) -> int:
    """Undo the last input that had values, and return its slots."""
    slots = rest = belief.undoable
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        _fade(belief, slot, 1.0)
        _support(belief, slot, belief.before[slot].value, belief.before[slot].chance)
        belief.asked[slot] = 0
    belief.undoable = 0
    return slots


@rule
def _weigh_denials(belief: Belief, hearing: Hearing) -> int:
    denied = 0
    for rank in range(hearing.count):
        heard = hearing.hypotheses[rank]
        for index in range(heard.acts.count * (heard.acts.task == belief.task)):
            act = heard.acts.each[index]
            if act.intent == Intent.DENY:
                _doubt(belief, act.slot, act.value, belief.heard[Intent.DENY])
                denied |= 1 << act.slot
    belief.confirmed &= ~denied
    return denied


@rule
def _doubt(belief: Belief, slot: int, value: int, weight: float) -> None:
    for rank in range(CANDIDATES):
        if candidate(belief, slot, rank).value == value:
            candidate(belief, slot, rank).chance *= max(1 - weight, 0.0)


@rule
def _weigh_intents(belief: Belief, hearing: Hearing) -> None:
    for intent in range(_HEARD):
        belief.heard[intent] = 0.0
    belief.understood = 0.0
    for rank in range(hearing.count):
        heard = hearing.hypotheses[rank]
        intents = heard.acts.intents
        belief.understood += heard.confidence * (intents != 0)
        while intents:
            belief.heard[lowest(intents)] += heard.confidence
            intents &= intents - 1
    belief.words = hearing.hypotheses[0].words.count
    belief.confidence = hearing.hypotheses[0].confidence * (belief.words > 0)
    belief.confidence_sum += belief.confidence
    belief.spoken += belief.confidence > 0
    belief.failures = (belief.failures + 1) * (belief.understood < BELIEVED)


@rule
def _weigh_values(belief: Belief, hearing: Hearing) -> int:
    """Take in the values heard, and return their slots."""
    touched = 0
    for rank in range(hearing.count):
        acts = hearing.hypotheses[rank].acts
        touched |= slots_of(acts, _INFORM) * (acts.task == belief.task)
    belief.fresh, rest = 0, touched
    belief.undoable = touched or belief.undoable
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        best, before, weight = candidate(belief, slot, 0), belief.before[slot], 0.0
        before.value, before.chance = best.value, best.chance
        for rank in range(hearing.count):
            heard = hearing.hypotheses[rank]
            weight += heard.confidence * (_informed(heard.acts, belief.task, slot) != NONE)
        _fade(belief, slot, weight)
        for rank in range(hearing.count):
            heard = hearing.hypotheses[rank]
            _support(belief, slot, _informed(heard.acts, belief.task, slot), heard.confidence)
        belief.fresh |= (weight >= BELIEVED) << slot
    return touched


@rule
def _informed(acts: Acts, task: int, slot: int) -> int:
    for index in range(acts.count * (acts.task == task)):
        if acts.each[index].intent == Intent.INFORM and acts.each[index].slot == slot:
            return acts.each[index].value
    return NONE


@rule
def _fade(belief: Belief, slot: int, weight: float) -> None:
    for rank in range(CANDIDATES):
        candidate(belief, slot, rank).chance *= max(1 - weight, 0.0)


@rule
def _support(belief: Belief, slot: int, value: int, weight: float) -> None:
    """Add to a value's chance. A new value takes the place of a less likely one."""
    if value == NONE:
        return
    weakest = 0
    for rank in range(CANDIDATES):
        if candidate(belief, slot, rank).value == value:
            candidate(belief, slot, rank).chance += weight
            return
        if candidate(belief, slot, rank).chance < candidate(belief, slot, weakest).chance:
            weakest = rank
    if weight > candidate(belief, slot, weakest).chance:
        candidate(belief, slot, weakest).value = value
        candidate(belief, slot, weakest).chance = weight


@rule
def _weigh_yes_and_no(belief: Belief, prompt: Acts, best: Acts, task: Task) -> int:
    """Take in the reply to values that the system said back, and return their slots."""
    yes, no = belief.heard[Intent.AFFIRM], belief.heard[Intent.NEGATE]
    if yes + no == 0 and not prompt.intents & _CHECKS:
        return 0
    touched = 0
    alone = prompt.count == 1 + (prompt.intents & _PREFACES != 0)
    protest = no + belief.heard[Intent.DENY] + belief.heard[Intent.SCRATCH] >= BELIEVED
    for index in range(prompt.count):
        act = prompt.each[index]
        if not 0 <= act.slot < task.slot_count or not has(_CHECKS | _CLAIMS, act.intent):
            continue
        touched |= 1 << act.slot
        if act.intent == Intent.EXPL_CONF and not has(belief.fresh, act.slot):
            _fade(belief, act.slot, yes)
            _support(belief, act.slot, act.value, yes)
            belief.confirmed |= (yes > 0.5) << act.slot
        elif act.intent == Intent.EXPL_CONF:  # to name the value again is to say yes
            belief.confirmed |= (_informed(best, belief.task, act.slot) == act.value) << act.slot
        elif act.intent == Intent.IMPL_CONF and not (protest or has(belief.fresh, act.slot)):
            _fade(belief, act.slot, belief.confidence / 2)  # it passed without protest
            _support(belief, act.slot, act.value, belief.confidence / 2)
        # A "no" that comes with a correction is about the corrected slot.
        if has(belief.fresh, act.slot) or not belief.fresh:
            doubt = no if has(_CHECKS, act.intent) and alone else no / 2
            _doubt(belief, act.slot, act.value, doubt)
            belief.confirmed &= ~((no > BELIEVED) << act.slot)
    return touched


@rule
def _weigh_requests(belief: Belief, hearing: Hearing, task: Task) -> None:
    """A request that is not answered, or made again, fades by half each turn."""
    belief.wants_another = belief.wants_another / 2 + belief.heard[Intent.REQALTS] * (
        not belief.fresh
    )
    belief.wants_another = min(belief.wants_another, 1.0)
    for slot in range(task.field_count):
        belief.requested[slot] /= 2
    for rank in range(hearing.count):
        heard = hearing.hypotheses[rank]
        for index in range(heard.acts.count * (heard.acts.task == belief.task)):
            act = heard.acts.each[index]
            if act.intent == Intent.REQUEST or act.intent == Intent.CONFIRM:
                belief.requested[act.slot] = min(belief.requested[act.slot] + heard.confidence, 1.0)
    belief.requests = 0
    for slot in range(task.field_count):
        belief.requests |= (belief.requested[slot] >= BELIEVED) << slot


@rule
def _settle(belief: Belief, task: Task, slots: int) -> int:
    """Put each slot's likeliest value first, and return the slots whose believed value changed."""
    changed = 0
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        for _ in range(CANDIDATES - 1):
            for rank in range(1, CANDIDATES):
                above, below = candidate(belief, slot, rank - 1), candidate(belief, slot, rank)
                if below.chance > above.chance:
                    above.value, below.value = below.value, above.value
                    above.chance, below.chance = below.chance, above.chance
        best = candidate(belief, slot, 0)
        believed = best.chance >= BELIEVED and not (has(task.required, slot) and best.value == ANY)
        value = best.value if believed else ANY
        belief.believed = belief.believed & ~(1 << slot) | believed << slot
        changed |= (value != belief.values[slot]) << slot
        belief.values[slot] = value
    belief.confirmed &= belief.believed & ~(changed & belief.fresh)
    belief.fresh &= belief.believed
    belief.booked &= not changed
    return changed


@rule
def _look_up(belief: Belief, task: Task, world: World) -> None:
    belief.matches = search(world, task, belief.values, NONE, MANY)[1]
    belief.offer_fits = belief.offer != NONE and row_meets(world, task, belief.offer, belief.values)
