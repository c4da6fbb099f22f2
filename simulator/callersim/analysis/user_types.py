"""Accommodating, normal and picky users, from whether they accept or retry (Shin 2008, 6.3)."""

import numbers
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from callersim.channels.alignment import error_rate
from callersim.corpora.choices import read_choice_table
from callersim.corpora.pairs import TABLE_SUFFIXES
from callersim.corpora.reading import read_calls
from callersim.engine.compiled import stage
from callersim.engine.records import Floats, Ints
from callersim.interpreter.network import (
    TYPES,
    Network,
    Quality,
    Retries,
    Wiring,
    decided,
    entropy,
    load_network,
    observe_choice,
    wiring_of,
)
from callersim.interpreter.visit import UserType
from callersim.schema.call import Call, Choice, Turn
from callersim.schema.documents import to_yaml
from callersim.schema.errors import InputError, fraction, whole_number
from callersim.schema.files import PathLike, replacing

_NAMES = UserType.names()
_PRIOR = 2  # choices that go as in the network that a fit starts from


class TypeBelief(NamedTuple):
    chances: dict[str, float]
    entropy: float  # in bits
    likeliest: str
    decided: str | None  # the likeliest, once it has reached the threshold


def retries_in(call: Call) -> list[tuple[Turn, bool]]:
    """A consultation records each choice. Elsewhere a turn that is said again was a retry."""
    if call.turns and call.turns[0].relay:
        return [(turn, turn.relay.chosen is None) for turn in call.turns if turn.relay]
    spoken = (turn for turn in call.turns if turn.user.text)
    return [(a, "repeat" in b.tags or "rephrase" in b.tags) for a, b in pairwise(spoken)]


def choices_in(call: Call) -> list[Choice]:
    """Each turn that the user accepted or tried again, with how well it was heard."""
    return [
        Choice(retried, error_rate(turn), turn.heard[0].confidence)
        for turn, retried in retries_in(call)
        if turn.heard
    ]


def read_choices(source: PathLike) -> dict[str, list[Choice]]:
    """Each user's choices in order, from a table of them or from saved calls."""
    path = Path(source).expanduser()
    if path.suffix.lower() in TABLE_SUFFIXES:
        return read_choice_table(path)
    logs: dict[str, list[Choice]] = {}
    for call in read_calls(path):
        logs.setdefault(call.caller or call.id, []).extend(choices_in(call))
    return logs


def cluster_types[K: Hashable](logs: Mapping[K, Sequence[Choice]]) -> dict[K, str]:
    """k-means on each user's retry rate. Users with no choices are left out."""
    rates = {user: np.mean([bool(c[0]) for c in log]) for user, log in logs.items() if log}
    if not any(rates.values()):
        raise InputError("nobody retries in this log, so it shows no types")
    if len(set(rates.values())) < TYPES:
        raise InputError(f"clustering needs users with at least {TYPES} different retry rates")
    kinds = cluster_rates(np.array(list(rates.values())))
    return {user: _NAMES[kind] for user, kind in zip(rates, kinds, strict=True)}


def cluster_rates(rates: Floats) -> Ints:
    """The `UserType` of each."""
    from sklearn.cluster import KMeans

    model = KMeans(TYPES, n_init=10, random_state=0).fit(rates[:, None])
    return model.cluster_centers_.ravel().argsort().argsort()[model.labels_]


