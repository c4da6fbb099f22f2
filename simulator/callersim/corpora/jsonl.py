"""Our own format: one `Call` to a line, plain or through gzip."""

import codecs
import gzip
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

from callersim.schema.call import Call
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike, check_output, replacing

_MOST_LINE_MEGABYTES = 50
_EFFORT = 3  # of gzip's 9, which takes four times as long to save a quarter more
_ENCODER = msgspec.json.Encoder()


def as_lines(records: Sequence[object]) -> bytes:
    return _ENCODER.encode_lines(records)


def as_gzip(records: Sequence[object]) -> bytes:
    return packed(as_lines(records))


def packed(lines: bytes) -> bytes:
    """One member of a gzip file, with no date in it."""
    return gzip.compress(lines, _EFFORT, mtime=0)


def write_lines(records: Iterable[msgspec.Struct], path: PathLike) -> None:
    """Stream records to a JSON Lines file, which appears only once it is whole."""
    check_output(path)
    with replacing(path) as file:
        file.writelines(as_lines([record]) for record in records)


def read_jsonl[C: Call](path: Path, record: type[C]) -> Iterator[C]:
    decoder, number, most = msgspec.json.Decoder(record), 0, _MOST_LINE_MEGABYTES << 20
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(most), b""), 1):
                if len(line) == most:
                    limit = f"longer than the limit of {_MOST_LINE_MEGABYTES} MB"
                    raise InputError(f"{path}, line {number}: {limit}; put one call on each line")
                if line := line.removeprefix(codecs.BOM_UTF8).strip():
                    yield decoder.decode(line)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        mend = "upgrade callersim" if "$.format" in str(error) else "mend the line"
        message = f"{path}, line {number}: not a call of format 1 ({error}); {mend}"
        raise InputError(message) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}, line {number + 1}: the gzip data is broken ({error})") from None
    except OSError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror}") from None
