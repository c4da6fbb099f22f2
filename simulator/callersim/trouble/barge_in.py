"""Whether a barge-in has been misunderstood, from how often the caller barges in.

It is a logistic regression on the mean and the deviation of that rate over a window of the
caller's last utterances (Komatani, Kawahara and Okuno, section 4).
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np
from scipy import special

from callersim.analysis.tagging import tag_calls
from callersim.corpora.reading import Corpus, fixed_sample
from callersim.schema.call import speaker
from callersim.schema.errors import InputError, whole_number
from callersim.schema.files import PathLike, read_record, write_record

WINDOWS = (5, 10, 20, 30, 50, 100)
MOST_WINDOW = 10_000

_FOLDS = 10
_FEWEST = 20  # barge-ins of each outcome
_MOST_CALLERS = 2000

History = list[tuple[bool, bool | None]]  # each utterance: it barges in, it is misunderstood


class _Model(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    window: Annotated[int, msgspec.Meta(ge=1, le=MOST_WINDOW)]
    intercept: float
    weights: tuple[float, float]  # of the mean, and of the deviation
    accuracies: dict[int, float]
    majority: float


class BargeInPredictor:
    """One that `train_barge_in_predictor` gave, or that its `save` wrote.

    `accuracies` has the cross-validated accuracy of each window that was tried, and `majority`
    that of always giving the commoner answer.
    """

    def __init__(self, source: PathLike | _Model) -> None:
        if not isinstance(source, _Model):
            source = read_record(Path(source), _Model, "predictor")
        self._model = source
        self.window, self.majority = self._model.window, self._model.majority
        self.accuracies = self._model.accuracies

    def track(self, history: Iterable[bool] = ()) -> BargeInTracker:
        """Follow one caller through all its calls. `history` says which utterances barged in."""
        return BargeInTracker(self._model, history)

    def save(self, path: PathLike) -> None:
        write_record(self._model, path)


class BargeInTracker:
    def __init__(self, model: _Model, history: Iterable[bool]) -> None:
        self._model, self._window = model, _Window(model.window)
        for barged_in in history:
            self.update(barged_in)

    def update(self, barge_in: bool) -> float:
        """Take an utterance, and return the chance that it is misunderstood if it barged in."""
        log_odds = self._model.intercept + np.dot(self._model.weights, self._window.features())
        self._window.add(bool(barge_in))
        return float(special.expit(log_odds))


class _Window:
    def __init__(self, width: int) -> None:
        self._barge_ins: deque[bool] = deque(maxlen=width)
        self._rates: deque[float] = deque(maxlen=width)

    def add(self, barge_in: bool) -> None:
        self._barge_ins.append(barge_in)
        self._rates.append(sum(self._barge_ins) / len(self._barge_ins))

    def features(self) -> tuple[float, float]:
        rates = self._rates or [0.0]
        mean = sum(rates) / len(rates)
        return rates[-1], (sum((rate - mean) ** 2 for rate in rates) / len(rates)) ** 0.5


def train_barge_in_predictor(
    corpus: Corpus, *, split: str | None = None, window: int | None = None
) -> BargeInPredictor:
    """Learn from calls that name their callers. Without a `window`, the best of six is taken."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold, cross_val_predict

    widths = WINDOWS if window is None else [whole_number("window", window, 1, MOST_WINDOW)]
    histories = _histories(corpus, split)
    marked = [(n, w) for n, h in enumerate(histories) for cut, w in h if cut and w is not None]
    callers, wrong = np.reshape(marked, (-1, 2)).T
    if min(wrong.sum(), (1 - wrong).sum()) < _FEWEST or len(set(callers)) < _FOLDS:
        raise InputError(
            f"the calls have {len(wrong)} barge-ins with hypotheses, {wrong.sum():.0f} of them "
            f"misunderstood; it takes {_FEWEST} of each kind, by {_FOLDS} callers"
        )
    designs, learner = {width: _design(histories, width) for width in widths}, LogisticRegression()
    accuracies = {}
    for width, design in designs.items():
        said = cross_val_predict(learner, design, wrong, groups=callers, cv=GroupKFold(_FOLDS))
        accuracies[width] = round(float(np.mean(said == wrong)), 3)
    best = max(accuracies, key=accuracies.__getitem__)
    mean, deviation = learner.fit(designs[best], wrong).coef_[0].round(4).tolist()
    return BargeInPredictor(
        _Model(
            window=best,
            intercept=round(float(learner.intercept_[0]), 4),
            weights=(mean, deviation),
            accuracies=accuracies,
            majority=round(float(max(wrong.mean(), 1 - wrong.mean())), 3),
        )
    )


def _histories(corpus: Corpus, split: str | None) -> list[History]:
    calls: dict[tuple[str, str], list[tuple[int, History]]] = defaultdict(list)
    for call in tag_calls(corpus, split=split):
        history = [(t.user.barge_in, t.problem_origin) for t in call.turns if t.user.text]
        calls[speaker(call)].append((call.call_number, history))
    some = fixed_sample(calls, _MOST_CALLERS, lambda who: who[1])
    in_order = (sorted(calls[who], key=lambda call: call[0]) for who in some)
    return [[utterance for _, history in own for utterance in history] for own in in_order]


def _design(histories: list[History], width: int) -> Any:
    rows = []
    for history in histories:
        window = _Window(width)
        for barge_in, wrong in history:
            if barge_in and wrong is not None:
                rows.append(window.features())
            window.add(barge_in)
    return np.array(rows)
