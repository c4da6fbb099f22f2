"""Three learners. scikit-learn fits them, and they are kept as plain numbers.

Each learns `classes`, which may join several labels, and gives the mean of `targets` near a turn.
"""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any

import msgspec
import numpy as np
from scipy import sparse, special

from callersim.engine.records import Floats, Ints

LEARNERS = ("boosted", "neighbours", "rules")

Index = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
Predictor = Callable[[Any], Floats]

_NEIGHBOURS = 15
_MOST_DEPTH = 12
_ROWS_AT_ONCE = 1024


class Trees(msgspec.Struct, tag="trees", kw_only=True):
    """Nodes in one list. A leaf leads to itself, and the leaves' values are summed."""

    log_odds: float | None = None  # to start from; None if the sum is the chance itself
    roots: list[Index]
    features: list[Index]
    thresholds: list[float]
    lows: list[Index]  # where to go if the feature is at most the threshold
    highs: list[Index]
    values: list[float]
    counts: list[Index]

    def is_sound(self, width: int) -> bool:
        parts: list[list[Any]] = [
            self.features,
            self.thresholds,
            self.lows,
            self.highs,
            self.counts,
        ]
        return (
            set(map(len, parts)) == {len(self.values)}
            and max((*self.roots, *self.lows, *self.highs), default=0) < len(self.values)
            and max(self.features) < width
        )

    def predictor(self, width: int) -> Predictor:
        parts = self.roots, self.features, self.thresholds, self.lows, self.highs, self.values
        roots, features, thresholds, lows, highs, values = map(np.array, parts)

        def predict(design: Any) -> Floats:
            rows, nodes = design.toarray(), np.tile(roots.astype(int), (design.shape[0], 1))
            for _ in range(_MOST_DEPTH):
                is_low = np.take_along_axis(rows, features[nodes], 1) <= thresholds[nodes]
                nodes = np.where(is_low, lows[nodes], highs[nodes])
            sums = values[nodes].sum(axis=1)
            return sums if self.log_odds is None else special.expit(sums + self.log_odds)

        return predict

    def paths(self, node: int = 0, depth: int = 0) -> Iterator[tuple[list[tuple[int, bool]], int]]:
        """The way to each leaf of the first tree: nodes, and whether it takes their high side."""
        if self.lows[node] == node or depth == _MOST_DEPTH:
            yield [], node
            return
        for is_high, child in ((True, self.highs[node]), (False, self.lows[node])):
            yield from (([(node, is_high), *way], end) for way, end in self.paths(child, depth + 1))


class Neighbours(msgspec.Struct, tag="neighbours", kw_only=True):
    """The turns themselves, as a sparse matrix. A feature weighs by what it tells of the class."""

    weights: list[float]
    starts: list[Index]
    columns: list[Index]
    values: list[float]
    targets: list[bool]

    def is_sound(self, width: int) -> bool:
        return (
            len(self.weights) == width > max(self.columns, default=0)
            and len(self.starts) == len(self.targets) + 1 > 1
            and self.starts == sorted(self.starts)
            and (self.starts[0], self.starts[-1]) == (0, len(self.values))
            and len(self.values) == len(self.columns)
        )

    def predictor(self, width: int) -> Predictor:
        known = sparse.csr_array(
            (self.values, self.columns, self.starts), (len(self.targets), width)
        )
        return neighbours_mean(known, np.array(self.weights), np.array(self.targets))


Learned = Trees | Neighbours


def learn(learner: str, design: Any, classes: Ints, targets: Any) -> Learned:
    if learner == "boosted" and 0 < targets.mean() < 1:
        return _boost(design, targets)
    if learner == "neighbours":
        return Neighbours(
            weights=_weights(design, classes).round(4).tolist(),
            starts=design.indptr.tolist(),
            columns=design.indices.tolist(),
            values=design.data.astype(float).round(3).tolist(),
            targets=targets.tolist(),
        )
    tree = _grow(design, classes)
    visits = tree.decision_path(design).T
    return _gather([tree.tree_], [visits @ targets / visits.sum(axis=1).A1])


def learn_shares(learner: str, design: Any, classes: Ints, targets: Any) -> Predictor:
    """The same for a matrix of targets, with nothing to keep."""
    if learner == "neighbours":
        return neighbours_mean(design, _weights(design, classes), targets)
    tree = _grow(design, classes)
    sums = tree.decision_path(design).T @ targets
    return lambda rows: (sums / tree.tree_.n_node_samples[:, None])[tree.apply(rows)]


def in_parts(predict: Predictor, design: Any) -> Floats:
    starts = range(0, design.shape[0], _ROWS_AT_ONCE)
    return np.concatenate([predict(design[at : at + _ROWS_AT_ONCE]) for at in starts])


def neighbours_mean(known: Any, weights: Floats, targets: Any) -> Predictor:
    from sklearn.neighbors import KNeighborsRegressor

    def weighed(design: Any) -> Any:
        return sparse.csr_matrix(design @ sparse.diags_array(weights))

    model = KNeighborsRegressor(min(_NEIGHBOURS, known.shape[0])).fit(weighed(known), targets)
    return lambda design: model.predict(weighed(design))


def _weights(design: Any, classes: Ints) -> Floats:
    """The share of each feature's variance that lies between classes, over its deviation."""
    members = sparse.csr_array((np.ones(len(classes)), (classes, np.arange(len(classes)))))
    sizes, means = members.sum(axis=1), design.mean(axis=0)
    variances = (design.power(2).mean(axis=0) - means**2).clip(1e-3)
    between = ((members @ design).toarray() ** 2).T @ (1 / sizes.clip(1)) / len(classes) - means**2
    return np.sqrt(between.clip(0)) / variances


def _grow(design: Any, classes: Ints) -> Any:
    from sklearn.tree import DecisionTreeClassifier

    leaves = min(8 * len(set(classes.tolist())), 48)
    options = {"max_depth": _MOST_DEPTH // 2, "max_leaf_nodes": leaves, "min_samples_leaf": 10}
    return DecisionTreeClassifier(criterion="entropy", random_state=0, **options).fit(
        design, classes
    )


def _boost(design: Any, targets: Any) -> Trees:
    from sklearn.ensemble import GradientBoostingClassifier

    options = {"max_depth": 6, "min_samples_leaf": 5, "max_features": 0.1, "subsample": 0.7}
    model = GradientBoostingClassifier(
        n_estimators=300, learning_rate=0.04, random_state=0, **options
    )
    trees = [tree.tree_ for tree in model.fit(design, targets).estimators_[:, 0]]
    gathered = _gather(trees, [model.learning_rate * tree.value.ravel() for tree in trees])
    gathered.log_odds = float(special.logit(targets.mean()))
    return gathered


def _gather(trees: Sequence[Any], values: Sequence[Floats]) -> Trees:
    roots = np.cumsum([0, *(tree.node_count for tree in trees)])
    column = functools.partial(_column, trees)
    own, shifts = np.arange(roots[-1]), np.repeat(roots[:-1], np.diff(roots))
    is_leaf = column("children_left") < 0
    return Trees(
        roots=roots[:-1].tolist(),
        features=column("feature").clip(0).tolist(),
        thresholds=column("threshold").round(6).tolist(),
        lows=np.where(is_leaf, own, column("children_left") + shifts).tolist(),
        highs=np.where(is_leaf, own, column("children_right") + shifts).tolist(),
        values=np.concatenate(values).round(5).tolist(),
        counts=column("n_node_samples").tolist(),
    )


def _column(trees: Sequence[Any], name: str) -> Any:
    return np.concatenate([getattr(tree, name) for tree in trees])
