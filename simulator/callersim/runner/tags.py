"""A call's tags, from what the caller made of each turn (Shin 2008, appendix A).

An error segment starts at the turn that went wrong, and runs until the call is back on track, the
caller acquiesces, or the call ends. Errors inside a segment belong to it.
"""

import functools
import itertools
from collections.abc import Sequence
from typing import Any

import msgspec

from callersim.engine.compiled import rule
from callersim.schema.behaviour import Cue, Strategy

_ACQUIESCE = Strategy.ACQUIESCE.value
_IMPLICIT = Cue.IMPLICIT_CONFIRM.value


class Signs(msgspec.Struct, gc=False):
    cue: int
    strategy: int
    on_track: bool
    settled: bool  # after its reply, the caller is letting some wrong value stand
    frustrated: bool
    helped: bool
    origin: bool  # of a problem
    aware: bool


_STRATEGIES = len(Strategy)
SIGNS = [
    Signs(cue, strategy, *flags)
    for cue in range(len(Cue))
    for strategy in range(_STRATEGIES)
    for flags in itertools.product((False, True), repeat=6)
]


@rule
def signs_code(
    cue: int,
    strategy: int,
    on_track: bool,
    settled: bool,
    frustrated: bool,
    helped: bool,
    origin: bool,
    aware: bool,
) -> int:
    """Their place in `SIGNS`."""
    flags = on_track * 32 + settled * 16 + frustrated * 8 + helped * 4 + origin * 2 + aware
    return (cue * _STRATEGIES + strategy) * 64 + flags


@rule
def is_aware(open_cue: Any, strategy: Any) -> Any:
    """Whether the caller knew of an error as it replied. In Python it takes arrays too."""
    return (open_cue != Cue.NONE) | (strategy == Strategy.ACQUIESCE)


@rule
def tagged_cue(cue: Any, missed: Any) -> Any:
    """A wrong implicit confirmation counts even if the caller missed it."""
    return cue + _IMPLICIT * ((cue == Cue.NONE) & (missed != 0))


def tags_of(signs: Sequence[Signs], success: bool) -> list[tuple[str, ...]]:
    tags: list[tuple[str, ...]] = []
    in_segment = put_off = False
    earliest = 0  # turn at which the next segment can start
    for now, sign in enumerate(signs):
        if not (in_segment or sign.cue or sign.strategy or sign.helped or sign.frustrated):
            put_off = put_off and sign.settled
            tags.append(())
            continue
        put_off = put_off and sign.settled
        mended = in_segment and sign.on_track and not put_off
        in_segment, earliest = (False, now) if mended else (in_segment, earliest)
        acquiesces = sign.strategy == _ACQUIESCE
        # A caller who comes back to its wish has only put the error off.
        relents = acquiesces and not all(later.settled for later in signs[now:])
        strategy = Strategy.OTHER if relents else sign.strategy
        tags.append(_names(sign.cue, sign.helped, mended, sign.frustrated, strategy))
        if sign.cue and not in_segment:
            earlier = range(now - 1, earliest - 1, -1)
            origins = (then for then in earlier if signs[then].origin)
            tags[next(origins, max(now - 1, earliest))] += ("error",)
            in_segment = True
        put_off |= relents
        if acquiesces and not relents:
            in_segment, earliest = False, now + 1
    if success:
        tags[-1] += ("success",)
    return tags


@functools.cache
def _names(
    cue: int, helped: bool, mended: bool, frustrated: bool, strategy: int
) -> tuple[str, ...]:
    """In the order in which they happen in the turn."""
    present = {
        Cue(cue).name.lower(): cue,
        "help": helped,
        "back_on_track": mended,
        "frustrated": frustrated,
        Strategy(strategy).name.lower(): strategy,
    }
    return tuple(name for name, is_there in present.items() if is_there)
