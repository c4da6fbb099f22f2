"""Every condition of the suite, with a shorter training than `train`'s own."""

import callersim
from policies import on_each_core, ranged, row, trained
from policies.conduct import conduct

SEEDS = range(3)
STEPS = 1_000_000


def result(env: str) -> tuple[str, str]:
    paths = [trained(env, seed, env=env, steps=STEPS) for seed in SEEDS]
    found = callersim.evaluate(paths, env)
    ours, rival = found.over_seeds, found.scores[found.rival]
    figures = [
        *(ranged(score.success, ".1%") for score in (rival, ours)),
        *(ranged(score.reward, ".2f") for score in (rival, ours)),
        ranged(ours.gain, "+.2f"),
    ]
    is_dialogue = found.environment == "Dialogue-v0"
    tricks = conduct(system=paths[0], **callersim.SUITE[env]) if is_dialogue else {}
    seen = ", ".join(f"{trick} {share:.0%}" for trick, share in tricks.items() if share >= 0.01)
    return row(f"`{env}`", *figures), f"{env}: {seen}"


def main() -> None:
    rows, tricks = zip(*on_each_core(result, callersim.SUITE), strict=True)
    print(*rows, *tricks, sep="\n")
