"""SpeechEval's hidden Markov model of the caller's rating, from 1 to 5 (Möller and others).

It takes a step after each prompt, and one more when the call ends. A step's signs are what the
caller last said and what it hears now. Live calls and recorded ones run through these same rules.
"""

import functools
import math
from collections.abc import Sequence
from enum import auto
from pathlib import Path
from typing import Annotated

import numpy as np

from callersim.engine.acts import Intent
from callersim.engine.codebook import INTENT_NAMES
from callersim.engine.compiled import rule
from callersim.engine.records import Floats, Record, table
from callersim.engine.sets import has, lowest, set_of
from callersim.engine.state import RECALLED, Mood
from callersim.schema.behaviour import Cue, Named, Strategy
from callersim.schema.documents import Document
from callersim.schema.errors import check_keys
from callersim.schema.files import PathLike, locate
from callersim.schema.satisfaction import RATINGS, RatingModel


class Sign(Named):
    ALWAYS = auto()
    END = auto()
    AWARE = auto()
    FIRST_ERROR = auto()
    SAID_NOTHING = auto()
    SAID_BEFORE = auto()
    PROMPT_WITHOUT_ACTS = auto()
    PROMPT_AGAIN = auto()
    PROMPT_HEARD_BEFORE = auto()
    PAST_TURN_1 = auto()
    PAST_TURN_3 = auto()
    PAST_TURN_7 = auto()


WIDTH = 32  # of each set of signs
SAID, PROMPT, ERROR, PLAIN = range(4)
_SETS: Sequence[Sequence[str | None]] = (
    [f"said {INTENT_NAMES[intent]}" if intent != Intent.TASK else None for intent in Intent],
    [f"prompt {INTENT_NAMES[intent]}" if intent != Intent.TASK else None for intent in Intent],
    [*Cue.names(), *Strategy.names()],
    Sign.names(),
)
SIGNS = {
    name: number * WIDTH + place
    for number, names in enumerate(_SETS)
    for place, name in enumerate(names)
    if name
}
_CUES = len(Cue)
# Whether a caller has acquiesced is known only later, and a step may not look ahead.
_NO_SIGNS = set_of(Cue.NONE, _CUES + Strategy.OTHER, _CUES + Strategy.ACQUIESCE)


class Moment(Record):
    """One turn. Equal acts have equal keys."""

    prompt: int  # this and `said` are sets of intents
    said: int
    prompt_key: int
    said_key: int
    cue: int
    strategy: int
    aware: bool


class Chain(Record):
    start: Annotated[Floats, RATINGS]
    transitions: Annotated[Floats, RATINGS, RATINGS]
    weights: Annotated[Floats, len(_SETS) * WIDTH, RATINGS]


def load_rating_model(source: PathLike) -> RatingModel:
    """`default`, or a file that `train-satisfaction` wrote."""
    return _bundled() if source == "default" else _read(source)


@functools.cache
def _bundled() -> RatingModel:
    return _read("default")


def _read(source: PathLike) -> RatingModel:
    document = Document(locate(source, "satisfaction", "callersim.satisfaction_models", Path()))
    model = document.read(RatingModel)
    with document.placing_errors():
        check_keys(model.signs, SIGNS, "sign", "signs")
    return model


def chain_of(model: RatingModel) -> Sequence[Chain]:
    chains = table(Chain, 1)
    chains["start"], chains["transitions"] = model.start, np.clip(model.transitions, 1e-9, 1)
    for name, weights in model.signs.items():
        chains["weights"][0, SIGNS[name]] = weights
    return chains


@rule
def begin(mood: Mood) -> None:
    mood.steps, mood.has_erred, mood.displeasure = 0, False, 0.0
    for number in range(len(mood.signs)):
        mood.signs[number] = 0


@rule
def note_prompt(mood: Mood, moment: Moment) -> None:
    steps = mood.steps
    plain = 1 << Sign.ALWAYS | moment.aware << Sign.AWARE
    plain |= (moment.aware and not mood.has_erred) << Sign.FIRST_ERROR
    plain |= (steps > 1) << Sign.PAST_TURN_1 | (steps > 3) << Sign.PAST_TURN_3
    plain |= (steps > 7) << Sign.PAST_TURN_7 | (not moment.prompt) << Sign.PROMPT_WITHOUT_ACTS
    for back in range(1, min(steps, RECALLED) + 1):
        if moment.prompt and mood.prompts[(steps - back) % RECALLED] == moment.prompt_key:
            plain |= 1 << Sign.PROMPT_HEARD_BEFORE | (back == 1) << Sign.PROMPT_AGAIN
    mood.prompts[steps % RECALLED] = moment.prompt_key
    mood.has_erred |= moment.aware
    mood.signs[PROMPT] = _plainly(moment.prompt)
    mood.signs[ERROR] |= 1 << moment.cue & ~_NO_SIGNS
    mood.signs[PLAIN] |= plain


@rule
def note_reply(mood: Mood, moment: Moment) -> None:
    """Start on the signs of the next step."""
    steps, plain = mood.steps, (not moment.said) << Sign.SAID_NOTHING
    for back in range(1, min(steps, RECALLED) + 1):
        if moment.said and mood.replies[(steps - back) % RECALLED] == moment.said_key:
            plain |= 1 << Sign.SAID_BEFORE
    mood.replies[steps % RECALLED], mood.steps = moment.said_key, steps + 1
    mood.signs[SAID], mood.signs[PROMPT], mood.signs[PLAIN] = _plainly(moment.said), 0, plain
    mood.signs[ERROR] = 1 << _CUES + moment.strategy & ~_NO_SIGNS


@rule
def note_end(mood: Mood) -> None:
    mood.signs[PLAIN] |= 1 << Sign.ALWAYS | 1 << Sign.END


@rule
def _plainly(intents: int) -> int:
    """A record writes the naming of a task as an `inform`."""
    return intents & ~(1 << Intent.TASK) | has(intents, Intent.TASK) << Intent.INFORM


@rule
def weigh_signs(mood: Mood, chain: Chain) -> None:
    for rating in range(RATINGS):
        mood.scores[rating] = 0.0
    for number in range(len(mood.signs)):
        signs = mood.signs[number]
        while signs:
            for rating in range(RATINGS):
                mood.scores[rating] += chain.weights[number * WIDTH + lowest(signs), rating]
            signs &= signs - 1


@rule
def advance(mood: Mood, chain: Chain, is_first: bool) -> None:
    """One step of the forward recursion. `mood.scores` are the logs of the emissions' chances."""
    top, total = -math.inf, 0.0
    for rating in range(RATINGS):
        top = max(top, mood.scores[rating])
    for rating in range(RATINGS):
        prior = chain.start[rating] * is_first
        for before in range(0 if is_first else RATINGS):
            prior += mood.chances[before] * chain.transitions[before, rating]
        mood.scores[rating] = prior * math.exp(mood.scores[rating] - top) + 1e-300
        total += mood.scores[rating]
    for rating in range(RATINGS):
        mood.chances[rating] = mood.scores[rating] / total
