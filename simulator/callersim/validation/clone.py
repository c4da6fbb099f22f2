"""A manager cloned from the system side of a corpus, for simulated callers to talk to.

Two decision trees are learned: whether the system takes up a value or a question, and what it then
does. The first sees what was said as well as the best hypothesis. That stands in for the rest of
the real system's n-best list, which a record does not keep.
"""

import functools
import itertools
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

from callersim.reading.lexicon import Lexicon
from callersim.schema.call import DONTCARE, Act, Call, Turn, same_gist
from callersim.schema.domain import Domain
from callersim.testing.stock import Stock, cell_of

Facts = frozenset[str]
Action = frozenset[tuple[str, str | None]]  # intents, each with a slot or one of these:

_HELD, _ASKED, _SAME, _NEW = "(held)", "(asked)", "(same)", "(new)"
_AGAIN: Action = frozenset({("again", None)})
_RESTATING = ("expl-conf", "impl-conf", "canthelp", "book")
_ASKING = ("request", "confirm")
_LEAST_LEAF = 5


class Clone:
    def __init__(self, calls: Sequence[Call], domain: Domain) -> None:
        self.domain, self.lexicon = domain, Lexicon(domain)
        self.stock = Stock(self.lexicon)
        uptakes: list[tuple[Facts, bool]] = []
        actions: list[tuple[Facts, Action]] = []
        for call in calls:
            desk = Desk(self, random.Random(0))
            for turn, following in itertools.pairwise(call.turns):
                actions.append(desk.watch(turn, following.system.acts, uptakes.append))
        self.uptake, self.action = _learn(uptakes), _learn(actions)
        self.usual = Counter(action for _, action in actions)


