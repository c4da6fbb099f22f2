"""Tells a live system, turn by turn, whether it has misheard and whether the caller knows it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np

from callersim.corpora.reading import Corpus
from callersim.schema.call import Act, Hypothesis, Prompt
from callersim.schema.errors import InputError, finite, fraction, one_of
from callersim.schema.files import PathLike, read_record, write_record
from callersim.trouble.examples import (
    LABELS,
    PROBLEMS,
    Examples,
    design_of,
    read_examples,
    useful_features,
)
from callersim.trouble.features import Log
from callersim.trouble.learners import LEARNERS, Learned, Trees, in_parts, learn

# Where chances are true, F is highest if a problem is called from half of that F (Lipton 2014).
THRESHOLD = 0.35
FEWEST_TURNS = 100


class Trouble(NamedTuple):
    """Chances. `score` counts one of 0.35 or more as a problem."""

    origin: float  # this turn has been misunderstood
    awareness: float  # the caller knows of an error


class Score(msgspec.Struct, frozen=True):
    precision: float
    recall: float
    f: float
    f_by_prompt: float  # of answering what most often follows the prompt's type
    f_always: float  # of always answering "problem"


class _Head(msgspec.Struct, kw_only=True):
    labels: list[str]  # that were learned together
    learned: Learned
    troubled_prompts: list[str]


class _Model(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    learner: str
    turns: int
    features: list[str]
    origin: _Head
    awareness: _Head

    def __post_init__(self) -> None:
        if not all(h.learned.is_sound(len(self.features)) for h in (self.origin, self.awareness)):
            raise ValueError("its parts do not fit together")


class Detector:
    """One that `train_detector` gave, or that its `save` wrote."""

    def __init__(self, source: PathLike | _Model) -> None:
        if not isinstance(source, _Model):
            source = read_record(Path(source), _Model, "detector")
        self._model = source
        self._heads: dict[str, _Head] = {name: getattr(self._model, name) for name in PROBLEMS}
        self._columns = {name: place for place, name in enumerate(self._model.features)}
        width = len(self._model.features)
        self._predictors = [head.learned.predictor(width) for head in self._heads.values()]
        self.turns = self._model.turns

    def track(self) -> TroubleTracker:
        """Follow one call."""
        return TroubleTracker(self)

    def score(self, corpus: Corpus, *, split: str | None = None) -> dict[str, Score]:
        """How well it finds `origin` and `awareness`, in calls that it has not learned from."""
        examples, scores = read_examples(corpus, split), {}
        design = design_of(examples.features, self._columns)
        for (name, head), predict in zip(self._heads.items(), self._predictors, strict=True):
            real = examples.labels[name]
            answers = np.isin(examples.prompts, head.troubled_prompts), np.ones_like(real)
            found = measures(real, in_parts(predict, design) >= THRESHOLD)
            scores[name] = Score(*found, *(measures(real, said)[2] for said in answers))
        return scores

    def rules(self) -> dict[str, list[str]]:
        """For the `rules` learner, what it takes for a problem. Any other turn is fine."""
        trees = {name: head.learned for name, head in self._heads.items()}
        return {
            name: _sentences(tree, self._model.features)
            for name, tree in trees.items()
            if isinstance(tree, Trees) and self._model.learner == "rules"
        }

    def save(self, path: PathLike) -> None:
        """The file holds words that at least three callers were heard to say, and no numbers."""
        write_record(self._model, path)


class TroubleTracker:
    def __init__(self, detector: Detector) -> None:
        self._detector, self._log = detector, Log()

    def update(
        self,
        prompt: Prompt | Iterable[Act],
        heard: Sequence[Hypothesis],
        *,
        seconds: float | None = None,
        barge_in: bool = False,
    ) -> Trouble:
        """Take the system's acts, the hypotheses of the reply, and the seconds of its speech."""
        prompt = prompt if isinstance(prompt, Prompt) else Prompt(acts=tuple(prompt))
        if not all(isinstance(guess, Hypothesis) for guess in heard):
            raise InputError(f"heard={heard!r:.80} must be a list of `Hypothesis`, best first")
        heard = [msgspec.structs.replace(guess, acts=tuple(guess.acts)) for guess in heard]
        for act in (*prompt.acts, *(act for guess in heard for act in guess.acts)):
            if not (isinstance(act, Act) and act.is_sound):
                raise InputError(f"{act!r} must be an Act of texts, such as Act('request', 'size')")
        for guess in heard:
            fraction("confidence", guess.confidence)
        if seconds is not None and finite("seconds", seconds) < 0:
            raise InputError(f"seconds={seconds!r} must be at least 0")
        features = self._log.add(prompt, heard, seconds, barge_in)
        design = design_of([features], self._detector._columns)
        return Trouble(*(float(predict(design)[0]) for predict in self._detector._predictors))


