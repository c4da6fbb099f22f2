"""A satisfaction model's file. `docs/satisfaction.md` explains it."""

from callersim.schema.conduct import LogOdds
from callersim.schema.documents import Chance, Format, Section
from callersim.schema.errors import PlacedError

RATINGS = 5


class RatingModel(Section, kw_only=True):
    """A hidden Markov model over the ratings. Each list has a number for each, from 1 to 5."""

    format: Format = 1
    source: str = ""
    usual: list[Chance]  # how often each was given
    start: list[Chance]
    transitions: list[list[Chance]]
    signs: dict[str, list[LogOdds]]
    words: dict[str, list[LogOdds]] = {}  # of the prompt

    def __post_init__(self) -> None:
        parts = {"usual": [self.usual], "start": [self.start], "transitions": self.transitions}
        for key, rows in parts.items():
            if not all(len(row) == RATINGS and abs(sum(row) - 1) < 0.02 for row in rows):
                raise PlacedError(f"give {RATINGS} chances that sum to 1", key)
        if len(self.transitions) != RATINGS:
            raise PlacedError(f"give a row for each of the {RATINGS} ratings", "transitions")
        for key, named in (("signs", self.signs), ("words", self.words)):
            for name in (name for name, row in named.items() if len(row) != RATINGS):
                raise PlacedError(f"give {RATINGS} numbers, one for each rating", key, name)
