"""Finding and reading input files, and replacing output files whole or not at all."""

import codecs
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import resources
from pathlib import Path
from typing import BinaryIO

import msgspec

from callersim.schema.errors import InputError, suggest

INPUT_SUFFIXES = (".yaml", ".yml", ".csv", ".py")

_MOST_RECORD_MEGABYTES = 200
_BREAK = b"\n"

PathLike = str | os.PathLike[str]


def locate(source: PathLike, kind: str, package: str, start: Path = Path()) -> Path:
    """The file behind a bundled name, a path from `start`, or a folder with `<kind>.yaml`."""
    bundled = {
        entry.name.removesuffix(".yaml"): Path(str(entry))
        for entry in resources.files(package).iterdir()
        if entry.name.endswith(".yaml")
    }
    if isinstance(source, str) and source in bundled:
        return bundled[source]
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"{kind}={source!r} must be a bundled name or a path")
    path = start / Path(source).expanduser()
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        path /= f"{kind}.yaml"
    if not os.path.exists(path):  # noqa: PTH110
        raise InputError(
            f"{path}: no such file, and no bundled {kind} has that name; "
            f"{suggest(str(source), sorted(bundled))}"
        )
    if kind == "scenario" and path.suffix.lower() in (".csv", ".tsv", ".zip"):
        raise InputError(f"{path} is no scenario; make one of it with `callersim init`")
    return path


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    most = most_megabytes << 20
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = b"" if size > most else file.read((size or most) + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror}") from None
    if max(size, len(data)) > most:
        raise InputError(f"{path}: the file is larger than the limit of {most_megabytes:,} MB")
    return data


def read_text(path: Path, most_megabytes: int) -> str:
    data = read_bytes(path, most_megabytes)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def decode_json[T](
    data: bytes, record: type[T], place: object, what: str, part: msgspec.Raw | None = None
) -> T:
    """The data, or a part of it, as a record. `what` says what it should be."""
    try:
        return msgspec.json.decode(part or data.removeprefix(codecs.BOM_UTF8), type=record)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        at = data.find(part) if part else int(byte[1]) if byte else -1
        at = len(data.rstrip()) if "truncated" in str(error) else at
        line = f", line {data.count(_BREAK, 0, at) + 1}" if at >= 0 else ""
        raise InputError(f"{place}{line}: {error}; it should be {what}") from None


def read_json[T](path: Path, record: type[T], what: str) -> T:
    return decode_json(read_bytes(path, _MOST_RECORD_MEGABYTES), record, path, what)


def read_record[T](path: Path, record: type[T], what: str) -> T:
    """A JSON file that `write_record` wrote."""
    try:
        return msgspec.json.decode(
            read_text(path.expanduser(), _MOST_RECORD_MEGABYTES), type=record
        )
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: not a {what} of format 1 ({error}); train it again") from None


def write_record(record: msgspec.Struct, path: PathLike) -> None:
    check_output(path)
    check_holds_no_calls(path)
    with replacing(path) as file:
        file.write(msgspec.json.encode(record))


def check_output(path: PathLike) -> None:
    """Refuse a name that is surely not meant for a report or a file of calls."""
    given = Path(path).expanduser()
    if given.suffix.lower() in INPUT_SUFFIXES or given.is_dir():
        raise InputError(f"{given}: that is a folder or an input file's name; name another file")


def check_holds_no_calls(path: PathLike) -> None:
    """A report or a model never takes the place of calls."""
    if re.match(rb'\W*\{.*"turns" *: *\[', top_of(path)):
        raise InputError(f"{path}: that would replace a file of calls; name another file")


def top_of(path: PathLike) -> bytes:
    """The start of a file. Empty if there is none to read."""
    given = Path(path).expanduser()
    with suppress(OSError):
        if given.is_file():
            with given.open("rb") as file:
                return file.read(1 << 16)
    return b""


def is_stream(path: Path) -> bool:
    """A pipe or a device has no old content to keep, and must not be replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def replacing(path: PathLike, drafts: Path | None = None) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error.

    Until then it lies beside it, or in the folder `drafts`, which must be on the same disk.
    """
    given = Path(path).expanduser()
    try:
        if is_stream(given):
            with given.open("wb") as stream:
                yield stream
            return
        target = given.resolve()
        if drafts is None:
            target.parent.mkdir(parents=True, exist_ok=True)
        draft = (drafts or target.parent) / f".{target.name}.{secrets.token_hex(4)}.part"
        try:
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        if error.errno is None:
            raise
        raise InputError(f"{given}: cannot write the file: {error.strerror}") from None
