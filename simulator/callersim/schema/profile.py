"""A profile file: how callers behave, in any domain. `docs/profiles.md` has every key."""

import re
from typing import Annotated

import msgspec

from callersim.schema import conduct
from callersim.schema.behaviour import LEVELS, Cue, Fact, Move, Pick, Role, Strategy
from callersim.schema.conduct import LogOdds
from callersim.schema.documents import WHOLE, Chance, Count, Format, Section, Weight
from callersim.schema.errors import PlacedError, check_keys, check_name

MOST_FACTS_A_ROW = 3
MOST_ROW_SHAPES = 30
MOST_CALLS_PER_CALLER = 1_000_000_000
ALWAYS = "always"

Condition = tuple[tuple[Fact, int], ...]
CallCount = Annotated[int, msgspec.Meta(ge=1, le=MOST_CALLS_PER_CALLER)]
Shares = Annotated[dict[str, Weight], WHOLE]


class Row(Section, kw_only=True):
    """Log odds to add. `count` is the number of real choices behind them."""

    count: Count | None = None
    weights: dict[str, LogOdds]


class RecoveryRow(Section, kw_only=True):
    """P(strategy | cue), from `count` real turns whose WER weights sum to `weight`."""

    count: Count | None = None
    weight: Annotated[float, msgspec.Meta(ge=0)] | None = None
    chances: Annotated[dict[str, Chance], WHOLE]

    def __post_init__(self) -> None:
        check_keys(self.chances, Strategy.names(), "strategy", "chances")
        if abs(sum(self.chances.values()) - 1) > 0.02:
            total = sum(self.chances.values())
            raise PlacedError(f"the chances sum to {total:.3g}; make them sum to 1", "chances")


class Profile(Section, kw_only=True):
    format: Format = 1
    extends: str | None = None
    population: Shares = {}
    sources: dict[str, str] = {}
    calls_per_caller: Annotated[CallCount | dict[str, Weight], WHOLE] = 1
    consistent: bool = True
    most_slots: Annotated[int, msgspec.Meta(ge=1, le=4)] = 3
    patience: conduct.Patience = msgspec.field(default_factory=conduct.Patience)
    attention: conduct.Attention = msgspec.field(default_factory=conduct.Attention)
    length: conduct.Length = msgspec.field(default_factory=conduct.Length)
    speech: conduct.Speech = msgspec.field(default_factory=conduct.Speech)
    strain: conduct.Strain = msgspec.field(default_factory=conduct.Strain)
    timing: conduct.Timing = msgspec.field(default_factory=conduct.Timing)
    barge_in: conduct.BargeIn = msgspec.field(default_factory=conduct.BargeIn)
    habit: conduct.Habit = msgspec.field(default_factory=conduct.Habit)
    lists: conduct.Lists = msgspec.field(default_factory=conduct.Lists)
    interpreting: conduct.Interpreting = msgspec.field(default_factory=conduct.Interpreting)
    traits: conduct.Traits = msgspec.field(default_factory=conduct.Traits)
    leanings: dict[str, LogOdds] = {}
    recovery: dict[str, RecoveryRow] = {}
    slots: dict[str, Row] = {}
    moves: dict[str, Row] = {}

    def __post_init__(self) -> None:
        if self.population and not any(self.population.values()):
            raise PlacedError("give some profile a weight above 0", "population")
        if not any(self.call_weights().values()):
            raise PlacedError("give some number of calls a weight above 0", "calls_per_caller")
        check_keys(self.leanings, Strategy.names(), "strategy", "leanings")
        check_keys(self.recovery, Cue.names()[1:], "cue", "recovery")
        for name, row in self.slots.items():
            check_keys(row.weights, Role.names(), "role", "slots", name, "weights")
        for part, conditions in (
            ("slots", [slot_condition(name)[1] for name in self.slots]),
            ("moves", list(map(condition, self.moves))),
        ):
            if len({tuple(fact for fact, _ in facts) for facts in conditions}) > MOST_ROW_SHAPES:
                message = f"rows combine facts in over {MOST_ROW_SHAPES} ways; drop some"
                raise PlacedError(message, part)
        for name, row in self.moves.items():
            check_keys(row.weights, Move.names(), "move", "moves", name, "weights")

    def call_weights(self) -> dict[range, float]:
        given = self.calls_per_caller
        weights = {str(given): 1.0} if isinstance(given, int) else given
        return {_call_counts(text): weight for text, weight in weights.items()}


def _call_counts(text: str) -> range:
    """The numbers of calls that a key such as `3` or `5-9` stands for."""
    match = re.fullmatch(r"([0-9]{1,10})(?: *- *([0-9]{1,10}))?", text)
    low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not 1 <= low <= high <= MOST_CALLS_PER_CALLER:
        message = f"{text!r} must be a number of calls from 1, or a range such as 5-9"
        raise PlacedError(message, "calls_per_caller", text)
    return range(low, high + 1)


def condition(row_name: str) -> Condition:
    """The facts and levels in a name such as `prompt=answer phase=done`."""
    return _condition(row_name.split() if row_name != ALWAYS else [], "moves", row_name)


def slot_condition(row_name: str) -> tuple[Pick, Condition]:
    """The same for a name that starts with its pick, such as `inform prompt=open`."""
    pick, *terms = row_name.split() or [""]
    check_name(pick, Pick.names(), "pick", "slots", row_name)
    return Pick[pick.upper()], _condition(terms, "slots", row_name)


def _condition(terms: list[str], *place: str) -> Condition:
    found = []
    for term in terms:
        name, _, level = term.partition("=")
        check_name(name, Fact.names(), "fact", *place)
        fact = Fact[name.upper()]
        check_name(level, LEVELS[fact], name, *place)
        found.append((fact, LEVELS[fact].index(level)))
    if len(dict(found)) < len(found):
        raise PlacedError("a row gives one fact twice; make it two rows", *place)
    if len(found) > MOST_FACTS_A_ROW:
        raise PlacedError(f"a row depends on at most {MOST_FACTS_A_ROW} facts", *place)
    return tuple(sorted(found))


def row_name(facts: Condition) -> str:
    return " ".join(f"{f.name.lower()}={LEVELS[f][level]}" for f, level in facts) or ALWAYS
