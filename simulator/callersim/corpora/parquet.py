"""Parquet: a `Row` for each turn. Ratings, and what has no fixed shape, are JSON text."""

import functools
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from msgspec import inspect

from callersim.corpora.jsonl import as_lines
from callersim.corpora.rows import Row, calls_of, rows_of
from callersim.schema.call import Call
from callersim.schema.errors import InputError
from callersim.schema.plugins import require

_AS_JSON = ("state", "relay", "turn_rating", "rating")
_PIECES_A_GROUP = 16
_ROWS_AT_ONCE = 2000


def _arrow() -> Any:
    require("parquet", "pyarrow")
    import pyarrow.json
    import pyarrow.parquet

    return pyarrow


@functools.cache
def schema() -> Any:
    fields = inspect.type_info(Row).fields  # type: ignore[attr-defined]
    text = _arrow().string()
    return _arrow().schema(
        [(f.name, text if f.name in _AS_JSON else _type(f.type)) for f in fields]
    )


def _type(kind: inspect.Type) -> Any:
    arrow = _arrow()
    match kind:
        case inspect.UnionType():
            return _type(kind.types[0])
        case inspect.VarTupleType():
            return arrow.list_(_type(kind.item_type))
        case inspect.StructType():
            return arrow.struct([(field.name, _type(field.type)) for field in kind.fields])
    plain = {inspect.StrType: "string", inspect.FloatType: "double", inspect.BoolType: "bool"}
    return arrow.type_for_alias(plain.get(type(kind), "int64"))


def as_piece(calls: Sequence[Call]) -> bytes:
    """Arrow's own form of the rows, which is quick to join."""
    arrow, rows = _arrow(), rows_of(calls)
    for row in rows:
        for name in _AS_JSON:
            if (value := getattr(row, name)) is not None:
                setattr(row, name, msgspec.json.encode(value).decode())
    if not rows:
        return b""
    lines = as_lines(rows)
    whole = arrow.json.ReadOptions(use_threads=False, block_size=len(lines))
    table = arrow.json.read_json(io.BytesIO(lines), whole, arrow.json.ParseOptions(schema()))
    return table.combine_chunks().to_batches()[0].serialize().to_pybytes()


def join_pieces(pieces: Iterable[bytes], file: BinaryIO) -> None:
    arrow = _arrow()
    with arrow.parquet.ParquetWriter(file, schema(), compression="zstd") as writer:
        for group in batched(filter(None, pieces), _PIECES_A_GROUP):
            batches = [arrow.ipc.read_record_batch(piece, schema()) for piece in group]
            writer.write_table(arrow.Table.from_batches(batches))


def read_parquet(path: Path) -> Iterator[Call]:
    return calls_of(_rows(path))


def _rows(path: Path) -> Iterator[Row]:
    arrow, number = _arrow(), 0
    try:
        with arrow.parquet.ParquetFile(path) as file:
            for batch in file.iter_batches(_ROWS_AT_ONCE):
                for row in map(_without_nulls, batch.to_pylist()):
                    number += 1
                    row |= {
                        name: msgspec.json.decode(row[name]) for name in _AS_JSON if name in row
                    }
                    yield msgspec.convert(row, Row)
    except (msgspec.DecodeError, TypeError, RecursionError) as error:
        mend = "for a table of your own, save it as CSV"
        raise InputError(
            f"{path}, row {number}: not a turn of format 1 ({error}); {mend}"
        ) from None
    except (arrow.ArrowException, OSError) as error:
        raise InputError(f"{path}: cannot read it as Parquet: {error}") from None


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(part) for key, part in value.items() if part is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value
