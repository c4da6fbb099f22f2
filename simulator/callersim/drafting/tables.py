"""Reads a database that has no scenario yet: a CSV, or a JSON list of objects."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from callersim.drafting.words import identifier
from callersim.schema.database import Database, read_database, tidied
from callersim.schema.errors import InputError
from callersim.schema.files import read_json

Rows = list[dict[str, Any]]

_MOST_COLUMNS = 1000


def read_table(path: Path) -> Database:
    if path.suffix.lower() == ".json":
        return table_of(read_json(path, Rows, "a list of objects, one for each row"), path)
    table = read_database(path, ())
    kept = [place for place, title in enumerate(table.header) if identifier(title)]
    rows = [[row[place] for place in kept] for row in table.rows]
    return Database(path, [identifier(table.header[place]) for place in kept], rows, table.lines)


def table_of(objects: Rows, path: Path) -> Database:
    flat = [dict(_cells(one)) for one in objects]
    header = list(dict.fromkeys(name for row in flat for name in row if name))
    if not 0 < len(header) <= _MOST_COLUMNS:
        raise InputError(f"{path}: the rows must have 1 to {_MOST_COLUMNS:,} keys among them")
    rows = [[row.get(name, "") for name in header] for row in flat]
    return Database(path, header, rows, list(range(1, len(rows) + 1)))


def _cells(one: dict[str, Any], within: str = "") -> Iterator[tuple[str, str]]:
    """`price: {single: 50}` is the column `single_price`. Lists and deeper objects are left out."""
    for key, value in one.items():
        if isinstance(value, dict) and not within:
            yield from _cells(value, key)
        elif isinstance(value, str | int | float):
            yield identifier(f"{key} {within}"), tidied(str(value))
