"""Gives each slot the bundled phrasings that suit its kind, its operator and its role."""

import functools
from collections import Counter

from callersim.schema.documents import Document, Format, Section
from callersim.schema.kinds import Kind
from callersim.schema.phrasing import Wording, beside_us, english
from callersim.schema.slots import Field, spelled_out
from callersim.schema.spoken import singular, words_of

_IN_TIME = {"at_least": "after", "at_most": "before"}
_SAMPLE, _MOSTLY = 50, 0.6  # of a slot's values


class Role(Wording, kw_only=True):
    kinds: list[Kind]
    names: list[str] = []
    unless: list[str] = []
    values: list[str] = []
    counts: str | None = None
    operators: dict[str, Wording] = {}


class _Roles(Section, kw_only=True):
    format: Format = 1
    roles: dict[str, Role]


@functools.cache
def roles() -> dict[str, Role]:
    return Document(beside_us("roles.yaml")).read(_Roles).roles


def role_of(name: str, kind: Kind, values: list[str]) -> str | None:
    """The first role that suits a slot, whatever its operator."""
    spaced, sample = f" {spelled_out(name)} ", [value.lower() for value in values[:_SAMPLE]]
    for title, role in roles().items():
        is_named = not role.names or any(f" {words} " in spaced for words in role.names)
        is_named &= not any(f" {words} " in spaced for words in role.unless)
        known = sum(value in role.values for value in sample)
        if kind in role.kinds and is_named and (not role.values or known > _MOSTLY * len(sample)):
            return title
    return None


def choose_wordings(fields: list[Field]) -> None:
    """For all the slots and requests of one task."""
    slots = [field for field in fields if field.slot]
    of_kind = Counter(told.kind for told in slots)
    titles = [None if f.yes_no else role_of(f.name, f.kind, f.values) for f in slots]
    for field in fields:
        noun = words_of(field.called[0])[-1]
        layers = {
            "plurals": singular(noun) != noun and field.kind != "number",
            "yes_no": field.yes_no,
            "qualities": field.is_quality,
        }
        field.wordings = [getattr(english(), name) for name, suits in layers.items() if suits]
    for told, title in zip(slots, titles, strict=True):
        role = roles()[title] if title and titles.count(title) == 1 else None
        _add_layers(told, role, is_one_of_several=of_kind[told.kind] > 1)


def _add_layers(told: Field, role: Role | None, is_one_of_several: bool) -> None:
    language, name = english(), words_of(told.called[0])
    measure = told.kind == "number" and singular(name[-1]) == name[-1]  # "price", not "people"
    operator = (
        told.operator if told.kind == "number" else _IN_TIME.get(told.operator, told.operator)
    )
    if role and operator != "equals" and operator not in role.operators:
        role = None
    of_value = [
        None if told.yes_no else language.kinds.get(told.kind),
        language.measures if measure else None,
        language.several.get(told.kind) if is_one_of_several else None,
        role,
    ]
    of_bound = [
        language.operators.get(operator),
        language.bounds_of_measures.get(operator) if measure else None,
        language.inclusive.get(operator) if told.kind != "time" else None,
        role.operators.get(operator) if role else None,
    ]
    told.wordings += (layer for layer in of_value if layer is not None)
    told.unbounded = len(told.wordings)
    told.wordings += (layer for layer in of_bound if layer is not None)
    if told.kind == "number":
        told.counted_nouns = [called for called in told.called if " " not in called]
        told.counted_nouns += [role.counts] if role and role.counts else []
