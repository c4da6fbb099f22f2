"""Some calls, as records or as JSON. Each form is made from the other only if it is asked for."""

import functools
from collections.abc import Sequence

import msgspec

from callersim.runner.tape import Notes
from callersim.schema.call import Call

_call_from = msgspec.json.Decoder(Call).decode


class Batch:
    def __init__(self, calls: Sequence[Call], split: str | None = None) -> None:
        self.split = split  # where the calls have one already
        self.heads = calls  # perhaps without their turns

    @property
    def calls(self) -> Sequence[Call]:
        return self.heads


class Recorded(Batch):
    """`notes` has all the turns, if they were noted in one go and in the vocabulary's `words`."""

    def __init__(
        self, heads: Sequence[Call], lines: list[bytes], notes: Notes | None, words: list[str]
    ) -> None:
        super().__init__(heads)
        self.lines, self.notes, self.words = lines, notes, words

    @functools.cached_property
    def calls(self) -> Sequence[Call]:
        return list(map(_call_from, self.lines))
