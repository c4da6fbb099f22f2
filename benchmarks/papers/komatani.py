"""Komatani, Kawahara and Okuno: barge-in and success over a caller's history."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, pstdev

import callersim
from callersim.schema.call import Call, Turn
from papers import Figure, Ordering

SETTINGS = {"scenario": "bus", "profile": "kyoto", "wer": 0.35}
HISTORY = 100  # calls by each of the frequent callers whose curves are fitted


def figures(calls: int, seed: int = 0, **changes) -> Iterator[Figure | Ordering]:
    made = list(callersim.simulate(calls=calls, seed=seed, **SETTINGS | changes))
    people = histories(made)
    once = [history[0].success for history in people if len(history) == 1]
    often = [call.success for history in people if len(history) >= 20 for call in history]
    spoken = utterances(made)
    yield Figure("callers who ring once", 0.456, len(once) / len(people))
    yield Figure("utterances a call", 29_580 / 7_988, len(spoken) / calls, False)
    yield Figure("success, all calls", 0.884, fmean(call.success for call in made))
    yield Figure("success, callers who ring once", 0.764, fmean(once))
    yield Figure("success, callers who ring 20 times or more", 0.934, fmean(often))
    yield Ordering("frequent callers succeed more often", fmean(often) > fmean(once))
    yield Figure("utterances that barge in", 0.268, barge_in_rate(spoken))
    yield Figure("barge-ins that are misunderstood", 0.496, misunderstood(spoken))
    by_person = list(map(utterances, people))
    keen, shy = (
        [turn for turns in by_person if (barge_in_rate(turns) > 0.3) == side for turn in turns]
        for side in (True, False)
    )
    yield Ordering(
        f"misunderstood less if the caller often barges in: {misunderstood(keen):.2f}"
        f" against {misunderstood(shy):.2f}",
        misunderstood(keen) < misunderstood(shy),
    )

    regulars = callersim.simulate(
        calls=calls, seed=seed, calls_per_caller=HISTORY, **SETTINGS | changes
    )
    curves = callersim.analyze(regulars).barge_in_curves
    finals, rises = [curve.final for curve in curves], [curve.rise for curve in curves]
    yield Figure("frequent callers' final rate f(1): mean", 0.30, fmean(finals))
    yield Figure("  and standard deviation", 0.24, pstdev(finals))
    yield Figure("their rise f(1) - f(0): mean", 0.17, fmean(rises))
    yield Figure("  and standard deviation", 0.26, pstdev(rises))


def histories(calls: list[Call]) -> list[list[Call]]:
    people = defaultdict(list)
    for call in calls:
        people[call.caller].append(call)
    return list(people.values())


def utterances(calls: list[Call]) -> list[Turn]:
    return [turn for call in calls for turn in call.turns if turn.user.text]


def barge_in_rate(turns: list[Turn]) -> float:
    return sum(turn.user.barge_in for turn in turns) / max(len(turns), 1)


def misunderstood(turns: list[Turn]) -> float:
    return fmean(turn.problem_origin for turn in turns if turn.user.barge_in)
