"""The data card: what a corpus holds and where it came from, as Markdown with a YAML head."""

import os
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

import msgspec
import yaml

from callersim.datasets.output import Output
from callersim.datasets.receipt import Receipt

_SYNTHETIC = """\
These calls are **synthetic**. callersim simulated both sides, and any recognition errors. No person
said them. The same version, settings and seed make them again.
"""
_CONVERTED = """\
callersim converted these calls from another corpus, whose licence and privacy rules still apply.
They are **{kind}**. Any tags, spans and states that the source lacked were added by rule.
"""
_METHOD = "Diversity counts different texts, with each value masked by the name of its slot.\n"


def card_text(output: Output, receipt: Receipt, origin: Mapping[str, Any]) -> bytes:
    """`origin` says whether the calls are `synthetic`, and gives their `settings` or `source`."""
    totals = receipt.totals
    facts = {
        "format": 1,
        "made_by": f"callersim {metadata.version('callersim')}",
        **_plain(origin),
        "written_as": output.writer.name,
        **({"caller_text": output.writer.text} if output.writer.text else {}),
        "counts": {name: totals.counts.get(name, 0) for name in ("calls", "turns", "utterances")},
        "splits": {name: receipt.splits.get(name, 0) for name in output.shares},
        "summary": _plain(msgspec.to_builtins(totals.summary())),
        "diversity": receipt.diversity.figures(),
        **({"derived_acts": msgspec.to_builtins(receipt.derived)} if receipt.derived else {}),
    }
    kind = "synthetic" if origin["synthetic"] else "not synthetic, as far as their records show"
    note = _SYNTHETIC if "settings" in origin else _CONVERTED.format(kind=kind)
    apart = "No caller is in two splits.\n" * (
        len(output.shares) > 1 and "kept_splits" not in origin
    )
    head = yaml.safe_dump(facts, sort_keys=False, allow_unicode=True, width=100)
    return f"---\n{head}---\n\n# Data card\n\n{note}\n{apart}{_METHOD}".encode()


def _plain(value: Any) -> Any:
    """As YAML can hold it. Of a path, only the last name is given away."""
    if isinstance(value, Mapping):
        return {key: _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, str | os.PathLike):
        return "+".join(Path(part).name or part for part in os.fspath(value).split("+"))
    if isinstance(value, float):
        return round(float(value), 4)
    if value is None or isinstance(value, int):
        return value
    return (
        _plain(value.item())
        if hasattr(value, "item")
        else getattr(value, "__name__", type(value).__name__)
    )
