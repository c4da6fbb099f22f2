"""How closely a profile's replies match those of real callers."""

import os
from dataclasses import dataclass

import msgspec

from callersim.caller.temper import build_temper
from callersim.corpora.jsonl import write_lines
from callersim.corpora.outline import outline
from callersim.corpora.reading import Corpus, all_calls
from callersim.runner.replay import Replayer
from callersim.schema.call import DONTCARE, Act, Call
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.errors import InputError, whole_number
from callersim.schema.files import PathLike
from callersim.schema.population import ProfileSource, load_population

Reply = tuple[Act, ...]


class Replies(msgspec.Struct, frozen=True, kw_only=True):
    """Independent simulated replies to one turn of a real call."""

    format: int = 1
    id: str
    turn: int
    replies: list[Reply]


@dataclass(frozen=True)
class Realism:
    """Micro F1 over (intent, slot) pairs. A calibrated profile has `self_f1` close to `f1`."""

    calls: int
    f1: float  # between the samples and the real replies
    self_f1: float  # between two samples
    replies: list[Replies]

    def save_replies(self, path: PathLike) -> None:
        write_lines(self.replies, path)


def realism(
    corpus: Corpus,
    *,
    split: str | None = None,
    scenario: PathLike | Domain | None = None,
    profile: ProfileSource = "default",
    samples: int = 5,
    seed: int = 0,
) -> Realism:
    """Sample replies to every real system turn, having seen only the goal and the call so far.

    A corpus with splits is scored on `dev` by default. Without a `scenario`, the slots come from
    the calls.
    """
    whole_number("samples", samples, 2, 1000)
    whole_number("seed", seed, 0)
    temper = build_temper(load_population(profile))
    given = None if scenario is None else load_scenario(scenario)
    calls = all_calls(corpus, split, "dev")
    replayer = Replayer(_domain(calls, given))
    try:
        drawn = [
            Replies(id=call.id, turn=turn, replies=replies)
            for number, call in enumerate(calls)
            for turn, replies in enumerate(replayer.replies(call, temper, samples, seed, number))
        ]
    except InputError as error:
        named = isinstance(scenario, str | os.PathLike)
        raise InputError(f"{scenario} does not fit {error}" if named else str(error)) from None
    real = [turn.user.acts for call in calls for turn in call.turns]
    with_real = [(reply, acts) for d, acts in zip(drawn, real, strict=True) for reply in d.replies]
    with_self = [(d.replies[0], d.replies[1]) for d in drawn]
    return Realism(len(calls), _f1(with_real), _f1(with_self), drawn)


def _domain(calls: list[Call], given: Domain | None) -> Domain:
    """The given scenario, unless the calls have offers and it has no database to make them from."""
    if given and all(service.key for service in given.services):
        return given
    sketch = outline(calls)
    searched = {service.name for service in sketch.services if service.key}
    return (
        sketch
        if not given or any(s.name in searched and not s.key for s in given.services)
        else given
    )


def _f1(pairs: list[tuple[Reply, Reply]]) -> float:
    sets = [(_pairs(first), _pairs(second)) for first, second in pairs]
    total = sum(len(first) + len(second) for first, second in sets)
    return 2 * sum(len(first & second) for first, second in sets) / total if total else 1.0


def _pairs(acts: Reply) -> set[tuple[str, str | None]]:
    return {(act.intent, DONTCARE if act.value == DONTCARE else act.slot) for act in acts}
