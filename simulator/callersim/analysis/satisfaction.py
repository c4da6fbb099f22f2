"""The rating that a caller would give, turn by turn, for recorded calls."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from scipy import sparse, stats

from callersim.analysis.tagging import in_batches, tag_calls
from callersim.caller.mood import (
    WIDTH,
    Chain,
    Moment,
    advance,
    begin,
    chain_of,
    load_rating_model,
    note_end,
    note_prompt,
    note_reply,
)
from callersim.channels.alignment import bare_words
from callersim.corpora.reading import Corpus
from callersim.engine.acts import Intent
from callersim.engine.codebook import INTENTS
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Floats, Ints, table
from callersim.engine.sets import set_of
from callersim.engine.state import Mood
from callersim.schema.behaviour import Cue, Strategy
from callersim.schema.call import Act, Call, marks_in
from callersim.schema.documents import to_yaml
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike, replacing, top_of
from callersim.schema.satisfaction import RATINGS, RatingModel

SCALE = np.arange(1, RATINGS + 1)

_HEADING = "Written by `callersim train-satisfaction`."
# Dividing by the whole of each rating's share would make the rarest the answer to everything.
_BALANCE = 0.8


class Satisfaction:
    """The bundled model, or one that `train_satisfaction` gave and `save` wrote.

    It never reads a call's own rating or its mark of success.
    """

    def __init__(self, source: PathLike | RatingModel = "default") -> None:
        self.model = source if isinstance(source, RatingModel) else load_rating_model(source)
        self._chains: Any = chain_of(self.model)
        self._words = {word: place for place, word in enumerate(self.model.words)}
        self._word_weights = np.reshape(list(self.model.words.values()), (-1, RATINGS))

    def curve(self, call: Call) -> list[float]:
        """The expected rating after each prompt, and then at the end of the call."""
        return (next(self.chances([call])) @ SCALE).tolist()

    def ratings(self, call: Call) -> list[int]:
        """A whole rating at each of those points. Rare ratings are favoured, to be found at all."""
        odds = next(self.chances([call])) / np.clip(self.model.usual, 1e-3, 1) ** _BALANCE
        return SCALE[odds.argmax(axis=1)].tolist()

    def chances(self, calls: Iterable[Call]) -> Iterator[Floats]:
        """For each call, a row for each of those points, with the chance of each rating."""
        for batch in in_batches(tag_calls(calls)):
            yield from np.split(self.follow(batch), first_steps(batch)[1:-1])

    def score(self, corpus: Corpus, *, split: str | None = None) -> float:
        """Spearman's correlation with the ratings in calls that the model has not learned from."""
        pairs = [
            (expected, np.mean(marks))
            for batch in in_batches(tag_calls(corpus, split=split))
            for expected, marks in zip(
                self.follow(batch) @ SCALE, marks_by_step(batch), strict=True
            )
            if marks
        ]
        if len({real for _, real in pairs}) < 2:
            raise InputError("the calls have no ratings that differ, to score the model on")
        return round(float(stats.spearmanr(pairs).statistic), 3)

    def follow(self, tagged: Sequence[Call]) -> Floats:
        """The rows of all the calls in one array."""
        scores = signs_of(tagged) @ self._chains["weights"][0]
        if self._words:
            scores += words_in(tagged, self._words) @ self._word_weights
        return forward(scores, first_steps(tagged), self._chains)

    def save(self, path: PathLike) -> None:
        """It replaces an earlier model, and no other file."""
        if (top := top_of(path)) and _HEADING.encode() not in top:
            raise InputError(f"{path} is not a satisfaction model; move it, or name another file")
        with replacing(path) as file:
            file.write(to_yaml(self.model, _HEADING))


def first_steps(calls: Sequence[Call]) -> Ints:
    """Where each call's steps start, and then their number."""
    return np.cumsum([0, *(len(call.turns) + 1 for call in calls)])


def marks_by_step(calls: Sequence[Call]) -> list[tuple[float, ...]]:
    return [marks_in(r) for call in calls for r in (*(t.rating for t in call.turns), call.rating)]


def signs_of(calls: Sequence[Call]) -> Any:
    """A row for each step, with a column for each sign."""
    rows = []
    for turn in (turn for call in calls for turn in call.turns):
        prompt, prompt_key = _coded(turn.system.heard_acts)
        said, said_key = _coded(turn.user.acts)
        aware = bool(turn.problem_awareness)
        rows.append((prompt, said, prompt_key, said_key, *_marks(turn.tags), aware))
    moments, moods, firsts = table(Moment, len(rows)), table(Mood, 1), first_steps(calls)
    moments[:] = rows
    signs = np.zeros((firsts[-1], moods["signs"].shape[1]), np.int64)
    _note_all(moments, firsts, moods, signs)
    bits = np.unpackbits(signs.astype(f"<u{WIDTH // 8}").view(np.uint8), 1, bitorder="little")
    return sparse.csr_array(bits, dtype=float)


def prompt_words(text: str) -> set[str]:
    return {word for word in bare_words(text) if word.isalpha()} | ({"?"} & set(text))


def words_in(calls: Sequence[Call], known: Mapping[str, int]) -> Any:
    """A row for each step. A long prompt weighs no more than a short one."""
    texts = (t for call in calls for t in (*(turn.system.text for turn in call.turns), ""))
    rows = [[known[word] for word in sorted(prompt_words(t)) if word in known] for t in texts]
    lengths = np.array(list(map(len, rows)))
    parts = np.repeat(lengths.clip(1) ** -0.5, lengths), [*itertools.chain(*rows)]
    return sparse.csr_array((*parts, np.cumsum([0, *lengths])), shape=(len(rows), len(known)))


def forward(scores: Floats, firsts: Ints, chains: Sequence[Chain]) -> Floats:
    """The chance of each rating at each step, given the steps so far."""
    chances = np.array(scores, float, order="C")
    _advance_all(chances, firsts, chains, table(Mood, 1))
    return chances


@functools.lru_cache(maxsize=1 << 16)
def _coded(acts: tuple[Act, ...]) -> tuple[int, int]:
    return set_of(*(INTENTS.get(act.intent, Intent.OTHER) for act in acts)), hash(frozenset(acts))


@functools.lru_cache(maxsize=1 << 12)
def _marks(tags: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(
        next((place for place, name in enumerate(kind.names()) if name in tags), 0)
        for kind in (Cue, Strategy)
    )


@stage
def _note_all(moments: Sequence[Moment], firsts: Ints, moods: Sequence[Mood], signs: Ints) -> None:
    mood = moods[0]
    for call in range(len(firsts) - 1):
        begin(mood)
        for step in range(firsts[call], firsts[call + 1] - 1):
            note_prompt(mood, moments[step - call])
            _keep(mood, signs, step)
            note_reply(mood, moments[step - call])
        note_end(mood)
        _keep(mood, signs, firsts[call + 1] - 1)


@rule
def _keep(mood: Mood, signs: Ints, step: int) -> None:
    for number in range(len(mood.signs)):
        signs[step, number] = mood.signs[number]


@stage
def _advance_all(
    rows: Floats, firsts: Ints, chains: Sequence[Chain], moods: Sequence[Mood]
) -> None:
    mood = moods[0]
    for call in range(len(firsts) - 1):
        for step in range(firsts[call], firsts[call + 1]):
            for rating in range(RATINGS):
                mood.scores[rating] = rows[step, rating]
            advance(mood, chains[0], step == firsts[call])
            for rating in range(RATINGS):
                rows[step, rating] = mood.chances[rating]
