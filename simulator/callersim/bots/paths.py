"""Paths into a JSON answer, such as `messages.*.text`."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from callersim.bots.protocol import BotError


def texts_at(answer: Any, path: str | None, required: bool) -> list[str]:
    found = [
        part
        for value in values_at(answer, path)
        for part in (value if isinstance(value, list) else [value])
    ]
    # A list of messages may be empty, or hold none with text.
    start = (path or "").partition("*")[0].rstrip(".")
    has_list = "*" in (path or "") and any(
        isinstance(v, list) for v in _walk(answer, _steps(start))
    )
    is_there = has_list or any(True for _ in _walk(answer, _steps(path or "")))
    if required and not (is_there and all(isinstance(part, str) for part in found)):
        others = ", ".join(itertools.islice(_paths_to_text(answer), 10)) or "no path"
        message = f"there is no text at {path!r} in the answer; it has text at {others:.300}"
        raise BotError("bad_reply", "bot", "no text", message)
    return [part for part in found if isinstance(part, str)]


def values_at(answer: Any, path: str | None) -> Iterator[Any]:
    return (
        (value for value in _walk(answer, _steps(path)) if value is not None) if path else iter(())
    )


def _steps(path: str) -> list[str]:
    return re.findall(r"[^.\[\]$]+", path)


def _walk(node: Any, steps: list[str]) -> Iterator[Any]:
    """A step is a key, keys joined by `|`, a place in a list, or `*` for each item."""
    if not steps:
        yield node
    elif isinstance(node, dict):
        for key in (key for key in steps[0].split("|") if key in node):
            yield from _walk(node[key], steps[1:])
    elif isinstance(node, list):
        for place, item in enumerate(node):
            if steps[0] in ("*", str(place), str(place - len(node))):
                yield from _walk(item, steps[1:])


def _paths_to_text(node: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(node, str):
        yield ".".join(path) or "$"
    elif isinstance(node, dict | list) and len(path) < 6:
        for step, inner in node.items() if isinstance(node, dict) else zip("*", node, strict=False):
            yield from _paths_to_text(inner, (*path, step))
