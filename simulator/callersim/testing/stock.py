"""The scenario's databases, for checking what a bot says of them."""

import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Mapping

from rapidfuzz import fuzz

from callersim.reading.lexicon import Lexicon, Subject, plain_words
from callersim.schema.call import DONTCARE

_DIRECTIONS = {"after": 1, "at_least": 1, "before": -1, "at_most": -1}
_UNLIKE = 60  # percent; a reworded answer is more like the truth than this


def meets(subject: Subject, value: str, wish: str) -> bool:
    """Whether the value will do. One that cannot be compared, such as "next Friday", will."""
    mine, wanted = subject.identity(value), subject.identity(wish)
    if wish == DONTCARE or mine == wanted:
        return True
    if isinstance(mine, int) and isinstance(wanted, int):
        on_a_dial = (
            subject.shape == "time" and not any(c.isalpha() for c in value) and mine + 720 == wanted
        )
        direction = _DIRECTIONS.get(subject.field.operator, 0)
        return on_a_dial or (direction != 0 and direction * (mine - wanted) >= 0)
    return isinstance(wanted, int) and value != DONTCARE


class Stock:
    def __init__(self, lexicon: Lexicon) -> None:
        self._rows: dict[tuple[str, str | int], list[int]] = defaultdict(list)
        self.keys = {s.task: s for s in lexicon.subjects if s.is_key}
        for task, key in self.keys.items():
            for row, value in enumerate(key.field.column or ()):
                self._rows[task, key.identity(key.field.values[value])].append(row)
        self._matches = functools.lru_cache(maxsize=1 << 12)(self._matches)  # type: ignore[method-assign]

    def has_match(self, task: str, wishes: Mapping[Subject, str]) -> bool:
        return bool(self.matching(task, wishes, 1))

    def matching(self, task: str, wishes: Mapping[Subject, str], most: int = 200) -> list[int]:
        """The first rows that meet the wishes."""
        searched = tuple(pair for pair in wishes.items() if pair[0].field.column)
        return self._matches(task, searched, most)

    def rules_out(self, task: str, wishes: Mapping[Subject, str]) -> bool:
        return task in self.keys and not self.has_match(task, wishes)

    def misfits(self, task: str, name: str, wishes: Mapping[Subject, str]) -> list[Subject]:
        """The wishes that no row of this name meets."""
        rows = self._named(task, name)
        searched = [subject for subject in wishes if subject.field.column and rows]
        return [s for s in searched if not any(_fits(s, row, wishes[s]) for row in rows)]

    def contradiction(self, name: str, subject: Subject, value: str, is_guess: bool) -> str | None:
        """What the database has, if it is sure that the value is not that."""
        if not subject.field.column or subject.field.operator != "equals":
            return None
        truths = [cell_of(subject, row) for row in self._named(subject.task, name)]
        if not truths or any(truth is None or meets(subject, value, truth) for truth in truths):
            return None
        if subject.shape == "money" and re.fullmatch(r"[£$€][\d,.]+", value):
            return truths[0]
        words = " ".join(plain_words(value))
        unlike = all(
            fuzz.token_set_ratio(words, " ".join(plain_words(t or ""))) < _UNLIKE for t in truths
        )
        return truths[0] if not is_guess or (unlike and any(map(str.isdigit, value))) else None

    def _named(self, task: str, name: str) -> list[int]:
        key = self.keys.get(task)
        return self._rows.get((task, key.identity(name)), []) if key else []

    def _matches(self, task: str, wishes: tuple[tuple[Subject, str], ...], most: int) -> list[int]:
        rows = range(len(self.keys[task].field.column or ())) if task in self.keys else ()
        found = (r for r in rows if all(_fits(subject, r, wish) for subject, wish in wishes))
        return list(itertools.islice(found, most))


def cell_of(subject: Subject, row: int) -> str | None:
    place = (subject.field.column or [])[row]
    return subject.field.values[place] if place >= 0 else None


def _fits(subject: Subject, row: int, wish: str) -> bool:
    cell = cell_of(subject, row)
    return wish == DONTCARE or (cell is not None and meets(subject, cell, wish))
