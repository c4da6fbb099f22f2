"""A scenario file: what callers want, and the words for it. `docs/scenarios.md` has every key."""

from typing import Annotated, Literal

import msgspec

from callersim.schema.documents import Chance, Count, Format, Section, Weight
from callersim.schema.errors import PlacedError
from callersim.schema.kinds import MOST_DIGITS, Kind
from callersim.schema.phrasing import Weighted, Wording, check_examples, check_wording

MOST_SLOTS = 30  # slots, requests and the key of one task
MOST_TASKS_PER_CALL = 4
MOST_LISTED = 12

Operator = Literal["equals", "after", "before", "at_least", "at_most"]


class Request(Wording, kw_only=True):
    """Something that callers ask for. `values` are answers for where no database has one."""

    called: str | list[str] = []
    weight: Weight = 1.0
    values: Weighted = []

    def __post_init__(self) -> None:
        check_wording(self, "slot")


class Slot(Request, kw_only=True):
    """Something that callers tell: a constraint if it is a database column, or else a detail."""

    kind: Kind | None = None
    operator: Operator = "equals"
    range: list[str] = []
    step: Annotated[float, msgspec.Meta(ge=0.001, le=1e12)] | None = None
    length: Annotated[int, msgspec.Meta(ge=1, le=MOST_DIGITS)] | None = None
    synonyms: dict[str, str | Weighted] = {}
    fallback_weight: Weight | None = None  # of being the wish that nothing meets; or else `weight`
    optional: Chance = 0.0
    required: bool = False
    firm: bool = False
    distinct: bool = True


class Goals(Section, kw_only=True):
    """How goals are drawn. The defaults are assumed; `fit` counts them in a corpus."""

    constraints: dict[Annotated[int, msgspec.Meta(ge=1)], Weight] = {}
    requests: dict[Count, Weight] = {}
    dontcare: Chance = 0.1
    fallback: Chance = 0.2
    alternative: Chance = 0.1


class ReadOut(Section, kw_only=True):
    """How matches are read aloud. `said_as` and `appeal` name columns of the database."""

    items: Annotated[int, msgspec.Meta(ge=2, le=MOST_LISTED)] = 8
    said_as: str | None = None
    appeal: str | None = None


class Task(Wording, kw_only=True):
    slots: dict[str, list[str] | Slot]
    requests: list[str] | dict[str, Request] = []
    database: str | None = None
    key: str | None = None
    called: str | list[str] = []
    doing: str | list[str] = []
    weight: Weight = 1.0
    mention_first: list[str] = []
    goals: Goals = msgspec.field(default_factory=Goals)
    read_out: ReadOut | None = None
    examples: dict[str, str] = {}  # a bot's sentences, each with its acts

    def __post_init__(self) -> None:
        if not self.slots:
            raise PlacedError("a task needs a slot, such as `size: [small, large]`", "slots")
        check_wording(self, "task", [*self.slots, *self.requests])
        check_examples(self.examples, [*self.slots, *self.requests])


class Scenario(Wording, kw_only=True):
    format: Format = 1
    source: str = ""
    database: str | None = None
    tasks_per_call: dict[Annotated[int, msgspec.Meta(ge=1, le=MOST_TASKS_PER_CALL)], Weight] = {}
    tasks: dict[str, Task]

    def __post_init__(self) -> None:
        if not any(task.weight for task in self.tasks.values()):
            raise PlacedError("a scenario needs at least one task with a weight above 0", "tasks")
        check_wording(self, "task")
