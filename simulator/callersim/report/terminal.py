"""Figures as lines for a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from callersim.analysis.channel_score import ChannelScore
from callersim.analysis.summary import Summary
from callersim.corpora.folders import SPLITS
from callersim.datasets.finish import Written
from callersim.schema.transcript import printable


def summary_table(summary: Summary, more: Mapping[str, str] = {}) -> str:
    return _table(
        {
            "calls": f"{summary.calls:,}",
            "success": _figure(summary.success_rate, ".1%"),
            "turns a call": _figure(summary.mean_turns, ".1f"),
            "seconds a call": _figure(summary.mean_seconds, ".1f"),
            "word error rate": _figure(summary.wer, ".1%"),
            "concept match": _figure(summary.cms, ".2f"),
            "understood": _figure(summary.understood, ".1%"),
            "barge-ins": _figure(summary.barge_in, ".1%"),
            "ends": ", ".join(f"{end} {count:,}" for end, count in summary.ends.items()),
            **more,
        }
    )


def written_table(made: Written) -> str:
    splits = ", ".join(f"{name} {made.splits[name]:,}" for name in SPLITS if name in made.splits)
    names = [path.name for path in (*made.files, made.card) if path]
    more = {
        "splits": splits * (len(made.splits) > 1),
        "acts": str(made.derived) * bool(made.derived),
        "written": ", ".join(names if len(names) < 6 else [names[0], "...", *names[-2:]]),
    }
    return summary_table(made.summary, {name: text for name, text in more.items() if text})


def channel_table(scores: Mapping[str, ChannelScore]) -> str:
    """A column for each score."""
    rows = {
        "utterances": (",", "utterances"),
        "word error rate": (".1%", "wer"),
        "with an error": (".1%", "ser"),
        "concept match": (".2f", "cms"),
        **{name: (".0%", name) for name in ("substitutions", "deletions", "insertions")},
    }
    cells = {
        title: [_figure(getattr(score, name), spec) for score in scores.values()]
        for title, (spec, name) in rows.items()
    }
    heading = {"": [name.replace("_", " ") for name in scores]} if any(scores) else {}
    return _table({name: _columns(row, 10) for name, row in (heading | cells).items()})


def types_table(users: Mapping[str, Mapping[str, Any]]) -> str:
    rows = {"user": _columns(["choices", "retries", "cluster", "network", "chance", "entropy"], 15)}
    for name, user in users.items():
        chance = user["chances"][user["likeliest"]]
        network = user["likeliest"] + "?" * (not user["decided"])
        figures = f"{user['choices']:,}", f"{user['retry_rate']:.0%}", user["cluster"], network
        rows[f"{printable(name)} "] = _columns(
            [*figures, f"{chance:.2f}", f"{user['entropy']:.2f}"], 15
        )
    return _table(rows)


def _columns(cells: list[str], width: int) -> str:
    return "".join(cell.ljust(width) for cell in cells).rstrip()


def _figure(value: float | None, spec: str) -> str:
    return "none" if value is None else format(value, spec)


def _table(rows: dict[str, str]) -> str:
    width = max(map(len, rows)) + 2
    return "\n".join(f"{name:<{width}}{value}" for name, value in rows.items())


def grid(rows: Sequence[Sequence[str]]) -> str:
    """Each column is as wide as it needs to be."""
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    return "\n".join(printable("".join(map(str.ljust, row, widths))).rstrip() for row in rows)
