"""Words of a scenario that could be taken for one another, or that lead nowhere."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import msgspec

from callersim.channels.sound_alikes import sound
from callersim.schema.domain import Domain, Service
from callersim.schema.phrasing import cue_words
from callersim.schema.slots import Field
from callersim.schema.spoken import Words, words_of

_SHOWN = 5


class Caution(msgspec.Struct, frozen=True):
    kind: str  # unmet or clash
    place: str
    message: str


def cautions(domain: Domain) -> Iterator[Caution]:
    for service in domain.services:
        for field in service.fields:
            place = f"{service.name}.{field.name}"
            yield from (Caution("unmet", place, message) for message in _unmet(service, field))
            yield from (Caution("clash", place, message) for message in _within(service, field))
        yield from _between(service)
    names = defaultdict(list)
    for service in domain.services:
        names[service.doing[0]].append(service.name)
    for doing, tasks in (pair for pair in names.items() if pair[1][1:]):
        message = (
            f"callers ask for {_some(tasks)} in the same words, {doing!r}; give each its `doing`"
        )
        yield Caution("clash", tasks[0], message)


def _some(things: Iterable[str]) -> str:
    listed = list(things)
    rest = f" and {len(listed) - _SHOWN:,} more" if listed[_SHOWN:] else ""
    return ", ".join(map(repr, listed[:_SHOWN])) + rest


def _unmet(service: Service, field: Field) -> Iterator[str]:
    stocked = set(field.column or ())
    if field.slot and field.column and field.operator == "equals":
        wanted = {place for place, weight in enumerate(field.weights) if weight}
        if lacking := [field.values[place] for place in sorted(wanted - stocked)]:
            falls_back = service.task.goals.fallback
            fate = (
                "callers who want that fall back on another wish"
                if falls_back
                else "nobody asks for that"
            )
            yield f"no row has {_some(lacking)}, so {fate}; check the spelling"
        if unwanted := [field.values[place] for place in sorted(stocked - wanted - {-1})]:
            yield f"rows have {_some(unwanted)}, which no caller wants; list that under `values`"
    if field.column and (empty := field.column.count(-1)) and field.request and not field.slot:
        yield f"{empty:,} of {len(field.column):,} rows have no answer, so any answer counts there"
    if field.is_required and field.column and (empty := field.column.count(-1)):
        yield f"it is required, and {empty:,} rows have no value; goals from those rows lack it"


def _within(service: Service, field: Field) -> Iterator[str]:
    if not field.forms or field.yes_no:
        return
    owners, sounds = defaultdict[Words, dict[str, None]](dict), defaultdict(list)
    for value, forms in zip(field.values, field.forms, strict=True):
        for form in forms:
            owners[form][value] = None
        if field.kind in ("choice", "name"):
            sounds[_sound(forms[0])].append((value, forms[0]))
    if twins := sorted({" / ".join(values) for values in owners.values() if len(values) > 1}):
        yield f"{_some(twins)} are said alike, and count as different; keep one spelling"
    alike = (dict(map(reversed, group)) for group in sounds.values())  # type: ignore[arg-type, var-annotated]
    if homophones := [" / ".join(group.values()) for group in alike if len(group) > 1]:
        yield f"{_some(homophones)} sound alike, so a recogniser would often mix them up"
    cues = {words: cue for cue, phrases in cue_words().items() for words in phrases}
    asked = {words_of(name): f.name for f in service.fields if f.request for name in f.called}
    for form in (form for form in owners if form in cues or form in asked):
        meaning = f"the act {cues[form]}" if form in cues else f"a request for {asked[form]}"
        yield f"the value {next(iter(owners[form]))!r} is said like {meaning}; give it other words"


def _sound(words: Words) -> str:
    """Their Metaphone codes, with each first vowel, which those leave out."""
    return " ".join(sound(w) + next((c for c in w if c in "aeiouy"), "") for w in words)


def _between(service: Service) -> Iterator[Caution]:
    """Two slots may share values if the words around those tell which is meant."""
    listed = [f for f in service.slots if f.kind in ("choice", "name") and not f.yes_no]
    said = {
        f.name: {form: v for v, its in zip(f.values, f.forms, strict=True) for form in its}
        for f in listed
    }
    for first, second in itertools.combinations(listed, 2):
        shared = dict.fromkeys(
            v for form, v in said[first.name].items() if form in said[second.name]
        )
        if shared and not (_is_marked(service, first) and _is_marked(service, second)):
            message = f"{second.name} has {_some(shared)} too, so that alone is ambiguous"
            yield Caution("clash", f"{service.name}.{first.name}", message)
    if service.key and service.key.column and not service.key.slot:
        counts = Counter(service.key.column)
        if twins := [service.key.values[value] for value, count in counts.items() if count > 1]:
            message = f"several rows are called {_some(twins)}, so a bot's offer may be of either"
            yield Caution("clash", f"{service.name}.{service.key.name}", message)


def _is_marked(service: Service, field: Field) -> bool:
    """As in "from {value}". Its name after the value does not count: people leave that out."""
    items = service.wording("phrasings", "item", field) or ()
    return all(not item.startswith("{value}") for item in items)
