"""Figures as lines for a terminal."""

from collections.abc import Mapping

from callersim.analysis.realism import Realism
from callersim.analysis.summary import Summary


def summary_table(summary: Summary, more: Mapping[str, str] = {}) -> str:
    return _table(
        {
            "calls": f"{summary.calls:,}",
            "success": _figure(summary.success_rate, ".1%"),
            "turns a call": _figure(summary.mean_turns, ".1f"),
            "seconds a call": _figure(summary.mean_seconds, ".1f"),
            "word error rate": _figure(summary.wer, ".1%"),
            "understood": _figure(summary.understood, ".1%"),
            "barge-ins": _figure(summary.barge_in, ".1%"),
            "ends": ", ".join(f"{end} {count:,}" for end, count in summary.ends.items()),
            **more,
        }
    )


def realism_table(realism: Realism) -> str:
    return _table(
        {
            "calls": f"{realism.calls:,}",
            "turns": f"{len(realism.replies):,}",
            "f1": f"{realism.f1:.3f}  simulated against real replies",
            "self_f1": f"{realism.self_f1:.3f}  one simulated reply against another",
        }
    )


def _figure(value: float | None, spec: str) -> str:
    return "none" if value is None else format(value, spec)


def _table(rows: dict[str, str]) -> str:
    width = max(map(len, rows)) + 2
    return "\n".join(f"{name:<{width}}{value}" for name, value in rows.items())
