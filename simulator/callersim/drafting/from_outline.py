"""A task from an outline of its slots, as a schema or an ontology gives one."""

import random
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from callersim.drafting.draft import Draft, distinct_values
from callersim.drafting.from_table import column_of, constraint, with_names
from callersim.drafting.words import made_up, titles
from callersim.schema import kinds
from callersim.schema.database import Database
from callersim.schema.scenario import MOST_SLOTS, Request, Slot, Task
from callersim.schema.slots import told_field

_ROWS = 200  # of a database that is made up
_ANSWERS = 20
_OPTIONAL = 0.5
_SELDOM = 0.25


@dataclass
class Outline:
    """Without a `key`, the task is a form. `values` are those that the source lists."""

    name: str
    called: str
    doing: str
    key: str | None = None
    told: dict[str, Literal["constraint", "detail"]] = field(default_factory=dict)
    required: set[str] = field(default_factory=set)
    asked: list[str] = field(default_factory=list)
    values: dict[str, list[str]] = field(default_factory=dict)
    table: Database | None = None


def draft_outline(outline: Outline, draft: Draft) -> None:
    searched = [name for name, part in outline.told.items() if part == "constraint"]
    table = outline.table if outline.table and any(map(outline.table.has, searched)) else None
    if table and outline.key:
        table = with_names(
            table, outline.key if table.has(outline.key) else None, outline.called, draft
        )
    elif outline.key and searched:
        table = _made_up_table(outline, searched)
        draft.notes.append(f"{outline.name}: the database is made up. Put your own in its place.")
    else:
        table = None
    slots: dict[str, list[str] | Slot] = {}
    for name in list(outline.told)[: MOST_SLOTS - 1]:
        is_column = table and name in searched and table.has(name)
        slot = (
            _constraint(name, outline, table, draft)
            if table and is_column
            else _detail(name, outline)
        )
        slots |= {name: slot} if slot else {}
    if not slots:
        draft.notes.append(f"{outline.name} is left out, since callers would have nothing to tell.")
        return
    if guessed := [n for n in slots if not (outline.values.get(n) or (table and n in searched))]:
        draft.notes.append(f"{outline.name}: the values of {', '.join(guessed)} are made up.")
    asked = [name for name in dict.fromkeys(outline.asked) if name != outline.key]
    asked = [
        n
        for n in asked
        if n not in slots or (table and n in searched and n not in outline.required)
    ]
    requests = {
        name: Request(weight=_SELDOM) if name in slots else _request(name, outline, table)
        for name in asked[: MOST_SLOTS - 1 - len(slots)]
    }
    task = Task(slots=slots, requests=requests, called=outline.called, doing=outline.doing)
    if table:
        task.key = outline.key if outline.key and table.has(outline.key) else "name"
        draft.tables[outline.name] = _without(table, [n for n in slots if n not in searched])
    draft.tasks[outline.name] = task


def _without(table: Database, details: list[str]) -> Database:
    """A slot that is a column would be searched by."""
    kept = [p for p, title in enumerate(table.header) if title not in details]
    rows = [[row[place] for place in kept] for row in table.rows]
    return Database(table.path, [table.header[place] for place in kept], rows, table.lines)


def _constraint(name: str, outline: Outline, table: Database, draft: Draft) -> Slot | None:
    column = column_of(table, name)
    if not column.counts or not (slot := constraint(column, table, draft)):
        return None
    slot.required |= name in outline.required and column.counts.total() == len(table.rows)
    # What is listed and not in stock is a first wish, from which callers fall back.
    every = distinct_values([*column.counts, *outline.values.get(name, ())])
    is_open = column.kind == "choice" and not {"yes", "no"} & set(column.counts)
    if is_open and len(every) > len(distinct_values(column.counts)):
        slot.values = every
    return slot


def _detail(name: str, outline: Outline) -> Slot:
    slot = listed_or_made_up(name, outline.values.get(name, []))
    return slot if name in outline.required else replace(slot, optional=_OPTIONAL)


def listed_or_made_up(name: str, listed: list[str]) -> Slot:
    values, usual = distinct_values(listed), made_up(name)
    values = [value for value in values if value != "0" or usual.range[:1] != ["1"]]
    return Slot(values=values) if values else usual


def _request(name: str, outline: Outline, table: Database | None) -> Request:
    return (
        Request() if table and table.has(name) else Request(values=_pool(name, outline)[:_ANSWERS])
    )


def _pool(name: str, outline: Outline) -> list[str]:
    """Some of its values, in an order that is always the same."""
    values = told_field(name, listed_or_made_up(name, outline.values.get(name, [])), None).values
    return random.Random(name).sample(values, len(values))


def _made_up_table(outline: Outline, searched: list[str]) -> Database:
    assert outline.key
    names = distinct_values(outline.values.get(outline.key, ())) or _names(outline)
    header = list(dict.fromkeys([outline.key, *searched, *outline.asked]))
    pools, chance = [_pool(name, outline) for name in header[1:]], random.Random(outline.name)
    pools = [p[:_ANSWERS] if kinds.guess_kind(p) == "date" else p for p in pools]
    rows = []
    for name in names:
        row = [name]
        for pool in pools:  # nothing goes from a place to the same place
            unused = (value for value in chance.choices(pool, k=3) if value not in row)
            row.append(next(unused, chance.choice(pool)) if len(pool) > 8 else chance.choice(pool))
        rows.append(row)
    return Database(Path(outline.name), header, rows, list(range(2, len(rows) + 2)))


def _names(outline: Outline) -> list[str]:
    assert outline.key
    if made_up(outline.key).kind == "name" and outline.key != "name":
        return _pool(outline.key, outline)[:_ROWS]
    if made_up(outline.key).kind == "digits":
        return [f"{outline.called.split()[-1].capitalize()} {101 + n}" for n in range(_ROWS)]
    return random.Random(outline.name).sample(titles(), _ROWS)
