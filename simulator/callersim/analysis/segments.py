"""A tagged call's error segments (Shin 2008, section 3.2.1)."""

from dataclasses import dataclass

from callersim.schema.behaviour import Cue
from callersim.schema.call import Call, Turn

_CUES = frozenset(Cue.names())


@dataclass(frozen=True)
class Segment:
    """From the turn that went wrong, up to the prompt that shows it mended or to its last turn."""

    start: int
    turns: tuple[Turn, ...]
    cue: str | None  # the first
    recovered: bool


def error_segments(call: Call) -> list[Segment]:
    """The segments that the call's tags mark, in order."""
    segments, start = [], None
    for now, turn in enumerate(call.turns):
        if start is not None and "back_on_track" in turn.tags:
            segments.append(_segment(call, start, now, recovered=True))
            start = None
        start = now if "error" in turn.tags else start
        if start is not None and ("acquiesce" in turn.tags or now + 1 == len(call.turns)):
            segments.append(_segment(call, start, now + 1, recovered=False))
            start = None
    return segments


def _segment(call: Call, start: int, stop: int, recovered: bool) -> Segment:
    turns = call.turns[start:stop]
    cues = (tag for turn in turns[1:] or turns for tag in turn.tags if tag in _CUES)
    return Segment(start, turns, next(cues, None), recovered)
