"""Shin 2008, chapter 3: error segments in air-travel calls."""

from collections.abc import Iterator
from statistics import fmean

import callersim
from papers import Figure, Ordering

SETTINGS = {
    "scenario": "flights",
    "profile": "communicator",
    "wer": 0.36,
    "confirm": "confidence",
    "reject_below": 0.38,
    "max_turns": 100,
}
BY_CUE = {  # table 3.1: the share that gets back on track, and its mean length
    "system_repeat": (0.90, 5.8),
    "reject": (0.83, 6),
    "non_sequitur": (0.77, 6),
    "implicit_confirm": (0.68, 9.6),
    "explicit_confirm": (0.60, 5.5),
}
PER_TURN = {  # tables 3.2 and 3.3: in segments that were recovered, and in the others
    "repeat": (0.130, 0.114),
    "rephrase": (0.117, 0.071),
    "contradict": (0.077, 0.102),
    "start_over": (0.055, 0.031),
    "ask": (0.045, 0.024),
    "change_request": (0.022, 0.004),
    "scratch": (0.015, 0.012),
    "acquiesce": (0.005, 0.012),
    "hang_up": (0, 0.055),
}


def figures(calls: int, seed: int = 0, **changes) -> Iterator[Figure | Ordering]:
    made = list(callersim.simulate(calls=calls, seed=seed, **SETTINGS | changes))
    errors = callersim.analyze(made).errors
    overall = errors.overall
    words = [len(turn.user.text.split()) for call in made for turn in call.turns if turn.user.text]
    yield Figure("exchanges a call", 18, fmean(len(call.turns) for call in made), False)
    yield Figure("words an utterance", 3, fmean(words), False)
    yield Figure("segments a call", 1.7, value(errors.segments_a_call), False)
    yield Figure("segments that get back on track", 0.78, value(overall.recovered))
    yield Figure("turns of a recovered segment", 6.7, value(overall.turns_if_recovered), False)
    yield Figure("turns of an unrecovered segment", 10, value(overall.turns_if_not), False)
    yield Figure("segments of 1 to 9 turns", 0.8, sum(errors.lengths[:9]) / overall.segments)

    rates, lengths = {}, {}
    for cue, (rate, turns) in BY_CUE.items():
        shown = errors.by_cue.get(cue)
        rates[cue] = value(shown and shown.recovered)
        lengths[cue] = value(shown and shown.turns_if_recovered)
        yield Figure(f"{cue}: back on track", rate, rates[cue])
        yield Figure(f"{cue}: turns to get there", turns, lengths[cue], False)
    others = ("system_repeat", "reject")
    yield Ordering(
        "implicit confirmation recovers least often of the three frequent cues",
        rates["implicit_confirm"] < min(map(rates.get, others)),
    )
    yield Ordering("and slowest", lengths["implicit_confirm"] > max(map(lengths.get, others)))

    rows = errors.responses.values()
    retries = [row.chances["repeat"] + row.chances["rephrase"] for row in rows]
    retries = fmean(retries, [row.weight for row in rows])
    yield Figure("repeat or rephrase, of responses weighted by WER", 0.82, retries)
    chances = errors.responses["implicit_confirm"].chances
    yield Ordering(
        "after a wrong implicit confirmation, contradicting leads",
        max(chances, key=chances.get) == "contradict",
    )

    good, bad = (
        {tag: value(rate) for tag, rate in side.items()}
        for side in (errors.strategies_if_recovered, errors.strategies_if_not)
    )
    for tag, (when_mended, when_lost) in PER_TURN.items():
        yield Figure(f"{tag} a turn, recovered", when_mended, good[tag])
        yield Figure(f"{tag} a turn, unrecovered", when_lost, bad[tag])
    yield Ordering("recovered segments have more rephrasing", good["rephrase"] > bad["rephrase"])
    yield Ordering("and less contradicting", good["contradict"] < bad["contradict"])

    inside, outside = map(value, errors.initiative.values())
    yield Figure("initiative inside segments", 0.165, inside)
    yield Figure("initiative outside segments", 0.042, outside)
    yield Ordering("initiative is higher in errors", inside > outside)


def value(estimate) -> float:
    return estimate.value if estimate else float("nan")
