"""Puts one call's rows in order, by their turn numbers or their times."""

import re
from collections.abc import Sequence
from contextlib import suppress

from callersim.schema import kinds

_NUMBER = re.compile(r"\d+([.,]\d+)?")
_CLOCK = re.compile(r"(\d{1,2}):(\d\d)(?::(\d\d))?([.,]\d+)?(?: ?([ap])\.?m)?", re.IGNORECASE)
_IN_FIGURES = re.compile(r"^(\d\d?)[/.-](\d\d?)[/.-](\d{4})$")
_DAY = 86_400


def in_order(rows: list[int], turns: Sequence[str], times: Sequence[str]) -> list[int]:
    """Rows that tie keep the file's order, or its reverse where the file has the newest first."""
    known = [keys for keys in (_numbers(turns), _moments(times)) if keys]
    if not known:
        return rows
    pairs = list(zip(zip(*known, strict=True), rows, strict=True))
    keys = [key for key, _ in pairs]
    is_backwards = keys[0] > keys[-1] and keys == sorted(keys, reverse=True)
    return [row for _, row in sorted(pairs[:: -1 if is_backwards else 1], key=lambda p: p[0])]


def seconds_of(times: Sequence[str]) -> float | None:
    """From the first row to the last. Only a clock with hours, minutes and seconds can tell."""
    has_seconds = all((clock := _CLOCK.search(cell)) and clock[3] for cell in times)
    moments = _moments(times) if has_seconds else None
    return round(max(moments) - min(moments), 2) or None if moments else None


def _numbers(cells: Sequence[str]) -> list[float] | None:
    if all(map(_NUMBER.fullmatch, cells)):
        return [float(cell.replace(",", ".")) for cell in cells]
    return None


def _moments(cells: Sequence[str]) -> list[float] | None:
    clocks = [clock for cell in cells if (clock := _CLOCK.search(cell))]
    if len(clocks) < len(cells):
        return _numbers(cells)
    moments = list(map(_in_seconds, clocks))
    dates = [clock.string[: clock.start()].strip(" ,T") for clock in clocks]
    if any(dates):
        days = _days(dates)
        return days and [day * _DAY + moment for day, moment in zip(days, moments, strict=True)]
    passes_midnight = max(moments) - min(moments) > _DAY * 0.9 and max(moments) < _DAY
    return [moment + _DAY * (passes_midnight and moment < _DAY / 2) for moment in moments]


def _days(dates: list[str]) -> list[float] | None:
    """Of day first and month first, the reading that makes the call shorter."""
    if len(set(dates)) == 1:
        return [0.0] * len(dates)
    readings: list[list[float]] = []
    for order in (r"\3-\2-\1", r"\3-\1-\2"):
        with suppress(ValueError):
            readings.append([kinds.rank("date", _IN_FIGURES.sub(order, date)) for date in dates])
    return min(readings, key=lambda days: max(days) - min(days), default=None)


def _in_seconds(clock: re.Match[str]) -> float:
    hour = int(clock[1]) % 12 + 12 * (clock[5].lower() == "p") if clock[5] else int(clock[1])
    part = float(f"0.{clock[4][1:]}") if clock[4] else 0
    return (hour * 60 + int(clock[2])) * 60 + int(clock[3] or 0) + part
