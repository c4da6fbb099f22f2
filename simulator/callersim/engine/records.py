"""Records for compiled code, declared once as annotated classes.

mypy checks the fields against the class. At run time a record is an element of a structured
array whose layout comes from the same annotations. `Annotated[Ints, 8]` is an array of eight.
A section of a document that holds only numbers can be a field too.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Annotated, Any, cast, get_args, get_origin, get_type_hints

import msgspec
import numpy as np
from numpy.typing import NDArray

Short = Annotated[int, np.int32]
ShortFloat = Annotated[float, np.float32]
Flags = NDArray[np.bool_]
Ints = NDArray[np.int64]
ShortInts = NDArray[np.int32]
UnsignedInts = NDArray[np.uint32]  # as an index, it needs no check for counting from the end
Floats = NDArray[np.float64]
ShortFloats = NDArray[np.float32]

unsigned = cast(
    Callable[[int], int], np.uint32
)  # makes an index that is never below 0, and so is quicker

_ELEMENTS: dict[Any, Any] = {
    Ints: np.int64,
    ShortInts: np.int32,
    UnsignedInts: np.uint32,
    Floats: np.float64,
    ShortFloats: np.float32,
}


class Record:
    """A layout. It is never instantiated."""


def table(record: type, length: int) -> Any:
    """Zeroed records. Python reads `t[i].field` or the column `t["field"]`."""
    return np.zeros(length, _layout(record))


def grown(records: Any, length: int, blank: Any = 0) -> Any:
    """The same records with room for `length`. It doubles, so that growing takes linear time."""
    if length <= len(records):
        return records
    larger = np.zeros(max(length, 2 * len(records)), records.dtype)
    larger[: len(records)], larger[len(records) :] = records, blank
    return larger


@functools.cache
def _layout(record: type) -> np.dtype[Any]:
    hints = get_type_hints(record, include_extras=True)
    formats = [np.dtype(_field(hint)) for hint in hints.values()]
    offsets, size, widest = [], 0, 1
    for part in formats:  # numpy's own `align` loses track of nested records
        step = 8 if part.base.names else part.base.alignment
        offsets.append(size + -size % step)
        size, widest = offsets[-1] + part.itemsize, max(widest, step)
    layout: Any = {"names": list(hints), "formats": formats, "offsets": offsets}
    return np.dtype((np.record, np.dtype(layout | {"itemsize": size + -size % widest}, align=True)))


def _field(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        array, *shape = get_args(hint)
        if array in (int, float):
            return _field(array) if isinstance(shape[0], msgspec.Meta) else shape[0]
        of_records = get_origin(array) is Sequence
        return _layout(get_args(array)[0]) if of_records else _ELEMENTS[array], tuple(shape)
    if issubclass(hint, Record | msgspec.Struct):
        return _layout(hint)
    return np.int64 if hint is int else hint
