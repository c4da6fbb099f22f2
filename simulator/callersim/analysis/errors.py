"""How errors begin, run and end (Shin 2008, chapter 3), counted from the tags."""

from typing import Any

import msgspec
import numpy as np

from callersim.analysis.estimates import FEWEST, Estimate, mean_of
from callersim.analysis.ledger import UNKNOWN, Ledger
from callersim.channels.alignment import smoothing
from callersim.schema.behaviour import Cue, Strategy

Figures = dict[str, Estimate | None]

CUES, STRATEGIES = Cue.names()[1:], Strategy.names()[1:]

_LONGEST = 20  # the last length that has a count of its own


class Recovery(msgspec.Struct, frozen=True):
    segments: int
    recovered: Estimate | None
    turns_if_recovered: Estimate | None
    turns_if_not: Estimate | None


class Responses(msgspec.Struct, frozen=True):
    """P(strategy | cue), from `count` turns whose weights sum to `weight`."""

    count: int
    weight: float
    chances: dict[str, float]


class Errors(msgspec.Struct, frozen=True):
    segments_a_call: Estimate | None
    overall: Recovery
    by_cue: dict[str, Recovery]  # the segment's first
    lengths: list[int]  # the segments of 1 turn, of 2, and so on; the last has all the longer ones
    strategies_if_recovered: Figures  # for each turn of a segment
    strategies_if_not: Figures
    responses: dict[str, Responses]
    is_weighted: bool  # by the word error rate; it is not where there are no hypotheses
    initiative: Figures
    words: Figures  # an utterance
    retries: Figures  # the shares that are shorter than the turn before, as long, and longer


def count_errors(ledger: Ledger) -> Errors:
    turns, segments, tagged = ledger.turns, ledger.segments, ledger.calls["tagged"]
    starts, lengths = segments["start"], segments["turns"]
    places = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())
    inside, mended = np.zeros((2, len(turns["call"])), bool)
    inside[places], mended[places] = True, np.repeat(segments["recovered"], lengths)

    def over(values: Any, where: Any) -> Estimate | None:
        return mean_of(values[where], turns["caller"][where])

    spoken, growth = turns["tagged"] & (turns["words"] > 0), np.diff(turns["words"], prepend=0)
    retried = ledger.has("repeat", "rephrase") & ~turns["opens"] & spoken & np.roll(spoken, 1)
    counts = np.bincount(turns["call"][starts], minlength=len(tagged))
    return Errors(
        segments_a_call=mean_of(counts[tagged], ledger.calls["caller"][tagged]),
        overall=_recovery(ledger, np.ones(len(starts), bool)),
        by_cue={
            name: _recovery(ledger, segments["cue"] == cue)
            for cue, name in enumerate(CUES, 1)
            if cue in segments["cue"]
        },
        lengths=np.bincount(lengths.clip(max=_LONGEST))[1:].tolist(),
        strategies_if_recovered={s: over(ledger.has(s), mended) for s in STRATEGIES},
        strategies_if_not={s: over(ledger.has(s), inside & ~mended) for s in STRATEGIES},
        responses=_responses(ledger),
        is_weighted=bool((turns["errors"] != UNKNOWN).any()),
        initiative={
            "inside": over(turns["initiative"], inside),
            "outside": over(turns["initiative"], turns["tagged"] & ~inside),
        },
        words={
            "after_error": over(turns["words"], spoken & turns["aware"]),
            "otherwise": over(turns["words"], spoken & ~turns["aware"]),
        },
        retries={
            name: over(np.sign(growth) == sign, retried)
            for sign, name in enumerate(("shorter", "as_long", "longer"), -1)
        },
    )


def _recovery(ledger: Ledger, which: Any) -> Recovery:
    recovered, lengths = ledger.segments["recovered"][which], ledger.segments["turns"][which]
    callers = ledger.turns["caller"][ledger.segments["start"][which]]
    by_outcome = (mean_of(lengths[side], callers[side]) for side in (recovered, ~recovered))
    return Recovery(len(lengths), mean_of(recovered, callers), *by_outcome)


def _responses(ledger: Ledger) -> dict[str, Responses]:
    turns = ledger.turns
    rates = np.where(turns["errors"] == UNKNOWN, np.nan, turns["errors"] / turns["words"].clip(1))
    weights = np.roll(smoothing(rates), 1) * ~turns["opens"]
    rows = {}
    for cue in CUES:
        shown = ledger.has(cue) & ledger.has(*STRATEGIES) & ~turns["opens"]
        if shown.sum() >= FEWEST and (total := float(weights @ shown)):
            shares = {s: round(weights @ (shown & ledger.has(s)) / total, 4) for s in STRATEGIES}
            chances = {name: float(share) for name, share in shares.items()}
            rows[cue] = Responses(int(shown.sum()), round(total, 1), chances)
    return rows
