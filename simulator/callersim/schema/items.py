"""The rows of a database as items of a list that the system reads aloud."""

from typing import NamedTuple

from callersim.schema import kinds
from callersim.schema.database import Database
from callersim.schema.errors import InputError, PlacedError, suggest
from callersim.schema.scenario import ReadOut
from callersim.schema.slots import MOST_VALUE_WORDS, Field
from callersim.schema.spoken import Words, words_of


class Item(NamedTuple):
    name: Words
    said_as: Words
    appeal: float  # the odds that a caller picks it


def read_items(read_out: ReadOut, key: Field | None, database: Database | None) -> list[Item]:
    if not (database and key and key.column):
        raise PlacedError("only a task with a `database` has matches to read out")
    names = [words_of(key.values[value])[:MOST_VALUE_WORDS] for value in key.column]
    short = _column(database, read_out.said_as, "said_as")
    appeals = _column(database, read_out.appeal, "appeal")
    return [
        Item(name, words_of(said)[:MOST_VALUE_WORDS] or name, _appeal(cell, database, line))
        for name, said, cell, line in zip(names, short, appeals, database.lines, strict=True)
    ]


def _column(database: Database, name: str | None, key: str) -> list[str]:
    cells = database.column(name) if name else [""] * len(database.lines)
    if cells is None:
        mend = suggest(name or "", filter(None, database.header))
        raise PlacedError(f"{database.path.name} has no column {name!r}; {mend}", key)
    return cells


def _appeal(cell: str, database: Database, line: int) -> float:
    try:
        if (appeal := kinds.rank("number", cell or "1")) <= 0:
            raise ValueError(f"{cell!r} must be above 0")
    except ValueError as error:
        raise InputError(f"{database.path}, line {line}, the appeal: {error}") from None
    return appeal
