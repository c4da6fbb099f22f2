"""A call's tags, from what the caller made of each turn (Shin 2008, appendix A).

An error segment starts at the turn that went wrong, and runs until the call is back on track, the
caller acquiesces, or the call ends. Errors inside a segment belong to it.
"""

import functools
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from callersim.engine.compiled import rule
from callersim.schema.behaviour import Cue, Strategy
from callersim.schema.call import Turn

_ACQUIESCE = Strategy.ACQUIESCE.value
_IMPLICIT = Cue.IMPLICIT_CONFIRM.value


class Signs(msgspec.Struct, gc=False):
    cue: int
    strategy: int
    on_track: bool
    settled: bool  # after its reply, the caller is letting some wrong value stand
    frustrated: bool
    helped: bool


@rule
def is_aware(open_cue: Any, strategy: Any) -> Any:
    """Whether the caller knew of an error as it replied. In Python it takes arrays too."""
    return (open_cue != Cue.NONE) | (strategy == Strategy.ACQUIESCE)


@rule
def tagged_cue(cue: Any, missed: Any) -> Any:
    """A wrong implicit confirmation counts even if the caller missed it."""
    return cue + _IMPLICIT * ((cue == Cue.NONE) & (missed != 0))


def tag_turns(turns: Sequence[Turn], signs: Sequence[Signs], success: bool) -> tuple[Turn, ...]:
    tags: list[tuple[str, ...]] = []
    in_segment = put_off = False
    earliest = 0  # turn at which the next segment can start
    for now, sign in enumerate(signs):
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
            origins = (then for then in earlier if turns[then].problem_origin)
            tags[next(origins, max(now - 1, earliest))] += ("error",)
            in_segment = True
        put_off |= relents
        if acquiesces and not relents:
            in_segment, earliest = False, now + 1
    if success:
        tags[-1] += ("success",)
    pairs = zip(turns, tags, strict=True)
    return tuple([replace(t, tags=_joined(t.tags, its)) if its else t for t, its in pairs])


def _joined(own: tuple[str, ...], found: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(own + found)) if own else found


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
