"""`analyze`: what a corpus of real or simulated calls shows about the system that took them."""

import heapq
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
import numpy as np

from callersim.analysis.barge_ins import FEWEST_UTTERANCES, BargeInCurve, barge_in_curves
from callersim.analysis.errors import Errors, count_errors
from callersim.analysis.estimates import FEWEST, Estimate, mean_of
from callersim.analysis.ledger import UNKNOWN, Ledger
from callersim.analysis.paradise import FEWEST_RATED, Paradise, paradise
from callersim.analysis.satisfaction import SCALE, Satisfaction, first_steps
from callersim.analysis.tagging import in_batches, is_tagged, tag_batch
from callersim.analysis.usability import PromptTrouble, measures_of, profile_of, rank_prompts
from callersim.analysis.user_types import cluster_rates
from callersim.corpora.derive import Derived, derived_in
from callersim.corpora.reading import Corpus, ScenarioSource, stream_calls
from callersim.engine.records import Floats
from callersim.interpreter.visit import UserType
from callersim.schema.call import Call
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike

_WORST = 10
_MOST_STEPS = 30  # of the mean curve


class TypeShare(msgspec.Struct, frozen=True):
    callers: int
    retries: Estimate | None  # the share of their turns that they say again


class Analysis(msgspec.Struct, frozen=True, kw_only=True):
    """`docs/analysis.md` explains each part. `missing` says why any is None or empty."""

    format: int = 1
    calls: int
    turns: int
    callers: int
    tagged_by_rule: int  # calls that came without tags
    derived_acts: Derived | None  # for calls that came without acts
    missing: dict[str, str]
    usability: dict[str, Estimate | None]
    prompts: list[PromptTrouble]
    errors: Errors | None
    user_types: dict[str, TypeShare]
    barge_in_curves: list[BargeInCurve]
    paradise: Paradise | None
    satisfaction_model: str
    satisfaction_by_turn: list[Estimate]
    satisfaction: dict[str, float]  # each call's predicted final rating
    worst: list[tuple[Call, list[float]]]  # the calls with the lowest, and their curves

    def rating_counts(self) -> list[tuple[str, int]]:
        """The calls in each half point of the predicted rating."""
        counts, edges = np.histogram(list(self.satisfaction.values()), 8, (1, 5))
        return [(f"{low} to {low + 0.5}", int(n)) for low, n in zip(edges, counts, strict=False)]

    def as_dict(self) -> dict[str, Any]:
        figures = msgspec.to_builtins(msgspec.structs.replace(self, worst=[]))
        return figures | {"worst": [call.id for call, _ in self.worst]}


def analyze(
    corpus: Corpus,
    *,
    split: str | None = None,
    scenario: ScenarioSource = None,
    satisfaction: PathLike | Satisfaction = "default",
    on_calls: Callable[[int], object] | None = None,
) -> Analysis:
    """The usability profile, the error analysis and the predicted ratings, in one pass.

    Where acts are missing, they are read by the `scenario`. `on_calls` is told how many more calls
    have been read, for a progress bar.
    """
    model = satisfaction if isinstance(satisfaction, Satisfaction) else Satisfaction(satisfaction)
    ledger, curves, by_rule, fault = Ledger(), _Curves(model), 0, None
    derived = Derived()
    for batch in in_batches(stream_calls(corpus, split, scenario=scenario)):
        derived += derived_in(batch)
        by_rule -= sum(map(is_tagged, batch))
        try:
            batch = tag_batch(batch)
        except InputError as error:
            fault = str(error)
        by_rule += sum(map(is_tagged, batch))
        ledger.add(batch)
        curves.add(batch)
        if on_calls:
            on_calls(len(batch))
    ledger.close()
    costs, (finals, means) = measures_of(ledger), curves.per_call()
    rated = {"satisfaction": finals, "mean_satisfaction": means, "rating": ledger.calls["rating"]}
    found = Analysis(
        calls=len(finals),
        turns=len(ledger.turns["call"]),
        callers=len(ledger.callers),
        tagged_by_rule=by_rule,
        derived_acts=derived or None,
        missing={},
        usability=profile_of(ledger, costs | rated),
        prompts=rank_prompts(ledger),
        errors=count_errors(ledger) if ledger.calls["tagged"].any() else None,
        user_types=_types(ledger),
        barge_in_curves=barge_in_curves(ledger) if ledger.turns["barge_in"].any() else [],
        paradise=paradise(ledger.calls["rating"], costs | _hearing(ledger)),
        satisfaction_model=model.model.source,
        satisfaction_by_turn=curves.by_turn(ledger),
        satisfaction=curves.by_id(finals),
        worst=[(call, curve) for *_, call, curve in curves.worst],
    )
    found.missing.update(_missing(found, ledger, fault))
    return found


