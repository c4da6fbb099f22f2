"""`realism`: how far a profile can be believed, on real calls that its fit never saw."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from callersim.analysis.summary import summarize
from callersim.corpora import logs
from callersim.corpora.derive import derived_in
from callersim.corpora.jsonl import write_lines
from callersim.corpora.outline import outline
from callersim.corpora.reading import Corpus, all_calls, fixed_sample, splits_of
from callersim.fitting.fitted import fit_domain
from callersim.runner.channel_source import ChannelSource
from callersim.runner.switchboard import Settings
from callersim.schema.call import Call
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.errors import InputError, whole_number
from callersim.schema.files import PathLike
from callersim.schema.population import ProfileSource, load_population
from callersim.validation.clone import Clone
from callersim.validation.likeness import Habits, Likeness, Side, compare_sides
from callersim.validation.replies import Replies, ReplyScore, score_replies
from callersim.validation.whole_calls import call_clone, offered_in

BASELINES = ("bigram", "trigram", "levin", "pietquin", "agenda")
FEWEST_CALLS, MOST_CALLS = 50, 2000  # for whole calls

_PILOT_CALLS = 300


class Scores(msgspec.Struct, frozen=True):
    replies: ReplyScore
    whole_calls: Likeness | None


@dataclass(frozen=True)
class Realism:
    calls: int
    profile: Scores
    baselines: dict[str, Scores]
    real: Habits | None
    missing: dict[str, str]  # what was left out or is in doubt, and why
    replies: list[Replies]

    @property
    def f1(self) -> float:
        return self.profile.replies.f1

    @property
    def self_f1(self) -> float:
        return self.profile.replies.self_f1

    def save_replies(self, path: PathLike) -> None:
        write_lines(self.replies, path)

    def as_dict(self) -> dict[str, Any]:
        def flat(scores: Scores) -> dict[str, Any]:
            return msgspec.structs.asdict(scores.replies) | {"whole_calls": scores.whole_calls}

        figures = {"format": 1, "calls": self.calls, "turns": len(self.replies)}
        others = {name: flat(scores) for name, scores in self.baselines.items()}
        rest = {"real": self.real, "baselines": others, "missing": self.missing}
        return msgspec.to_builtins(figures | flat(self.profile) | rest)


def realism(
    corpus: Corpus,
    *,
    split: str | None = None,
    scenario: PathLike | Domain | None = None,
    profile: ProfileSource = "default",
    channel: ChannelSource = "default",
    baselines: bool = True,
    whole_calls: bool = True,
    samples: int = 5,
    seed: int = 0,
) -> Realism:
    """Score a profile's replies to real turns, and its whole calls to a clone of the real system.

    A corpus with splits is scored on `dev` by default. Without a `scenario`, the slots come from
    the calls, and the phrasings from the corpus's `train` split if that is another.
    """
    whole_number("samples", samples, 2, 1000)
    whole_number("seed", seed, 0)
    sources: dict[str, ProfileSource] = {"": profile} | {
        name: name for name in BASELINES * baselines
    }
    populations = {name: load_population(source) for name, source in sources.items()}
    given = None if scenario is None else load_scenario(scenario)
    missing: dict[str, str] = {}
    calls = _prepared(all_calls(corpus, split, "dev", given), missing)
    try:
        domain = _domain(calls, given)
        replies = {
            n: score_replies(calls, domain, m, samples, seed) for n, m in populations.items()
        }
    except InputError as error:
        named = isinstance(scenario, str | os.PathLike)
        raise InputError(f"{scenario} does not fit {error}" if named else str(error)) from None
    stage = None
    if whole_calls and len(calls) < FEWEST_CALLS:
        missing["whole_calls"] = f"it takes {FEWEST_CALLS} calls to judge them"
    elif whole_calls:
        has_train = "train" in splits_of(corpus) and split != "train"
        others = (
            all_calls(corpus, "train", "train", given) if has_train and domain is not given else []
        )
        others = others and _prepared(others, {})
        known = {goal.task for call in others for goal in call.goal}
        others = others if all(goal.task in known for c in calls for goal in c.goal) else []
        try:
            stage = _Stage(calls, others, domain if domain is given else None, missing)
        except InputError as error:
            missing["whole_calls"] = f"the system could not be cloned: {error}"
    scores = {
        name: Scores(replies[name][0], stage.compare(source, channel, seed) if stage else None)
        for name, source in sources.items()
    }
    real = stage.real.habits if stage else None
    return Realism(len(calls), scores.pop(""), scores, real, missing, replies[""][1])


def _prepared(calls: list[Call], notes: dict[str, str]) -> list[Call]:
    if derived := derived_in(calls):
        notes["acts"] = str(derived)
    if not (logs.shows_hearing(calls) and all(call.goal for call in calls)):
        notes["goals"] = "they rest in part on what the callers said, which flatters the replies"
    return logs.replayable(calls)


class _Stage:
    """A scenario and a cloned manager, which are the same for every profile."""

    def __init__(
        self, calls: list[Call], others: Sequence[Call], given: Domain | None, notes: dict[str, str]
    ) -> None:
        tasks = Counter(call.goal[0].task for call in calls)
        if len(tasks) > 1 and not given and all(len(call.goal) == 1 for call in calls):
            [(usual, _)] = tasks.most_common(1)
            notes["other_tasks"] = f"whole calls are those of the commonest, {usual}"
            calls, others = (
                [c for c in some if c.goal[0].task == usual] for some in (calls, others)
            )
        calls = fixed_sample(calls, MOST_CALLS, lambda call: call.id)
        if not any(turn.system.acts for call in calls for turn in call.turns[1:]):
            raise InputError("its turns have no acts")
        if any(act.intent == "list" for c in calls for t in c.turns for act in t.system.acts):
            raise InputError("it reads lists aloud, which the clone cannot do")
        self._with_words = bool(given or others)
        if not self._with_words:
            notes["words"] = "they are not judged; give a scenario that was fitted on other calls"
        table = None if given else offered_in([*others, *calls])
        self._domain = given or fit_domain(others or calls, table, with_phrasings=bool(others))
        books = any(act.intent == "book" for c in calls for t in c.turns for act in t.system.acts)
        if not books and any(not f.column for s in self._domain.services for f in s.slots):
            raise InputError("it never has a `book` act, which callers who fill in a form wait for")
        self._clone, self._calls = Clone(calls, self._domain), len(calls)
        self._wer = min(summarize(calls).wer or 0, 1)
        self._longest = max(30, *(len(call.turns) for call in calls))
        self.real = Side(calls, self._domain)

    def compare(self, profile: ProfileSource, channel: ChannelSource, seed: int) -> Likeness:
        def made(calls: int, wer: float) -> list[Call]:
            settings = Settings(scenario=self._domain, profile=profile, channel=channel, wer=wer)
            settings |= Settings(calls_per_caller=1, max_turns=self._longest)
            return list(call_clone(self._clone, calls, seed, **settings))

        # Behaviour moves the rate, and every profile should meet the one that real callers met.
        measured = summarize(made(_PILOT_CALLS, self._wer)).wer
        wer = min(self._wer**2 / measured, 1) if measured else self._wer
        calls = made(max(self._calls, MOST_CALLS // 2), wer)
        return compare_sides(self.real, Side(calls, self._domain), self._with_words)


def _domain(calls: list[Call], given: Domain | None) -> Domain:
    """The given scenario, unless the calls have offers and it has no database to make them from."""
    if given and all(service.key for service in given.services):
        return given
    sketch = outline(calls)
    searched = {service.name for service in sketch.services if service.key}
    return (
        sketch
        if not given or any(s.name in searched and not s.key for s in given.services)
        else given
    )
