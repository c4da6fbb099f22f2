"""Policies trained on one kind of caller, and scored on the others."""

import itertools
import os
from pathlib import Path

import callersim
from policies import FOLDER, on_each_core, ranged, row, trained

TRAINED_ON = ("agenda", "bigram", "default")
CONSISTENT = ("agenda", "default", "dev")  # the bigram's moves ignore its goal
SEEDS = range(3)
STEPS = 2_000_000


def policy(profile: str, seed: int) -> Path:
    return trained(profile, seed, profile=profile, steps=STEPS)


def main() -> None:
    dev = FOLDER / "dev"
    corpus = Path(os.environ["CALLERSIM_CORPORA"]) / "dstc2"
    callersim.fit(corpus, split="dev", smooth=False, database=corpus / "restaurants.csv").save(dev)
    callers = {name: {"profile": name} for name in TRAINED_ON}
    callers["dev"] = {"profile": dev, "channel": dev}
    print(f"The dev channel's rate is {callersim.load_channel(dev).wer}.")
    on_each_core(policy, *zip(*itertools.product(TRAINED_ON, SEEDS), strict=True))
    print(row("Trained on", *callers, "worst unseen"))
    for profile in TRAINED_ON:
        paths = [policy(profile, seed) for seed in SEEDS]
        scores = {
            name: callersim.evaluate(paths, tune=False, **settings).over_seeds
            for name, settings in callers.items()
        }
        unseen = (scores[name] for name in CONSISTENT if name != profile)
        print(row(profile, *map(cell, [*scores.values(), min(unseen, key=success_of)])))
    tuned = callersim.tune_manager()
    rivals = (callersim.evaluate(tune=False, **given, **tuned) for given in callers.values())
    print(row("manager, tuned on default", *(cell(it.scores["handcrafted"]) for it in rivals), ""))


def success_of(score) -> float:
    return score.success.value


def cell(score) -> str:
    return f"{ranged(score.success, '.1%')}, {score.reward.value:.1f}"
