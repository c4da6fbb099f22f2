"""The kinds of channel file, and chains of them resolved to a flat list of links."""

import functools
import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from callersim.schema.channel import Channel
from callersim.schema.documents import Chance, Document, Format, Section
from callersim.schema.errors import InputError, PlacedError
from callersim.schema.files import PathLike, locate

MOST_LINKS = 8
BY_THE_BOT = "bot"  # in place of a recogniser
_MOST_DEPTH = 10  # of files that name one another

Decibels = Annotated[float, msgspec.Meta(ge=-30, le=100)]


class Speech(Section, kw_only=True):
    """A real voice, a line, and a real recogniser."""

    voices: list[str] = msgspec.field(default_factory=lambda: ["en_US-ljspeech-medium"])
    telephone: bool = True
    snr: Decibels = 20.0
    recogniser: str = "openai/whisper-base"
    keep: str | None = None  # a folder for the audio
    cache: str | None = None

    def __post_init__(self) -> None:
        if not self.voices:
            raise PlacedError("name at least one voice", "voices")


class Translator(Section, kw_only=True):
    model: str
    prefix: str = ""


class RoundTrip(Section, kw_only=True):
    """A real translation into another language, and back."""

    there: Translator
    back: Translator
    cache: str | None = None


class Concepts(Section, kw_only=True):
    """Sentences that arrive exactly, each with other wordings of it."""

    sentences: dict[str, list[str]]
    threshold: Chance = 0.7

    def __post_init__(self) -> None:
        if not self.sentences:
            raise PlacedError("give at least one sentence", "sentences")


class _Named(Section, kw_only=True):
    channel: str
    wer: Chance | None = None


class ChannelParts(Section, kw_only=True):
    format: Format = 1
    source: str = ""
    chain: list[str | _Named] | None = None
    speech: Speech | None = None
    round_trip: RoundTrip | None = None
    concepts: Concepts | None = None


Link = Channel | Speech | RoundTrip | Concepts

_KINDS = ("chain", "speech", "round_trip", "concepts")


def load_links(source: PathLike) -> list[Link]:
    """Read a bundled channel, a channel file, or a folder with `channel.yaml`."""
    return _links(_locate(source, Path()), 0)


def at_rate(channel: Channel, wer: float) -> Channel:
    return replace(channel, wer=wer, as_counted=False)


def _locate(source: PathLike, start: Path) -> Path:
    return locate(source, "channel", "callersim.channel_models", start)


def _links(path: Path, depth: int) -> list[Link]:
    is_bundled = path.parent == _locate("default", Path()).parent
    return _bundled(path) if is_bundled else _read(path, depth)


@functools.cache
def _bundled(path: Path) -> list[Link]:
    return _read(path, 0)


def _read(path: Path, depth: int) -> list[Link]:
    document = Document(path)
    with document.placing_errors():
        kinds = [kind for kind in _KINDS if document.has(kind)]
        if len(kinds) > 1:
            raise PlacedError(f"a file holds one of {', '.join(kinds)}; chain the files", kinds[1])
        if not kinds:
            return [_fitted(document, depth)]
        part = getattr(document.read(ChannelParts), kinds[0])
        if kinds == ["chain"]:
            return _chain(part, path, depth)
        return [_with_paths_from(path.parent, part)]


def _fitted(document: Document, depth: int) -> Channel:
    own = document.read(Channel)
    if not own.extends:
        return own
    base = _only_fitted(_linked(own.extends, document.path, depth, "extends"), "extends")
    base = base if own.wer is None else at_rate(base, own.wer)
    return replace(document.read(Channel, base), extends=None)


def _chain(entries: list[str | _Named], path: Path, depth: int) -> list[Link]:
    links: list[Link] = []
    for entry in (_Named(channel=e) if isinstance(e, str) else e for e in entries):
        found = _linked(entry.channel, path, depth, "chain", entry.channel)
        links += found if entry.wer is None else [at_rate(_only_fitted(found, "chain"), entry.wer)]
        if len(links) > MOST_LINKS:
            break
    if not 0 < len(links) <= MOST_LINKS:
        raise PlacedError(f"a chain has 1 to {MOST_LINKS} links", "chain")
    return links


def _linked(name: str, path: Path, depth: int, *place: str) -> list[Link]:
    if depth >= _MOST_DEPTH:
        raise PlacedError("the files name one another in a circle; remove one link", *place)
    try:
        target = _locate(name, path.parent)
    except InputError as error:
        raise PlacedError(str(error), *place) from None
    return _links(target, depth + 1)


def _only_fitted(links: list[Link], key: str) -> Channel:
    if len(links) > 1 or not isinstance(links[0], Channel):
        raise PlacedError("only one fitted channel can be extended, or be given a rate", key)
    return links[0]


def _with_paths_from(folder: Path, part: Any) -> Any:
    """Folders, and models that are there on disk, are found from the file that names them."""

    def model(name: str) -> str:
        path = folder / Path(name).expanduser()
        return str(path.resolve()) if os.path.exists(path) else name  # noqa: PTH110

    names = [name for name in ("keep", "cache") if getattr(part, name, None)]
    part = replace(part, **{n: str(folder / Path(getattr(part, n)).expanduser()) for n in names})
    if isinstance(part, Speech):
        recogniser = part.recogniser if part.recogniser == BY_THE_BOT else model(part.recogniser)
        return replace(part, voices=list(map(model, part.voices)), recogniser=recogniser)
    if isinstance(part, RoundTrip):
        there, back = (replace(t, model=model(t.model)) for t in (part.there, part.back))
        return replace(part, there=there, back=back)
    return part
