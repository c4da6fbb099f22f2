"""Each paper's figures beside those counted in simulated calls."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    paper: float
    ours: float
    is_rate: bool = True
    within: float | None = None  # in place of the usual tolerance

    @property
    def holds(self) -> bool:
        """Lengths within 25%; rates within 8 points, or a factor of 1.5 if they are under 0.2."""
        if self.within is not None:
            return abs(self.ours - self.paper) <= self.within
        if not self.is_rate:
            return abs(self.ours - self.paper) <= 0.25 * self.paper
        if self.paper < 0.2:
            return self.paper / 1.5 <= self.ours <= self.paper * 1.5
        return abs(self.ours - self.paper) <= 0.08

    def __str__(self) -> str:
        spec = ".3f" if self.is_rate else ".2f"
        return f"{self.name:58}{self.paper:>8{spec}}{self.ours:>8{spec}}"


@dataclass(frozen=True)
class Ordering:
    name: str
    holds: bool

    def __str__(self) -> str:
        return f"{self.name:74}"


@dataclass(frozen=True)
class Beside:
    """A figure that is only shown. Nothing was tuned toward it."""

    name: str
    paper: float | None
    ours: float
    holds = None

    def __str__(self) -> str:
        return (
            f"{self.name:58}{'' if self.paper is None else f'{self.paper:.3f}':>8}{self.ours:>8.3f}"
        )
