"""`init`: a working scenario from a database, a Rasa project, a schema or an ontology."""

import json
import math
import re
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from callersim.corpora.pairs import TABLE_SUFFIXES
from callersim.drafting.draft import Draft
from callersim.drafting.from_ontology import draft_ontology
from callersim.drafting.from_rasa import draft_rasa
from callersim.drafting.from_schema import draft_schema
from callersim.drafting.from_table import draft_table
from callersim.drafting.json_schemas import json_schema
from callersim.drafting.rasa_project import yaml_files
from callersim.drafting.tables import read_table
from callersim.drafting.words import identifier
from callersim.schema.database import Database, as_csv
from callersim.schema.documents import to_yaml
from callersim.schema.domain import Domain, Service, load_scenario, resolve
from callersim.schema.errors import InputError, PlacedError
from callersim.schema.files import PathLike, replacing, top_of
from callersim.schema.scenario import Goals, Request, Scenario
from callersim.schema.wordings import role_of, roles

_SCHEMA = "scenario.schema.json"
_HEADING = f"yaml-language-server: $schema={_SCHEMA}\nA first draft by `callersim init`, to edit."
_IN_A_FOLDER = (
    "schema.json",
    "train/schema.json",
    "data.zip",
    "*ontology*.json",
    "*/*/ontology*.json",
)
_ASKING = (1.0, 3.0, 2.0, 1.0)  # the weights of goals with no request, one and so on; assumed
_SOURCES = (
    "give a CSV or JSON database, a Rasa project's folder, an SGD or MultiWOZ schema.json, or a "
    "DSTC2 or ConvLab ontology"
)


@dataclass(frozen=True)
class Drafted:
    scenario: Domain  # it goes straight into `simulate`
    files: list[Path]
    notes: list[str]  # on what was made up or left out


def init(
    source: PathLike, out: PathLike, *, tasks: Sequence[str] = (), database: PathLike | None = None
) -> Drafted:
    """Write `scenario.yaml` and its databases into the folder `out`. No file is ever replaced.

    `tasks` keeps only some services, domains or forms, or names a database's task. `database` gives
    the rows for a schema or an ontology.
    """
    path, folder = Path(source).expanduser(), Path(out).expanduser()
    draft = Draft([tasks] if isinstance(tasks, str) else list(tasks))
    _read(path, read_table(Path(database).expanduser()) if database else None, draft)
    scenario, domain = _resolved(draft, path)
    files = {}
    for name, table in draft.tables.items():
        file_name = draft.tasks[name].database = f"{identifier(name)}.csv"
        files[folder / file_name] = as_csv([table.header, *table.rows])
    for service in domain.services:
        _polish(service)
    files = {folder / "scenario.yaml": to_yaml(scenario, _HEADING), **files}
    _write(files, folder)
    return Drafted(load_scenario(folder), [*files, folder / _SCHEMA], draft.notes)


def _resolved(draft: Draft, source: Path) -> tuple[Scenario, Domain]:
    one_each, note = {1: 1.0} if len(draft.tasks) > 1 else {}, f"drafted from {draft.source}"
    try:
        scenario = Scenario(source=note, tasks_per_call=one_each, tasks=draft.tasks)
        return scenario, resolve(scenario, Path(), draft.tables)
    except PlacedError as error:
        place = ".".join(error.path)
        raise InputError(f"{source}: no scenario comes of it, at {place}: {error}") from None


def _polish(service: Service) -> None:
    """Put the slots in the order that English gives them, and suit the goals to their number."""
    task, order = service.task, ["origin", "destination", *roles(), None]
    searched = [slot for slot in service.slots if slot.column]
    searched.sort(key=lambda slot: order.index(role_of(slot.name, slot.kind, slot.values)))
    task.slots = {slot.name: task.slots[slot.name] for slot in searched} | task.slots
    usual = range(math.ceil(len(searched) / 2), len(searched) + 1)[: 3 * bool(searched)]
    requests = dict(enumerate(_ASKING[: len(task.requests) + 1]))
    task.goals = Goals(constraints=dict.fromkeys(usual, 1), requests=requests)
    if isinstance(task.requests, dict) and all(one == Request() for one in task.requests.values()):
        task.requests = list(task.requests)


def _read(path: Path, table: Database | None, draft: Draft) -> None:
    if not path.exists():
        raise InputError(f"{path}: no such file; {_SOURCES}")
    if path.is_dir():
        path = next((found for name in _IN_A_FOLDER for found in sorted(path.glob(name))), path)
    suffix, top = path.suffix.lower(), top_of(path)
    if suffix == ".json" and b'"service_name"' in top:
        return draft_schema(path, table, draft)
    if suffix == ".zip" or (suffix == ".json" and re.match(rb"[^\[]{0,99}?\{", top)):
        return draft_ontology(path, table, draft)
    if table:
        raise InputError(f"a database goes with a schema or an ontology, and {path} is neither")
    if suffix in (".json", *TABLE_SUFFIXES) and path.is_file():
        return draft_table(read_table(path), draft)
    beside = (
        yaml_files(path if path.is_dir() else path.parent)
        if path.is_dir() or path.stem == "domain"
        else []
    )
    if files := beside or [path] * (suffix in (".yml", ".yaml")):
        return draft_rasa(path, files, draft)
    raise InputError(f"{path}: no scenario can be made of that; {_SOURCES}")


def _write(files: dict[Path, bytes], folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; name a folder for the scenario")
    for path, data in files.items():
        if path.exists() and not (path.is_file() and path.read_bytes() == data):
            raise InputError(f"{path} is there already; move it, or name another folder")
    schema = json.dumps(json_schema("scenario"), indent=1) + "\n"
    with ExitStack() as stack:
        for path, data in (files | {folder / _SCHEMA: schema.encode()}).items():
            file = stack.enter_context(replacing(path))
            file.write(data)
            file.flush()
