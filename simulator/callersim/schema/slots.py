"""One slot with everything filled in: its kind, its values, and the ways to say them."""

import random
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from callersim.schema import kinds
from callersim.schema.call import DONTCARE
from callersim.schema.database import Database
from callersim.schema.errors import InputError, PlacedError, suggest
from callersim.schema.kinds import Kind
from callersim.schema.phrasing import Wording, english, weights_of
from callersim.schema.scenario import Operator, Request, Slot
from callersim.schema.spoken import Words, spoken_forms, words_of

MOST_VALUES = 200_000
MOST_VALUE_WORDS = 30

_RANGES = {"number": ["1", "10"], "time": ["08:00", "22:00"], "date": ["January 1", "December 31"]}
_STEPS = {"number": 1, "time": 15, "date": 1}
UNKNOWN_CELL = re.compile(r"[-?]+|#?n/a|nan|null|#[a-z/0]+[!?]", re.IGNORECASE)  # in a cell
_HAVING = r"^(is|has|have|serves|offers|takes|accepts|allows|includes|provides|needs?|wants?|with) "
_LEAST_WEIGHT = 1e-9  # so that a value can always be said
_INVENTED = 300  # names or digit strings, where a slot lists none


@dataclass
class Field:
    """A slot or a request of one task. Only a slot that callers tell has `forms`."""

    name: str
    called: list[str]
    wordings: list[Wording] = field(
        default_factory=list
    )  # a later one replaces an earlier one, key by key
    slot: Slot | None = None
    request: Request | None = None
    kind: Kind = "choice"
    values: list[str] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)  # 0: heard, but never wanted
    forms: list[list[Words]] = field(default_factory=list)
    form_weights: dict[Words, float] = field(default_factory=dict)  # where they are given
    column: list[int] | None = None  # for each database row, an index into `values`, or -1
    yes_no: bool = False
    is_quality: bool = False  # its yes is "it is so", and not "it has that"
    counted_nouns: list[str] = field(default_factory=list)  # singular after "one"
    unbounded: int = 0  # how many of the wordings hold whatever the operator

    @property
    def operator(self) -> Operator:
        return self.slot.operator if self.slot else "equals"

    @property
    def is_required(self) -> bool:
        """A detail is, unless it is `optional`. A constraint is only if it says so."""
        return bool(self.slot and (self.slot.required or not (self.column or self.slot.optional)))

    @property
    def is_firm(self) -> bool:
        """No caller would take another value just to get past an error."""
        personal = self.kind in ("name", "digits") and not self.column
        return personal or bool(self.slot and self.slot.firm)

    def truth_in_words(self, value: str) -> list[str]:
        """The ways to say a yes or a no, the plainest first."""
        holds = value.lower() in english().truths["yes"]
        if self.is_quality:
            return [name if holds else f"not {name}" for name in self.called]
        leads = ("with",) if holds else ("without", "no", "with no")
        return [f"{lead} {name}" for lead in leads for name in self.called]

    def identity(self, value: str) -> str | int:
        """What two spellings of one value have in common. Raises `ValueError`."""
        if self.kind in (*kinds.ORDERED, "digits"):
            return kinds.rank(self.kind, value)
        return " ".join(unicodedata.normalize("NFKC", value).casefold().split()).rstrip(".")


