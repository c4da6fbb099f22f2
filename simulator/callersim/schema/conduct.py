"""The parts of a profile that are plain numbers. Each part's defaults switch it off.

Compiled code holds these records with the same fields. `docs/behaviour.md` explains them.
"""

from typing import Annotated

import msgspec

from callersim.schema.behaviour import Move
from callersim.schema.documents import Chance, Section, Weight
from callersim.schema.errors import PlacedError, check_keys

LogOdds = Annotated[float, msgspec.Meta(ge=-20, le=20)]
Factor = Annotated[float, msgspec.Meta(ge=0.001, le=1000)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=60)]
Spread = Annotated[float, msgspec.Meta(ge=0, le=5)]
Loss = Annotated[float, msgspec.Meta(ge=-2, le=2)]
Calls = Annotated[float, msgspec.Meta(ge=0, le=1_000_000)]


class Patience(Section, kw_only=True):
    """Each turn without progress adds 1 to frustration, and progress leaves the share `carry`."""

    grace: Annotated[float, msgspec.Meta(ge=0, le=1_000_000)] = 0.0
    rise: Chance = 0.0  # of hanging up, for each point of frustration past `grace`
    carry: Chance = 0.0
    vents: Chance = 0.0  # of showing it, for each point past the first
    displeasure: Chance = 0.0  # of hanging up, for a caller who would rate the call 1 or 2


class Attention(Section, kw_only=True):
    misses: Chance = 0.0  # a wrong value that is said back in passing
    insists: Chance = 0.0  # takes it for an error when an offer leaves out what it has told
    second_thoughts: Chance = 0.0  # changes a request on hearing it said back rightly


class Length(Section, kw_only=True):
    """Log odds of a longer phrasing."""

    usual: LogOdds = 0.0
    after_error: LogOdds = 0.0
    after_success: LogOdds = 0.0
    steadiness: Chance = 0.0  # that a person takes its own place among the phrasings, short to long
    steadiness_asking: Chance = 0.0  # the same in a request


class Speech(Section, kw_only=True):
    hyperarticulation: Chance = 0.0  # while an error stands
    disfluency: Chance = 0.0
    disfluency_per_word: Chance = 0.0
    disfluency_when_careful: Factor = 1.0
    repetition: Chance = 0.0  # a disfluency says a word twice, where it could be a filler
    off_topic: Chance = 0.0  # of the turns that have no acts


class Strain(Section, kw_only=True):
    """What multiplies the odds that a word is misheard."""

    usual: Factor = 1.0
    hyperarticulated: Factor = 1.0
    disfluent: Factor = 1.0
    frustrated: Factor = 1.0
    off_topic: Factor = 1.0
    fragment: Factor = 1.0
    barge_in: Factor = 1.0
    repeat: Factor = 1.0
    helped: Factor = 1.0


class Timing(Section, kw_only=True):
    """Speech takes `start` and `per_word` seconds, as in DSTC2 train. `delay` is assumed."""

    delay: Seconds = 0.5
    start: Seconds = 0.44
    per_word: Seconds = 0.24
    jitter: Chance = 0.0  # an utterance is up to this share shorter or longer
    hyperarticulated: Factor = 1.0


class Curve(Section, kw_only=True):
    """A running barge-in rate of c - a exp(-b x) (Komatani, Kawahara and Okuno, section 3)."""

    c: Chance
    a: Chance = 0.0
    b: Annotated[float, msgspec.Meta(ge=0, le=1000)] = 0.0
    weight: Weight = 1.0

    def __post_init__(self) -> None:
        if self.a > self.c:
            raise PlacedError(f"the curve starts below 0; a={self.a:g} must be at most c")


class BargeIn(Section, kw_only=True):
    curves: list[Curve] = []
    horizon: Annotated[float, msgspec.Meta(ge=1, le=1_000_000)] = 50.0
    slips: Chance = 0.0

    def __post_init__(self) -> None:
        if self.curves and not any(curve.weight for curve in self.curves):
            raise PlacedError("give some curve a weight above 0", "curves")


class Habit(Section, kw_only=True):
    """Practice runs from 0 to 1. The factors are its effects at 1."""

    half_life: Calls = 0.0  # 0: the caller learns nothing
    calls_before: Calls = 0.0
    strain: Factor = 1.0
    misses: Factor = 1.0
    silence: Factor = 1.0
    volunteers: Factor = 1.0
    length: Factor = 1.0


class Lists(Section, kw_only=True):
    """Cutting in on a list (Matsuyama and others). Without `cuts_in` callers hear it out."""

    cuts_in: Chance = 0.0
    reference: Chance = 0.0  # for items that last one second
    reference_growth: Annotated[float, msgspec.Meta(ge=0, le=10)] = 0.0
    ordinal: Chance = 0.5  # of the choices by content
    shape: Annotated[int, msgspec.Meta(ge=1, le=50)] = 2
    reference_delay: Seconds = 0.5
    content_delay: Seconds = 0.5


class Interpreting(Section, kw_only=True):
    """A doctor at a translating device (Shin 2008, chapters 4 to 6). Losses are of the CMS."""

    tolerance: Loss = 2.0  # the loss that it accepts half of the time
    spread: Chance = 0.0  # people lie evenly within this of the tolerance
    drift: Loss = 0.0  # of the tolerance, at a practice of 1
    softness: Annotated[float, msgspec.Meta(ge=0.01, le=10)] = 0.1
    exactness: Chance = 0.0  # the loss that it sees in any change of words
    repeats: Chance = 0.0  # the same words, when it asks again
    repeats_with_practice: Factor = 1.0
    heeds: Chance = 0.0  # how far feedback moves the tolerance
    attends: Chance = 1.0  # the share of attention that is left after each feedback
    remembers: Chance = 0.0  # the share of its effect that is left after each turn
    tries: Annotated[int, msgspec.Meta(ge=1, le=1000)] = 4  # at one symptom
    sure: Chance = 0.99  # of a disease, to diagnose it
    utterances: Annotated[int, msgspec.Meta(ge=2, le=1_000_000)] = 35  # after which it must


class Traits(Section, kw_only=True):
    """The standard deviation between people, of a log odds or of the log of `patience.grace`."""

    length: Spread = 0.0
    tells_more: Spread = 0.0
    asks_more: Spread = 0.0
    patience: Spread = 0.0
    reference: Spread = 0.0
    strain: Spread = 0.0
    moves: dict[str, Spread] = {}

    def __post_init__(self) -> None:
        check_keys(self.moves, Move.names(), "move", "moves")
