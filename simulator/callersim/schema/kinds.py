"""Numbers, times, dates and digit strings: from the text that was typed to an order, and back.

Each ordered value has a *rank*, an integer that compares as the values do: thousandths for a
number, minutes for a time, the day's ordinal for a date, and a 1 before the digits for digits.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

Kind = Literal["choice", "number", "time", "date", "name", "digits"]
ORDERED = ("number", "time", "date")
MOST_DIGITS = 18
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
NO_YEAR = 4  # a leap year stands in for dates that have none

_NUMBER = re.compile(
    r"-?(\d{1,12}|[1-9]\d{0,2}(,\d{3}){1,3}(?=\.)|[1-9]\d{0,2}(,\d{3}){2,3})(\.\d{1,3})?"
)
_DECIMAL_COMMA = re.compile(r"-?\d{1,12},\d{1,2}")
_EUROPEAN = re.compile(r"((?:\d+|\d{1,3}(?:\.\d{3})+)(?:,\d\d)?)\s?€|(\d{1,3}(?:\.\d{3})+,\d\d?)")
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d\d)(?::00)?)?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)
_NUMERIC_DATE = re.compile(r"(\d{1,2})([/.-])(\d{1,2})\2(\d{4})")
_EXAMPLES = {
    "number": "a number such as 4 or 12.5",
    "time": "a time such as 09:15 or 7:30 pm",
    "date": "a date such as 2027-03-05 or March 5",
    "digits": f"a string of 1 to {MOST_DIGITS} digits",
}


def rank(kind: Kind, text: str) -> int:
    """The value's place in its kind's order. Raises `ValueError` with the mend."""
    text = text.strip()
    found: int | None = None
    if kind == "number" and re.fullmatch(r"[£$€]\d+(,\d{3})*(\.\d\d)?", text):
        text = text[1:].replace(",", "")
    if kind == "number" and (euros := _EUROPEAN.fullmatch(text)):
        text = (euros[1] or euros[2]).replace(".", "")
    if kind == "number" and re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise ValueError(f"{text!r} could be thousands or a decimal; write it without the comma")
    if kind == "number" and _DECIMAL_COMMA.fullmatch(text):
        found = int(Decimal(text.replace(",", ".")) * 1000)
    elif kind == "number" and _NUMBER.fullmatch(text):
        found = int(Decimal(text.replace(",", "")) * 1000)
    elif kind == "digits" and re.fullmatch(rf"(\d[ -]?){{1,{MOST_DIGITS}}}", text):
        found = int("1" + re.sub(r"\D", "", text))
    elif kind == "time":
        found = _minutes(text)
    elif kind == "date":
        found = _ordinal(text)
    if found is None:
        raise ValueError(f"{text!r} is not {_EXAMPLES[kind]}")
    return found


def written(kind: Kind, place: int) -> str:
    """The usual spelling of the value with this rank."""
    if kind == "number":
        return f"{(Decimal(place) / 1000).normalize():f}"
    if kind == "time":
        return f"{place // 60:02}:{place % 60:02}"
    if kind == "date":
        day = date.fromordinal(place)
        return f"{MONTHS[day.month - 1]} {day.day}" if day.year == NO_YEAR else day.isoformat()
    return str(place)[1:]


def guess_kind(values: Iterable[str]) -> Kind:
    """The kind of a slot that names none: ordered only if every value is plainly so."""
    values = list(values)
    if all(value.isdecimal() for value in values) and any(re.match(r"0\d", v) for v in values):
        candidates: tuple[Kind, ...] = ("digits",)
    else:
        candidates = ("number", "time", "date")
    for kind in candidates:
        with suppress(ValueError):
            for value in values:
                rank(kind, value)
            return kind
    return "choice"


def _minutes(text: str) -> int | None:
    match = _TIME.fullmatch(text)
    if not match or not (match[2] or match[3]):
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    if minute > 59 or hour > (12 if match[3] else 47):  # timetables run on past midnight
        return None
    if match[3]:
        hour = hour % 12 + 12 * (match[3].lower() == "p")
    return hour * 60 + minute


def _ordinal(text: str) -> int | None:
    if match := _NUMERIC_DATE.fullmatch(text):
        day, month = int(match[1]), int(match[3])
        if match[2] != "." and day != month and max(day, month) <= 12:
            raise ValueError(f"{text!r} could be day first or month first; write it as YYYY-MM-DD")
        text = f"{match[4]}-{day}-{month}" if month > 12 else f"{match[4]}-{month}-{day}"
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b|[ T]00:00(:00)?$", "", text)
    text = " ".join(re.split(r"[\s,./-]+", text))
    for shape in ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"):
        for dated in (text, f"{text} {NO_YEAR:04}"):
            with suppress(ValueError):
                return datetime.strptime(dated, shape).toordinal()
    return None
