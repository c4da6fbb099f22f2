"""The columns of a user's table, under any of their usual names."""

from collections.abc import Sequence

from callersim.schema.database import Database
from callersim.schema.errors import InputError
from callersim.schema.slots import UNKNOWN_CELL


def column(table: Database, names: Sequence[str]) -> list[str] | None:
    """The first name is the column's own, and settles any doubt."""
    found = [name for name in names if table.column(name) is not None]
    if len(found) > 1 and found[0] != names[0]:
        raise InputError(
            f"{table.path}: {found[0]!r} and {found[1]!r} could both be the column {names[0]!r}; "
            f"call the right one {names[0]!r}"
        )
    return table.column(found[0]) if found else None


def first_column(table: Database, names: Sequence[str]) -> list[str] | None:
    """For where a table may well have several of them, and the earlier name is the better."""
    return next(filter(None, map(table.column, names)), None)


def fractions(table: Database, cells: list[str], what: str, most: float = 1) -> list[float | None]:
    """An empty cell is None."""
    found: list[float | None] = []
    for cell, line in zip(cells, table.lines, strict=True):
        cell = "" if UNKNOWN_CELL.fullmatch(cell) else cell
        try:
            number = float(cell.replace(",", ".").rstrip("% ")) / (100 if "%" in cell else 1)
        except ValueError:
            number = -1
        if cell and not 0 <= number <= most:
            raise InputError(
                f"{table.path}, line {line}: the {what} {cell!r} must be a fraction such as 0.25, "
                "or a percentage with its sign"
            )
        found.append(number if cell else None)
    return found
