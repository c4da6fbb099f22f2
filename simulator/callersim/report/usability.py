"""An analysis as lines for a terminal."""

from collections.abc import Iterator
from textwrap import shorten

from callersim.analysis.analyze import Analysis
from callersim.analysis.barge_ins import BargeInCurve
from callersim.analysis.errors import STRATEGIES, Errors
from callersim.analysis.estimates import Estimate
from callersim.report.pages import spaced
from callersim.report.terminal import grid

FIGURES = {
    "success": ("success", ".1%"),
    "turns": ("turns a call", ".1f"),
    "seconds": ("seconds a call", ".1f"),
    "satisfaction": ("predicted final rating", ".2f"),
    "mean_satisfaction": ("predicted mean rating", ".2f"),
    "rating": ("callers' own rating", ".2f"),
    "help": ("help requests a call", ".3f"),
    "rejections": ("rejections a call", ".3f"),
    "corrections": ("corrections a call", ".2f"),
    "wer": ("word error rate", ".1%"),
    "misunderstood": ("turns misunderstood", ".1%"),
    "barge_in": ("barge-ins", ".1%"),
}

_MOST_ROWS = 8


def analysis_text(found: Analysis) -> str:
    heading = f"Calls: {found.calls:,}. Callers: {found.callers:,}. Turns: {found.turns:,}."
    heading += f" The {found.derived_acts}." if found.derived_acts else ""
    profile = [
        [label, _ranged(found.usability[key], spec), found.missing.get(key, "")]
        for key, (label, spec) in FIGURES.items()
    ]
    parts = [f"{heading} Ranges are 95% intervals.", grid(profile)]
    for key, title, blocks in (
        ("prompts", "Where callers get into trouble", _prompts(found)),
        ("errors", "Errors. The tags are automatic", _errors(found.errors)),
        ("paradise", "What goes with the callers' own ratings (PARADISE)", _paradise(found)),
        ("user_types", "User types", _types(found)),
        ("barge_in_curves", "Barge-in over the most frequent callers' histories", _curves(found)),
    ):
        lack = [f"Not given: {found.missing[key]}."] if key in found.missing else []
        tables = (grid(rows) for rows in blocks if len(rows) > 1)
        parts.append(f"{title}\n" + "\n\n".join([*lack, *tables]))
    if found.worst:
        rows = [[call.id[:60], f"{curve[-1]:.1f}"] for call, curve in found.worst[:3]]
        parts.append(f"The calls with the lowest predicted ratings, to `show`\n{grid(rows)}")
    return "\n\n".join(parts)


def settling(curve: BargeInCurve) -> str:
    """x_I, as in Komatani's table 2."""
    at = curve.settles_at
    return "none" if at is None else "< 0" if at < 0 else "> 1" if at > 1 else f"{at:.2f}"


def _ranged(figure: Estimate | None, spec: str) -> str:
    if figure is None:
        return "-"
    return f"{figure.value:{spec}} ({figure.low:{spec}} to {figure.high:{spec}})"


def _prompts(found: Analysis) -> Iterator[list[list[str]]]:
    yield [["prompt", "replies", "trouble", "such as"]] + [
        [
            shorten(p.kind, 36, placeholder=" ..."),
            f"{p.trouble.count:,}",
            _ranged(p.trouble, ".0%"),
            shorten(p.example, 50, placeholder=" ..."),
        ]
        for p in found.prompts[:_MOST_ROWS]
    ]


def _errors(errors: Errors | None) -> Iterator[list[list[str]]]:
    if errors is None:
        return
    yield [["first cue", "segments", "back on track", "turns if so", "turns if not"]] + [
        [
            *(name, f"{row.segments:,}", _ranged(row.recovered, ".0%")),
            *(_ranged(row.turns_if_recovered, ".1f"), _ranged(row.turns_if_not, ".1f")),
        ]
        for name, row in spaced({"all": errors.overall} | errors.by_cue)
    ]
    sides = errors.strategies_if_recovered, errors.strategies_if_not
    yield [["a turn of a segment", "if recovered", "if not"]] + [
        [name.replace("_", " "), *(_ranged(side[name], ".1%") for side in sides)]
        for name in STRATEGIES
        if any(side[name] for side in sides)
    ]
    rows = spaced(errors.responses)
    yield [["response, weighted by WER" if errors.is_weighted else "response", *dict(rows)]] + [
        [name.replace("_", " "), *(f"{row.chances[name]:.0%}" for _, row in rows)]
        for name in STRATEGIES
        if rows
    ]
    yield [
        [f"{title} {name}", _ranged(figure, spec)]
        for title, figures, spec in (
            ("initiative,", errors.initiative, ".1%"),
            ("words,", errors.words, ".1f"),
            ("retries that are", errors.retries, ".0%"),
        )
        for name, figure in spaced(figures)
        if figure
    ]


def _paradise(found: Analysis) -> Iterator[list[list[str]]]:
    if fit := found.paradise:
        weights = [[name, _ranged(weight, "+.2f")] for name, weight in spaced(fit.weights)]
        yield [*weights, ["variance explained", f"{fit.r_squared:.0%}"]]


def _types(found: Analysis) -> Iterator[list[list[str]]]:
    yield [["type", "callers", "retries"]] + [
        [name, f"{share.callers:,}", _ranged(share.retries, ".0%")]
        for name, share in found.user_types.items()
    ]


def _curves(found: Analysis) -> Iterator[list[list[str]]]:
    yield [["caller", "utterances", "f(1)", "rise", "x_I"]] + [
        [c.caller[:32], f"{c.utterances:,}", f"{c.final:.2f}", f"{c.rise:.2f}", settling(c)]
        for c in found.barge_in_curves[:_MOST_ROWS]
    ]