def in_words(identifier: str) -> str:
    """`leaveAt` and `leave_at` as "leave at"."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", identifier).lower().split())


def spelled_out(identifier: str) -> str:
    """In words, with those that are cut short or run together made whole."""
    known, words = english().spelled_out, in_words(identifier).split()
    whole = known.get("".join(words)) or " ".join(known.get(word, word) for word in words)
    return re.sub(r"\b(\w+) \1\b", r"\1", whole)


def is_yes_no(values: list[str]) -> bool:
    truths = {word for words in english().truths.values() for word in words}
    return bool(values) and all(value.lower() in truths for value in values)


def names_of(called: str | list[str], fallback: str) -> list[str]:
    """What people call a thing: as given, or its identifier in words."""
    names = [called] if isinstance(called, str) else called or [spelled_out(fallback)]
    for name in names:
        if not 0 < len(words_of(name)) <= 10 or set(name) & set("{}"):
            raise PlacedError(f"{name!r} cannot be said; give `called` one to ten words", "called")
    return names


def told_field(name: str, slot: Slot, database: Database | None) -> Field:
    cells = database.column(name) if database else None
    listed = {value.strip(): weight for value, weight in weights_of(slot.values).items()}
    if cells:
        unknown = {
            cell for cell in set(cells) if UNKNOWN_CELL.fullmatch(cell) and cell not in listed
        }
        cells = ["" if cell in unknown else cell for cell in cells]
    sample = list(listed) or slot.range or [cell for cell in dict.fromkeys(cells or ()) if cell]
    kind = slot.kind or _guess_kind(slot, sample)
    if kind is None:
        column = f", or name a column ({suggest(name, database.header)})" if database else ""
        raise PlacedError(f"the slot has no values; list them, or give a `kind`{column}")
    _check_keys(slot, kind, searched=cells is not None)
    told = Field(name, names_of(slot.called, name), slot=slot, kind=kind)
    if kind == "number":
        told.called = [re.sub(r"^(number|num)( of)? ", "", called) for called in told.called]
    if not listed and (slot.range or not cells or slot.operator != "equals"):
        listed = dict.fromkeys(_invent(name, slot, kind, sample), 1.0)
    index: dict[str | int, int] = {}
    for value, weight in listed.items():
        try:
            if _add(told, index, value, weight) != len(told.values) - 1 or told.values[-1] != value:
                raise ValueError(f"{value!r} is listed twice; keep one spelling")
        except ValueError as error:
            raise PlacedError(str(error), "values", value) from None
    if database and cells:
        _add_column(told, index, database, cells, weight=0.0 if listed else 1.0)
    if not any(told.weights):
        raise PlacedError("no value has a weight above 0", "values")
    _add_forms(told, slot, index)
    return told


def asked_field(name: str, request: Request, database: Database | None) -> Field:
    asked = Field(name, names_of(request.called, name), request=request)
    if database and (cells := database.column(name)):
        spellings: dict[str | int, int] = {}
        places = dict.fromkeys(cells, -1)
        for cell in (cell for cell in places if cell and not UNKNOWN_CELL.fullmatch(cell)):
            places[cell] = spellings.setdefault(asked.identity(cell), len(asked.values))
            asked.values += [cell] * (places[cell] == len(asked.values))
        asked.column = [places[cell] for cell in cells]
    elif answers := {value: w for value, w in weights_of(request.values).items() if w > 0}:
        asked.values, asked.weights = list(answers), list(answers.values())
    _settle_yes_no(asked)
    return asked


def _guess_kind(slot: Slot, sample: list[str]) -> Kind | None:
    if slot.length or not sample:
        return "digits" if slot.length else None
    kind = kinds.guess_kind(sample)
    if kind in kinds.ORDERED or slot.operator == "equals":
        return kind
    # An operator needs an order. Take the usual kind, so that the odd value is the one reported.
    usual = Counter(kinds.guess_kind([value]) for value in sample[:100]).most_common(1)[0][0]
    return usual if usual in kinds.ORDERED or slot.values else "number"


def _check_keys(slot: Slot, kind: Kind, searched: bool) -> None:
    if searched and slot.optional:
        raise PlacedError("`optional` is for details; a database column takes `weight`", "optional")
    if not searched and slot.weight != 1:
        raise PlacedError("`weight` is for database columns; a detail takes `optional`", "weight")
    if slot.required and (slot.optional or not slot.weight):
        raise PlacedError("a required slot cannot be optional, or have no weight", "required")
    if slot.step and slot.values:
        raise PlacedError("`step` goes with `range`, not with `values`", "step")
    if kind not in kinds.ORDERED:
        used = {"operator": slot.operator != "equals", "range": slot.range, "step": slot.step}
        for key in filter(used.get, used):
            raise PlacedError(f"`{key}` needs a kind with an order: number, time or date", key)
    if slot.length and kind != "digits":
        raise PlacedError("`length` goes with `kind: digits`", "length")
    if slot.range and (slot.values or len(slot.range) != 2):
        raise PlacedError("give either `values` or `range: [lowest, highest]`", "range")


def _invent(name: str, slot: Slot, kind: Kind, sample: list[str]) -> list[str]:
    if kind in kinds.ORDERED:
        return _span(slot, kind, sample)
    chance = random.Random(name)
    if kind == "digits":
        length = slot.length or 6
        drawn = ("".join(chance.choices("0123456789", k=length)) for _ in range(_INVENTED))
    elif kind == "name":
        first, last = english().first_names, english().last_names
        drawn = (f"{chance.choices(first)[0]} {chance.choices(last)[0]}" for _ in range(_INVENTED))
    else:
        raise PlacedError("the slot has no values; list them")
    return list(dict.fromkeys(drawn))


def _span(slot: Slot, kind: Kind, sample: list[str]) -> list[str]:
    """Evenly spaced values over the slot's range, or else over its column's."""
    try:
        ranks = [kinds.rank(kind, text) for text in sample or _RANGES[kind]]
    except ValueError as error:
        if slot.range:
            raise PlacedError(str(error), "range") from None
        return []  # reading the column reports the cell's line
    step = max(1, round((slot.step or _STEPS[kind]) * (1000 if kind == "number" else 1)))
    if slot.range:
        low, high = ranks
    else:
        low, high = min(ranks) // step * step, -(-max(ranks) // step) * step
    if low > high:
        raise PlacedError("the range runs backwards; put the lowest value first", "range")
    if (high - low) // step >= MOST_VALUES:
        raise PlacedError(f"the range has over {MOST_VALUES:,} values; raise `step`", "range")
    values = [kinds.written(kind, place) for place in range(low, high + 1, step)]
    sign = next((s for s in "£$€" if sample and all(s in text for text in sample)), "")
    return [sign * value.isdecimal() + value for value in values]


def _add(told: Field, index: dict[str | int, int], value: str, weight: float) -> int:
    identity = told.identity(value)
    if identity == DONTCARE:
        raise ValueError(f"{DONTCARE!r} is reserved for 'any will do'; remove it")
    if identity not in index:
        if not 0 < len(spoken_forms(told.kind, value)[0]) <= MOST_VALUE_WORDS:
            raise ValueError(f"{value!r} cannot be said; a value has 1 to {MOST_VALUE_WORDS} words")
        if len(index) == MOST_VALUES:
            raise ValueError(f"the slot has more than the limit of {MOST_VALUES:,} values")
        index[identity] = len(told.values)
        told.values.append(value)
        told.weights.append(weight)
    return index[identity]


def _add_column(
    told: Field, index: dict[str | int, int], database: Database, cells: list[str], weight: float
) -> None:
    places, listed = {}, len(told.values)
    for cell in dict.fromkeys(cells):
        try:
            places[cell] = _add(told, index, cell, weight) if words_of(cell) else -1
        except ValueError as error:
            line = database.lines[cells.index(cell)]
            raise InputError(f"{database.path}, line {line}, column {told.name}: {error}") from None
    told.column = [places[cell] for cell in cells]
    for cell, _ in reversed(Counter(cells).most_common()):  # the usual spelling stands
        if places[cell] >= listed:
            told.values[places[cell]] = cell


def _share_a_day(dates: list[str]) -> bool:
    """Whether two of the dates would sound the same without their years."""
    return len({spoken_forms("date", value)[0] for value in dates}) < len(dates)


def _settle_yes_no(slot: Field) -> None:
    """`has_wifi` is about "wifi", and `is_unisex` and `refundable` are qualities."""
    slot.yes_no = slot.kind == "choice" and is_yes_no(slot.values)
    if slot.yes_no:
        slot.is_quality = bool(re.match(r"is |\w+(able|ible|ed)$|good for ", slot.called[0]))
        slot.called = [re.sub(_HAVING, "", name) for name in slot.called]


def _add_forms(told: Field, slot: Slot, index: dict[str | int, int]) -> None:
    _settle_yes_no(told)
    with_year = told.kind == "date" and _share_a_day(told.values)
    for value in told.values:
        if told.yes_no:
            told.forms.append(list(map(words_of, told.truth_in_words(value))))
        else:
            told.forms.append(spoken_forms(told.kind, value, with_year))
    # "Seven thirty" is no use where the slot has both 07:30 and 19:30.
    users = Counter(form for forms in told.forms for form in forms)
    told.forms = [[form for form in forms if users[form] == 1] or forms for forms in told.forms]
    owners: dict[Words, str] = {}
    for value, forms in zip(told.values, told.forms, strict=True):
        twin = owners.setdefault(forms[0], value)
        if twin != value and told.column is None and not told.yes_no:
            message = f"{twin!r} and {value!r} sound the same; write them as they are said"
            raise PlacedError(message, "values", value)
    for value, synonyms in slot.synonyms.items():
        try:
            forms = told.forms[index[told.identity(value)]]
        except KeyError, ValueError:
            message = f"{value!r} is not a value of this slot; {suggest(value, told.values)}"
            raise PlacedError(message, "synonyms", value) from None
        for synonym in [synonyms] if isinstance(synonyms, str) else synonyms:
            if not 0 < len(words_of(synonym)) <= MOST_VALUE_WORDS:
                raise PlacedError(f"{synonym!r} cannot be said; remove it", "synonyms", value)
            if (twin := owners.setdefault(words_of(synonym), value)) != value and words_of(
                synonym
            ) not in forms:
                raise PlacedError(
                    f"{synonym!r} already means {twin!r}; remove it", "synonyms", value
                )
            if not isinstance(synonyms, dict) or words_of(synonym) not in forms:
                forms.append(words_of(synonym))
            if isinstance(synonyms, dict):
                told.form_weights[words_of(synonym)] = synonyms[synonym] or _LEAST_WEIGHT
