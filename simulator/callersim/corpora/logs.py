"""Makes up for what a real system's log lacks, so that its calls can be replayed."""

import functools
import itertools
import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence

from msgspec.structs import replace

from callersim.engine.codebook import INTENTS, TO_FOLLOW_TEXT
from callersim.schema.call import DONTCARE, UNNAMED, Act, Call, Constraint, TaskGoal, Turn
from callersim.schema.errors import InputError
from callersim.schema.scenario import MOST_TASKS_PER_CALL

Acts = tuple[Act, ...]
Pair = tuple[str | None, str | None]

_OF_CALLERS = {"confirm", "deny", "reqalts", "restart", "scratch", "choose"}
_KNOWN = {"the system's": INTENTS.keys() - _OF_CALLERS, "the callers'": INTENTS.keys()}
_MOST_UNKNOWN = 0.15  # of one side's acts
_CONFIRMING = ("expl-conf", "impl-conf")
_RESTATING = ("expl-conf", "impl-conf", "canthelp", "inform", "book")


def replayable(calls: Sequence[Call]) -> list[Call]:
    """Those of the calls that have a goal, stated or told, ready to be fitted on or scored on."""
    ready = [with_goal(without_last_word(with_plain_intents(call))) for call in calls]
    ready = [call for call in with_tellable_goals(ready) if call.goal]
    if not ready:
        raise InputError(
            "the calls have no goals, nor acts of the caller to tell them from; give a scenario, "
            "which `init` can make, and the acts are read from the text"
        )
    if left := len(calls) - len(ready):
        share = f"{left:,} of {len(calls):,}"
        warnings.warn(f"calls in which no value is wanted are left out: {share}", stacklevel=3)
    check_intents(ready)
    ready = list(map(_with_our_moves, ready))
    if shows_hearing(ready):
        return ready
    return [_taken_at_its_word(with_fallback(call)) for call in ready]


def with_tellable_goals(calls: Sequence[Call]) -> list[Call]:
    """Less the tasks in which nobody ever wants a value, as when asking for the police's number."""
    goals = (goal for call in calls for goal in call.goal)
    tellable = {g.task for g in goals if any(wish.value != DONTCARE for wish in g.constraints)}
    kept = ([goal for goal in call.goal if goal.task in tellable] for call in calls)
    return [
        replace(c, goal=tuple(goal[:MOST_TASKS_PER_CALL]))
        for c, goal in zip(calls, kept, strict=True)
    ]


def _taken_at_its_word(call: Call) -> Call:
    """A value that the caller has no wish about is a default. A booking covers what it leaves out.

    Unlike `with_doubts_lifted`, this never looks at a reply, which `realism` must foresee.
    """
    wished = {constraint.slot for goal in call.goal for constraint in goal.constraints}
    told, turns = set[Pair](), []
    for turn in call.turns:
        acts = turn.system.acts
        kept = (
            a if a.intent not in _CONFIRMING or a.slot in wished else replace(a, value=None)
            for a in acts
        )
        turns.append(
            replace(turn, system=replace(turn.system, acts=(*kept, *_covered(acts, told))))
        )
        told |= {(act.task, act.slot) for act in turn.user.acts if act.intent == "inform"}
    return replace(call, turns=tuple(turns))


def _covered(acts: Acts, told: Collection[Pair]) -> Iterator[Act]:
    """What a booking leaves out."""
    for task in dict.fromkeys(act.task for act in acts if act.intent == "book"):
        left = {slot for its, slot in told if its == task} - {act.slot for act in acts}
        yield from (Act("book", slot, TO_FOLLOW_TEXT, task) for slot in sorted(filter(None, left)))


def _with_our_moves(call: Call) -> Call:
    """Our offers have names, and our callers name a task only beside a wish, among several.

    Opening a call with the task alone comes closest to a greeting.
    """
    turns = list(call.turns)
    for number, turn in enumerate(turns):
        system, said = turn.system, turn.user
        if any(act.intent == "offer" and not act.value for act in system.acts):
            named = (
                replace(a, value=f"match {number}") if a.intent == "offer" else a
                for a in system.acts
            )
            turns[number] = turn = replace(turn, system=replace(system, acts=tuple(named)))
        rest = tuple(act for act in said.acts if act.intent != "inform" or act.slot)
        if rest != said.acts and (len(call.goal) == 1 or not rest):
            turns[number] = replace(
                turn, user=replace(said, acts=rest or (Act("ack" if number else "hello"),))
            )
    return replace(call, turns=tuple(turns))


def shows_hearing(calls: Sequence[Call]) -> bool:
    """Whether the log tells what the system made of its callers, as DSTC2's and ours do."""
    return any(h.acts for c in calls if not c.derived for turn in c.turns for h in turn.heard[:1])


def with_fallback(call: Call) -> Call:
    """A wish that is changed on hearing that nothing matches was a first wish, with a fallback."""
    if not call.goal:
        return call
    told: dict[Pair, str] = {}
    changes: dict[str, Constraint] = {}
    for turn in call.turns:
        is_refused = any(act.intent == "canthelp" for act in turn.system.acts)
        for act in turn.user.acts:
            if act.intent == "inform" and act.slot and act.value:
                first = told.setdefault((act.task, act.slot), act.value)
                if is_refused and first not in (act.value, DONTCARE):
                    change = Constraint(act.slot, first, fallback=act.value)
                    changes.setdefault(act.task or call.goal[0].task, change)

    def changed(goal: TaskGoal) -> TaskGoal:
        if not (new := changes.get(goal.task)) or any(c.fallback for c in goal.constraints):
            return goal
        wishes = (
            replace(new, operator=c.operator) if c.slot == new.slot else c for c in goal.constraints
        )
        return replace(goal, constraints=tuple(wishes))

    return replace(call, goal=tuple(map(changed, call.goal)))


