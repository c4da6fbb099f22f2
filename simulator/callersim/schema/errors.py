"""The error that bad input raises, and the checks that options share."""

import difflib
import itertools
import math
import numbers
from collections.abc import Collection, Iterable, Iterator


class InputError(ValueError):
    """A file or an option is wrong. The message gives the place, the cause and the mend."""


class PlacedError(Exception):
    """A fault at `path` inside a document, raised where the file and the line are not known."""

    def __init__(self, message: str, *path: str) -> None:
        super().__init__(message)
        self.path = path


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """The mend for an unknown name: the nearest valid one, or else the first few."""
    names = list(valid)
    if nearest := difflib.get_close_matches(wrong.lower(), names, n=1):
        return f"did you mean {nearest[0]!r}?"
    if not names:
        return "there are none to choose from"
    return f"use one of {', '.join(names[:20])}{', ...' if len(names) > 20 else ''}"


def check_name(name: str, valid: Collection[str], what: str, *path: str) -> None:
    """Refuse a name at `path` that is not among the valid ones."""
    if name not in valid:
        raise PlacedError(f"unknown {what} {name!r}; {suggest(name, valid)}", *path)


def check_keys(keys: Iterable[str], valid: Collection[str], what: str, *path: str) -> None:
    """The same for each key of the mapping at `path`."""
    for key in keys:
        check_name(key, valid, what, *path, key)


def whole_number(name: str, value: object, least: int, most: int = 2**63 - 1) -> int:
    """The option `name` as an int within its bounds."""
    if not isinstance(value, numbers.Integral) or not least <= int(value) <= most:
        bounds = (
            f"of at least {least}"
            if isinstance(value, int) and value < least
            else f"from {least} to {most}"
        )
        raise InputError(f"{name}={value!r} must be a whole number {bounds}")
    return int(value)


def fraction(name: str, value: object) -> float:
    """The option `name` as a float from 0 to 1."""
    if not (isinstance(value, numbers.Real) and 0 <= float(value) <= 1):
        raise InputError(f"{name}={value!r} must be a fraction from 0 to 1, such as 0.25 for 25%")
    return float(value)


def texts(name: str, given: Iterable[object]) -> Iterator[str]:
    """The option `name` as lines of text, checked as they are read."""
    if isinstance(given, str):
        raise InputError(f"{name} is one string; pass a list of lines, such as [text]")

    def checked(number: int, line: object) -> str:
        if not isinstance(line, str):
            raise InputError(f"{name}[{number}] is {line!r:.100}, not text")
        return line

    return map(checked, itertools.count(), given)


def one_of(name: str, value: object, valid: Collection[str]) -> str:
    """The option `name` as one of some words."""
    if not isinstance(value, str) or value not in valid:
        raise InputError(f"{name}={value!r} is not known; {suggest(str(value), valid)}")
    return value


def positive(name: str, value: object, most: float = 1e6) -> float:
    """The option `name` as a float above 0."""
    if not (isinstance(value, numbers.Real) and 0 < float(value) <= most):
        raise InputError(f"{name}={value!r} must be a number above 0, and at most {most:g}")
    return float(value)


def finite(name: str, value: object) -> float:
    """The option `name` as a float."""
    if not (isinstance(value, numbers.Real) and math.isfinite(value)):
        raise InputError(f"{name}={value!r} must be a finite number")
    return float(value)
