"""Realism, satisfaction and the trouble detectors: fitted on DSTC2 train, and measured on dev."""

import itertools
import os
import statistics
import tempfile
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from papers import komatani
from scipy import stats
from sklearn.metrics import cohen_kappa_score, recall_score
from start_and_scale import measure

import callersim
from callersim.report.realism import realism_text

LARGE = 100_000


def satisfaction(dev: list[callersim.Call], uss: Path) -> None:
    predicted, real = callersim.analyze(dev).satisfaction, [call.rating for call in dev]
    ours = stats.spearmanr([predicted[call.id] for call in dev], real)[0]
    by_length = stats.spearmanr([-len(call.turns) for call in dev], real)[0]
    print(f"Spearman on dev {ours:.3f}, and by length alone {by_length:.3f}")
    calls, pairs = list(callersim.read_calls(uss)), []
    for fold in range(10):
        others = [call for number, call in enumerate(calls) if number % 10 != fold]
        model = callersim.train_satisfaction(others, words=True)
        for call in calls[fold::10]:
            rated = zip(call.turns, model.ratings(call), strict=False)
            # The corpus's own label is the commonest rating, and the lowest of those that tie.
            pairs += [(min(statistics.multimode(t.rating)), said) for t, said in rated if t.rating]
    recalls = recall_score(*zip(*pairs, strict=True), average=None)
    kappa = cohen_kappa_score(*zip(*pairs, strict=True))
    print(f"USS MultiWOZ: UAR {recalls.mean():.3f} of {recalls.round(2)}, kappa {kappa:.3f}")


def detectors(dstc2: Path, train: list[callersim.Call], dev: list[callersim.Call]) -> None:
    scores = {}
    for learner in ("boosted", "neighbours", "rules"):
        scores[learner] = callersim.train_detector(train, learner=learner).score(dev)
        if learner != "boosted":
            tried = callersim.search_labels(train, learner=learner)
            best = {name: next(iter(tried[name])) for name in ("origin", "awareness")}
            joint = callersim.train_detector(train, learner=learner, together=best)
            scores[f"{learner} with {best}"] = joint.score(dev)
    scenario = callersim.fit(train, database=dstc2 / "restaurants.csv").scenario
    simulated = callersim.simulate(scenario=scenario, calls=5000, wer=0.35)  # chosen on train
    scores["simulated"] = callersim.train_detector(simulated).score(dev)
    for name, both in scores.items():
        print(*(f"{label} F {score.f:.3f}" for label, score in both.items()), name, sep="  ")
    for label, real in scores["boosted"].items():
        kept = (scores["simulated"][label].f - real.f_always) / (real.f - real.f_always)
        print(
            f"{label}: by prompt {real.f_by_prompt:.3f}, always {real.f_always:.3f};"
            f" trained on simulated calls, it keeps {kept:.0%} of the gain"
        )
    buses = callersim.simulate(calls=20_000, **komatani.SETTINGS)
    for name, calls in (("DSTC2 train", train), ("simulated bus calls", buses)):
        found = callersim.train_barge_in_predictor(calls)
        print(f"barge-ins in {name}: majority {found.majority}, by window {found.accuracies}")


def scale(dstc2: Path) -> None:
    train = list(callersim.read_calls(dstc2))
    copies = (
        replace(call, id=str(number), caller=f"{call.caller} {number // len(train)}")
        for number, call in zip(range(LARGE), itertools.cycle(train))
    )
    with tempfile.TemporaryDirectory() as name:
        path, page = Path(name) / "calls.jsonl", Path(name) / "report.html"
        for kind, calls in (("real", copies), ("simulated", callersim.simulate(calls=LARGE))):
            callersim.write_calls(calls, path)
            command = ["-m", "callersim", "analyze", path, "--json", "--report", page]
            measure(f"analyze {LARGE:,} {kind} calls", *command)
            print(f"  its report has {page.stat().st_size / 1000:.0f} kB")


def main() -> None:
    if not (corpora := os.environ.get("CALLERSIM_CORPORA")):
        return
    dstc2 = Path(corpora) / "dstc2"
    scale(dstc2)  # first, since a child process starts with its parent's peak of memory
    train, dev = (list(callersim.read_calls(dstc2, split=split)) for split in ("train", "dev"))
    print(realism_text(callersim.realism(dstc2), "default"), end="\n\n")
    others = [callersim.realism(dstc2, baselines=False, seed=seed) for seed in (1, 2, 3)]
    figures = [
        (r.f1, (whole := r.profile.whole_calls).auc, whole.auc_without_words) for r in others
    ]
    print("f1, ROC area and that without words, by other seeds:", *np.round(figures, 3))
    satisfaction(dev, Path(corpora) / "uss/MWOZ.txt")
    detectors(dstc2, train, dev)


if __name__ == "__main__":
    main()