class TypeNetwork:
    """The dynamic Bayesian network: the bundled one, or one that `fit` gave and `save` wrote."""

    def __init__(
        self,
        source: PathLike | Network | None = None,
        *,
        stay: float | None = None,
        threshold: float | None = None,
        horizon: int | None = None,
    ) -> None:
        if not isinstance(source, Network):
            source = load_network(Path(source).expanduser()) if source else load_network()
        self.settings = replace(
            source,
            stay=source.stay if stay is None else fraction("stay", stay),
            threshold=source.threshold if threshold is None else fraction("threshold", threshold),
            horizon=source.horizon if horizon is None else whole_number("horizon", horizon, 1),
        )
        self._wiring = wiring_of(self.settings)

    def fit[K: Hashable](
        self, logs: Mapping[K, Sequence[Choice]], types: Mapping[K, str] | None = None
    ) -> TypeNetwork:
        """A network with these users' chances of a retry. Without `types`, they are clustered."""
        counts = np.zeros((TYPES, len(Quality), 2))
        for user, kind in (cluster_types(logs) if types is None else types).items():
            if kind not in _NAMES:
                raise InputError(f"the type {kind!r} of {user!r} must be one of {_NAMES}")
            for choice in logs.get(user, ()):
                for quality in self._qualities(Choice(*choice)):
                    counts[_NAMES.index(kind), quality, int(choice[0])] += 1
        known = self._wiring["retries"][0]
        chances = ((counts[..., 1] + _PRIOR * known) / (counts.sum(axis=2) + _PRIOR)).round(4)
        retries = {
            name: Retries(**dict(zip(Quality.names(), row, strict=True)))
            for name, row in zip(_NAMES, chances.tolist(), strict=True)
        }
        return TypeNetwork(replace(self.settings, retries=retries, source=f"{len(logs):,} users"))

    def save(self, path: PathLike) -> None:
        with replacing(path) as file:
            file.write(to_yaml(self.settings, "A network over user types, for `TypeNetwork`."))

    def track(self) -> TypeTracker:
        """Follow one user, choice by choice."""
        return TypeTracker(self)

    def infer(self, log: Iterable[Choice]) -> list[TypeBelief]:
        """The belief after each of one user's choices."""
        if isinstance(log, Mapping):
            raise InputError("infer takes one user's choices; pass logs[user]")
        tracker = self.track()
        return [
            tracker.update(retried, wer=wer, confidence=confidence)
            for retried, wer, confidence in (Choice(*choice) for choice in log)
        ]

    def _qualities(self, choice: Choice) -> list[int]:
        """By the rate and then by the confidence, as far as they are given."""
        retried, wer, confidence = choice
        if retried not in (True, False):
            raise InputError(f"retried={retried!r} must be True or False")
        if wer is None and confidence is None:
            raise InputError("a choice needs its `wer` or its `confidence`")
        qualities = []
        if wer is not None:
            if not (isinstance(wer, numbers.Real) and float(wer) >= 0):
                raise InputError(f"wer={wer!r} must be a fraction, such as 0.25 for 25%")
            qualities.append(Quality.HIGH + int(wer > self.settings.low_wer))
        if confidence is not None:
            is_low = fraction("confidence", confidence) < self.settings.low_confidence
            qualities.append(Quality.SURE + is_low)
        return qualities


class TypeTracker:
    def __init__(self, network: TypeNetwork) -> None:
        self._network, self._turn = network, 0
        self._types = np.full(TYPES, 1 / TYPES)

    def update(
        self, retried: bool, *, wer: float | None = None, confidence: float | None = None
    ) -> TypeBelief:
        """A live system knows only the confidence. Where both are given, the rate counts."""
        quality = self._network._qualities(Choice(retried, wer, confidence))[0]
        self._turn += 1
        found = np.zeros(2)
        _update(self._types, self._turn, bool(retried), quality, self._network._wiring, found)
        chances = dict(zip(_NAMES, self._types.tolist(), strict=True))
        bits, kind = found.tolist()
        likeliest = _NAMES[self._types.argmax()]
        return TypeBelief(chances, bits, likeliest, likeliest if kind >= 0 else None)


@stage
def _update(
    types: Floats, turn: int, retried: bool, quality: int, wiring: Sequence[Wiring], found: Any
) -> None:
    observe_choice(types, turn, retried, quality, wiring[0])
    found[0], found[1] = entropy(types), decided(types, wiring[0])
