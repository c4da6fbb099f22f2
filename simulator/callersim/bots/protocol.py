"""What passes between a caller and a bot, whatever the wire."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from callersim.schema.call import Act, Hypothesis, Turn


class Heard(str):
    """The best hypothesis's text. It is a `str`, which also carries the rest of what was heard."""

    hypotheses: tuple[Hypothesis, ...]
    confidence: float
    barge_in: bool
    audio: str | None  # the path of a WAV file, where the channel keeps real speech

    def __new__(
        cls, hypotheses: tuple[Hypothesis, ...], barge_in: bool = False, audio: str | None = None
    ) -> Heard:
        heard = super().__new__(cls, hypotheses[0].text)
        heard.hypotheses, heard.confidence = hypotheses, hypotheses[0].confidence
        heard.barge_in, heard.audio = barge_in, audio
        return heard

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.hypotheses, self.barge_in, self.audio

    @classmethod
    def of(cls, turn: Turn) -> Heard:
        return cls(turn.heard, turn.user.barge_in, turn.user.audio or None)


class Reply(msgspec.Struct, frozen=True):
    """A bot's turn. With `acts`, the text is not read."""

    text: str = ""
    acts: tuple[Act, ...] | None = None
    buttons: tuple[str, ...] = ()
    ended: bool = False
    barge_in: bool = True  # whether the caller may cut in on it


class BotError(Exception):
    """A turn that got no usable reply. `subject` tells like faults from unlike ones."""

    def __init__(self, kind: str, blame: str, subject: str, message: str) -> None:
        super().__init__(message)
        self.kind, self.blame, self.subject = kind, blame, subject


# One call's turns. It is given None for a greeting, and the `time.monotonic` by which to be done.
Session = Callable[[Heard | None, float], Reply]


def _unchanged(text: str) -> str:
    return text


def _nothing() -> None:
    pass


@dataclass(frozen=True)
class Bot:
    name: str
    open: Callable[[str], Session]  # given an id that no other call has
    speaks_first: bool
    is_remote: bool
    hide_secrets: Callable[[str], str] = _unchanged
    close: Callable[[], None] = _nothing
    usual_timeout: float = 10.0
    tells_calls_apart: Callable[[], bool] = lambda: True
