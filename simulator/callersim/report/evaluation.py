"""An evaluation as a table for a terminal, and as a plot against the word error rate."""

import math
from collections.abc import Iterator
from typing import Any

import msgspec

from callersim.analysis.estimates import Estimate
from callersim.learning.evaluate import TUNED, Evaluation, Score, over_runs
from callersim.report.pages import write_template
from callersim.report.terminal import grid
from callersim.runner.system import HANDCRAFTED
from callersim.schema.files import PathLike
from callersim.schema.transcript import printable

_SPECS = {"success": ".1%", "reward": ".2f", "turns": ".2f", "satisfaction": ".2f", "gain": "+.2f"}
_PANELS = {
    "success": "Success",
    "reward": "Reward a call",
    "turns": "Turns a call",
    "satisfaction": "Predicted rating, 1 to 5",
}
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#009e73", "#cc79a7", "#56b4e9", "#e69f00", "#000000")
_MANAGERS = {TUNED: ("#d55e00", "none"), HANDCRAFTED: ("#777777", "5 4")}


def evaluation_text(found: Evaluation) -> str:
    scores = found.scores | (
        {f"over {found.over_seeds.reward.count} seeds": found.over_seeds}
        if found.over_seeds
        else {}
    )
    parts = [_heading(found), _table(scores)]
    parts += (f"At wer={wer:g}\n{_table(_series(found, at))}" for wer, at in found.by_wer.items())
    note = f"Intervals are 95%. The gain is in reward over `{found.rival}`, with the same callers."
    return "\n\n".join([*parts, note])


def write_plot(found: Evaluation, path: PathLike) -> None:
    points = {wer: _series(found, scores) for wer, scores in found.by_wer.items()}
    names = list(next(iter(points.values())))
    styles = {
        name: _MANAGERS.get(name, (_COLOURS[place % len(_COLOURS)], "none"))
        for place, name in enumerate(names)
    }
    write_template(
        "evaluation.svg",
        path,
        heading=_heading(found, but="wer"),
        legend=[(printable(name), *style) for name, style in styles.items()],
        wers=list(points),
        panels=list(_panels(points, styles)),
    )


def _panels(points: dict[float, dict[str, Score]], styles: dict[str, Any]) -> Iterator[Any]:
    for measure, title in _PANELS.items():
        lines = {n: [getattr(scores[n], measure) for scores in points.values()] for n in styles}
        if all(estimates := [one for line in lines.values() for one in line]):
            ticks = _ticks(min(one.low for one in estimates), max(one.high for one in estimates))
            spec = ".0%" if measure == "success" and ticks[1] - ticks[0] > 0.009 else "g"
            yield title, ticks, spec, [(*styles[name], line) for name, line in lines.items()]


def _ticks(low: float, high: float) -> list[float]:
    """A few round numbers that span the range."""
    rough = max(high - low, 0.01) / 5
    step = next(s for k in (1, 2, 5, 10) if (s := k * 10 ** math.floor(math.log10(rough))) >= rough)
    first = math.floor(low / step + 1e-9)
    return [
        round(n * step, 6) for n in range(first, max(math.ceil(high / step - 1e-9), first + 1) + 1)
    ]


def _series(found: Evaluation, scores: dict[str, Score]) -> dict[str, Score]:
    """Trainings that differ only in their seeds are shown as one."""
    if not found.over_seeds:
        return scores
    own = [score for name, score in scores.items() if name not in _MANAGERS]
    managers = {name: score for name, score in scores.items() if name in _MANAGERS}
    return {f"over {len(own)} seeds": over_runs(own)} | managers


def _heading(found: Evaluation, but: str = "") -> str:
    settings = msgspec.to_builtins(found.conditions)
    settings |= settings.pop("unsaved", {})
    listed = [f"{name}={value}" for name, value in settings.items() if name != but]
    return printable(", ".join([found.environment, *listed, f"{found.calls:,} calls"]))


def _table(scores: dict[str, Score]) -> str:
    shown = [name for name in _SPECS if any(getattr(score, name) for score in scores.values())]
    rows = [
        [name, *(_cell(getattr(score, measure), _SPECS[measure]) for measure in shown)]
        for name, score in scores.items()
    ]
    return grid([["", *shown], *rows])


def _cell(estimate: Estimate | None, spec: str) -> str:
    if estimate is None:
        return ""
    margin = max(estimate.high - estimate.value, estimate.value - estimate.low)
    return f"{estimate.value:{spec}} ±{margin:{spec.lstrip('+')}}"
