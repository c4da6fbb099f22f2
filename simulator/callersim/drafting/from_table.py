"""A search task from a database: what callers search by and ask for, and what names a row."""

import math
import re
from collections import Counter
from typing import NamedTuple

from callersim.drafting.draft import Draft, distinct_values
from callersim.drafting.words import identifier, mentions, words
from callersim.schema import kinds
from callersim.schema.database import Database
from callersim.schema.errors import InputError, PlacedError
from callersim.schema.scenario import MOST_SLOTS, Operator, Request, Slot, Task
from callersim.schema.slots import UNKNOWN_CELL, is_yes_no, told_field
from callersim.schema.spoken import singular, words_of
from callersim.schema.wordings import role_of

_MOST_CONSTRAINTS = 8
_MOST_WORDS = 7  # of a value to search by
_SAMPLE = 200  # values
_FEW = 12  # different numbers, which callers name exactly
_SELDOM = 0.25  # the weight of asking for what can also be searched by
_BOUNDS: dict[str | None, Operator] = {"leaving": "after", "arriving": "before", "cost": "at_most"}
_ENDS = ("origin", "destination")
_MEASURE = re.compile(r"[£$€]? ?\d[\d.,]* ?[^\W\d]+|-?\d+\.\d+, ?-?\d+\.\d+")  # "51 minutes"
_PLACE = re.compile(r"-?\d+\.\d{4,}(, ?-?\d+\.\d+)?")  # on a map


class Column(NamedTuple):
    name: str
    counts: Counter[str]  # of its known values
    kind: kinds.Kind
    role: str | None

    def mostly(self, pattern: re.Pattern[str]) -> bool:
        sample = list(self.counts)[:100]
        return 2 * sum(bool(pattern.fullmatch(value)) for value in sample) > len(sample)


def column_of(table: Database, name: str) -> Column:
    counts = Counter(table.column(name) or ())
    for cell in [
        c for c in counts if not c or UNKNOWN_CELL.fullmatch(c) or c.lower() in words().unknown
    ]:
        del counts[cell]
    kind = kinds.guess_kind(counts) if counts else "choice"
    return Column(name, counts, kind, role_of(name, kind, list(counts)))


def draft_table(table: Database, draft: Draft) -> None:
    noun = _noun(table)
    name = identifier(draft.wanted[0]) if draft.wanted else f"find_{noun}"
    columns = [column_of(table, title) for title in table.header]
    key = _key(columns, noun, len(table.rows))
    spoken = [c for c in columns if c is not key and _is_spoken(c, len(table.rows))]
    table = with_names(table, key and key.name, noun, draft)
    prices = [c for c in spoken if c.role in ("cost", "price_level")]
    narrowing = (c for c in spoken if _narrows(c) and (c.role != "cost" or len(prices) == 1))
    searched = sorted(narrowing, key=_rank)
    if not searched:  # in a small table, nothing repeats
        short = [c for c in spoken if _is_short(c) and not mentions(c.name, words().asked_only)]
        searched = sorted(short, key=lambda c: len(c.counts))[:2] or ([key] if key else [])
    found = {
        c.name: constraint(c, table, draft) for c in columns if c in searched[:_MOST_CONSTRAINTS]
    }
    slots: dict[str, list[str] | Slot] = {title: slot for title, slot in found.items() if slot}
    if not slots:
        raise InputError(f"{table.path}: no column has short values to search by; add one")
    requests = {c.name: Request() for c in spoken if c.name not in slots}
    requests = dict(list(requests.items())[: MOST_SLOTS - 1 - len(slots)])
    optional = (title for title, slot in found.items() if slot and not slot.required)
    requests |= {
        title: Request(weight=_SELDOM) for title in optional if not key or title != key.name
    }
    draft.source, draft.tables[name] = "a database", table
    draft.tasks[name] = Task(slots=slots, requests=requests, key=key.name if key else "name")
    if spare := [column.name for column in searched[_MOST_CONSTRAINTS:]]:
        draft.notes.append(f"{name}: callers could also search by {', '.join(spare)}.")
    draft.notes += filter(None, map(_odd_cell, spoken))
    if unused := [c.name for c in columns if c is not key and c.name not in {*slots, *requests}]:
        draft.notes.append(f"{name}: callers do not speak of {', '.join(unused)}.")


def _odd_cell(column: Column) -> str | None:
    odd = [v for v in list(column.counts)[:_SAMPLE] if kinds.guess_kind([v]) != "number"]
    if column.kind == "choice" and 0 < 3 * len(odd) < min(len(column.counts), _SAMPLE):
        return f"{column.name} is read as words, since {odd[0]!r} is not a plain number."
    return None


