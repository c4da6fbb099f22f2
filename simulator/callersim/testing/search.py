"""Shares a test's calls out among profiles and word error rates."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from callersim.schema.population import ProfileSource

PROFILES = ("default", "probing", "novice", "expert")
WERS = (0.0, 0.2, 0.4)


@dataclass(eq=False)
class Cell:
    profile: ProfileSource
    wer: float | None
    rounds: int = 0
    novelty: float = 0.0  # new transitions and findings of late, with older rounds fading

    def credit(self, new_things: int) -> None:
        self.rounds, self.novelty = self.rounds + 1, self.novelty / 2 + new_things


def sweep(cells: Sequence[Cell], calls: int, most_at_once: int) -> Iterator[tuple[Cell, range]]:
    """An equal share for each cell."""
    for place, cell in enumerate(cells):
        first, stop = calls * place // len(cells), calls * (place + 1) // len(cells)
        for start in range(first, stop, most_at_once):
            yield cell, range(start, min(start + most_at_once, stop))


def steer(cells: Sequence[Cell], calls: int) -> Iterator[tuple[Cell, range]]:
    """A round for each cell, and then rounds for those that keep showing something new (UCB)."""
    size = max(min(calls // (3 * len(cells)), 200), 1)
    for number, start in enumerate(range(0, calls, size)):

        def promise(cell: Cell, number: int = number) -> float:
            return cell.novelty + math.sqrt(2 * math.log(number + 1) / cell.rounds)

        cell = cells[number] if number < len(cells) else max(cells, key=promise)
        yield cell, range(start, min(start + size, calls))
