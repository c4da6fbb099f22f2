"""What a bot might call each of a scenario's slots and values."""

import dataclasses
import functools
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date

from callersim.reading.cues import bundled
from callersim.schema import kinds
from callersim.schema.domain import Domain, Service
from callersim.schema.phrasing import english, weights_of
from callersim.schema.slots import Field, in_words, is_yes_no
from callersim.schema.spoken import Words, bare, singular, words_of

WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?\.?,? "

Learned = Mapping[str, Iterable[str]]  # further values, by slot


@dataclasses.dataclass(eq=False)
class Subject:
    """A slot or a request, with the words that point to it."""

    task: str
    field: Field
    is_key: bool
    families: set[str] = dataclasses.field(default_factory=set)
    shape: str = "choice"  # a kind, `money` or `yes_no`
    names: list[str] = dataclasses.field(default_factory=list)  # these name it
    hints: list[str] = dataclasses.field(default_factory=list)  # these only tell it from its like
    by_identity: dict[str | int, str] = dataclasses.field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.field.name

    @property
    def is_told(self) -> bool:
        return self.field.slot is not None and not self.is_key

    @functools.cached_property
    def runs_high(self) -> bool:
        """Whether it has amounts of five figures, which could be taken for codes."""
        ranks = self.by_identity if self.shape in ("number", "money") else ()
        return any(isinstance(r, int) and r >= kinds.rank("number", "10000") for r in ranks)

    def identity(self, value: str) -> str | int:
        """What two spellings of one value have in common, however loosely a bot writes it."""
        with suppress(ValueError):
            if self.shape == "date":
                return self._day(value)
            if self.shape == "time":
                return kinds.rank("time", value)
            if self.shape == "number":
                return kinds.rank("number", re.sub(r",(?=\d{3})", "", value))
            if self.shape == "money" and (amount := re.search(r"\d[\d,]*(\.\d+)?", value)):
                return kinds.rank("number", amount[0].replace(",", ""))
            if self.shape == "digits":
                return re.sub(r"\W", "", value).casefold()
        return " ".join(plain_words(value))

    def _day(self, value: str) -> int:
        """A date with no year is in the scenario's. A scenario with no years ignores the bot's."""
        day = date.fromordinal(kinds.rank("date", re.sub(rf"(?i)^({WEEKDAY})?(the )?", "", value)))
        if day.year == kinds.NO_YEAR or kinds.NO_YEAR in self._years.values():
            day = day.replace(
                self._years.get((day.month, day.day), min(self._years.values(), default=day.year))
            )
        return day.toordinal()

    @functools.cached_property
    def _years(self) -> dict[tuple[int, int], int]:
        days = (date.fromordinal(kinds.rank("date", value)) for value in self.field.values)
        return {(day.month, day.day): day.year for day in days}

    def listed(self, value: str) -> str:
        """The scenario's own spelling of the value, if it has one."""
        return self.by_identity.get(self.identity(value), value)

    def is_confusable_with(self, other: Subject) -> bool:
        """Whether a bare value of the one could be taken for a value of the other."""
        are_figures = self.shape != "choice" and other.shape != "choice"
        share = not self.by_identity.keys().isdisjoint(other.by_identity)
        return self is not other and (are_figures or share)

    def truth(self, holds: bool) -> str | None:
        wanted = english().truths["yes" if holds else "no"]
        return next((value for value in self.field.values if value.lower() in wanted), None)


@functools.lru_cache(maxsize=1 << 16)
def plain_words(text: str) -> Words:
    return tuple(map(bare, words_of(text)))


class Lexicon:
    def __init__(self, domain: Domain, learned: Learned | None = None) -> None:
        self.subjects = [_subject(s, f) for s in domain.services for f in s.fields]
        self.by_name = {(subject.task, subject.name): subject for subject in self.subjects}
        self.phrases: dict[Words, list[tuple[Subject, str]]] = {}
        self.longest: dict[str, int] = {}  # of the phrases that start with each word
        for subject in self.subjects:
            self._add_values(subject, (learned or {}).get(subject.name, ()))

    def _add_values(self, subject: Subject, learned: Iterable[str]) -> None:
        told = subject.field
        for value in told.values:
            subject.by_identity.setdefault(subject.identity(value), value)
        if subject.shape == "yes_no":
            return
        for place, value in enumerate(told.values):
            forms = [tuple(map(bare, form)) for form in told.forms[place]] if told.forms else []
            for form in forms or [plain_words(value)] * (subject.shape in ("choice", "digits")):
                self._add(form, subject, value)
        for value in learned if subject.shape == "choice" else ():
            self._add(plain_words(value), subject, value)
        if subject.shape == "number" and "stops" in subject.families:
            for phrase in bundled().none:
                self._add(plain_words(phrase), subject, subject.listed("0"))

    def _add(self, words: Words, subject: Subject, value: str) -> None:
        if not words:
            return
        forms = [words]
        if subject.shape == "choice":
            forms += [(*words[:-1], words[-1] + ending) for ending in ("s", "es", "ly")]
            forms += [words[1:]] * (words[0] == "the" and len(words) > 1)
        for form in forms:
            meanings = self.phrases.setdefault(form, [])
            if form is words:  # a value's own spelling outranks another's plural
                meanings[:] = [
                    m for m in meanings if m[0] is not subject or plain_words(m[1]) == words
                ]
            if all(known is not subject for known, _ in meanings):
                meanings.append((subject, value))
            self.longest[form[0]] = max(self.longest.get(form[0], 0), len(form))


def _subject(service: Service, told: Field) -> Subject:
    subject = Subject(service.name, told, told is service.key)
    own = list(dict.fromkeys([*map(str.lower, told.called), in_words(told.name)]))
    parts = [word for name in own for word in name.split() if word not in bundled().empty]
    subject.families = {f for f, kin in bundled().families.items() if set(kin.names) & set(parts)}
    subject.shape = _shape(told, subject.families, parts)
    related = {f: bundled().families[f].words for f in sorted(subject.families)}
    directions = [word for f in ("start", "end", "back") for word in related.pop(f, [])]
    if subject.shape != "number":
        related.pop("people", None)
    others = {word for f in service.fields if f is not told for word in in_words(f.name).split()}
    alone = [word for word in parts if word not in others and word not in service.called]
    turned = [" of ".join(name.split()[::-1]) for name in own if name.count(" ") == 1]
    subject.names = [*own, *turned, *(word for words in related.values() for word in words), *alone]
    subject.names += [form for name in subject.names for form in (singular(name), f"{name}s")]
    layers = (told.slot.phrasings if told.slot else {}).get("after", [])
    lead_ups = [re.search(r"(\w+) \{value\}", text) for text in weights_of(layers)]
    subject.hints = [*directions, *parts, *(found[1] for found in lead_ups if found)]
    subject.names, subject.hints = (list(dict.fromkeys(w)) for w in (subject.names, subject.hints))
    return subject


def _shape(told: Field, families: set[str], parts: list[str]) -> str:
    sample = told.values[:50]
    if is_yes_no(sample):
        return "yes_no"
    kind = told.kind if told.slot else kinds.guess_kind(sample) if sample else "choice"
    has_signs = sample and all(re.match(r"[£$€] ?\d", value) for value in sample)
    if has_signs or ("money" in families and all(re.search(r"\d", value) for value in sample)):
        return "money"
    if "phone" in families or (not sample and "code" in families):
        return "digits"
    if not sample and "duration" not in families:
        return "time" if "time" in parts else "date" if "day" in families else "choice"
    return "choice" if kind == "name" else kind
