"""A trained detector as lines for a terminal."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from callersim.report.terminal import grid
from callersim.schema.transcript import printable


def detector_text(path: Path, found: Mapping[str, Any]) -> str:
    parts = [f"{path}: trained on {found['turns']:,} turns, whose labels are automatic"]
    if found["search"]:
        rows = [
            [name, f"{row[name]:.3f}", f"{max(row.values()):.3f}", next(iter(row))]
            for name, row in found["search"].items()
        ]
        parts.append(grid([["label", "alone", "best", "learned as"], *rows]))
    for name, rules in found["rules"].items():
        parts.append("\n  ".join([f"Problem {name}:", *map(printable, rules), "Else none."]))
    if found["scores"]:
        rows = [
            [name, *(f"{f:.3f}" for f in row.values())] for name, row in found["scores"].items()
        ]
        parts.append(grid([["", "precision", "recall", "F", "F by prompt", "F always"], *rows]))
    return "\n\n".join(parts)
