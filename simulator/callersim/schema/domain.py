"""A scenario with its databases read and its defaults filled in, checked as a whole."""

import difflib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from callersim.schema.database import Database, column_key, read_database
from callersim.schema.documents import Document
from callersim.schema.errors import InputError, PlacedError, suggest
from callersim.schema.files import PathLike, locate
from callersim.schema.items import Item, read_items
from callersim.schema.phrasing import Weighted, Wording, english, split_key
from callersim.schema.scenario import MOST_SLOTS, Request, Scenario, Slot, Task
from callersim.schema.slots import Field, asked_field, in_words, names_of, told_field
from callersim.schema.spoken import singular, words_of
from callersim.schema.wordings import choose_wordings


@dataclass
class Service:
    """One task. Its fields are the slots, then other requests, then the key if it is neither."""

    name: str
    task: Task
    fields: list[Field]
    key: Field | None  # names what is offered; None where the task has no database
    called: list[str]
    doing: list[str]
    verb: str
    bundled: list[Wording]  # what suits the task, under what suits each of its slots
    wordings: list[Wording]
    items: list[Item]  # one for each row, where the task reads its matches out
    database: Path | None

    @property
    def slots(self) -> list[Field]:
        return self.fields[: len(self.task.slots)]

    @property
    def rows(self) -> int:
        return len(self.key.column) if self.key and self.key.column else 0

    def wording(self, side: str, key: str, field: Field | None = None) -> Weighted | None:
        """The phrasings or prompts for `key`: the most particular ones that are given."""
        layers = [*self.bundled, *(field.wordings if field else ()), *self.wordings]
        return _last([*layers, *((field.request, field.slot) if field else ())], side, key)

    def own_wording(self, side: str, key: str, field: Field) -> Weighted | None:
        """The same for a sentence about one slot, where the task's have other holes."""
        return _last([*field.wordings, field.request, field.slot], side, key)

    def fillers(self, field: Field | None = None) -> dict[str, list[str]]:
        called = {"called": field.called} if field else {}
        return {"doing": self.doing, "task": self.called, "verb": [self.verb], **called}


@dataclass
class Domain:
    services: list[Service]
    tasks_per_call: dict[int, float]
    is_typed: bool = False


def load_scenario(source: PathLike | Domain) -> Domain:
    """Read and check a bundled scenario, a scenario file, or a folder with `scenario.yaml`."""
    if isinstance(source, Domain):
        return source
    document = Document(locate(source, "scenario", "callersim.scenarios"))
    if document.has("consultation"):
        raise InputError(
            f"{document.path} is a consultation, with no system to call; use it with `simulate` "
            "or Interpreter-v0"
        )
    scenario = document.read(Scenario)
    with document.placing_errors():
        return resolve(scenario, document.path.parent)


def resolve(scenario: Scenario, folder: Path, given: Mapping[str, Database] = {}) -> Domain:
    """Fill a scenario in. Databases are found from `folder`, or are `given` by task."""
    shared = None
    if scenario.database:
        expected = [name for task in scenario.tasks.values() for name in _columns(task)]
        shared = _database(folder, scenario.database, expected)
    services = []
    for name, task in scenario.tasks.items():
        with _at("tasks", name):
            database = given.get(name)
            if task.database:
                database = _database(folder, task.database, _columns(task))
            elif shared and any(map(shared.column, task.slots)):
                database = shared
            services.append(_service(name, task, database, scenario))
    if shared and not any(s.key and not s.task.database for s in services):
        raise PlacedError(_no_columns(shared), "database")
    open_tasks = sum(task.weight > 0 for task in scenario.tasks.values())
    counts = _counts(scenario.tasks_per_call, 1, open_tasks, 2, "tasks_per_call")
    return Domain(services, counts)


def constraint_counts(service: Service) -> dict[int, float]:
    """How likely a goal is to have each number of search constraints."""
    most = sum(bool(f.column and f.slot and f.slot.weight) for f in service.slots)
    return _counts(service.task.goals.constraints, min(most, 1), most, 3, "goals", "constraints")


def request_counts(service: Service) -> dict[int, float]:
    """How likely a goal is to have each number of requests."""
    most = sum(bool(f.request and f.request.weight) for f in service.fields)
    return _counts(service.task.goals.requests, min(most, 1), most, 3, "goals", "requests")


def _counts(
    given: dict[int, float], least: int, most: int, usual: int, *path: str
) -> dict[int, float]:
    if given and max(given) and not most:
        raise PlacedError("the task has none of these to count; remove the key", *path)
    if given and (max(given) > most or not any(given.values())):
        raise PlacedError(f"give a weight above 0 to counts of at most {most}", *path)
    return given or dict.fromkeys(range(least, min(most, usual) + 1), 1.0)


