"""A reader trained on a corpus's system turns, after SpeechEval (Möller and others).

The rule reader finds the values. One classifier says what each of them is doing, and one for each
frequent act without a findable value says whether the reply has it. The rule reader's own acts are
among the features, so a small corpus starts from them.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from callersim.engine.memo import Memo
from callersim.reading.context import follow
from callersim.reading.lexicon import Subject
from callersim.reading.mentions import sentences_of
from callersim.reading.reading import Context, Reading
from callersim.reading.rules import MOST_CHARACTERS, RuleReader
from callersim.reading.slots import values_in
from callersim.schema.call import Act, Call
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike, read_record, write_record

_FEWEST = 3  # uses of an act, to learn it
_SURE = 0.8

Features = list[str]
Weights = dict[str, dict[str, float]]  # by feature, and then by label


class _Example(NamedTuple):
    features: Features
    labels: set[str]
    uses: int


class Model(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    values: dict[str, list[str]]
    of_values: Weights
    of_replies: Weights

    def __post_init__(self) -> None:
        for label in {label for row in self.of_replies.values() for label in row}:
            msgspec.json.decode(label, type=tuple[str, str | None, str | None, str | None])


class TrainedReader:
    """Call it with a bot's reply, and get a `Reading`."""

    def __init__(self, scenario: PathLike | Domain, model: Model) -> None:
        self._model, self._rules = model, RuleReader(scenario, learned=model.values)
        self._readings = Memo(self._read)

    def __call__(self, text: str, context: Context = Context()) -> Reading:  # noqa: B008
        return self._readings[text[:MOST_CHARACTERS], context]

    def save(self, path: PathLike) -> None:
        """The file holds words and values from the corpus's system turns."""
        write_record(self._model, path)

    def _read(self, key: tuple[str, Context]) -> Reading:
        text, context = key
        overall, candidates = _features(text, context, self._rules)
        chances: dict[Act, float] = {}
        several = len(self._rules.domain.services) > 1
        for subject, value, features in candidates:
            scores = _chances(features, self._model.of_values)
            if scores and (intent := max(scores, key=scores.__getitem__)) and scores[intent] > 0.4:
                act = Act(intent, subject.name, value, subject.task if several else None)
                chances[act] = max(scores[intent], chances.get(act, 0))
        filled = {(act.intent, act.slot) for act in chances}
        for label, chance in _chances(overall, self._model.of_replies).items():
            act = Act(*msgspec.json.decode(label))
            if chance > 0.5 and (act.intent, act.slot) not in filled:
                chances[act] = 0 if act.value else chance  # a value not in the text is a guess
        guesses = tuple(act for act, chance in chances.items() if chance < _SURE)
        return Reading(tuple(chances), guesses, () if chances or not text.strip() else (text,))


def load_reader(path: PathLike, scenario: PathLike | Domain) -> TrainedReader:
    """A reader that `TrainedReader.save` wrote."""
    return TrainedReader(scenario, read_record(Path(path), Model, "reader"))


def train_reader(calls: Iterable[Call], scenario: PathLike | Domain) -> TrainedReader:
    """Learn to read from calls whose system turns have both text and acts."""
    turns = [(t.system, c) for call in calls for t, c in follow(call.turns) if t.system.text]
    if not any(prompt.acts for prompt, _ in turns):
        raise InputError("no system turn has both text and acts; train on calls that have them")
    values: dict[str, set[str]] = defaultdict(set)
    for prompt, _ in turns:
        for act in prompt.acts:
            if act.slot and act.value and act.value.lower() in prompt.text.lower():
                values[act.slot].add(act.value)
    learned = {slot: sorted(texts) for slot, texts in values.items()}
    rules = RuleReader(scenario, learned=learned)
    of_values, of_replies = [], []
    for (prompt, context), uses in Counter(turns).items():
        overall, candidates = _features(prompt.text, context, rules)
        left = set(prompt.acts)
        for subject, value, features in candidates:
            same = {act for act in prompt.acts if _is_value(act, subject, value)}
            of_values.append(_Example(features, {act.intent for act in same}, uses))
            left -= same
        labels = {msgspec.json.encode(msgspec.structs.astuple(act)).decode() for act in left}
        of_replies.append(_Example(overall, labels, uses))
    model = Model(values=learned, of_values=_learn(of_values), of_replies=_learn(of_replies))
    return TrainedReader(rules.domain, model)


