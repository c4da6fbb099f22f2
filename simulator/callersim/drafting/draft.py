"""A scenario in the making."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from callersim.schema import kinds
from callersim.schema.call import DONTCARE
from callersim.schema.database import Database
from callersim.schema.errors import one_of
from callersim.schema.scenario import Task
from callersim.schema.slots import MOST_VALUE_WORDS
from callersim.schema.spoken import Words, spoken_forms, words_of


@dataclass
class Draft:
    wanted: Sequence[str] = ()  # the tasks to keep, or else all
    source: str = ""
    tasks: dict[str, Task] = field(default_factory=dict)
    tables: dict[str, Database] = field(default_factory=dict)  # by task
    notes: list[str] = field(default_factory=list)  # on what was guessed, made up or left out

    def chosen(self, names: Collection[str]) -> list[str]:
        return [one_of("task", name, names) for name in self.wanted] or list(names)


def distinct_values(values: Iterable[str]) -> list[str]:
    """Those that can be said, with one spelling of each."""
    said = [value for value in dict.fromkeys(map(str.strip, values)) if value.lower() != DONTCARE]
    said = [value for value in said if 0 < len(words_of(value)) <= MOST_VALUE_WORDS]
    kind, kept = kinds.guess_kind(said), dict[Words, str]()
    for value in said:
        kept.setdefault(spoken_forms(kind, value, with_year=True)[0], value)
    return list(kept.values())
