"""What simulated calls show on `restaurant`, and how they compare with real ones."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import gymnasium as gym
import numpy as np

import callersim

CALLS = 20_000


def random_success(wer: float, masked: bool) -> float:
    envs = gym.make_vec("callersim/Dialogue-v0", 256, wer=wer)
    generator = np.random.default_rng(0)
    envs.reset(seed=0)
    outcomes: Counter[bool] = Counter()
    while outcomes.total() < CALLS:
        odds = generator.random((256, len(envs.action_names)))
        *_, info = envs.step((odds * envs.action_masks() if masked else odds).argmax(axis=1))
        outcomes.update(info["success"][info["end"] != 0].tolist())
    return outcomes[True] / outcomes.total()


def understood_without_courtesies(calls: Iterable[callersim.Call]) -> float:
    def gist(acts: Iterable[callersim.Act]) -> set[callersim.Act]:
        return {act for act in acts if act.intent not in ("thankyou", "ack", "hello")}

    return np.mean([gist(t.user.acts) == gist(t.heard[0].acts) for c in calls for t in c.turns])


def types_and_practice() -> None:
    for profile in ("accommodating", "normal", "picky"):
        turns = (t for call in callersim.simulate(calls=CALLS, profile=profile) for t in call.turns)
        retries = np.mean([not {"repeat", "rephrase"}.isdisjoint(turn.tags) for turn in turns])
        print(f"{profile:14} retries a turn {retries:.3f}")
    calls = list(callersim.simulate(calls=2 * CALLS, calls_per_caller=20))
    for name, numbers in (("first calls", range(1, 2)), ("calls 11 to 20", range(11, 21))):
        got = callersim.summarize(call for call in calls if call.call_number in numbers)
        print(f"{name:14} barge-in {got.barge_in:.3f}  success {got.success_rate:.3f}")


def main() -> None:
    print("asked  measured  understood  success  turns")
    for wer in (0, 0.05, 0.1, 0.2, 0.26, 0.3, 0.4, 0.5):
        got = callersim.summarize(callersim.simulate(calls=CALLS, wer=wer))
        print(
            f"{wer:5.2f} {got.wer:9.3f} {got.understood:11.3f} {got.success_rate:8.3f}"
            f" {got.mean_turns:6.1f}"
        )
    for wer in (0, 0.25):
        print(
            f"random actions at wer={wer}: success {random_success(wer, masked=False):.3f},"
            f" and {random_success(wer, masked=True):.3f} within the mask"
        )
    types_and_practice()
    if corpora := os.environ.get("CALLERSIM_CORPORA"):
        train = callersim.read_calls(Path(corpora) / "dstc2", split="train")
        simulated = callersim.simulate(calls=CALLS, wer=0.26)
        print(
            f"understood, less courtesies: DSTC2 train {understood_without_courtesies(train):.3f},"
            f" simulated at wer=0.26 {understood_without_courtesies(simulated):.3f}"
        )


if __name__ == "__main__":
    main()