def _is_value(act: Act, subject: Subject, value: str) -> bool:
    same_slot = act.slot == subject.name and act.value is not None
    return same_slot and subject.identity(act.value or "") == subject.identity(value)


def _features(
    text: str, context: Context, rules: RuleReader
) -> tuple[Features, list[tuple[Subject, str, Features]]]:
    """Those of the whole reply, and of each value that it might hold."""
    sentences, by_rule = sentences_of(text, rules.lexicon), rules(text, context).acts
    task = rules.task_of(sentences, context)
    shared = [f"rule {act.intent}" for act in by_rule] + [f"asked {item}" for item in context.asked]
    shared += [gram for sentence in sentences for gram in _grams(sentence.skeleton)]
    overall = ["always", *shared, *(f"rule {act.intent} {act.slot}" for act in by_rule)]
    overall += [f"rule {act}" for act in by_rule]
    overall += [
        f"{item}: {word}" for item in context.asked for word in re.findall(r"\w+", text.lower())
    ]
    candidates = []
    for sentence in sentences:
        chosen = {(one.mention, one.subject) for one in values_in(sentence, task, context)}
        local = [f"here {gram}" for gram in _grams(sentence.skeleton)]
        for mention in sentence.mentions:
            before, after = sentence.before(mention).split(), sentence.after(mention).split()
            for subject, value in (pair for pair in mention.meanings if pair[0].task == task):
                ruled = [act.intent for act in by_rule if _is_value(act, subject, value)]
                own = ["is", f"ruled {ruled}", f"chosen {(mention, subject) in chosen}"]
                own += [f"before {before[-n:]}" for n in (1, 2)] + [
                    f"after {after[:n]}" for n in (1, 2)
                ]
                own += [f"asked {subject.name in context.asked}", f"shape {mention.shape}"]
                own += [f"with rule {act.intent}" for act in by_rule]
                features = [*own, *(f"{subject.name} {f}" for f in own), *local, *shared]
                candidates.append((subject, value, features))
    return overall, candidates


def _grams(skeleton: str) -> Iterator[str]:
    words = re.findall(r"[\w']+|\?", skeleton)
    yield from words
    yield from map(" ".join, pairwise(["^", *words, "$"]))


def _learn(examples: Sequence[_Example]) -> Weights:
    """A logistic regression for each label. A stock phrase weighs by the log of its uses."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    weights: Weights = defaultdict(dict)
    counts = Counter(label for e in examples for label in sorted(e.labels) * e.uses)
    vectorizer = DictVectorizer()
    rows = [dict.fromkeys(["", *example.features], 1) for example in examples]
    design = vectorizer.fit_transform(rows) if rows else None
    heft = [1 + math.log(example.uses) for example in examples]
    for label in (label for label, count in counts.items() if count >= _FEWEST):
        has_label = [label in example.labels for example in examples]
        if all(has_label):
            weights[""][label] = 10.0
            continue
        regression = LogisticRegression(alpha=0.1, fit_intercept=False, max_iter=1000)
        regression.fit(design, has_label, sample_weight=heft)
        for feature, weight in zip(vectorizer.feature_names_, regression.coef_[0], strict=True):
            if abs(weight) >= 0.02:
                weights[feature][label] = round(float(weight), 2)
    return dict(weights)


def _chances(features: Features, weights: Weights) -> dict[str, float]:
    scores: dict[str, float] = defaultdict(float)
    for feature in dict.fromkeys(["", *features]):
        for label, weight in weights.get(feature, {}).items():
            scores[label] += weight
    return {label: (1 + math.tanh(score / 2)) / 2 for label, score in scores.items()}