def train_detector(
    corpus: Corpus,
    *,
    split: str | None = None,
    learner: str = "boosted",
    together: Mapping[str, Sequence[str]] = {},
) -> Detector:
    """Learn from real or simulated calls, with `boosted` trees, `neighbours` or `rules`.

    `together` gives, for `origin` or `awareness`, the labels to learn jointly with it.
    """
    one_of("learner", learner, LEARNERS)
    joined = {
        one_of("together", name, PROBLEMS): {one_of("label", label, LABELS) for label in labels}
        for name, labels in together.items()
    }
    if learner == "boosted" and any(labels - {name} for name, labels in joined.items()):
        raise InputError("boosted trees learn each label alone; use neighbours or rules")
    examples = read_examples(corpus, split)
    names, design = training_design(examples)
    heads = {}
    for name in PROBLEMS:
        labels = [label for label in LABELS if label in {name, *joined.get(name, ())}]
        real = examples.labels[name]
        kinds, kind_of = np.unique(examples.prompts, return_inverse=True)
        heads[name] = _Head(
            labels=labels,
            learned=learn(learner, design, classes_of(examples, labels), real),
            troubled_prompts=kinds[2 * np.bincount(kind_of, real) > np.bincount(kind_of)].tolist(),
        )
    origin, awareness = heads.values()
    turns = design.shape[0]
    return Detector(
        _Model(learner=learner, turns=turns, features=names, origin=origin, awareness=awareness)
    )


def training_design(examples: Examples) -> tuple[list[str], Any]:
    if len(examples.features) < FEWEST_TURNS:
        count = len(examples.features)
        raise InputError(f"the calls have {count} turns to learn from; give {FEWEST_TURNS} or more")
    names = useful_features(examples)
    return names, design_of(examples.features, {name: at for at, name in enumerate(names)})


def classes_of(examples: Examples, labels: Sequence[str]) -> Any:
    joint = np.column_stack([examples.labels[label].astype(str) for label in labels])
    return np.unique(joint, axis=0, return_inverse=True)[1].ravel()


def measures(real: Any, said: Any) -> tuple[float, float, float]:
    """Precision, recall and F."""
    from sklearn.metrics import precision_recall_fscore_support

    found = precision_recall_fscore_support(real, said, average="binary", zero_division=0)
    precision, recall, f = (round(float(figure), 3) for figure in found[:3])
    return precision, recall, f


def _sentences(tree: Trees, names: list[str]) -> list[str]:
    paths = [(way, end) for way, end in tree.paths() if tree.values[end] >= THRESHOLD]
    sentences = []
    for way, end in sorted(paths, key=lambda path: -tree.counts[path[1]]):
        tightest = {(names[tree.features[at]], high): tree.thresholds[at] for at, high in way}
        tests = [_test(name, high, limit) for (name, high), limit in tightest.items()]
        share = f"{tree.values[end]:.0%} of {tree.counts[end]:,} turns"
        sentences.append(f"If {' and '.join(tests) or 'anything'}: {share}")
    return sentences


def _test(name: str, is_high: bool, limit: float) -> str:
    if limit == 0.5 and "confidence" not in name:
        return f"[{name}]" if is_high else f"not [{name}]"
    return f"[{name}] {'>' if is_high else '<='} {limit:.2g}"
