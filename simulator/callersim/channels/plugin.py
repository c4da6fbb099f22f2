"""A plain Python function as a channel."""

import inspect
import numbers
import random
from collections.abc import Callable, Sequence
from typing import Any

from callersim.schema.channel import MOST_HYPOTHESES
from callersim.schema.errors import InputError

Heard = str | Sequence[str] | Sequence[tuple[str, float]]
ChannelFunction = Callable[[str, "Chance"], Heard] | Callable[[str], Heard]


class Chance(random.Random):
    """A turn's generator. `speaker` is a number that is the same in all of a caller's turns."""

    def __init__(self, seed: int, speaker: int) -> None:
        super().__init__(seed)
        self.speaker = speaker


class Recorded(str):
    """Text that was heard, with the path of its audio."""

    audio: str

    def __new__(cls, text: str, audio: str) -> Recorded:
        recorded = super().__new__(cls, text)
        recorded.audio = audio
        return recorded


class Plugin:
    """Calls the function with or without a generator, and checks what it returns."""

    def __init__(self, function: ChannelFunction) -> None:
        self._function: Callable[..., Any] = function
        self.name = getattr(function, "__name__", repr(function))
        self._takes_generator = _takes_generator(function)
        try:
            inspect.signature(function).bind(*[None] * (1 + self._takes_generator))
        except TypeError:
            raise InputError(f"the channel {self.name} must take (text) or (text, rng)") from None

    def hear(self, text: str, seed: int, speaker: int) -> list[tuple[str, float]]:
        """Hypotheses with confidences that sum to at most 1, best first."""
        generator = (Chance(seed, speaker),) if self._takes_generator else ()
        try:
            heard = self._function(text, *generator)
        except InputError:
            raise
        except Exception as error:
            raise InputError(
                f"the channel {self.name} raised {error!r} on {text!r:.100}"
            ) from error
        if isinstance(heard, str):
            return [(heard, 1.0)]
        if isinstance(heard, list | tuple) and all(isinstance(item, str) for item in heard):
            odds = [0.5**rank for rank in range(len(heard[:MOST_HYPOTHESES]))]
            heard = [(item, share / sum(odds)) for item, share in zip(heard, odds, strict=False)]
        if not (isinstance(heard, list | tuple) and all(map(_is_hypothesis, heard))):
            raise InputError(
                f"the channel {self.name} returned {heard!r:.100}; return text, a list of texts, "
                "or a list of (text, confidence) with each confidence from 0 to 1"
            )
        best = sorted(heard, key=lambda item: -item[1])[:MOST_HYPOTHESES] or [("", 1.0)]
        total = max(sum(confidence for _, confidence in best), 1)
        return [(words, float(confidence / total)) for words, confidence in best]


def _takes_generator(function: ChannelFunction) -> bool:
    """Whether the second parameter is required, or is called `rng`."""
    second = list(inspect.signature(function).parameters.values())[1:2]
    positional = [p for p in second if p.kind < p.VAR_POSITIONAL]
    return any(p.default is p.empty or p.name == "rng" for p in positional)


def _is_hypothesis(item: object) -> bool:
    match item:
        case (str(), numbers.Real() as confidence):
            return 0 <= float(confidence) <= 1
    return False
