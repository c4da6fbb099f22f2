"""What users give as `channel=`, as a flat list of links with the rate that each must meet."""

import math
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from callersim.channels.plugin import ChannelFunction, Plugin
from callersim.schema.channel import MOST_HYPOTHESES, Channel
from callersim.schema.errors import InputError, fraction, whole_number
from callersim.schema.files import PathLike
from callersim.schema.links import (
    BY_THE_BOT,
    MOST_LINKS,
    Concepts,
    Link,
    RoundTrip,
    Speech,
    at_rate,
    load_links,
)
from callersim.schema.plugins import import_function, is_reference

type ChannelSource = "PathLike | Link | ChannelFunction | Sequence[ChannelSource]"
Part = Channel | Concepts | Plugin
Parts = Sequence[tuple[Part, float | None]]


def parts_of(source: ChannelSource, wer: float | None, option: str = "wer") -> Parts:
    """Each link with its rate, which is None where none is to be met."""
    links = _flat(source)
    if not 0 < len(links) <= MOST_LINKS:
        raise InputError(f"a chain of channels has 1 to {MOST_LINKS} links, not {len(links)}")
    rates = rates_of(links, wer, option)
    return list(zip(map(_part, links), rates, strict=True))


def best_only(parts: Parts) -> Parts:
    """The same chain, where nobody reads past the best hypothesis."""
    return [(replace(p, hypotheses=1) if isinstance(p, Channel) else p, wer) for p, wer in parts]


def needs_a_listener(source: ChannelSource) -> bool:
    """Whether it leaves the recognition to a bot."""
    return any(isinstance(link, Speech) and link.recogniser == BY_THE_BOT for link in _flat(source))


def translates(source: ChannelSource) -> bool:
    return any(isinstance(link, RoundTrip) for link in _flat(source))


def takes_a_rate(source: ChannelSource) -> bool:
    return all(isinstance(link, Channel) for link in _flat(source))


def load_channel(
    source: PathLike | Channel, *, wer: float | None = None, hypotheses: int | None = None
) -> Any:
    """One fitted channel, perhaps with another rate or length of list, as a link for a chain."""
    links = _flat(source)
    if len(links) != 1 or not isinstance(channel := links[0], Channel):
        raise InputError(f"{source!r} is not one fitted channel; pass it as `channel=` as it is")
    if hypotheses is not None:
        length = whole_number("hypotheses", hypotheses, 1, MOST_HYPOTHESES)
        channel = replace(channel, hypotheses=length)
    return channel if wer is None else at_rate(channel, fraction("wer", wer))


def _flat(source: Any) -> list[Any]:
    if isinstance(source, list | tuple):
        return [link for part in source for link in _flat(part)]
    if isinstance(source, Link) or callable(source):
        return [source]
    if isinstance(source, str | Path) and Path(source).suffix == ".py":
        raise InputError(f"{source}: name a function in it, as {Path(source).stem}:function")
    if isinstance(source, str) and "+" in source and not _is_there(source):
        return _flat([name.strip() for name in source.split("+") if name.strip()])
    if isinstance(source, str) and is_reference(source):
        return [import_function(source, "channel")]
    return load_links(source)


def _is_there(path: str) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises on a name that is too long)


def _part(link: Any) -> Part:
    if isinstance(link, Speech):
        from callersim.real.speech import SpokenLine

        return Plugin(SpokenLine(link))
    if isinstance(link, RoundTrip):
        from callersim.real.translation import RoundTripper

        return Plugin(RoundTripper(link))
    return link if isinstance(link, Channel | Concepts) else Plugin(link)


def rates_of(links: list[Any], wer: float | None, option: str = "wer") -> list[float | None]:
    """A rate for a whole chain is shared out as the links' own rates are."""
    if wer is None:
        return [None if getattr(link, "as_counted", True) else link.wer for link in links]
    whole = fraction(option, wer)
    for link in (link for link in links if not isinstance(link, Channel)):
        kinds: dict[type, str] = {Speech: "real speech", RoundTrip: "a real translation"}
        what = kinds.get(type(link), "concepts" if isinstance(link, Concepts) else "a function")
        raise InputError(
            f"{option}={wer!r} cannot be honoured by a channel of {what}; leave it out"
        )
    losses = [-math.log1p(-min(link.wer, 0.99)) for link in links]
    shares = [loss / sum(losses) if any(losses) else 1 / len(links) for loss in losses]
    return [whole] if len(links) == 1 else [1 - (1 - whole) ** share for share in shares]
