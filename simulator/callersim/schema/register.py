"""The typed register: the same scenario and callers, at a keyboard."""

import dataclasses
import functools
from collections import Counter
from datetime import date

from callersim.schema import kinds
from callersim.schema.documents import Chance, Document, Format
from callersim.schema.domain import Domain, Service
from callersim.schema.phrasing import Wording, beside_us
from callersim.schema.population import Member
from callersim.schema.profile import Profile
from callersim.schema.slots import MOST_VALUE_WORDS, Field
from callersim.schema.spoken import Words, spoken_forms

REGISTERS = ("spoken", "typed")

_MOST_SPELLED = 10  # people may write a number up to this as a word


class Typing(Wording, kw_only=True):
    format: Format = 1
    tidy: Chance
    asking: list[str]
    leading: list[str]


@functools.cache
def typing() -> Typing:
    return Document(beside_us("typed.yaml")).read(Typing)


def usual_channel(register: str) -> str:
    return "typing" if register == "typed" else "default"


def typed_words(text: str) -> Words:
    """With their capitals and numerals, and without the marks between them."""
    return tuple(filter(None, (word.strip('.,;:!?"()') for word in text.split())))


def typist(member: Member) -> Member:
    changes = Document(beside_us("typist.yaml"), has_switches=True)
    return member._replace(profile=changes.read(Profile, member.profile))


def typed(domain: Domain) -> Domain:
    services = list(map(_typed_service, domain.services))
    return dataclasses.replace(domain, services=services, is_typed=True)


def _typed_service(service: Service) -> Service:
    fields = [_typed_field(f) if f.forms and not f.yes_no else f for f in service.fields]
    key = next((new for new in fields if service.key and new.name == service.key.name), None)
    return dataclasses.replace(
        service, fields=fields, key=key, bundled=[*service.bundled, typing()]
    )


def _typed_field(field: Field) -> Field:
    """Each value as it may be written, and then its synonyms."""
    written = [list(dict.fromkeys(_ways_to_write(field.kind, value))) for value in field.values]
    users = Counter(form for forms in written for form in forms)
    all_forms, weights = [], dict(field.form_weights)
    for value, own, said in zip(field.values, written, field.forms, strict=True):
        aloud = {form for year in (False, True) for form in spoken_forms(field.kind, value, year)}
        forms = [own[0] or said[0], *(form for form in own[1:] if users[form] == 1)]
        all_forms.append(forms + [form for form in said if form not in aloud])
        if said[0] in weights:
            weights[forms[0]] = weights[said[0]]
    return dataclasses.replace(field, forms=all_forms, form_weights=weights)


def _ways_to_write(kind: kinds.Kind, value: str) -> list[Words]:
    ways = [value]
    if kind == "number" and value.isdecimal() and int(value) <= _MOST_SPELLED:
        ways += spoken_forms(kind, value)[0]
    elif kind == "time":
        hour, minute = divmod(kinds.rank(kind, value) % 1440, 60)
        clock, half = f"{hour % 12 or 12}{f':{minute:02}' * (minute > 0)}", "ap"[hour >= 12]
        ways += [f"{clock} {half}m", f"{clock}{half}m"]
    elif kind == "date":
        day = date.fromordinal(kinds.rank(kind, value))
        month = kinds.MONTHS[day.month - 1]
        ways += [f"{month} {day.day}", f"{day.day} {month}", f"{month[:3]} {day.day}"]
    return [typed_words(way)[:MOST_VALUE_WORDS] for way in ways]
