"""`callersim train` as it comes, on `restaurant` at DSTC2's noise, against the tuned manager."""

import subprocess
import sys
import time

import callersim
from policies import FOLDER, ranged, row
from policies.conduct import conduct

SEEDS = range(5)


def main() -> None:
    paths = [FOLDER / f"headline-{seed}.json" for seed in SEEDS]
    for seed, path in zip(SEEDS, paths, strict=True):
        began, options = time.perf_counter(), ["--seed", str(seed), "--out", str(path)]
        subprocess.run([sys.executable, "-m", "callersim", "train", *options], check=True)
        spent, training = time.perf_counter() - began, callersim.load_policy(path).training
        share = training.simulator_seconds / training.seconds
        print(f"seed {seed}: {spent:.0f} s for the command; simulator and adapter {share:.1%}")
    found = callersim.evaluate(paths, calls=50_000, seed=1)  # the learner was chosen on seed 0
    for name, score in (found.scores | {"over seeds": found.over_seeds}).items():
        figures = [ranged(score.success, ".1%")]
        figures += (ranged(one, ".2f") for one in (score.reward, score.turns, score.satisfaction))
        print(row(name, *figures, ranged(score.gain, "+.2f") if score.gain else ""))
    print("tuned:", found.tuned)
    print("trained:", conduct(system=paths[0], scenario="restaurant"))
    print("manager:", conduct(scenario="restaurant"))
