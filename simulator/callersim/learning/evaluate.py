"""`evaluate`: policies and the handcrafted manager, each with the very same callers."""

from collections.abc import Callable, Mapping, Sequence
from importlib import metadata
from typing import Any, Literal

import msgspec
import numpy as np

from callersim.analysis.estimates import FEWEST, Estimate, mean_of, mean_over_runs
from callersim.envs.reward import rewarder_of
from callersim.learning.conditions import settings_of
from callersim.learning.outcomes import ends_of, outcomes_of
from callersim.learning.tuning import tune_manager
from callersim.policies.origin import Conditions, conditions_of
from callersim.runner.simulation import kind_of_board, run_of
from callersim.runner.switchboard import Switchboard
from callersim.runner.system import HANDCRAFTED, System, SystemSource
from callersim.schema.call import BATCH
from callersim.schema.errors import InputError, fraction, whole_number

MOST_CALLS = 10_000_000
TUNED = "handcrafted, tuned"
MEASURES = ("success", "reward", "turns", "seconds", "satisfaction", "gain")


class Score(msgspec.Struct, frozen=True):
    """Means over calls, each with its 95% interval."""

    success: Estimate
    reward: Estimate
    turns: Estimate  # counting the greeting
    seconds: Estimate
    satisfaction: Estimate | None  # the predicted rating at the end; None in a consultation
    gain: Estimate | None  # in reward over the rival, call by call
    ends: dict[str, int]


class Evaluation(msgspec.Struct, frozen=True, kw_only=True):
    format: Literal[1] = 1
    version: str  # of callersim
    environment: str
    conditions: Conditions
    calls: int
    seed: int
    rival: str  # the manager that gains are counted against
    tuned: dict[str, Any] | None  # its settings
    scores: dict[str, Score]
    over_seeds: Score | None  # of policies that differ only in their training seeds
    by_wer: dict[float, dict[str, Score]]

    def as_dict(self) -> dict[str, Any]:
        return msgspec.to_builtins(self, str_keys=True)


def evaluate(
    policies: SystemSource | Sequence[SystemSource] | Mapping[str, SystemSource] = (),
    env: str | None = None,
    *,
    calls: int = 10_000,
    seed: int = 0,
    wers: Sequence[float] = (),
    tune: bool = True,
    on_run: Callable[[], object] | None = None,
    **settings: Any,
) -> Evaluation:
    """Score policies on a condition of the suite, or else as the first of them was trained.

    A policy is a file, a `Policy`, a stable-baselines3 model, a function of observations and
    masks, or "random". They are scored again at each of `wers`. See `docs/training.md`.
    """
    whole_number("calls", calls, FEWEST, MOST_CALLS)
    rates, systems = sorted({fraction("wers", wer) for wer in wers}), _named(policies)
    given = settings_of(env, settings, *systems.values())
    reward = given.pop("reward", None)
    kind, rewarder = kind_of_board(given), rewarder_of(reward)
    # Stated, so that no policy brings its own.
    common = {"scenario": "restaurant", "max_turns": None}
    common |= {"satisfaction": "default"} if kind is Switchboard else {}
    for system in systems.values():  # refuse a mismatch before any work is done
        run_of(1, seed, 1, common | given | {"system": system})

    def scored(given: dict[str, Any]) -> tuple[dict[str, Score], dict[str, Any] | None]:
        tuned = tune_manager(reward=reward, **given) if tune else None
        entrants = {name: {"system": system} for name, system in systems.items()}
        entrants |= {HANDCRAFTED: {}} | ({TUNED: tuned} if tuned else {})
        played = {
            name: outcomes_of(run_of(calls, seed, BATCH, common | given | own), rewarder)
            for name, own in entrants.items()
        }
        if on_run:
            on_run()
        rival = played[TUNED if tune else HANDCRAFTED]
        return {name: _score(outcomes, rival) for name, outcomes in played.items()}, tuned

    scores, tuned = scored(given)
    return Evaluation(
        version=metadata.version("callersim"),
        environment=kind.environment,
        conditions=conditions_of(given | {"reward": reward}),
        calls=calls,
        seed=seed,
        rival=TUNED if tune else HANDCRAFTED,
        tuned=tuned,
        scores=scores,
        over_seeds=over_runs([scores[name] for name in systems]) if _are_seeds(systems) else None,
        by_wer={wer: scored(given | {"wer": wer})[0] for wer in rates},
    )


def over_runs(scores: Sequence[Score]) -> Score:
    """The mean of some policies' scores, with each policy as one draw."""
    means: dict[str, Any] = dict.fromkeys(MEASURES)
    for name in (name for name in MEASURES if getattr(scores[0], name)):
        means[name] = mean_over_runs([getattr(score, name).value for score in scores])
    rate = means["success"]
    means["success"] = Estimate(rate.value, max(rate.low, 0), min(rate.high, 1), rate.count)
    ends = {end: sum(s.ends.get(end, 0) for s in scores) for one in scores for end in one.ends}
    return Score(**means, ends=ends)


def _named(policies: Any) -> dict[str, System]:
    if isinstance(policies, Mapping):
        named = [(str(name), System(source)) for name, source in policies.items()]
    else:
        listed = map(System, policies if isinstance(policies, list | tuple) else [policies])
        named = [(system.name, system) for system in listed if system.name != HANDCRAFTED]
    names = [name for name, _ in named]
    if {HANDCRAFTED, TUNED} & set(names):
        raise InputError("the handcrafted manager is always scored; give your policy another name")
    return {
        f"{name} {place}" if names.count(name) > 1 else name: system
        for place, (name, system) in enumerate(named, 1)
    }


def _are_seeds(systems: Mapping[str, System]) -> bool:
    """Whether they were trained alike, each with a seed of its own."""
    policies = [system.policy for system in systems.values() if system.policy]
    trainings = [(policy.conditions, policy.training) for policy in policies if policy.training]
    ways = [(conditions, done.minutes or done.steps) for conditions, done in trainings]
    seeds = {done.seed for _, done in trainings}
    return len(seeds) == len(systems) > 1 and ways.count(ways[0]) == len(ways)


def _score(outcomes: Any, rival: Any) -> Score:
    callers = np.unique(outcomes["caller"], return_inverse=True)[1]
    means: dict[str, Any] = {name: mean_of(outcomes[name], callers) for name in MEASURES[:-1]}
    gains = outcomes["reward"] - rival["reward"]
    means["gain"] = mean_of(gains, callers) if gains.any() else Estimate(0, 0, 0, len(gains))
    if outcomes is rival:
        means["gain"] = None
    if not outcomes["satisfaction"].any():
        means["satisfaction"] = None
    return Score(**means, ends=ends_of(outcomes))
