"""Written English as the words that people say: no capitals, marks or numerals."""

import functools
import re
import unicodedata
from datetime import date

from callersim.schema.kinds import MONTHS, NO_YEAR, Kind, rank, written

Words = tuple[str, ...]

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SMALL = (
    *DIGITS,
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
NUMBER_WORDS = (*_SMALL, *_TENS, *(name for _, name in _SCALES))
_ORDINALS = {
    **{"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"},
    **{"nine": "ninth", "twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth"},
}
_SINGULARS = {
    **{"people": "person", "children": "child", "buses": "bus", "news": "news", "series": "series"},
    **{word: word[:-1] for word in ("movies", "cookies", "ties", "pies", "smoothies", "hoodies")},
}
_SIGNS = str.maketrans({"&": " and ", "+": " plus ", "%": " percent ", "\u2019": "'"})
_MONEY = {"£": "pounds", "$": "dollars", "€": "euros"}
_REWRITES = [
    (r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", ""),
    (r"(?<=[a-z])#", " sharp "),
    (r"(?<=[a-z])-$", " minus"),
    (r"(?<![0-9-])([0-9]{1,3})[-\u2013](?=[0-9]{1,3}(?![0-9-]))", r"\1 to "),
    (r"(?<![0-9/])1[/\u2044]2(?![0-9/])", " half "),
]
_EMAIL = re.compile(r"[\w.-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+")
_BEAT = re.compile(r"\d|[^\W\d][\w'\u2019]*")
_MARKS = re.compile(r"[-,#/\u2013\u2044]")
_LETTER = r"[^\s\x00-\x40\x5b-\x60\x7b-\xa9\xab-\xb4\xb6-\xbf\u2000-\u206f\u3000-\u3004]"
_TOKEN = re.compile(
    r"(?P<money>[£$€])(?P<units>[0-9]{1,12})(?:\.(?P<cents>[0-9]{2}))?"
    r"|(?P<time>(?:[01]?[0-9]|2[0-3]):[0-5][0-9](?![0-9]))"
    r"|(?P<ordinal>[1-3]?[0-9])(?:st|nd|rd|th)\b"
    r"|(?P<number>[0-9]+(?:\.[0-9]{1,3}(?![0-9]))?)"
    rf"|{_LETTER}+(?:'{_LETTER}+)*"
)


def beats(text: str) -> int:
    """About how many words it takes to read the text aloud. Much quicker than `words_of`."""
    return len(_BEAT.findall(text))


@functools.lru_cache(maxsize=1 << 16)
def words_of(text: str) -> Words:
    """The text as a recogniser would write it down."""
    words: list[str] = []
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS)
    if "@" in text:
        text = _EMAIL.sub(
            lambda address: address[0].replace(".", " dot ").replace("@", " at "), text
        )
    for pattern, replacement in _REWRITES if _MARKS.search(text) else ():
        text = re.sub(pattern, replacement, text)
    for token in _TOKEN.finditer(text):
        if token["money"]:
            units, cents, unit = (
                int(token["units"]),
                int(token["cents"] or 0),
                _MONEY[token["money"]],
            )
            words += [*_whole(units).split(), singular(unit) if units == 1 else unit]
            words += _whole(cents).split() if cents else []
        elif token["time"]:
            words += _times(rank("time", token[0]))[0].split()
        elif token["ordinal"]:
            words += _ordinal(int(token["ordinal"])).split()
        elif token["number"] and re.match(r"0\d|\d{5}", token[0]):
            words += [DIGITS[int(digit)] for digit in token[0] if digit != "."]
        elif token["number"]:
            words += _number(rank("number", token[0])).split()
        else:
            words.append(token[0])
    return tuple(words)


def bare(word: str) -> str:
    """The word without apostrophes, which transcribers and recognisers disagree about."""
    return word.replace("'", "")


def singular(word: str) -> str:
    """What a counted noun becomes after "one"."""
    return _SINGULARS.get(word) or re.sub(
        r"(?<=[cs]h|ss)es$|(?<=x)es$|(?<![su'])s$", "", re.sub("ies$", "y", word)
    )


def takes_an(word: str) -> bool:
    """Whether the article before this word is "an"."""
    return bool(re.match(r"(?!eu|on[ec]|u[bknrst][aeiou]|ukr)[aeiou]|hour|honest|8|1[18]\b", word))


def spoken_forms(kind: Kind, value: str, with_year: bool = False) -> list[Words]:
    """The ways in which people say a value, the most usual first."""
    if kind == "number":
        full = " ".join(words_of(value)) if value[0] in _MONEY else _number(rank(kind, value))
        full += " euros" * value.endswith("€")
        forms = [full, full.replace(" and ", " ")]
    elif kind == "time":
        forms = _times(rank(kind, value))
    elif kind == "date":
        day = date.fromordinal(rank(kind, value))
        month, nth = MONTHS[day.month - 1].lower(), _ordinal(day.day)
        forms = [f"the {nth} of {month}", f"{month} {nth}", f"{month} the {nth}"]
        if with_year and day.year != NO_YEAR:
            forms = [f"{form} {_year(day.year)}" for form in forms]
    elif kind == "digits":
        plain = " ".join(DIGITS[int(digit)] for digit in written(kind, rank(kind, value)))
        brisk = plain.replace("zero", "oh")
        forms = [plain, brisk, re.sub(r"\b(\w+) \1\b", r"double \1", brisk)]
    else:
        return [words_of(value)]
    return [tuple(form.split()) for form in dict.fromkeys(forms)]


def _whole(number: int) -> str:
    for size, name in _SCALES:
        if number >= size:
            head, rest = f"{_whole(number // size)} {name}", number % size
            return f"{head}{' and' * (rest < 100)} {_whole(rest)}" if rest else head
    if number < 20:
        return _SMALL[number]
    return _TENS[number // 10 - 2] + (f" {DIGITS[number % 10]}" if number % 10 else "")


def _number(thousandths: int) -> str:
    whole, _, fraction = written("number", abs(thousandths)).partition(".")
    point = ["point", *(DIGITS[int(digit)] for digit in fraction)] if fraction else []
    return " ".join(["minus"] * (thousandths < 0) + [_whole(int(whole)), *point])


def _year(year: int) -> str:
    century, rest = divmod(year, 100)
    if year % 1000 < 10:
        return _whole(year)
    return f"{_whole(century)} {'oh ' * (0 < rest < 10)}{_whole(rest) if rest else 'hundred'}"


def _ordinal(number: int) -> str:
    *head, last = _whole(number).split()
    return " ".join([*head, _ORDINALS.get(last, last + "th")])


def _times(minutes: int) -> list[str]:
    hour, minute = divmod(minutes % 1440, 60)
    if minute == 0 and hour % 12 == 0:
        return ["noon", "midday", "twelve noon"] if hour else ["midnight", "twelve midnight"]
    clock, coming = _whole(hour % 12 or 12), _whole(hour % 12 + 1)
    past = f" {'oh ' * (minute < 10)}{_whole(minute)}" if minute else ""
    part = "in the " + ("morning" if hour < 12 else "afternoon" if hour < 18 else "evening")
    forms = [f"{clock}{past} {'am' if hour < 12 else 'pm'}", f"{clock}{past} {part}"]
    if minute == 0:
        return [*forms, f"{clock} o'clock"]
    forms.append(clock + past)
    if minute % 15 == 0:
        quarters = (f"quarter past {clock}", f"half past {clock}", f"quarter to {coming}")
        forms.append(quarters[minute // 15 - 1])
    return forms
