"""Tags real calls by the rules that tag simulated ones. Nobody has checked these tags by hand."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from callersim.channels.alignment import bare_words
from callersim.corpora.outline import outline
from callersim.corpora.reading import Corpus, stream_calls
from callersim.engine.compiled import in_python
from callersim.runner.replay import retrace
from callersim.runner.tags import Signs, is_aware, tag_turns
from callersim.schema.call import DONTCARE, Call, Constraint, TaskGoal, Turn
from callersim.schema.phrasing import english
from callersim.schema.scenario import MOST_TASKS_PER_CALL

_BATCH = 2000


def tag_calls(corpus: Corpus, *, split: str | None = None) -> Iterator[Call]:
    """Stream calls with their `tags`, `problem_origin` and `problem_awareness`.

    A call that has tags already keeps them. One whose acts show no goal is left without.
    """
    for batch in in_batches(stream_calls(corpus, split)):
        yield from tag_batch(batch)


def in_batches(calls: Iterator[Call]) -> Iterator[list[Call]]:
    return iter(lambda: list(itertools.islice(calls, _BATCH)), [])


def tag_batch(calls: Sequence[Call]) -> list[Call]:
    with_goals = ((at, _with_goal(call)) for at, call in enumerate(calls) if not is_tagged(call))
    bare = {at: call for at, call in with_goals if call.goal}
    turns = dict(zip(bare, _tagged(list(bare.values())) if bare else (), strict=True))
    return [
        replace(call, turns=turns[at]) if at in turns else call for at, call in enumerate(calls)
    ]


def is_tagged(call: Call) -> bool:
    return any(t.problem_awareness is not None or {*t.tags} - {"success"} for t in call.turns)


def _with_goal(call: Call) -> Call:
    """Without a goal, the caller is taken to want what it first told, and all that it asked."""
    if not any(turn.system.acts for turn in call.turns):
        return replace(call, goal=())
    if call.goal:
        return call
    tasks: dict[str, tuple[dict[str, str], dict[str, None]]] = {}
    for act in (act for turn in call.turns for act in turn.user.acts):
        if act.slot and act.intent in ("inform", "request"):
            told, asked = tasks.setdefault(act.task or "task", ({}, {}))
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


def _tagged(calls: Sequence[Call]) -> Iterable[tuple[Turn, ...]]:
    choices = retrace(calls, outline(calls))
    keys = ("cue", "strategy", "on_track", "settled", "helped")
    rows = zip(*(choices[key].tolist() for key in keys), strict=True)
    aware = iter(in_python(is_aware)(choices["open_cue"], choices["strategy"]).tolist())
    for call in calls:
        turns, signs = [], []
        for turn, (cue, strategy, on_track, settled, helped) in zip(call.turns, rows, strict=False):
            origin, knows = turn.is_misunderstood, next(aware)
            vents = knows and _vents(turn.user.text)
            turns.append(replace(turn, problem_origin=origin, problem_awareness=knows))
            signs.append(Signs(cue, strategy, on_track, settled != 0, vents, helped))
        yield tag_turns(turns, signs, bool(call.success))


@functools.lru_cache(maxsize=1 << 16)
def _vents(text: str) -> bool:
    spaced = f" {' '.join(bare_words(text))} "
    return any(f" {phrase} " in spaced for phrase in _signs_of_temper())


@functools.cache
def _signs_of_temper() -> list[str]:
    return [" ".join(bare_words(phrase)) for phrase in english().frustration]
