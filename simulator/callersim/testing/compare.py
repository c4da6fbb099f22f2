"""Two runs on the same callers, side by side."""

import math
import os
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from callersim.corpora.jsonl import read_jsonl
from callersim.schema.call import Call
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike
from callersim.testing.records import BotCall

_Z = 1.96
_ONE_SIDED = 0.025
_MEASURES: dict[str, Callable[[Call], float | None]] = {
    "success": lambda call: call.success,
    "turns": lambda call: len(call.turns),
    "seconds": lambda call: call.seconds,
}


class Change(NamedTuple):
    """Means over the pairs that both have the measure, with a 95% interval for after - before."""

    pairs: int
    before: float
    after: float
    low: float
    high: float


@dataclass(frozen=True)
class Comparison:
    """`status` is 1 on a regression, 3 if there is no telling, and otherwise 0."""

    changes: dict[str, Change]
    findings: dict[str, tuple[int, int]]  # blamed on the bot: the calls with each, before and after
    regressions: list[str]
    status: int


def compare(before: PathLike | Iterable[Call], after: PathLike | Iterable[Call]) -> Comparison:
    """Pair the calls by id. They must have been made with one scenario, profile and seed.

    A regression is a fall in success, or a rise in a finding, that the exact sign test on the pairs
    that differ finds at 2.5%; or a finding that was never seen before.
    """
    old, new = _by_id(before), _by_id(after)
    pairs = [
        (call, new[key]) for key, call in old.items() if key in new and call.goal and new[key].goal
    ]
    for first, second in pairs:
        if _caller(first) != _caller(second):
            raise InputError(
                f"call {first.id} has another caller or goal in each run; make both with the same "
                "scenario, profile and seed"
            )
    changes = {name: change for name, f in _MEASURES.items() if (change := _change(pairs, f))}
    outcomes = Counter((first.success, second.success) for first, second in pairs)
    regressions = ["success"] * _is_telling(outcomes[True, False], outcomes[False, True])
    seen = [(_faults(first), _faults(second)) for first, second in pairs]
    findings = {}
    for name in sorted({name for pair in seen for side in pair for name in side}):
        sides = Counter((name in first, name in second) for first, second in seen)
        findings[name] = (
            sides[True, True] + sides[True, False],
            sides[True, True] + sides[False, True],
        )
        if not findings[name][0] or _is_telling(sides[False, True], sides[True, False]):
            regressions.append(name)
    judged = changes["success"].pairs if "success" in changes else 0
    return Comparison(
        changes, findings, regressions, 1 if regressions else 3 * (2 * judged <= len(old))
    )


def _by_id(source: PathLike | Iterable[Call]) -> dict[str, Call]:
    if isinstance(source, str | os.PathLike):
        source = read_jsonl(Path(source).expanduser(), BotCall)
    return {call.id: call for call in source}


def _caller(call: Call) -> object:
    wishes = [[(c.slot, c.value) for c in goal.constraints] for goal in call.goal]
    return call.caller, call.call_number, call.profile, wishes


def _faults(call: Call) -> set[str]:
    return {s.id for s in call.findings if s.blame == "bot"} if isinstance(call, BotCall) else set()


def _change(
    pairs: list[tuple[Call, Call]], measure: Callable[[Call], float | None]
) -> Change | None:
    both = ((measure(first), measure(second)) for first, second in pairs)
    values = [(float(a), float(b)) for a, b in both if a is not None and b is not None]
    if len(values) < 2:
        return None
    differences = [b - a for a, b in values]
    middle, margin = fmean(differences), _Z * stdev(differences) / math.sqrt(len(values))
    before, after = map(fmean, zip(*values, strict=True))
    return Change(len(values), before, after, middle - margin, middle + margin)


def _is_telling(worse: int, better: int) -> bool:
    from scipy import stats

    return bool(stats.binom.cdf(better, worse + better, 0.5) < _ONE_SIDED)