class _Curves:
    """A call counts only if the model can see something in it: its tags, or its words."""

    def __init__(self, model: Satisfaction) -> None:
        self._model, self._ids = model, list[str]()
        self._steps: list[Floats] = []
        self._lengths: list[int] = []
        self.worst: list[tuple[float, int, Call, list[float]]] = []

    def add(self, calls: Sequence[Call]) -> None:
        firsts = first_steps(calls)
        seen = np.array([bool(self._model.model.words) or is_tagged(call) for call in calls])
        steps = np.where(
            np.repeat(seen, np.diff(firsts)), self._model.follow(calls) @ SCALE, np.nan
        )
        finals = steps[firsts[1:] - 1]
        for at in np.argsort(finals, kind="stable")[: min(_WORST, seen.sum())].tolist():
            curve = steps[firsts[at] : firsts[at + 1]].round(2).tolist()
            self.worst.append((finals[at], len(self._ids) + at, calls[at], curve))
        self.worst = heapq.nsmallest(_WORST, self.worst)
        self._ids += (call.id for call in calls)
        self._lengths += np.diff(firsts).tolist()
        self._steps.append(steps)

    def per_call(self) -> tuple[Floats, Floats]:
        """The final rating, and the mean."""
        steps, ends = np.concatenate(self._steps), np.cumsum(self._lengths)
        return steps[ends - 1], np.add.reduceat(steps, ends - self._lengths) / self._lengths

    def by_turn(self, ledger: Ledger) -> list[Estimate]:
        steps, lengths = np.concatenate(self._steps), np.array(self._lengths)
        firsts, means = np.cumsum(lengths) - lengths, []
        for turn in range(_MOST_STEPS):
            going = (lengths > turn + 1) & ~np.isnan(steps[firsts])
            means.append(mean_of(steps[firsts[going] + turn], ledger.calls["caller"][going]))
        return [mean for mean in means if mean]

    def by_id(self, finals: Floats) -> dict[str, float]:
        ratings: dict[str, float] = {}
        for place, (name, final) in enumerate(
            zip(self._ids, finals.round(4).tolist(), strict=True)
        ):
            if not np.isnan(final):
                ratings[f"{name}#{place + 1}" if name in ratings else name] = final
        if len(set(self._ids)) < len(self._ids):
            message = "some calls share an id; each later one is named id#N, for the N-th call"
            warnings.warn(message, stacklevel=3)
        return ratings


def _hearing(ledger: Ledger) -> dict[str, Floats]:
    turns, count = ledger.turns, ledger.per_call
    heard = (turns["errors"] != UNKNOWN) & (turns["words"] > 0)
    words = count(turns["words"] * heard)
    return {
        "wer": count(turns["errors"] * heard) / np.where(words, words, np.nan),
        "barge_ins": count(turns["barge_in"]).astype(float),
    }


def _types(ledger: Ledger) -> dict[str, TypeShare]:
    choices, retries = (
        np.bincount(ledger.calls["caller"], ledger.calls[key] * ledger.calls["tagged"])
        for key in ("choices", "retries")
    )
    known = np.flatnonzero(choices >= FEWEST)
    rates = retries[known] / choices[known]
    if len(known) < FEWEST or len(set(rates)) < len(UserType):
        return {}
    kinds = cluster_rates(rates)
    groups = {name: known[kinds == kind] for kind, name in enumerate(UserType.names())}
    return {
        name: TypeShare(len(some), mean_of(retries[some], np.arange(len(some)), choices[some]))
        for name, some in groups.items()
    }


def _missing(found: Analysis, ledger: Ledger, fault: str | None) -> dict[str, str]:
    calls, turns = ledger.calls, ledger.turns
    untagged = (
        fault
        or "the calls have no acts of the system, or none with slots as the caller said them; "
        "give a scenario to read them by"
    )
    unheard = (turns["errors"] == UNKNOWN).all()
    causes = {
        **dict.fromkeys(("help", "rejections", "corrections"), (not found.errors, untagged)),
        **dict.fromkeys(("satisfaction", "mean_satisfaction"), (not found.satisfaction, untagged)),
        "success": (
            (calls["success"] == UNKNOWN).all(),
            "no call is marked a success or a failure",
        ),
        "seconds": (np.isnan(calls["seconds"]).all(), "the calls have no times"),
        "barge_in": (np.isnan(calls["seconds"]).all(), "the calls have no times"),
        "rating": (np.isnan(calls["rating"]).all(), "the calls have no ratings"),
        "wer": (
            unheard or not turns["words"].any(),
            f"the calls have no {'hypotheses' if unheard else 'transcripts'}",
        ),
        "misunderstood": (
            (turns["misunderstood"] == UNKNOWN).all(),
            "the calls have no hypotheses" if unheard else "it needs acts as said and as heard",
        ),
    }
    missing = {}
    for name in (name for name, figure in found.usability.items() if figure is None):
        lacks, cause = causes.get(name, (False, ""))
        missing[name] = cause if lacks else f"it would rest on fewer than {FEWEST} events"
    if left := int((~calls["tagged"]).sum()):
        missing["errors"] = f"{left:,} calls are left out: {untagged}" if found.errors else untagged
    if not found.prompts:
        few = f"no prompt was played {FEWEST} times"
        missing["prompts"] = few if found.errors or not unheard else untagged
    if not found.user_types:
        few = f"it needs {FEWEST} callers with {FEWEST} turns each, who differ in their retries"
        missing["user_types"] = few if found.errors else untagged
    if not found.barge_in_curves:
        few = f"no caller has {FEWEST_UTTERANCES} utterances"
        missing["barge_in_curves"] = few if turns["barge_in"].any() else "no turn is a barge-in"
    if not found.paradise:
        missing["paradise"] = f"it needs {FEWEST_RATED} calls with ratings that differ"
    return missing