def _service(name: str, task: Task, database: Database | None, scenario: Scenario) -> Service:
    fields: dict[str, Field] = {}
    for slot_name, slot in task.slots.items():
        with _at("slots", slot_name):
            spec = slot if isinstance(slot, Slot) else Slot(values=slot)
            fields[slot_name] = told_field(slot_name, spec, database)
    asked = task.requests
    for item, request in (
        asked if isinstance(asked, dict) else dict.fromkeys(asked, Request())
    ).items():
        with _at("requests", item):
            field = fields.setdefault(item, asked_field(item, request, database))
            field.request = request
            if field.slot and request.called:
                field.called = list(dict.fromkeys(field.called + names_of(request.called, item)))
    key = _key(task, database, fields) if database else None
    choose_wordings(list(fields.values()))
    if database:
        _check_requests(database, fields)
    if task.key and not database:
        raise PlacedError("`key` names a database column; add `database` or remove it", "key")
    if len(fields) > MOST_SLOTS:
        raise PlacedError(f"a task has at most {MOST_SLOTS} slots and requests; split it")
    for first in task.mention_first:
        if first not in task.slots:
            message = f"{first!r} is not a slot of this task; {suggest(first, task.slots)}"
            raise PlacedError(message, "mention_first", first)
    _check_slot_sets(task)
    called, doing = task_names(name, task, searches=key is not None)
    verb = doing[0].split()[0]
    gets_a_thing = verb in english().getting and doing[0] == f"{verb} a {called[0]}"
    bundled = [english(), *[english().things] * gets_a_thing]
    with _at("read_out"):
        items = read_items(task.read_out, key, database) if task.read_out else []
    service = Service(
        name,
        task,
        list(fields.values()),
        key,
        called,
        doing,
        verb,
        bundled,
        [scenario, task],
        items,
        database.path if database else None,
    )
    constraint_counts(service)
    request_counts(service)
    return service


def _key(task: Task, database: Database, fields: dict[str, Field]) -> Field:
    searched = [field for field in fields.values() if field.slot and field.column]
    if not searched:
        raise PlacedError(_no_columns(database), "database")
    for field in searched:
        assert field.slot and field.column
        offered = {field.weights[value] for value in field.column if value >= 0}
        if field.slot.operator == "equals" and not any(offered):
            message = (
                f"none of the values is in this column of {database.path.name}; list some that are"
            )
            raise PlacedError(message, "slots", field.name)
    if not any(field.slot and field.slot.weight for field in searched):
        raise PlacedError("give some slot that is a database column a weight above 0", "slots")
    titles = [title for title in database.header if title]
    name = task.key or ("name" if database.column("name") else _likeliest_key(task, database))
    cells = database.column(name)
    if cells is None:
        message = f"{database.path.name} has no column {name!r}; {suggest(name, titles)}"
        raise PlacedError(message, "key")
    if "" in cells:
        line = database.lines[cells.index("")]
        message = (
            f"line {line} of {database.path.name} has no {name}; fill it in, or set `key` to the "
            "column that names each row"
        )
        raise PlacedError(message, "key")
    if name not in fields:
        fields[name] = asked_field(name, Request(), database)
        fields[name].request = None  # nobody asks for it
    return fields[name]


def _check_requests(database: Database, fields: dict[str, Field]) -> None:
    """A request that just misses a column would count as answered by any value."""
    spare = {column_key(t): t for t in database.header if len(column_key(t)) > 2}
    for name in fields:
        spare.pop(column_key(name), None)
    for name, field in fields.items():
        key = column_key(name)
        near = [
            k for k in spare if key.startswith(k) or k.startswith(key)
        ] + difflib.get_close_matches(key, spare, cutoff=0.8)
        if near and not field.values:
            raise PlacedError(
                f"{database.path.name} has no column {name!r}; did you mean {spare[near[0]]!r}? "
                "If not, give the request `values` to answer with",
                "requests",
                name,
            )


def _likeliest_key(task: Task, database: Database) -> str:
    """The column with the most different values, among those that are no slot or request."""
    slots, requests = set(map(column_key, task.slots)), set(map(column_key, task.requests))

    def fitness(title: str) -> tuple[bool, bool, int]:
        key = column_key(title)
        return key not in slots, key not in requests, len(set(database.column(title) or ()))

    best = max(filter(None, database.header), key=fitness)
    named = (name for name in (*task.slots, *task.requests) if column_key(name) == column_key(best))
    return next(named, best.lower())


def _check_slot_sets(task: Task) -> None:
    for key in task.phrasings:
        situation, named = split_key(key)
        valid = task.requests if situation == "request" else task.slots
        for name in named:
            if name not in valid:
                message = f"callers never {situation} {name!r}; {suggest(name, valid)}"
                raise PlacedError(message, "phrasings", key)


def task_names(name: str, task: Task, searches: bool) -> tuple[list[str], list[str]]:
    """`order_pizza` is about a "pizza", and doing it is to "order a pizza"."""
    words = in_words(name).split()
    verb = words.pop(0) if len(words) > 1 and words[0] in english().verbs else None
    called = names_of(task.called, " ".join(words))
    verb = verb or ("find" if searches else "arrange")
    doing = [f"{verb} {'a ' * _is_countable(words_of(noun)[-1])}{noun}" for noun in called]
    return called, names_of(task.doing, name) if task.doing else doing


def _is_countable(noun: str) -> bool:
    return singular(noun) == noun and noun not in english().mass_nouns


def _database(folder: Path, name: str, expected: list[str]) -> Database:
    path = folder / Path(name).expanduser()
    if not path.is_file():
        raise PlacedError(f"{path} is not a file; give a CSV's path from this folder", "database")
    return read_database(path, expected)


def _columns(task: Task) -> list[str]:
    return [*task.slots, *task.requests, task.key or "name"]


def _no_columns(database: Database) -> str:
    header = ", ".join(database.header[:20])
    return f"no slot is a column of {database.path.name}; name a slot after one of: {header}"


def _last(layers: list[Wording | None], side: str, key: str) -> Weighted | None:
    tables = (getattr(layer, side) for layer in reversed(layers) if layer is not None)
    return next((table[key] for table in tables if key in table), None)


@contextmanager
def _at(*path: str) -> Iterator[None]:
    try:
        yield
    except PlacedError as error:
        raise PlacedError(str(error), *path, *error.path) from None
