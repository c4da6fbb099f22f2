"""The OVIS study's search: with which other labels is each label learned best?"""

import itertools

import numpy as np

from callersim.corpora.reading import Corpus
from callersim.schema.errors import InputError
from callersim.trouble.detector import THRESHOLD, classes_of, measures, training_design
from callersim.trouble.examples import LABELS, PROBLEMS, read_examples
from callersim.trouble.learners import in_parts, learn_shares

_FOLDS = 3


def search_labels(
    corpus: Corpus, *, split: str | None = None, learner: str = "rules"
) -> dict[str, dict[tuple[str, ...], float]]:
    """For each label, the score of each set of labels that has it, best first.

    It is cross-validated by caller. A problem scores its F, and `act` and `slots` their accuracy.
    """
    from sklearn.model_selection import GroupKFold

    if learner not in ("neighbours", "rules"):
        raise InputError(
            f"learner={learner!r} cannot learn labels jointly; use neighbours or rules"
        )
    examples = read_examples(corpus, split)
    design = training_design(examples)[1]
    if examples.callers.max() + 1 < _FOLDS:
        raise InputError(f"the search needs calls by {_FOLDS} different callers")
    folds = list(GroupKFold(_FOLDS).split(design, groups=examples.callers))
    codes = {label: classes_of(examples, [label]) for label in LABELS}
    columns = {
        label: examples.labels[label][:, None] if label in PROBLEMS else np.eye(c.max() + 1)[c]
        for label, c in codes.items()
    }
    scores: dict[str, dict[tuple[str, ...], float]] = {label: {} for label in LABELS}
    for joint in (
        s for size in range(len(LABELS)) for s in itertools.combinations(LABELS, size + 1)
    ):
        classes, targets = classes_of(examples, joint), np.hstack([columns[n] for n in joint]) * 1.0
        shares = np.zeros_like(targets)
        for known, unseen in folds:
            predict = learn_shares(learner, design[known], classes[known], targets[known])
            shares[unseen] = in_parts(predict, design[unseen])
        edges = np.cumsum([columns[label].shape[1] for label in joint])
        for label, own in zip(joint, np.split(shares, edges, axis=1), strict=False):
            scores[label][joint] = (
                measures(examples.labels[label], own[:, 0] >= THRESHOLD)[2]
                if label in PROBLEMS
                else round(float(np.mean(own.argmax(axis=1) == codes[label])), 3)
            )
    return {name: dict(sorted(row.items(), key=lambda it: -it[1])) for name, row in scores.items()}
