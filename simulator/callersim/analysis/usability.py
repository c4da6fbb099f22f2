"""SpeechEval's usability profile (Möller and others), and the prompts that lead to trouble."""

import msgspec
import numpy as np

from callersim.analysis.estimates import FEWEST, Estimate, mean_of
from callersim.analysis.ledger import UNKNOWN, Ledger
from callersim.engine.records import Floats

_CORRECTING = ("repeat", "rephrase", "contradict", "scratch", "start_over")
_SHARES = ("success",)
_MOST_PROMPTS = 200


class PromptTrouble(msgspec.Struct, frozen=True):
    """A reply is trouble if it is misunderstood, starts an error or gives the call up."""

    kind: str
    example: str
    trouble: Estimate
    troubles: int
    misunderstood: int
    hang_ups: int


def measures_of(ledger: Ledger) -> dict[str, Floats]:
    """Each call's success and costs. NaN is unknown."""
    calls, turns, count = ledger.calls, ledger.turns, ledger.per_call
    if_tagged = np.where(calls["tagged"], 1, np.nan)
    return {
        "success": np.where(calls["success"] == UNKNOWN, np.nan, calls["success"]),
        "turns": calls["turns"].astype(float),
        "seconds": calls["seconds"],
        "help": count(turns["asks_help"]) * if_tagged,
        "rejections": count(turns["rejects"]) * if_tagged,
        "corrections": count(ledger.has(*_CORRECTING)) * if_tagged,
    }


def profile_of(ledger: Ledger, measures: dict[str, Floats]) -> dict[str, Estimate | None]:
    figures, turns = {}, ledger.turns
    for name, values in measures.items():
        known = ~np.isnan(values)
        values = values[known] == 1 if name in _SHARES else values[known]
        figures[name] = mean_of(values, ledger.calls["caller"][known])
    spoken, judged = turns["words"] > 0, turns["misunderstood"] != UNKNOWN
    heard = spoken & (turns["errors"] != UNKNOWN)
    # Without times or any barge-in, the corpus most likely does not record them.
    timed = spoken & (turns["barge_in"].any() or not np.isnan(ledger.calls["seconds"]).all())
    return figures | {
        "wer": mean_of(turns["errors"][heard], turns["caller"][heard], turns["words"][heard]),
        "misunderstood": mean_of(turns["misunderstood"][judged] == 1, turns["caller"][judged]),
        "barge_in": mean_of(turns["barge_in"][timed], turns["caller"][timed]),
    }


def rank_prompts(ledger: Ledger) -> list[PromptTrouble]:
    """Worst first, by the rate that the evidence makes sure of: the low end of its interval."""
    turns = ledger.turns
    wrong, left = turns["misunderstood"] == 1, ledger.has("hang_up")
    trouble = wrong | left | ledger.has("error")
    judged = np.flatnonzero(turns["tagged"] | (turns["misunderstood"] != UNKNOWN))
    judged = judged[np.argsort(turns["prompt"][judged], kind="stable")]
    groups = np.split(judged, np.cumsum(np.bincount(turns["prompt"][judged]))[:-1])
    ranked = [
        PromptTrouble(kind, example, rate, *(int(its[at].sum()) for its in (trouble, wrong, left)))
        for kind, example, at in zip(ledger.prompts, ledger.examples, groups, strict=False)
        if kind and len(at) >= FEWEST
        if (rate := mean_of(trouble[at], np.unique(turns["caller"][at], return_inverse=True)[1]))
    ]
    return sorted(ranked, key=lambda prompt: -prompt.trouble.low)[:_MOST_PROMPTS]
