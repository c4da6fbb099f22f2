"""Turns to learn from: their features, and the four labels of the OVIS study."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from callersim.analysis.tagging import tag_calls
from callersim.corpora.reading import Corpus, fixed_sample
from callersim.engine.records import Ints
from callersim.fitting.privacy import Tally
from callersim.schema.call import Turn, speaker
from callersim.schema.errors import InputError
from callersim.schema.spoken import NUMBER_WORDS
from callersim.trouble.features import AGAIN, WORD, Features, features_in, kind_of

LABELS = ("act", "slots", "origin", "awareness")
PROBLEMS = LABELS[2:]
MOST_CALLS = 5000

_MOST_FEATURES = 1500
_FEWEST_USES = 5


class Examples(NamedTuple):
    features: list[Features]
    labels: dict[str, Any]  # an array for each
    prompts: Any  # their types
    callers: Ints


def read_examples(corpus: Corpus, split: str | None) -> Examples:
    """Of a large corpus, a fixed sample."""
    calls = fixed_sample(tag_calls(corpus, split=split), MOST_CALLS, lambda call: call.id)
    callers: dict[object, int] = defaultdict(lambda: len(callers))
    rows = [
        (features, _labels(turn), _prompt_type(turn, features), callers[speaker(call)])
        for call in calls
        for turn, features in zip(call.turns, features_in(call), strict=True)
        if turn.heard and turn.problem_origin is not None and turn.problem_awareness is not None
    ]
    if not rows:
        raise InputError(
            "no turn has hypotheses, with acts as said, as heard and of the system; a detector "
            "needs all three to tell what went wrong"
        )
    features, labels, prompts, people = zip(*rows, strict=True)
    named = dict(zip(LABELS, map(np.array, zip(*labels, strict=True)), strict=True))
    return Examples(list(features), named, np.array(prompts), np.array(people))


def useful_features(examples: Examples) -> list[str]:
    """The common ones. A word must have come from several callers, and is never a number."""
    tally: Tally[str] = Tally()
    for features, caller in zip(examples.features, examples.callers.tolist(), strict=True):
        tally.add_all(features, caller)
    common = (name for name, count in tally.shared().items() if count >= _FEWEST_USES)
    return [name for name in common if not _is_number(name.partition(WORD)[2])][:_MOST_FEATURES]


def design_of(rows: Sequence[Features], columns: dict[str, int]) -> Any:
    kept = [[(columns[n], value) for n, value in row.items() if n in columns] for row in rows]
    places, values = np.reshape([pair for row in kept for pair in row], (-1, 2)).T
    starts = np.cumsum([0, *map(len, kept)], dtype=np.int32)
    parts = values.astype(np.float32), places.astype(np.int32), starts
    return sparse.csr_array(parts, shape=(len(rows), len(columns))).sorted_indices()


def _prompt_type(turn: Turn, features: Features) -> str:
    """As in OVIS, a repeated prompt is of a type of its own."""
    return kind_of(turn.system.acts) + ", again" * (AGAIN in features)


def _is_number(word: str) -> bool:
    return word in NUMBER_WORDS or any(map(str.isdigit, word))


def _labels(turn: Turn) -> tuple[str, str, bool | None, bool | None]:
    intents, slots = ({getattr(a, key) for a in turn.user.acts} for key in ("intent", "slot"))
    kinds = {
        "accept": "acquiesce" in turn.tags,
        "negate": intents & {"negate", "deny"},
        "affirm": "affirm" in intents,
        "fill": "inform" in intents,
        "ask": intents & {"request", "confirm", "reqalts"},
    }
    act = next((kind for kind, is_so in kinds.items() if is_so), "other")
    return act, " ".join(sorted(slots - {None})), turn.problem_origin, turn.problem_awareness
