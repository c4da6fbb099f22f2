"""The bundled list of English words, from the commonest down."""

import functools
from pathlib import Path

from callersim.schema.documents import Document, Section
from callersim.schema.spoken import bare


class _Bands(Section, kw_only=True):
    function: str
    common: str
    familiar: str
    other: str


@functools.cache
def bands() -> list[list[str]]:
    """Function words, and then three ever rarer bands."""
    read = Document(Path(__file__).with_suffix(".yaml")).read(_Bands)
    return [band.split() for band in (read.function, read.common, read.familiar, read.other)]


@functools.cache
def function_words() -> frozenset[str]:
    return frozenset(map(bare, bands()[0]))


@functools.cache
def common_words() -> frozenset[str]:
    """Words that belong to no domain."""
    return function_words() | frozenset(map(bare, bands()[1]))
