"""Shin 2008, chapter 3: error segments in air-travel calls."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

import callersim
from callersim.channels.alignment import error_rate
from callersim.schema.behaviour import Cue, Strategy
from callersim.schema.call import Call, Turn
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
QUESTIONS = ("request", "expl-conf", "select")
STEERING = {"request", "confirm", "reqalts", "deny", "restart", "scratch", "help"}


def figures(calls: int, seed: int = 0, **changes) -> Iterator[Figure | Ordering]:
    made = list(callersim.simulate(calls=calls, seed=seed, **SETTINGS | changes))
    segments = [segment for call in made for segment in callersim.error_segments(call)]
    mended = [segment for segment in segments if segment.recovered]
    lost = [segment for segment in segments if not segment.recovered]
    words = [len(turn.user.text.split()) for call in made for turn in call.turns if turn.user.text]
    yield Figure("exchanges a call", 18, fmean(len(call.turns) for call in made), False)
    yield Figure("words an utterance", 3, fmean(words), False)
    yield Figure("segments a call", 1.7, len(segments) / calls, False)
    yield Figure("segments that get back on track", 0.78, len(mended) / len(segments))
    yield Figure("turns of a recovered segment", 6.7, length(mended), False)
    yield Figure("turns of an unrecovered segment", 10, length(lost), False)
    yield Figure("segments of 1 to 9 turns", 0.8, fmean(len(s.turns) <= 9 for s in segments))

    rates, lengths = {}, {}
    for cue, (rate, turns) in BY_CUE.items():
        shown = [segment for segment in segments if segment.cue == cue]
        rates[cue] = mean([segment.recovered for segment in shown])
        lengths[cue] = length([segment for segment in shown if segment.recovered])
        yield Figure(f"{cue}: back on track", rate, rates[cue])
        yield Figure(f"{cue}: turns to get there", turns, lengths[cue], False)
    others = ("system_repeat", "reject")
    yield Ordering(
        "implicit confirmation recovers least often of the three frequent cues",
        rates["implicit_confirm"] < min(map(rates.get, others)),
    )
    yield Ordering("and slowest", lengths["implicit_confirm"] > max(map(lengths.get, others)))

    by_cue = weighted_strategies(made)
    overall = sum(by_cue.values(), Counter())
    retries = (overall["repeat"] + overall["rephrase"]) / overall.total()
    yield Figure("repeat or rephrase, of responses weighted by WER", 0.82, retries)
    leader = by_cue["implicit_confirm"].most_common(1)[0][0]
    yield Ordering(
        "after a wrong implicit confirmation, contradicting leads", leader == "contradict"
    )

    good, bad = per_turn(mended), per_turn(lost)
    for tag, (when_mended, when_lost) in PER_TURN.items():
        yield Figure(f"{tag} a turn, recovered", when_mended, good[tag])
        yield Figure(f"{tag} a turn, unrecovered", when_lost, bad[tag])
    yield Ordering("recovered segments have more rephrasing", good["rephrase"] > bad["rephrase"])
    yield Ordering("and less contradicting", good["contradict"] < bad["contradict"])

    inside = [takes_initiative(turn) for segment in segments for turn in segment.turns]
    everywhere = [takes_initiative(turn) for call in made for turn in call.turns]
    outside = (sum(everywhere) - sum(inside)) / (len(everywhere) - len(inside))
    yield Figure("initiative inside segments", 0.165, fmean(inside))
    yield Figure("initiative outside segments", 0.042, outside)
    yield Ordering("initiative is higher in errors", fmean(inside) > outside)


def mean(values: list) -> float:
    return fmean(values) if values else float("nan")


def length(segments: list[callersim.Segment]) -> float:
    return mean([len(segment.turns) for segment in segments])


def per_turn(segments: list[callersim.Segment]) -> dict[str, float]:
    turns = [turn for segment in segments for turn in segment.turns]
    counts = Counter(tag for turn in turns for tag in turn.tags)
    return {tag: counts[tag] / len(turns) for tag in PER_TURN}


def weighted_strategies(calls: list[Call]) -> dict[str, Counter]:
    """Section 3.3.2: each response to a cue counts by 1 - 10^-WER of the turn before it."""
    cues, strategies = set(Cue.names()), set(Strategy.names())
    counts = {cue: Counter() for cue in cues}
    for before, turn in (pair for call in calls for pair in pairwise(call.turns)):
        for cue in cues.intersection(turn.tags):
            for strategy in strategies.intersection(turn.tags):
                counts[cue][strategy] += 1 - 10 ** -(error_rate(before) or 0)
    return counts


def takes_initiative(turn: Turn) -> bool:
    """The system asked a question, and the caller did something else. An open prompt is none."""
    asked = {act.slot for act in turn.system.acts if act.intent in QUESTIONS}
    return bool(asked) and any(
        act.intent in STEERING or (act.intent == "inform" and act.slot not in asked)
        for act in turn.user.acts
    )