class Desk:
    """The clone in one call."""

    def __init__(self, clone: Clone, chance: random.Random) -> None:
        self._clone, self._chance = clone, chance
        self._last: tuple[Act, ...] = ()
        self._last_action: Action = frozenset()
        self._start(clone.domain.services[0].name)

    def reply(self, turn: Turn) -> tuple[Act, ...]:
        """Answer a simulated turn."""

        def takes(act: Act, facts: Facts) -> bool:
            return self._chance.random() < self._clone.uptake(facts).get(True, 0)

        facts = self._hear(turn, takes)
        for odds in (self._clone.action(facts), self._clone.usual):
            if possible := {action: n for action, n in odds.items() if self._can(action)}:
                (action,) = self._chance.choices(list(possible), list(possible.values()))
                break
        else:
            action = frozenset({("repeat", None)})
        acts = self._last if action == _AGAIN else tuple(self._acts_of(action))
        self._said(acts, action)
        return acts

    def watch(
        self, turn: Turn, acts: tuple[Act, ...], note: Callable[[tuple[Facts, bool]], object]
    ) -> tuple[Facts, Action]:
        """Follow a real turn and its real answer, and `note` each uptake that the answer shows."""

        def takes(act: Act, facts: Facts) -> bool:
            shown = self._shows_uptake(act, acts)
            if shown is not None:
                note((facts, shown))
            return "heard" in facts if shown is None else shown

        facts = self._hear(turn, takes)
        action = frozenset(self._abstract(act) for act in acts)
        action = _AGAIN if acts == self._last and "asked" not in facts else action
        self._said(acts, action)
        return facts, action

    def _start(self, task: str) -> None:
        self._task = task
        self._held: dict[str, str] = {}
        self._rivals: dict[str, str] = {}
        self._times: Counter[Act] = Counter()
        self._offers: list[str] = []
        self._asked: list[str] = []
        self._booked: dict[str, str] | None = None
        self._changed = False

    def _hear(self, turn: Turn, takes: Callable[[Act, Facts], bool]) -> Facts:
        said = turn.user.acts
        heard = turn.heard[0].acts if turn.heard else said
        intents = {act.intent for act in heard}
        task = next((act.task for act in heard if act.task), self._task)
        if task != self._task or "restart" in intents:
            self._start(task)
        before, self._asked = dict(self._held), []
        for act in self._last if "negate" in intents else ():
            if act.intent == "expl-conf":
                self._held.pop(act.slot or "", None)
        for act in dict.fromkeys((*heard, *said)):
            if act.slot and (self._task, act.slot) in self._clone.lexicon.by_name:
                self._consider(act, {"heard": act in heard, "said": act in said}, takes)
        self._changed = before != self._held
        rows = self._rows()
        return _facts(
            {
                **{f"heard {intent}": True for intent in intents},
                **{f"holds {slot}": True for slot in self._held},
                **{f"did {intent} {slot}": True for intent, slot in self._last_action},
                **{f"{n} or more held": len(self._held) >= n for n in (1, 2, 3)},
                **{f"{n} or more matches": len(rows) >= n for n in (1, 2, 6)},
                "heard nothing": not heard,
                "misheard": not same_gist(said, heard),
                "changed": self._changed,
                "in doubt": any(self._held.get(s) != v for s, v in self._rivals.items()),
                "asked": bool(self._asked),
                "offered": bool(self._offers),
                "offer fits": any(self._name(row) in self._offers[-1:] for row in rows),
                "has another": any(self._name(row) not in self._offers for row in rows),
                "first": not self._last,
                f"in {self._task}": True,
                "lacks a detail": bool(self._lacking()),
                "booked": self._booked == self._held,
            }
        )

    def _consider(
        self, act: Act, facts: dict[str, bool], takes: Callable[[Act, Facts], bool]
    ) -> None:
        slot, old = act.slot or "", self._held.get(act.slot or "")
        if act.intent in _ASKING:
            if takes(act, _facts(facts | {"question": True, "offered": bool(self._offers)})):
                self._asked.append(slot)
        elif act.intent == "inform" and act.value:
            for times in (1, 2, 3):
                facts[f"heard {times} before"] = (
                    self._times[Act("inform", slot, act.value)] >= times
                )
                facts[f"rival heard {times}"] = self._times[Act("inform", slot, old)] >= times
            facts |= {f"after {a.intent}": True for a in self._last if a.slot == slot}
            if act.value != old and takes(act, _facts(facts | {"has a rival": bool(old)})):
                self._held[slot] = act.value
                self._rivals.pop(slot, None)
            elif act.value != old and facts["heard"]:
                self._rivals[slot] = act.value
            self._times[Act("inform", slot, act.value)] += facts["heard"]

    def _shows_uptake(self, act: Act, answer: tuple[Act, ...]) -> bool | None:
        about = [other for other in answer if other.slot == act.slot]
        if act.intent in _ASKING:
            return any(other.intent == "inform" for other in about)
        if about and act.value != DONTCARE:
            return all(other.value == act.value for other in about)
        if about:
            return all(o.value == DONTCARE or o.intent == "inform" for o in about)
        is_offer = any(other.intent == "offer" for other in answer)
        return False if is_offer and act.value != DONTCARE and not self._asked else None

    def _abstract(self, act: Act) -> tuple[str, str | None]:
        if act.intent == "offer":
            return "offer", _SAME if act.value in self._offers[-1:] else _NEW
        if act.intent == "inform" and act.slot in self._asked:
            return "inform", _ASKED
        if act.intent in ("canthelp", "book") or (
            act.intent == "inform" and act.slot in self._held
        ):
            return act.intent, _HELD
        return act.intent, act.slot

    def _said(self, acts: tuple[Act, ...], action: Action) -> None:
        for act in acts:
            if act.intent == "offer" and act.value and act.value not in self._offers[-1:]:
                self._offers.append(act.value)
            subject = self._clone.lexicon.by_name.get((self._task, act.slot or ""))
            if act.intent in _RESTATING and act.value and subject and subject.is_told:
                self._held[subject.name] = act.value
        self._booked = dict(self._held) if ("book", _HELD) in action else self._booked
        self._last = acts
        self._last_action = self._last_action if action == _AGAIN else action

    def _can(self, action: Action) -> bool:
        if action == _AGAIN:
            return bool(self._last) and not (self._changed or self._asked)
        names = {self._name(row) for row in self._rows()}
        needs: dict[tuple[str, str | None], bool] = {
            ("offer", _SAME): not names.isdisjoint(self._offers[-1:]),
            ("offer", _NEW): bool(names - {*self._offers[-1:]}),
            ("inform", _ASKED): bool(self._asked),
            ("canthelp", _HELD): not names - {*self._offers} and bool(self._held),
        }
        excepts = any(intent == "canthelp.exception" for intent, _ in action)
        if ("canthelp", _HELD) in action and excepts != bool(names):
            return False
        return bool(action) and all(needs.get(part, True) for part in action)

    def _acts_of(self, action: Action) -> Iterator[Act]:
        task = self._task if len(self._clone.domain.services) > 1 else None
        rows, key = self._rows(), self._clone.stock.keys.get(self._task)
        row = next((row for row in rows if self._name(row) in self._offers[-1:]), None)
        if ("offer", _NEW) in action:
            others = [other for other in rows if other != row]
            row = self._chance.choice(
                [r for r in others if self._name(r) not in self._offers] or others
            )
        held = [slot for slot, value in self._held.items() if value != DONTCARE]
        wanted = [s for s in held if self._clone.lexicon.by_name[self._task, s].field.column]
        for intent, slot in sorted(action, key=lambda part: (part[0] != "offer", str(part))):
            if intent in ("offer", "canthelp.exception") and key and row is not None:
                yield Act(intent, key.name, self._name(row), task)
            elif intent == "inform":
                slots = {_HELD: wanted, _ASKED: self._asked}.get(slot or "", [slot or ""])
                yield from (Act(intent, s, self._answer(s, row), task) for s in slots)
            elif slot == _HELD:
                slots = wanted if rows else self._to_blame(wanted)
                slots = [s for s in held if s not in wanted] if intent == "book" else slots
                yield from [Act(intent, s, self._held[s], task) for s in slots] or [Act(intent)]
            elif slot and intent != "request":
                values = [self._held.get(slot, self._rivals.get(slot, DONTCARE))]
                values += [self._rivals.get(slot, DONTCARE)] * (intent == "select")
                yield from (Act(intent, slot, value, task) for value in dict.fromkeys(values))
            else:
                yield Act(intent, slot, task=slot and task)

    def _lacking(self) -> list[str]:
        subjects = (s for s in self._clone.lexicon.subjects if s.task == self._task and s.is_told)
        return [s.name for s in subjects if s.field.is_required and s.name not in self._held]

    def _to_blame(self, slots: list[str]) -> list[str]:
        """One wish that nothing meets, or else all of them."""
        return next(([slot] for slot in slots if not self._rows([slot])), slots)

    def _rows(self, slots: Sequence[str] | None = None) -> list[int]:
        subjects = self._clone.lexicon.by_name
        wishes = {subjects[self._task, s]: self._held[s] for s in slots or sorted(self._held)}
        return self._clone.stock.matching(self._task, wishes)

    def _name(self, row: int) -> str | None:
        return cell_of(self._clone.stock.keys[self._task], row)

    def _answer(self, slot: str, row: int | None) -> str:
        subject = self._clone.lexicon.by_name.get((self._task, slot))
        known = (
            cell_of(subject, row) if subject and subject.field.column and row is not None else None
        )
        return known or self._held.get(slot) or "to follow"


def _facts(truths: dict[str, bool]) -> Facts:
    return frozenset(name for name, holds in truths.items() if holds)


def _learn(examples: Sequence[tuple[Facts, Hashable]]) -> Callable[[Facts], dict[Any, float]]:
    """The chance of each outcome, given some facts."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.tree import DecisionTreeClassifier

    if not examples:
        return lambda facts: {}
    outcomes = {outcome: None for _, outcome in examples}
    numbers, vectorizer = {o: n for n, o in enumerate(outcomes)}, DictVectorizer(sparse=False)
    design = vectorizer.fit_transform(dict.fromkeys(["", *facts], 1) for facts, _ in examples)
    tree = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=_LEAST_LEAF, random_state=0)
    tree.fit(design, [numbers[outcome] for _, outcome in examples])

    @functools.cache
    def chances(facts: Facts) -> dict[Any, float]:
        shares = tree.predict_proba(vectorizer.transform(dict.fromkeys(["", *facts], 1)))[0]
        return {outcome: share for outcome, share in zip(outcomes, shares, strict=True) if share}

    return chances
