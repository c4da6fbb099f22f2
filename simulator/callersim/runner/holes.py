"""Text with holes in it. Compiled code gives each hole a key, and Python gives each key its text.

Holes with the same key mostly share it, so that Python has less to look up.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np

from callersim.engine.compiled import rule, stage
from callersim.engine.records import Ints, Record, ShortInts, unsigned
from callersim.runner.reel import Bytes, put, put_part

_RECALLED = 1 << 12  # keys
_BREAK = ord("\n")


class Used(Record):
    """How much of each reel. A count may pass the end of its reel, where nothing is kept."""

    text: int
    holes: int
    keys: int
    key_ends: int


class Hole(Record):
    at: int
    key: int


class Recall(Record):
    """By a key's hash, the last key that had it. It is only a hint, and is checked."""

    keys: Annotated[ShortInts, _RECALLED]


class Form(NamedTuple):
    text: Bytes
    holes: Sequence[Hole]
    keys: Bytes  # a line each
    key_ends: Ints
    used: Sequence[Used]  # one
    recall: Sequence[Recall]  # one


@rule
def end_key(stop: int, is_shared: bool, form: Form) -> int:
    """The number of the key that has just been written, up to `stop`."""
    used, recalled, digest = form.used[0], form.recall[0].keys, 0
    if is_shared and stop < len(form.keys) and used.key_ends < len(form.key_ends):
        for at in range(used.keys, stop):
            digest = (digest * 31 + form.keys[unsigned(at)]) & 0xFFFFFFFF
        place = digest * 40503 >> 8 & _RECALLED - 1
        if recalled[place] < used.key_ends and _is_again(recalled[place], stop, form):
            return recalled[place]
        recalled[place] = used.key_ends
    used.keys = put(_BREAK, form.keys, stop)
    form.key_ends[min(used.key_ends, len(form.key_ends) - 1)] = used.keys
    used.key_ends += 1
    return used.key_ends - 1


@rule
def _is_again(key: int, stop: int, form: Form) -> bool:
    first, start = form.key_ends[key - 1] if key else 0, form.used[0].keys
    differences = (form.key_ends[key] - 1 - first) ^ (stop - start)
    for place in range(0 if differences else stop - start):
        differences |= form.keys[unsigned(first + place)] ^ form.keys[unsigned(start + place)]
    return differences == 0


@rule
def add_hole(key: int, form: Form) -> None:
    used = form.used[0]
    hole = form.holes[min(used.holes, len(form.holes) - 1)]
    hole.at, hole.key, used.holes = used.text, key, used.holes + 1


def keys_of(form: Form) -> list[bytes]:
    return form.keys[: form.used[0].keys].tobytes().split(b"\n")[:-1]


def filled(form: Form, fillings: list[bytes], holes_by: Ints, text_by: Ints) -> list[bytearray]:
    """The text in parts, each of which ends after so many holes and so much of the text."""
    lengths = np.fromiter(map(len, fillings), np.int64, len(fillings))
    holes: Any = form.holes[: form.used[0].holes]
    ends = text_by + np.concatenate([[0], lengths[holes["key"]].cumsum()])[holes_by]
    whole, starts = bytearray(ends[-1] + 1), np.concatenate([[0], lengths.cumsum()])
    _fill_all(
        form, np.frombuffer(b"".join(fillings), np.uint8), starts, np.frombuffer(whole, np.uint8)
    )
    stops = ends.tolist()
    return list(map(whole.__getitem__, map(slice, [0, *stops], stops)))


@stage
def _fill_all(form: Form, fillings: Bytes, starts: Ints, whole: Bytes) -> None:
    at = done = 0
    for number in range(form.used[0].holes):
        hole = form.holes[number]
        at = put_part(form.text, done, hole.at, whole, at)
        at, done = put_part(fillings, starts[hole.key], starts[hole.key + 1], whole, at), hole.at
    put_part(form.text, done, form.used[0].text, whole, at)
