"""The dynamic Bayesian network over a user's type (Shin 2008, section 6.3.2)."""

import math
from enum import auto
from pathlib import Path
from typing import Annotated, Any

import msgspec

from callersim.engine.compiled import rule
from callersim.engine.records import Floats, Record, table
from callersim.interpreter.visit import UserType
from callersim.schema.behaviour import Named
from callersim.schema.documents import Chance, Document, Format, Section
from callersim.schema.errors import PlacedError, check_keys

TYPES = len(UserType)


class Quality(Named):
    """Of recognition: by its word error rate, or where that is not known by its confidence."""

    HIGH = auto()
    LOW = auto()
    SURE = auto()
    UNSURE = auto()


class Retries(Section, kw_only=True):
    """The chance of a retry, by `Quality`."""

    high: Chance
    low: Chance
    sure: Chance
    unsure: Chance


class Network(Section, kw_only=True):
    format: Format = 1
    source: str = ""
    retries: dict[str, Retries]
    stay: Chance = 0.9
    reinforcement: Chance = 0.05
    horizon: Annotated[int, msgspec.Meta(ge=1)] = 33
    threshold: Chance = 0.65
    low_wer: Chance = 0.56  # recognition is of low quality above this
    low_confidence: Chance = 0.5  # or, where the rate is not known, below this

    def __post_init__(self) -> None:
        check_keys(self.retries, UserType.names(), "type", "retries")
        if len(self.retries) < TYPES:
            raise PlacedError(f"give each of {', '.join(UserType.names())}", "retries")


class Wiring(Record):
    stay: float
    reinforcement: float
    horizon: float
    threshold: float
    low_confidence: float
    retries: Annotated[Floats, TYPES, len(Quality)]


def load_network(path: Path = Path(__file__).with_suffix(".yaml")) -> Network:  # noqa: B008
    return Document(path).read(Network)


def wiring_of(network: Network) -> Any:
    wiring = table(Wiring, 1)
    for name in ("stay", "reinforcement", "horizon", "threshold", "low_confidence"):
        wiring[name] = getattr(network, name)
    chances = (network.retries[name] for name in UserType.names())
    wiring["retries"] = list(map(msgspec.structs.astuple, chances))
    wiring["retries"] = wiring["retries"].clip(1e-6, 1 - 1e-6)  # so that no belief falls to 0 / 0
    return wiring


@rule
def observe_choice(types: Floats, turn: int, retried: bool, quality: int, wiring: Wiring) -> None:
    """Equations 6.4 to 6.6. The rows of 6.5 are made to sum to one."""
    mu = wiring.reinforcement * min(turn / wiring.horizon, 1.0)
    same, move = wiring.stay * (1 + mu), (1 - wiring.stay) / 2
    near, far = move * (1 - mu / 3), move * (1 - 2 * mu / 3)
    easy, picky = types[0] / (same + near + far), types[2] / (same + near + far)
    normal = types[1] / (same + 2 * near)
    types[0] = same * easy + near * normal + far * picky
    types[1] = near * easy + same * normal + near * picky
    types[2] = far * easy + near * normal + same * picky
    total = 0.0
    for kind in range(TYPES):
        chance = wiring.retries[kind, quality]
        types[kind] *= chance if retried else 1 - chance
        total += types[kind]
    for kind in range(TYPES):
        types[kind] /= total


@rule
def entropy(types: Floats) -> float:
    """In bits."""
    bits = 0.0
    for kind in range(TYPES):
        bits -= types[kind] * math.log2(max(types[kind], 1e-300))
    return bits


@rule
def decided(types: Floats, wiring: Wiring) -> int:
    """The likeliest type if it has reached the threshold, or else -1."""
    best = 0
    for kind in range(1, TYPES):
        best = kind if types[kind] > types[best] else best
    return best if types[best] >= wiring.threshold else -1