def constraint(column: Column, table: Database, draft: Draft) -> Slot | None:
    """None, with a note, if its cells will not do as values."""
    slot = Slot(operator=_BOUNDS.get(column.role, "equals"))
    if slot.operator == "at_most":
        ranks = [kinds.rank("number", value) for value in column.counts]
        slot.step = 10.0 ** math.floor(math.log10(max((max(ranks) - min(ranks)) / 5000, 1)))
    slot.required = slot.firm = column.role in _ENDS and column.counts.total() == len(table.rows)
    blanks = set(table.column(column.name) or ()) - {*column.counts, ""}
    if slot.operator == "equals" and not all(map(UNKNOWN_CELL.fullmatch, blanks)):
        slot.values = distinct_values(column.counts)  # or "not available" would be a wish
    try:
        told_field(column.name, slot, table)
    except (InputError, PlacedError) as error:
        draft.notes.append(f"Callers do not search by {column.name}: {error}.")
        return None
    return slot


def with_names(table: Database, key: str | None, noun: str, draft: Draft) -> Database:
    """Less the rows that have no name. Without a `key`, each row is given one."""
    if key is None:
        draft.notes.append(f"No column names the rows, so they are {noun} 1, {noun} 2 and so on.")
        kept = [place for place, title in enumerate(table.header) if title != "name"]
        names = (f"{noun.replace('_', ' ').capitalize()} {n + 1}" for n in range(len(table.rows)))
        rows = [
            [name, *(row[p] for p in kept)] for name, row in zip(names, table.rows, strict=True)
        ]
        return Database(table.path, ["name", *(table.header[p] for p in kept)], rows, table.lines)
    named = [place for place, cell in enumerate(table.column(key) or ()) if cell]
    if missing := len(table.rows) - len(named):
        draft.notes.append(f"{missing:,} rows have no {key}, and are left out.")
    rows, lines = [table.rows[place] for place in named], [table.lines[place] for place in named]
    return Database(table.path, table.header, rows, lines)


def _noun(table: Database) -> str:
    """What a row is, by a column such as `hotel_name`, or else by the file's name."""
    titled = [title.rpartition("_") for title in table.header[:2]]
    named = [head for head, _, last in titled if head and last in words().naming]
    parts = re.findall(r"[^\W\d_]{2,}", identifier(next(iter(named), table.path.stem)))
    telling = [part for part in parts if part not in words().generic][:3] or ["option"]
    return "_".join([*telling[:-1], singular(telling[-1])])


def _key(columns: list[Column], noun: str, rows: int) -> Column | None:
    def fitness(column: Column) -> tuple[int, int]:
        is_named = mentions(column.name, words().naming) or column.name == noun
        rank = (
            3 * (column.name in words().naming)
            + 2 * is_named
            + mentions(column.name, ["id", "code"])
        )
        return rank, len(column.counts)

    texts = (c for c in columns if c.kind == "choice" and not mentions(c.name, words().asked_only))
    varied = [c for c in texts if 2 * len(c.counts) > rows or c.name in words().naming]
    full = [c for c in varied if c.counts.total() > 0.8 * rows and not c.mostly(_MEASURE)]
    return max(full, key=fitness, default=None)


def _is_spoken(column: Column, rows: int) -> bool:
    is_hidden = mentions(column.name, words().unspoken) or column.mostly(_PLACE)
    is_constant = len(column.counts) < 2 <= rows
    return 2 * column.counts.total() >= rows and not (is_hidden or is_constant)


def _rank(column: Column) -> tuple[bool, bool, int]:
    """People search by what kind of thing it is, sooner than by a figure, or a yes or no."""
    is_minor = column.kind != "choice" or is_yes_no(list(column.counts))
    return is_minor and not column.role, not column.role, len(column.counts)


def _is_short(column: Column) -> bool:
    return all(len(words_of(value)) <= _MOST_WORDS for value in column.counts)


def _narrows(column: Column) -> bool:
    if mentions(column.name, words().asked_only) or column.kind == "digits":
        return False
    if column.role in _BOUNDS:
        return True
    repeats = 2 * len(column.counts) <= column.counts.total()
    if column.kind == "number":
        return len(column.counts) <= _FEW and (repeats or bool(column.role))
    is_plain = column.kind != "choice" or (_is_short(column) and not column.mostly(_MEASURE))
    return is_plain and (repeats or bool(column.role))
