"""Our own format: one `Call` to a line."""

import codecs
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

from callersim.schema.call import Call
from callersim.schema.errors import InputError
from callersim.schema.files import INPUT_SUFFIXES, PathLike, replacing

C = TypeVar("C", bound=Call)

_MOST_LINE_BYTES = 50 << 20


def write_lines(records: Iterable[msgspec.Struct], path: PathLike) -> None:
    """Stream records to a JSON Lines file, which appears only once it is whole."""
    if Path(path).suffix.lower() in INPUT_SUFFIXES:
        raise InputError(f"{path}: this writes JSON Lines; give a name that ends in .jsonl")
    encoder = msgspec.json.Encoder()
    with replacing(path) as file:
        for record in records:
            file.write(encoder.encode(record) + b"\n")


def write_calls(calls: Iterable[Call], path: PathLike) -> None:
    """Stream calls to a JSON Lines file. If that fails, an existing file stays as it was."""
    write_lines(calls, path)


def read_jsonl(path: Path, record: type[C]) -> Iterator[C]:
    decoder = msgspec.json.Decoder(record)
    try:
        with path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(_MOST_LINE_BYTES), b""), 1):
                try:
                    if line := line.removeprefix(codecs.BOM_UTF8).strip():
                        yield decoder.decode(line)
                except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                    mend = "upgrade callersim" if "$.format" in str(error) else "mend the line"
                    raise InputError(
                        f"{path}, line {number}: not a call of format 1 ({error}); {mend}"
                    ) from None
    except OSError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror}") from None