def with_plain_intents(call: Call) -> Call:
    """`EXPL_CONF` as `expl-conf`."""
    if all(_plain(acts) == acts for t in call.turns for acts in (t.system.acts, t.user.acts)):
        return call
    return replace(call, turns=tuple(_with_acts(turn, _plain) for turn in call.turns))


def check_intents(calls: Sequence[Call]) -> None:
    """Errors would go unseen among intents of other names."""
    turns = [turn for call in calls for turn in call.turns]
    sides = (turn.system.acts for turn in turns), (turn.user.acts for turn in turns)
    for (whose, known), side in zip(_KNOWN.items(), sides, strict=True):
        counts = Counter(act.intent for acts in side for act in acts)
        unknown = [name for name, _ in counts.most_common() if name not in known]
        if sum(map(counts.__getitem__, unknown)) > _MOST_UNKNOWN * counts.total():
            raise InputError(
                f"{whose} intents {', '.join(map(repr, unknown[:8]))} are not known; give them "
                "DSTC2's names, such as request, expl-conf, affirm and negate"
            )


def with_goal(call: Call, unnamed: str = UNNAMED) -> Call:
    """Without a goal, the caller is taken to want what it first told, and all that it asked."""
    if call.goal:
        return call
    tasks: dict[str, tuple[dict[str, str], dict[str, None]]] = {}
    for act in (act for turn in call.turns for act in turn.user.acts):
        if act.slot and act.intent in ("inform", "request"):
            told, asked = tasks.setdefault(act.task or unnamed, ({}, {}))
            if act.intent == "request":
                asked[act.slot] = None
            elif act.value:
                told.setdefault(act.slot, act.value)
    goals = (
        TaskGoal(task, tuple(itertools.starmap(Constraint, told.items())), tuple(asked))
        for task, (told, asked) in tasks.items()
        if asked or set(told.values()) - {DONTCARE}
    )
    return replace(call, goal=tuple(goals)[:MOST_TASKS_PER_CALL])


def without_last_word(call: Call) -> Call:
    """Less a last turn that only holds the system's answer to a caller who has left."""
    last = call.turns[-1]
    is_empty = last.user.seconds is None and not (last.user.text or last.user.acts)
    return replace(call, turns=call.turns[:-1]) if is_empty and call.turns[:-1] else call


def with_doubts_lifted(call: Call) -> Call:
    """Let a value that the system says back count as wrong only on evidence.

    It may be a default, another spelling, or a time after the one asked for. The evidence is that
    the caller objects to it, or that it was heard, or that the caller has since told another.
    """
    told: dict[Pair, str | None] = {}
    known: set[Pair] = set()
    later: set[Pair] = {(a.task, a.slot) for t in call.turns for a in t.user.acts if a.value}
    turns = []
    for turn in call.turns:
        acts = tuple(_lifted(turn, told, known, later))
        turns.append(replace(turn, system=replace(turn.system, acts=acts, unheard=())))
        told |= {(a.task, a.slot): a.value for a in turn.user.acts if a.intent == "inform"}
        heard = (act for guess in turn.heard[:1] for act in guess.acts)
        known |= {(act.slot, act.value) for act in (*turn.user.acts, *heard)}
    return replace(call, turns=tuple(turns))


def _lifted(
    turn: Turn,
    told: dict[Pair, str | None],
    known: set[Pair],
    later: set[Pair],
) -> Iterator[Act]:
    reply, acts = turn.user.acts, turn.system.heard_acts
    disputed = {act.slot for act in reply if act.intent in ("inform", "deny")}
    disputes_all = not disputed and any(act.intent == "negate" for act in reply)
    tells_again = any((act.task, act.slot) in told for act in reply if act.intent == "inform")
    if not tells_again and {act.intent for act in acts} <= {"reqmore", "welcomemsg"}:
        return  # nothing shows that the caller took this for being ignored
    for act in acts:
        wish = told.get((act.task, act.slot))
        if act.intent not in _RESTATING or act.value is None or (act.slot, act.value) in known:
            yield act
        elif act.slot in disputed or (disputes_all and act.intent == "expl-conf"):
            yield act if wish else replace(act, value=None)
        elif wish and wish != DONTCARE:
            yield replace(act, value=wish)
        else:
            yield (
                act
                if act.intent == "inform" and (act.task, act.slot) not in later
                else replace(act, value=None)
            )
    yield from _covered(acts, told)


@functools.lru_cache(maxsize=1 << 16)
def _plain(acts: Acts) -> Acts:
    return tuple(replace(act, intent=act.intent.strip().lower().replace("_", "-")) for act in acts)


def _with_acts(turn: Turn, change: Callable[[Acts], Acts]) -> Turn:
    system = replace(
        turn.system, acts=change(turn.system.acts), unheard=change(turn.system.unheard)
    )
    heard = tuple(replace(guess, acts=change(guess.acts)) for guess in turn.heard)
    return replace(
        turn, system=system, user=replace(turn.user, acts=change(turn.user.acts)), heard=heard
    )
