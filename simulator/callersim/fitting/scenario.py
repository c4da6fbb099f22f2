"""Fits a scenario's slots, values and goal statistics to a corpus."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations

from callersim.corpora.outline import acts_about
from callersim.fitting.key_phrases import find, key_phrases, ngrams
from callersim.fitting.privacy import SEVERAL, Tally, holds_a_number
from callersim.schema import kinds
from callersim.schema.call import DONTCARE, Act, Call, TaskGoal
from callersim.schema.database import Database
from callersim.schema.domain import Domain, Service
from callersim.schema.phrasing import Weighted
from callersim.schema.scenario import Goals, Request, Scenario, Slot, Task
from callersim.schema.slots import Field
from callersim.schema.spoken import Words, spoken_forms, words_of

_NEARLY_ALWAYS = 0.9
_NO_NAME = re.compile(
    r"\b(wh(at|ere|en|ich|o)(?:'?s)?|how|is|are|do|does|they|it|i|you|have|has|the|an?)\b"
)

Spelling = Callable[[str], Words]


def fit_scenario(
    calls: Sequence[Call], outline: Domain, database: Database | None, spell: Spelling, source: str
) -> Scenario:
    tasks = {s.name: _TaskFit(calls, s, database, spell).task() for s in outline.services}
    counts = Counter(len(call.goal) for call in calls) if len(tasks) > 1 else Counter()
    return Scenario(
        source=f"fitted on {source}", tasks_per_call=dict(sorted(counts.items())), tasks=tasks
    )


class _TaskFit:
    def __init__(
        self, calls: Sequence[Call], service: Service, database: Database | None, spell: Spelling
    ) -> None:
        self.service, self.database = service, database
        self.goals = [(c, goal) for c in calls for goal in c.goal if goal.task == service.name]
        self.acts = [(c, act) for c in calls for act in acts_about(service.name, c, "user")]
        self.examples: dict[Act, list[tuple[Call, Words]]] = {}
        self.everywhere: Counter[Words] = Counter()
        self.in_requests: Counter[Words] = Counter()
        for call, turn in ((c, t) for c, _ in self.goals for t in c.turns):
            words, acts = spell(turn.user.text), turn.user.acts
            self.everywhere.update(ngrams(words))
            if any(act.intent == "request" for act in acts):
                self.in_requests.update(ngrams(words))
            for act in acts:
                if act.task in (None, service.name):
                    intent = "inform" if act.value else act.intent
                    self.examples.setdefault(Act(intent, act.slot, act.value), []).append(
                        (call, words)
                    )

    def task(self) -> Task:
        goals = [goal for _, goal in self.goals]
        searched = {
            f.name for f in self.service.slots if self.database and self.database.column(f.name)
        }
        wanted = Counter(item for goal in goals for item in goal.requests)
        asked = Tally[str | None]()
        for call, act in self.acts:
            asked.add(act.slot, call)
        requests = {
            field.name: Request(called=self._called(field), weight=wanted[field.name])
            for field in self.service.fields
            if field.request and (wanted[field.name] or field.name in asked.shared())
        }
        return Task(
            slots={f.name: self._slot(f, f.name in searched) for f in self.service.slots},
            requests=requests,
            weight=len(goals),
            mention_first=_usual_order(goals, [field.name for field in self.service.slots]),
            goals=_statistics(goals, searched),
        )

    def _called(self, field: Field) -> list[str]:
        """Only names, and not whole questions such as "how much is"."""
        found = key_phrases(self.examples.get(Act("request", field.name), []), self.in_requests)
        return [name for name in found if not _NO_NAME.search(name)]

    def _slot(self, field: Field, searched: bool) -> Slot:
        wishes = [
            (call, c) for call, g in self.goals for c in g.constraints if c.slot == field.name
        ]
        named = [(call, value) for call, c in wishes for value in (c.value, c.fallback) if value]
        named = [(call, value) for call, value in named if value != DONTCARE]
        kind = kinds.guess_kind(value for _, value in named)
        tally: Tally[str] = Tally()
        for call, value in named:
            tally.add(value, call)
        listed = set(self.database.column(field.name) or ()) if self.database else set()
        code = self._is_code(field, kind, [value for _, value in named])
        measured = kind in kinds.ORDERED and not code
        public = {v for v in tally.shared() if measured or not (code or holds_a_number(v))}
        counts = Counter(value for _, value in named if value in public or value in listed)
        values: dict[str, float] = dict(_unmistakable(counts, kind))
        slot = Slot(called=self._called(field), operator=field.operator)
        if searched:
            slot.weight = len(wishes)
            slot.fallback_weight = sum(bool(wish.fallback) for _, wish in wishes)
        elif len(wishes) < len(self.goals):
            slot.optional = round(1 - len(wishes) / len(self.goals), 3)
        if values and (not searched or listed & set(values) or slot.operator != "equals"):
            slot.values, slot.synonyms = values, self._synonyms(field.name, kind, values)
        elif not searched:  # every value was somebody's own, so new ones are made up
            longest = max(sum(map(str.isdecimal, value)) for _, value in named)
            slot.length = min(longest, kinds.MOST_DIGITS) if code else None
            slot.kind = "digits" if code else kind if measured else "name"
        return slot

    def _is_code(self, field: Field, kind: kinds.Kind, values: list[str]) -> bool:
        """Whether the values are long digit strings, and not amounts that people say as such."""
        if kind in ("time", "date") or field.operator != "equals":
            return False
        if not all(re.fullmatch(r"[\d\W]+", value) for value in values):
            return False
        longest = max(len(re.sub(r"\D|\.\d\d?$", "", value)) for value in values)
        known = set(values)
        as_amount = kind == "number" and any(
            " ".join(spoken_forms(kind, act.value)[0]) in turn.user.text
            for call, _ in self.goals
            for turn in call.turns
            for act in turn.user.acts
            if act.slot == field.name and act.value in known and len(act.value) > 3
        )
        return longest > (6 if as_amount else 3)

    def _synonyms(
        self, slot: str, kind: kinds.Kind, values: dict[str, float]
    ) -> dict[str, str | Weighted]:
        said_with = {
            v: self.examples.get(Act("inform", slot, v), []) for v in values if kind == "choice"
        }
        values_of_word = Counter(
            word
            for examples in said_with.values()
            for word, count in Counter(w for _, words in examples for w in words).items()
            if count >= SEVERAL
        )
        carriers = {word for word, count in values_of_word.items() if count > 1}
        found: dict[str, str | Weighted] = {}
        taken = set(map(words_of, values))
        for value, examples in said_with.items():
            if synonyms := key_phrases(
                examples, self.everywhere, spoken_forms(kind, value), carriers
            ):
                ways = [value, *(s for s in synonyms if words_of(s) not in taken)]
                found[value] = _uses(ways, [words for _, words in examples])
                taken.update(map(words_of, synonyms))
        return found


def _uses(ways: list[str], utterances: list[Words]) -> dict[str, float]:
    """How many utterances have each way to say a value, and no longer one."""
    longest_first = sorted(ways, key=len, reverse=True)
    found = (
        next((w for w in longest_first if find(words_of(w), u) is not None), None)
        for u in utterances
    )
    counts = Counter(found)
    return {way: counts[way] for way in ways}


def _unmistakable(counts: Counter[str], kind: kinds.Kind) -> Counter[str]:
    """The counts with values that sound the same merged under the usual spelling."""
    usual: dict[Words, str] = {}
    merged: Counter[str] = Counter()
    for value, count in counts.most_common():
        merged[usual.setdefault(spoken_forms(kind, value, with_year=True)[0], value)] += count
    return merged


def _usual_order(goals: list[TaskGoal], slots: list[str]) -> list[str]:
    """The slots that nearly always come before those that are left. The rest come in any order."""
    before = Counter(
        pair for goal in goals for pair in combinations((c.slot for c in goal.constraints), 2)
    )

    def lead(slot: str) -> float:
        ahead = sum(before[slot, other] for other in left)
        behind = sum(before[other, slot] for other in left)
        return (ahead + 1) / (ahead + behind + 1)

    left, order = list(slots), []
    while left and lead(best := max(left, key=lead)) >= _NEARLY_ALWAYS:
        order.append(best)
        left.remove(best)
    return order


def _statistics(goals: list[TaskGoal], searched: set[str]) -> Goals:
    requests = Counter(len(set(goal.requests)) for goal in goals)
    fitted = Goals(requests=dict(sorted(requests.items())))
    if searched:
        constraints = [[c for c in goal.constraints if c.slot in searched] for goal in goals]
        fitted.constraints = dict(sorted(Counter(map(len, filter(None, constraints))).items()))
        # A goal's first constraint is never "dontcare".
        further = sum(max(len(listed) - 1, 0) for listed in constraints)
        indifferent = sum(c.value == DONTCARE for listed in constraints for c in listed)
        fitted.dontcare = round(min(indifferent / max(further, 1), 1), 3)
        fitted.fallback = _share([any(c.fallback for c in listed) for listed in constraints])
        fitted.alternative = _share([goal.wants_alternative for goal in goals])
    return fitted


def _share(marks: list[bool]) -> float:
    return round(sum(marks) / len(marks), 3)
