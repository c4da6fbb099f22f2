"""A task for each service of an SGD or MultiWOZ 2.2 schema.

Its search gives the constraints, and its booking the details. Values and rows come from SGD's
dialogues or MultiWOZ's `db` folder, where those lie beside the schema.
"""

from collections import defaultdict
from pathlib import Path

import msgspec

from callersim.corpora import sgd
from callersim.corpora.intents import is_key
from callersim.drafting.draft import Draft
from callersim.drafting.from_outline import Outline, draft_outline
from callersim.drafting.tables import Rows, read_table, table_of
from callersim.drafting.words import identifier, made_up, words
from callersim.schema.database import Database
from callersim.schema.domain import task_names
from callersim.schema.files import read_json
from callersim.schema.scenario import Slot, Task
from callersim.schema.slots import spelled_out
from callersim.schema.spoken import singular
from callersim.schema.wordings import role_of

_BOOKING = "book"  # starts the name of a detail in MultiWOZ


class _Slot(msgspec.Struct):
    name: str
    possible_values: list[str] = []


class _Intent(msgspec.Struct):
    name: str = "find"
    is_transactional: bool = False
    required_slots: list[str] = []
    optional_slots: dict[str, object] = {}
    result_slots: list[str] = []

    @property
    def slots(self) -> list[str]:
        return [*self.required_slots, *self.optional_slots]


class _Service(msgspec.Struct):
    service_name: str
    slots: list[_Slot]
    intents: list[_Intent]

    def own(self, slot: str) -> str:
        return slot.removeprefix(f"{self.service_name}-")


def draft_schema(path: Path, table: Database | None, draft: Draft) -> None:
    listed = read_json(path, list[_Service], "a list of services, as in SGD's schema.json")
    services, results = (
        {service.service_name: service for service in listed},
        defaultdict[str, Rows](list),
    )
    for frame in (f for one in sgd.dialogues_in(path.parent) for t in one.turns for f in t.frames):
        results[frame.service] += frame.service_results
    draft.source = "a schema"
    for name in draft.chosen(services):
        outline = _outline(services[name], results[name])
        stock = path.parent / "db" / f"{identifier(name)}_db.json"
        outline.table = table or (
            read_table(stock) if outline.key and stock.is_file() else outline.table
        )
        draft_outline(outline, draft)


def _outline(service: _Service, results: Rows) -> Outline:
    intents = sorted((i for i in service.intents if i.slots), key=lambda i: i.is_transactional)
    search = next((i for i in intents if _searches(i)), None)
    booking = next((i for i in intents if i.is_transactional), None)
    main = search or booking or next(iter(intents), _Intent())
    outline = Outline(service.service_name, *_names(main.name, service.service_name, bool(search)))
    every = [slot.name for slot in service.slots]
    shown = list(dict.fromkeys(s for i in (main, booking) if i for s in i.result_slots)) or every
    if search:
        keys = (s for s in shown if is_key(service.own(s)) or s == "title")
        own = (s for s in keys if s not in search.required_slots and not _is_elsewhere(s))
        outline.key = service.own(next(own, f"{outline.called.split()[-1]}_id"))
    extra = [s for s in booking.slots if s not in main.result_slots] if booking and search else []
    for slot in (slot for slot in service.slots if slot.name in (*main.slots, *extra)):
        name = service.own(slot.name)
        if name != outline.key:
            is_searched = search and slot.name in search.slots and not _is_detail(name, slot)
            outline.told[name] = "constraint" if is_searched else "detail"
    required = (s for i in (main, booking) if i for s in i.required_slots)
    outline.required = {*map(service.own, required)} or {
        n for n in outline.told if n.startswith(_BOOKING)
    }
    outline.asked = list(map(service.own, shown))
    for slot in service.slots:
        seen = (row[slot.name] for row in results if row.get(slot.name))
        outline.values[service.own(slot.name)] = [*slot.possible_values, *dict.fromkeys(seen)]
    if search and results:
        rows = [{s: row[s] for s in search.result_slots if s in row} for row in results]
        whole = list({tuple(row.items()): row for row in rows if row}.values())
        outline.table = table_of(whole, Path(service.service_name)) if whole else None
    return outline


def _searches(intent: _Intent) -> bool:
    verb, *rest = identifier(intent.name).split("_")
    is_a_thing = verb != "get" or any(singular(word) != word for word in rest)
    return verb in words().searching and is_a_thing and not intent.is_transactional


def _is_elsewhere(slot: str) -> bool:
    """As in `origin_airport_name`, which does not name the flight."""
    return role_of(slot, "choice", []) in ("origin", "destination")


def _is_detail(name: str, slot: _Slot) -> bool:
    usual = made_up(name)
    return (
        name.startswith(_BOOKING)
        or usual.range[:2] == ["1", "6"]
        or (usual.kind == "date" and not slot.possible_values)
    )


def _names(intent: str, service: str, searches: bool) -> tuple[str, str]:
    """`FindRestaurants` is about a "restaurant", and doing it is to "find a restaurant"."""
    verb, *rest = spelled_out(intent).split()
    rest = [word for word in rest if word not in words().generic] or spelled_out(service).split()[
        :1
    ]
    name = " ".join(["find", *rest[:-1], singular(rest[-1])] if searches else [verb, *rest])
    called, doing = task_names(name, Task(slots={"any": Slot()}), searches)
    return called[0], doing[0]
