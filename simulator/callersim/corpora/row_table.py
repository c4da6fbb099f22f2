"""Our own CSV: a `Row` on each line, with whatever is not plain text or a number as JSON."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import astuple

from callersim.corpora.rows import Row, calls_of, rows_of
from callersim.schema.call import Call
from callersim.schema.database import Database, as_csv, column_key
from callersim.schema.errors import InputError

COLUMNS = Row.__struct_fields__
HEADER = as_csv([COLUMNS])

_FIELDS = msgspec.structs.fields(Row)
_TEXTS = {field.name for field in _FIELDS if field.type in (str, str | None)}
_PLAIN = {f.name for f in _FIELDS if f.type in (bool, bool | None, float | None)}


def as_rows(calls: Sequence[Call]) -> bytes:
    return as_csv([list(map(_cell, astuple(row))) for row in rows_of(calls)])


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value
    return "" if value is None or value == () else msgspec.json.encode(value).decode()


def is_ours(table: Database) -> bool:
    return all(table.has(name) for name in ("call_id", "turn", "hypotheses", "user_acts"))


def read_rows(table: Database) -> Iterator[Call]:
    names = {column_key(name): name for name in COLUMNS}
    columns = [names.get(column_key(title)) for title in table.header]

    def row(cells: list[str], line: int) -> Row:
        given = {name: cell for name, cell in zip(columns, cells, strict=False) if name and cell}
        values: dict[str, object] = {}
        try:
            for name, cell in given.items():
                plain = cell.lower().replace(",", ".") if name in _PLAIN else cell
                values[name] = cell if name in _TEXTS else msgspec.json.decode(plain)
            name = ""
            return msgspec.convert(values, Row, strict=False)
        except (msgspec.DecodeError, RecursionError) as error:
            place = f"{table.path}, line {line}{f', column {name}' if name else ''}"
            raise InputError(f"{place}: not a turn of format 1 ({error})") from None

    rows = list(map(row, table.rows, table.lines))
    places = {name: n for n, name in enumerate(dict.fromkeys(row.call_id for row in rows))}
    if len({(row.call_id, row.turn) for row in rows}) == len(rows):  # it may have been sorted
        rows.sort(key=lambda row: (places[row.call_id], row.turn))
    return calls_of(rows)
