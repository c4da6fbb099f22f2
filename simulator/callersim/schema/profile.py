"""A profile file: how callers behave, in any domain. `docs/profiles.md` has every key."""

from typing import Annotated

import msgspec

from callersim.schema.behaviour import LEVELS, Cue, Fact, Move, Pick, Role, Strategy
from callersim.schema.documents import Chance, Count, Document, Format, Section
from callersim.schema.errors import PlacedError, check_keys, check_name
from callersim.schema.files import PathLike, locate

MOST_FACTS_A_ROW = 3
MOST_ROW_SHAPES = 30
ALWAYS = "always"

LogOdds = Annotated[float, msgspec.Meta(ge=-20, le=20)]
Condition = tuple[tuple[Fact, int], ...]


class Row(Section, kw_only=True):
    """Log odds to add. `count` is the number of real choices behind them."""

    count: Count | None = None
    weights: dict[str, LogOdds]


class RecoveryRow(Section, kw_only=True):
    """P(strategy | cue), from `count` real turns whose WER weights sum to `weight`."""

    count: Count | None = None
    weight: Annotated[float, msgspec.Meta(ge=0)] | None = None
    chances: dict[str, Chance]

    def __post_init__(self) -> None:
        check_keys(self.chances, Strategy.names(), "strategy", "chances")
        if abs(sum(self.chances.values()) - 1) > 0.02:
            total = sum(self.chances.values())
            raise PlacedError(f"the chances sum to {total:.3g}; make them sum to 1", "chances")


class Patience(Section, kw_only=True):
    """After `grace` turns in a row without progress, each adds `rise` to the chance to hang up."""

    grace: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
    rise: Chance


class Profile(Section, kw_only=True):
    format: Format = 1
    sources: dict[str, str] = {}
    patience: Patience
    most_slots: Annotated[int, msgspec.Meta(ge=1, le=4)]
    recovery: dict[str, RecoveryRow]
    slots: dict[str, Row]
    moves: dict[str, Row]

    def __post_init__(self) -> None:
        check_keys(self.recovery, Cue.names()[1:], "cue", "recovery")
        check_keys(self.slots, Pick.names(), "pick", "slots")
        for pick, row in self.slots.items():
            check_keys(row.weights, Role.names(), "role", "slots", pick, "weights")
        shapes = {tuple(fact for fact, _ in condition(name)) for name in self.moves}
        if len(shapes) > MOST_ROW_SHAPES:
            raise PlacedError(
                f"rows combine facts in over {MOST_ROW_SHAPES} ways; drop some", "moves"
            )
        for name, row in self.moves.items():
            check_keys(row.weights, Move.names(), "move", "moves", name, "weights")


def load_profile(source: PathLike | Profile) -> Profile:
    """Read a bundled profile, a profile file, or a folder with `profile.yaml`."""
    if isinstance(source, Profile):
        return source
    return Document(locate(source, "profile", "callersim.user_profiles", "profile.yaml")).read(
        Profile
    )


def condition(row_name: str) -> Condition:
    """The facts and levels in a name such as `prompt=answer phase=done`."""
    found = []
    for term in row_name.split() if row_name != ALWAYS else ():
        name, _, level = term.partition("=")
        check_name(name, Fact.names(), "fact", "moves", row_name)
        fact = Fact[name.upper()]
        check_name(level, LEVELS[fact], name, "moves", row_name)
        found.append((fact, LEVELS[fact].index(level)))
    if len(found) > MOST_FACTS_A_ROW:
        raise PlacedError(f"a row depends on at most {MOST_FACTS_A_ROW} facts", "moves", row_name)
    return tuple(sorted(found))


def row_name(facts: Condition) -> str:
    return " ".join(f"{f.name.lower()}={LEVELS[f][level]}" for f, level in facts) or ALWAYS
