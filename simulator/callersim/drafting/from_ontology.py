"""Tasks from the ontology of DSTC2, or of a corpus in ConvLab's unified format."""

from pathlib import Path

import msgspec

from callersim.corpora import convlab
from callersim.corpora.intents import is_key
from callersim.drafting.draft import Draft
from callersim.drafting.from_outline import Outline, draft_outline
from callersim.drafting.tables import Rows, table_of
from callersim.drafting.words import identifier
from callersim.schema.database import Database
from callersim.schema.errors import InputError
from callersim.schema.files import decode_json, read_bytes
from callersim.schema.slots import in_words
from callersim.schema.spoken import singular
from callersim.schema.wordings import role_of

_MOST_MEGABYTES = 200
_WHAT = "a DSTC2 or ConvLab ontology"


class _Slot(msgspec.Struct):
    possible_values: list[str] = []


class _Domain(msgspec.Struct):
    slots: dict[str, _Slot] = {}


class _Ontology(msgspec.Struct):
    informable: dict[str, list[str]] = {}
    requestable: list[str] = []
    domains: dict[str, _Domain] = {}
    state: dict[str, dict[str, object]] = {}


def draft_ontology(path: Path, table: Database | None, draft: Draft) -> None:
    is_zip = path.suffix.lower() == ".zip"
    data = convlab.unpacked(path, "ontology.json") if is_zip else read_bytes(path, _MOST_MEGABYTES)
    ontology, draft.source = decode_json(data, _Ontology, path, _WHAT), "an ontology"
    if ontology.informable:
        outline = _of_dstc2(ontology)
        outline.table = table
        draft_outline(outline, draft)
    elif not ontology.domains:
        raise InputError(f"{path}: it has neither `informable` nor `domains`; it should be {_WHAT}")
    domains = [name for name in ontology.domains if ontology.state.get(name)]
    for name in draft.chosen(domains) if domains else ():
        outline = _of_convlab(name, ontology)
        outline.table = table or (_packed_table(path, name, len(domains) == 1) if is_zip else None)
        draft_outline(outline, draft)


def _of_dstc2(ontology: _Ontology) -> Outline:
    serves = any(role_of(name, "choice", []) == "food" for name in ontology.informable)
    noun = "restaurant" if serves else "venue"
    outline = Outline(f"find_{noun}", noun, f"find a {noun}", "name", values=ontology.informable)
    outline.told = {name: "constraint" for name in ontology.informable if name != "name"}
    outline.asked = ontology.requestable
    return outline


def _of_convlab(name: str, ontology: _Ontology) -> Outline:
    slots, first = ontology.domains[name].slots, in_words(name).split()
    noun = singular(" ".join(word for word in first if not word.isdecimal()))
    key = next((slot for slot in slots if is_key(slot)), None)
    doing = (
        noun
        if noun.split()[0] in ("find", "book", "order")
        else f"{'find' if key else 'book'} a {noun}"
    )
    outline = Outline(name, noun, doing, key)
    for slot in (slot for slot in ontology.state[name] if slot != key):
        outline.told[slot] = "detail" if slot.startswith("book") or not key else "constraint"
    outline.required = {slot for slot, part in outline.told.items() if part == "detail"}
    outline.asked = [slot for slot in slots if slot != "choice"]
    outline.values = {slot: its.possible_values for slot, its in slots.items()}
    return outline


def _packed_table(path: Path, domain: str, is_only: bool) -> Database | None:
    stocks = [name for name in convlab.members(path) if name.lower().endswith("db.json")]
    for name in (name for name in stocks if is_only or identifier(domain) in name.lower()):
        if (data := convlab.unpacked(path, name)).lstrip().startswith(b"["):
            return table_of(decode_json(data, Rows, f"{path}, {name}", "a list of rows"), path)
    return None
