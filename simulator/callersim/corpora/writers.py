"""The formats that calls can be written in.

Each turns a batch of calls into a piece, and joins pieces into a file. Workers can then make the
pieces, and the file is the same whoever made them.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import batched
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec.structs import replace

from callersim.corpora import chat, convlab_writer, jsonl, parquet, rasa_nlu, row_table
from callersim.corpora.annotation import annotated, as_heard
from callersim.schema.call import BATCH, Call
from callersim.schema.errors import InputError, one_of
from callersim.schema.files import INPUT_SUFFIXES, PathLike, replacing, top_of

TEXTS = ("said", "heard")


class Writer(NamedTuple):
    name: str
    suffix: str
    encode: Callable[..., bytes]
    merge: Callable[[Iterable[bytes], BinaryIO], None] | None = None  # or one after another
    head: bytes = b""
    starts: bytes = b""  # a pattern for the top of a file that it may replace
    text: str | None = None  # which of the caller's texts it takes, if it has room for just one
    from_json: Callable[[bytes], bytes] | None = None  # a short cut from JSON Lines to a piece
    is_annotated: bool = True
    holds_splits: bool = False
    is_whole: bool = False  # it cannot be left in shards

    def piece(self, calls: Sequence[Call], split: str) -> bytes:
        if self.is_annotated:
            calls = list(map(annotated, calls))
        if self.text == "heard":
            calls = list(map(_as_heard, calls))
        return self.encode(calls, split) if self.holds_splits else self.encode(calls)

    def join(self, pieces: Iterable[bytes], file: BinaryIO) -> None:
        file.write(self.head)
        if self.merge:
            self.merge(pieces, file)
        else:
            file.writelines(pieces)

    def check(self, path: Path) -> None:
        """A database, a scenario or somebody's corpus is never replaced."""
        if self.name == "parquet":
            parquet.schema()
        if path.suffix.lower() in INPUT_SUFFIXES and not self.starts:
            mend = f"give a name that ends in {self.suffix}, or another format"
            raise InputError(f"{path}: this writes {_TITLES.get(self.name, self.name)}; {mend}")
        if (top := top_of(path)) and not re.match(self.starts, top, re.DOTALL):
            raise InputError(f"{path} was not written by callersim; move it, or name another file")


def _as_heard(call: Call) -> Call:
    return replace(call, turns=tuple(replace(turn, user=as_heard(turn)) for turn in call.turns))


_TITLES = {"jsonl": "JSON Lines"}
_WRITERS = [
    Writer("jsonl", ".jsonl", jsonl.as_lines, from_json=bytes, is_annotated=False),
    Writer("jsonl.gz", ".jsonl.gz", jsonl.as_gzip, from_json=jsonl.packed, is_annotated=False),
    Writer("parquet", ".parquet", parquet.as_piece, parquet.join_pieces, is_annotated=False),
    Writer(
        "csv",
        ".csv",
        row_table.as_rows,
        head=row_table.HEADER,
        starts=re.escape(row_table.HEADER[:40]),
        is_annotated=False,
    ),
    Writer(
        "convlab",
        ".zip",
        convlab_writer.as_piece,
        convlab_writer.join_pieces,
        starts=rb"PK.{8}\0\0\x21\0.{16}data/dialogues\.json",
        holds_splits=True,
        is_whole=True,
    ),
    Writer(
        "rasa",
        ".yml",
        rasa_nlu.as_examples,
        rasa_nlu.join_examples,
        starts=re.escape(rasa_nlu.HEADING.encode()),
        text="said",
        is_whole=True,
    ),
    Writer("chat", ".chat.jsonl", chat.as_messages, text="heard", is_annotated=False),
]
WRITERS = {writer.name: writer for writer in _WRITERS}
_NOT_WRITTEN = (".tsv", ".xls", ".xlsx", ".ods", ".csv.gz", ".tar.gz", ".xz", ".bz2", ".zst")
_BY_SUFFIX = {".chat.jsonl": "chat", ".gz": "jsonl.gz", ".parquet": "parquet", ".csv": "csv"}
_BY_SUFFIX |= {".zip": "convlab"}


def writer_for(path: PathLike, to: str | None, text: str | None = None) -> Writer:
    """The format that is named, or else the one that the file's name ends in, or JSON Lines."""
    name = str(path).lower()
    implied = next((kind for end, kind in _BY_SUFFIX.items() if name.endswith(end)), "jsonl")
    if name.endswith(_NOT_WRITTEN):
        raise InputError(
            f"{path}: no such format is written; end the name in .jsonl, .csv or .parquet"
        )
    to = implied if to is None else one_of("to", to, WRITERS)
    writer = WRITERS["jsonl.gz" if (to, implied) == ("jsonl", "jsonl.gz") else to]
    if implied not in ("jsonl", writer.name):
        raise InputError(f"{path}: the name is for {implied}; end it in {writer.suffix} for {to}")
    if text is not None and not writer.text:
        raise InputError(f"{to} holds both the said and the heard text; leave `text` out")
    return writer if text is None else writer._replace(text=one_of("text", text, TEXTS))


def write_calls(
    calls: Iterable[Call], path: PathLike, *, to: str | None = None, text: str | None = None
) -> None:
    """Stream calls to one file, with no data card. If that fails, an old file stays as it was."""
    writer = writer_for(path, to, text)
    writer.check(Path(path).expanduser())
    with replacing(path) as file:
        writer.join((writer.piece(batch, "train") for batch in batched(calls, BATCH)), file)
