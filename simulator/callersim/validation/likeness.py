"""How alike two sets of calls are, on the caller's side, and what tells them apart."""

import statistics
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec
import numpy as np
from scipy import spatial, stats

from callersim.channels.alignment import bare_words
from callersim.engine.records import Floats
from callersim.runner.replay import retrace
from callersim.schema.behaviour import Fact, Phase
from callersim.schema.call import DONTCARE, Call, speaker
from callersim.schema.domain import Domain

FOLDS = 5

_WORDS = 100  # the commonest, whose rates the classifier sees
_WORD = "the word "
_GIVEAWAYS = 8
_LONGEST = 20  # turns or words; longer ones are counted with it
_DONE_SCORE = 20  # less 1 a turn, as in the environment

Shares = dict[str, float]


class Habits(msgspec.Struct, frozen=True):
    """Distributions over some calls."""

    acts: Shares
    turns: Shares  # of a call
    words: Shares  # of an utterance
    reached: Shares  # the phase that the caller was in when the call ended
    mean_turns: float
    mean_words: float
    completed: float  # the share that reached `done`


class Giveaway(msgspec.Struct, frozen=True):
    feature: str
    auc: float  # of that feature alone
    real: float  # this and the next are means over calls
    simulated: float


class Likeness(msgspec.Struct, frozen=True):
    auc: float  # the classifier's ROC area; 0.5 is chance
    auc_without_words: float
    cramer_von_mises: float
    distances: Shares  # Jensen-Shannon, in bits, for each distribution
    giveaways: list[Giveaway]
    habits: Habits


class Side:
    """Real or simulated calls, measured in the same way."""

    def __init__(self, calls: Sequence[Call], domain: Domain) -> None:
        lengths = np.array([len(call.turns) for call in calls])
        phases = retrace(calls, domain)["facts"][np.cumsum(lengths) - 1, Fact.PHASE]
        said = [turn.user for call in calls for turn in call.turns]
        words = np.array([len(bare_words(one.text)) for one in said if one.text] or [0])
        self.scores = _DONE_SCORE * (phases == Phase.DONE) - lengths
        self.features = list(map(_features, calls))
        self.callers = [str(speaker(call)) for call in calls]
        self.habits = Habits(
            _shares([name for one in said for name in [a.intent for a in one.acts] or ["none"]]),
            _shares(lengths.clip(max=_LONGEST).tolist()),
            _shares(words.clip(max=_LONGEST).tolist()),
            _shares([Phase.names()[phase] for phase in phases]),
            *(round(float(np.mean(x)), 3) for x in (lengths, words, phases == Phase.DONE)),
        )


def compare_sides(real: Side, simulated: Side, with_words: bool) -> Likeness:
    rows = [*real.features, *simulated.features]
    uses = Counter(name for row in rows for name in row)
    plain = sorted(name for name in uses if not name.startswith(_WORD))
    plain = [name for name in plain if with_words or "words" not in name]
    words = [name for name, _ in uses.most_common() if name.startswith(_WORD)][:_WORDS]
    names = plain + words * with_words
    design = np.array([[row.get(name, 0) for name in names] for row in rows])
    is_real = np.arange(len(rows)) < len(real.features)
    # A real caller's calls stay in one fold, or its own ways would give it away.
    few = len(set(real.callers)) < FOLDS
    groups = [*(map(str, range(is_real.sum())) if few else real.callers), *simulated.callers]
    groups = [f"{side} {group}" for side, group in zip(is_real, groups, strict=True)]
    without = _auc(design[:, : len(plain)], is_real, groups)
    alone = stats.mannwhitneyu(design[is_real], design[~is_real], method="asymptotic").statistic
    alone = 0.5 + np.abs(alone / is_real.sum() / (~is_real).sum() - 0.5)
    figures = np.array([alone, design[is_real].mean(axis=0), design[~is_real].mean(axis=0)])
    return Likeness(
        _auc(design, is_real, groups) if with_words else without,
        without,
        cramer_von_mises(real.scores, simulated.scores),
        {
            name: _distance(getattr(real.habits, name), getattr(simulated.habits, name))
            for name in ("acts", "turns", "words", "reached")
        },
        [
            Giveaway(names[at], *figures[:, at].round(3).tolist())
            for at in np.argsort(-alone, kind="stable")[:_GIVEAWAYS]
        ],
        simulated.habits,
    )


def cramer_von_mises(real: Floats, simulated: Floats) -> float:
    """The normalised divergence of Williams (2008): 0 for the same scores, and at most 1."""
    below = [
        stats.percentileofscore(scores, real, kind="mean") / 100 for scores in (real, simulated)
    ]
    scale = 12 * len(real) / (4 * len(real) ** 2 - 1)
    return round(float(np.sqrt(scale * np.sum((below[0] - below[1]) ** 2))), 3)


def _auc(design: Floats, is_real: Any, groups: list[str]) -> float:
    from sklearn.ensemble import HistGradientBoostingClassifier
    from sklearn.model_selection import StratifiedGroupKFold, cross_val_score

    learner = HistGradientBoostingClassifier(max_depth=4, early_stopping=False, random_state=0)
    folds = StratifiedGroupKFold(FOLDS)
    areas = cross_val_score(learner, design, is_real, groups=groups, cv=folds, scoring="roc_auc")
    return round(float(areas.mean()), 3)


def _features(call: Call) -> dict[str, float]:
    """Only what the caller said. Nothing of the system, the channel, the clock or the tags."""
    replies = [frozenset(turn.user.acts) for turn in call.turns]
    texts = [bare_words(turn.user.text) for turn in call.turns]
    words, lengths = [word for text in texts for word in text], list(map(len, texts))
    counts: Counter[str] = Counter()
    for acts, text in zip(replies, texts, strict=True):
        kinds = sorted({act.intent for act in acts})
        counts.update({f"turns with {kind}" for kind in kinds})
        counts.update({f"turns with {act.intent}({act.slot})" for act in acts if act.slot})
        counts["turns of " + ("+".join(kinds) or ("words and no acts" if text else "silence"))] += 1
        counts["turns with dontcare"] += any(act.value == DONTCARE for act in acts)
        counts["turns with several slots"] += sum(act.slot is not None for act in acts) > 1
    counts["turns with the last turn's acts"] = sum(
        bool(a) and a == b for a, b in pairwise(replies)
    )
    counts["turns with the last turn's words"] = sum(bool(a) and a == b for a, b in pairwise(texts))
    return {
        "turns": len(texts),
        **{f"share of {name}": count / len(texts) for name, count in counts.items()},
        **{f"{end} turn has {a.intent}": 1 for end, at in _ENDS for a in replies[at]},
        **{f"words in the {end} turn": lengths[at] for end, at in _ENDS},
        "acts in the first turn": len(replies[0]),
        "share of replies that differ": len(set(replies)) / len(replies),
        "mean words a turn": statistics.fmean(lengths),
        "deviation of words a turn": statistics.pstdev(lengths),
        "most words in a turn": max(lengths),
        "share of words that differ": len(set(words)) / max(len(words), 1),
        **{_WORD + word: count / len(texts) for word, count in Counter(words).items()},
    }


_ENDS = (("first", 0), ("last", -1))


def _shares(things: list[Any]) -> Shares:
    counts = sorted(Counter(things).items())
    return {str(thing): round(count / len(things), 4) for thing, count in counts}


def _distance(first: Mapping[str, float], second: Mapping[str, float]) -> float:
    shares = ([side.get(key, 0) for key in {**first, **second}] for side in (first, second))
    return round(float(spatial.distance.jensenshannon(*shares, base=2) ** 2), 4)
