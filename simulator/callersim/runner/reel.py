"""Writing bytes from compiled code. Each rule returns the next place, even past the reel's end."""

import numpy as np
from numpy.typing import NDArray

from callersim.engine.compiled import rule
from callersim.engine.records import unsigned

Bytes = NDArray[np.uint8]

_SPACE, _MINUS, _POINT, _ZERO = b" -.0"


def literal(text: str) -> Bytes:
    return np.frombuffer(text.encode(), np.uint8)


@rule
def put(byte: int, reel: Bytes, at: int) -> int:
    reel[unsigned(min(at, len(reel) - 1))] = byte
    return at + 1


@rule
def put_all(source: Bytes, reel: Bytes, at: int) -> int:
    return put_part(source, 0, len(source), reel, at)


@rule
def put_part(source: Bytes, start: int, stop: int, reel: Bytes, at: int) -> int:
    if at + stop - start < len(reel):
        for place in range(stop - start):
            reel[unsigned(at + place)] = source[unsigned(start + place)]
    return at + stop - start


@rule
def _put_digits(number: int, reel: Bytes, at: int) -> int:
    digits, rest = 1, number
    while rest >= 10:
        digits, rest = digits + 1, rest // 10
    for place in range(digits - 1, -1, -1):
        put(_ZERO + number % 10, reel, at + place)
        number //= 10
    return at + digits


@rule
def put_number(number: int, reel: Bytes, at: int) -> int:
    """With a space after it."""
    at = put(_MINUS, reel, at) if number < 0 else at
    return put(_SPACE, reel, _put_digits(abs(number), reel, at))


@rule
def put_decimal(parts: int, whole: int, reel: Bytes, at: int) -> int:
    """`parts / whole` as Python writes it, where `whole` is a power of ten up to 10,000."""
    at, rest = put(_POINT, reel, _put_digits(parts // whole, reel, at)), parts % whole
    while True:
        at, rest = put(_ZERO + rest * 10 // whole, reel, at), rest * 10 % whole
        if not rest:
            return at
