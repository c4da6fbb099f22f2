"""Reads the domain and the NLU data of a Rasa project, from any number of YAML files."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

from callersim.schema.documents import MOST_MEGABYTES, Document, Section
from callersim.schema.errors import InputError
from callersim.schema.files import read_text

MOST_FILES = 2000

_ENTITY = re.compile(
    r"\[([^\[\]]+)\](?:\(([^():]+)(?::([^()]+))?\)|(\{[^{}]+\})|\[(\{[^{}]+\})[^\[\]]*\])"
)


class Mapping(Section, kw_only=True):
    type: str = ""
    entity: str = ""
    role: str = ""


class RasaSlot(Section, kw_only=True):
    type: str = "text"
    values: list[str] = []
    min_value: str = ""
    max_value: str = ""
    mappings: list[Mapping] = []


class _Button(Section, kw_only=True):
    title: str = ""
    payload: str = ""


class Response(Section, kw_only=True):
    text: str = ""
    buttons: list[_Button] = []


class _Form(Section, kw_only=True):
    required_slots: list[str] | dict[str, list[Mapping]] = []  # the second is Rasa 2's


class _Example(Section, kw_only=True):
    text: str


class _Item(Section, kw_only=True):
    intent: str = ""
    synonym: str = ""
    lookup: str = ""
    examples: str | list[_Example] = ""


class _File(Section, kw_only=True):
    slots: dict[str, RasaSlot] = {}
    forms: dict[str, _Form] = {}
    responses: dict[str, list[Response]] = {}
    nlu: list[_Item] = []


class Entity(NamedTuple):
    entity: str
    role: str = ""


class _Facts(msgspec.Struct):
    entity: str
    value: str | float | bool | None = None
    role: str = ""


@dataclass
class Project:
    slots: dict[str, RasaSlot] = field(default_factory=dict)
    forms: dict[str, list[str]] = field(default_factory=dict)
    responses: dict[str, list[Response]] = field(default_factory=dict)
    intents: dict[str, Counter[Entity]] = field(default_factory=lambda: defaultdict(Counter))
    values: dict[Entity, list[str]] = field(default_factory=lambda: defaultdict(list))
    synonyms: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def yaml_files(folder: Path) -> list[Path]:
    """Those where Rasa looks: beside its config, and under `data` and `domain`."""
    below = (path for name in ("data", "domain", "domains") for path in (folder / name).rglob("*"))
    found = (p for p in (*folder.glob("*"), *below) if p.suffix.lower() in (".yml", ".yaml"))
    kept = sorted(p for p in found if p.is_file() and p.stem not in ("credentials", "endpoints"))
    if len(kept) > MOST_FILES:
        raise InputError(f"{folder}: more than the limit of {MOST_FILES:,} YAML files")
    return [path for path in kept if path.stat().st_size and path.name != "scenario.yaml"]


def read_project(files: list[Path]) -> Project:
    project = Project()
    for path in files:
        if not re.search(
            r"(?m)^\ufeff?(slots|forms|responses|nlu) *:", read_text(path, MOST_MEGABYTES)
        ):
            continue
        content = Document(path, is_foreign=True).read(_File)
        project.slots |= content.slots
        project.responses |= content.responses
        for name, form in content.forms.items():
            project.forms[name] = list(form.required_slots)
            for slot, mappings in (
                form.required_slots.items() if isinstance(form.required_slots, dict) else ()
            ):
                project.slots.setdefault(slot, RasaSlot()).mappings = mappings
        for item in content.nlu:
            _take_in(item, project, path)
    return project


def _take_in(item: _Item, project: Project, path: Path) -> None:
    examples = list(_examples(item))
    if item.lookup:
        project.values[Entity(item.lookup)] += examples
    elif item.synonym:
        project.synonyms[item.synonym] += examples
    elif item.intent:
        counts = project.intents[item.intent]
        for match in (match for example in examples for match in _ENTITY.finditer(example)):
            facts = _facts(match, path)
            entity, value = Entity(facts.entity.strip(), facts.role), str(facts.value or match[1])
            counts[entity] += 1
            project.values[entity].append(value)
            project.synonyms[value] += [match[1]] * (match[1].lower() != value.lower())


def _examples(item: _Item) -> Iterator[str]:
    if isinstance(item.examples, list):
        return (example.text.strip() for example in item.examples)
    lines = map(str.strip, item.examples.splitlines())
    return (line[1:].strip() for line in lines if line.startswith("-"))


def _facts(match: re.Match[str], path: Path) -> _Facts:
    if match[2]:
        return _Facts(match[2], match[3])
    try:
        return msgspec.json.decode(match[4] or match[5], type=_Facts)
    except msgspec.DecodeError as error:
        line = read_text(path, MOST_MEGABYTES).partition(match[0])[0].count("\n") + 1
        raise InputError(f"{path}, line {line}: {match[0]} is not an entity ({error})") from None
