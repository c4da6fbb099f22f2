"""A CSV database, as people and spreadsheets save it."""

import csv
import io
import itertools
import re
import statistics
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from callersim.schema.errors import InputError
from callersim.schema.files import read_text

MOST_MEGABYTES = 200
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30  # rows
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*(?![-+]\d+(?:\.\d+)?$)[-+=@])")  # and no plain number


def column_key(name: str) -> str:
    """A name without the case, spaces and marks that differ between a header and a slot."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFC", name).casefold())


@dataclass(frozen=True)
class Database:
    path: Path
    header: list[str]
    rows: list[list[str]]
    lines: list[int]  # where each row is in the file

    def has(self, name: str) -> bool:
        return column_key(name) in map(column_key, self.header)

    def column(self, name: str) -> list[str] | None:
        keys = [column_key(title) for title in self.header]
        if column_key(name) not in keys:
            return None
        if keys.count(column_key(name)) > 1:
            raise InputError(f"{self.path}: two columns are called {name!r}; rename one")
        index = keys.index(column_key(name))
        return [row[index] for row in self.rows]


def as_csv(rows: Iterable[Iterable[str]]) -> bytes:
    """A cell that a spreadsheet would run gets an apostrophe in front, which reading takes off."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows([f"'{c}" if _FORMULA.match(c) else c for c in row] for row in rows)
    return text.getvalue().encode()


def tidied(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def read_database(path: Path, expected: Collection[str], *, verbatim: bool = False) -> Database:
    """The table whose header names most of the `expected` columns, under any separator.

    Unless it is read `verbatim`, spaces and accents are written in one way.
    """
    text, tidy = read_text(path, MOST_MEGABYTES), str if verbatim else tidied
    keys = {column_key(name) for name in expected}
    separator, start = _find_header(text[:100_000], keys)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    rows, lines = [], []
    try:
        for cells in itertools.islice(reader, start, None):
            row = [tidy(c[1:] if c[:1] == "'" and _FORMULA.match(c) else c) for c in cells]
            if any(map(str.strip, row)):
                rows.append(row)
                lines.append(reader.line_num)
    except csv.Error as error:
        line = lines[-1] + 1 if lines else 1
        raise InputError(f"{path}, line {line}: {error}; check the row's quotes") from None
    if not any(row != rows[0] for row in rows):
        raise InputError(f"{path}: the table needs a header and at least one row")
    if "" in rows[-1] and column_key(rows[-1][0]) in ("total", "totals", "grandtotal", "sum"):
        raise InputError(f"{path}, line {lines[-1]}: this looks like a row of totals; remove it")
    header = rows[0]
    width = max(index for index, title in enumerate(header) if title) + 1
    for row, line in zip(rows, lines, strict=True):
        if any(row[len(header) :]) or len(row) < width:
            raise InputError(
                f"{path}, line {line}: {len(row)} cells under a header of {width}; give each "
                f"column one cell, and quote cells that hold {separator!r}"
            )
    body = [(row, line) for row, line in zip(rows, lines, strict=True) if row != header]
    return Database(path, header[:width], [row for row, _ in body], [line for _, line in body])


def _find_header(head: str, keys: set[str]) -> tuple[str, int]:
    """The separator and the row that name most of `keys`, or else the first row that is full."""
    best, found = (0, 0, 0), (",", 0)
    for separator in _SEPARATORS:
        reader = csv.reader(
            io.StringIO(head, newline=None), delimiter=separator, skipinitialspace=True
        )
        rows = [list(map(str.strip, row)) for row in itertools.islice(reader, _HEADER_WITHIN)]
        ends = [max(at for at, cell in enumerate(row, 1) if cell) for row in rows if any(row)]
        usual = statistics.median_high(ends or [0])
        for index, row in enumerate(rows):
            filled = sum(map(bool, row)) + (row[:1] == [""])  # a column of row numbers has no title
            score = len(keys & set(map(column_key, row))), usual, min(filled, usual)
            if score > best and any(row):
                best, found = score, (separator, index)
    return found
