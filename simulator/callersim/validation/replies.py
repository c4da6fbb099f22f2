"""How closely a profile's replies match those of real callers, turn by turn."""

from collections.abc import Sequence

import msgspec
import numpy as np

from callersim.caller.temper import build_temper
from callersim.runner.foresight import Reply, foresee
from callersim.schema.call import DONTCARE, Call
from callersim.schema.domain import Domain
from callersim.schema.population import Member

# For perplexity, this share of the chance is spread over so many replies, as some are ruled out.
_SPARE, _POSSIBLE = 0.02, 100


class Replies(msgspec.Struct, frozen=True, kw_only=True):
    """Independent simulated replies to one turn of a real call."""

    format: int = 1
    id: str
    turn: int
    replies: list[Reply]


class ReplyScore(msgspec.Struct, frozen=True):
    """Micro-averaged over (intent, slot) pairs."""

    precision: float
    recall: float
    f1: float
    self_f1: float  # between two samples; it is close to `f1` in a calibrated profile
    perplexity: float  # of the real replies' moves and slots


def score_replies(
    calls: Sequence[Call], domain: Domain, members: Sequence[Member], samples: int, seed: int
) -> tuple[ReplyScore, list[Replies]]:
    drawn, chances = foresee(calls, domain, build_temper(members), samples, seed)
    turns = [(call.id, number, turn) for call in calls for number, turn in enumerate(call.turns)]
    rows = list(zip(turns, drawn, strict=True))
    with_real = _overlap([(reply, turn.user.acts) for (*_, turn), some in rows for reply in some])
    *_, with_self = _overlap([(some[0], some[1]) for some in drawn])
    perplexity = np.exp(-np.log((1 - _SPARE) * chances + _SPARE / _POSSIBLE).mean())
    score = ReplyScore(*(round(float(f), 4) for f in (*with_real, with_self, perplexity)))
    return score, [Replies(id=name, turn=number, replies=some) for (name, number, _), some in rows]


def _overlap(pairs: list[tuple[Reply, Reply]]) -> tuple[float, float, float]:
    """Precision, recall and F1 of each first reply against the second."""
    sets = [(_pairs(first), _pairs(second)) for first, second in pairs]
    shared, drawn, real = np.sum([(len(a & b), len(a), len(b)) for a, b in sets], axis=0)
    return shared / max(drawn, 1), shared / max(real, 1), 2 * shared / max(drawn + real, 1)


def _pairs(acts: Reply) -> set[tuple[str, str | None]]:
    return {(act.intent, DONTCARE if act.value == DONTCARE else act.slot) for act in acts}
