"""The benchmark of trained policies. Trained files are kept, so that a stopped run goes on."""

import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import callersim

FOLDER = Path(os.environ.get("CALLERSIM_POLICIES", "build/policies"))


def trained(name: str, seed: int, **settings) -> Path:
    path = FOLDER / f"{name}-{seed}.json"
    if not path.exists():
        callersim.train(seed=seed, **settings).save(path)
    return path


def on_each_core(function, *columns) -> list:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(function, *columns))


def ranged(estimate, spec: str) -> str:
    margin = max(estimate.high - estimate.value, estimate.value - estimate.low)
    return f"{estimate.value:{spec}} ± {margin:{spec.lstrip('+')}}"


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
