"""Turns real utterances into a scenario's phrasings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from callersim.caller.moves import CLOSE, LEAD, VERB
from callersim.caller.phrasebook import Situation
from callersim.engine.acts import NONE, Intent
from callersim.fitting.key_phrases import find, keys_of, ngrams
from callersim.fitting.privacy import Tally, holds_a_number
from callersim.schema.behaviour import Move
from callersim.schema.call import DONTCARE, Call, Utterance
from callersim.schema.domain import Domain, Service
from callersim.schema.phrasing import MOST_TEMPLATE_WORDS, cue_words
from callersim.schema.spoken import Words

_CHANGE_THE_MEANING = ("affirm", "negate", "thankyou", "bye", "reqalts")


class _Template(NamedTuple):
    task: str
    key: str
    slot: str | None  # the slot that it goes under, if not the task
    words: Words


def add_phrasings(
    domain: Domain, calls: Sequence[Call], choices: Any, spell: Callable[[str], Words]
) -> None:
    """Give the domain's tasks the phrasings that several callers used, with their counts."""
    makers = {service.name: _TemplateMaker(service) for service in domain.services}
    tally: Tally[_Template] = Tally()
    fillings: dict[_Template, set[frozenset[str | None]]] = defaultdict(set)
    turns = ((call, turn.user) for call in calls for turn in call.turns)
    moves, situations = choices["move"].tolist(), choices["situation"].tolist()
    for (call, said), move, situation in zip(turns, moves, situations, strict=True):
        task = next((act.task for act in said.acts if act.task in makers), call.goal[0].task)
        if template := makers[task].make(said, spell(said.text), Move(move), Situation(situation)):
            tally.add(template, call)
            fillings[template].add(frozenset(act.value for act in said.acts))
    shared = tally.shared()
    dangling = _words_before_holes(shared)
    tasks = {service.name: service.task for service in domain.services}
    for template, count in sorted(shared.items(), key=lambda item: item[0].key):
        text = " ".join(template.words)
        # One filling alone may be all that a template suits: "in the {area} of town".
        if template.words[-1] in dangling or ("{" in text and len(fillings[template]) < 2):
            continue
        task_of: Any = tasks[template.task]
        owner = task_of.slots[template.slot] if template.slot else task_of
        owner.phrasings.setdefault(template.key, {})[text] = count


def _words_before_holes(templates: dict[_Template, int]) -> set[str]:
    """Words that lead up to a value. An utterance that ends on one was cut short."""
    balance: Counter[str] = Counter()
    for template, count in templates.items():
        balance[template.words[-1]] -= 3 * count
        for word, following in pairwise(template.words):
            balance[word] += count * following.startswith("{")
    return {word for word, score in balance.items() if score > 0 and not word.startswith("{")}


class _TemplateMaker:
    def __init__(self, service: Service) -> None:
        self._task = service.name
        self._slots = {field.name for field in service.slots}
        self._keys = keys_of(service)
        values = (forms for (_, value), forms in self._keys.items() if value)
        self._means = {form: "a value" for forms in values for form in forms}
        for cue in _CHANGE_THE_MEANING:
            self._means |= dict.fromkeys(cue_words()[cue], cue)

    def make(
        self, said: Utterance, words: Words, move: Move, situation: Situation
    ) -> _Template | None:
        """None if the utterance does not generalise, or says more or less than its acts."""
        if "disfluent" in said.manner or move in (Move.DENY_INFORM, Move.CHOOSE):
            return None
        found = (
            self._of_cue(said, words, move)
            if VERB[move] == NONE
            else self._of_slots(said, words, move, situation)
        )
        if not found or not 0 < len(found.words) <= MOST_TEMPLATE_WORDS:
            return None
        meant = {self._means[gram] for gram in ngrams(found.words) if gram in self._means}
        faithful = meant <= {act.intent for act in said.acts}
        return found if faithful and not holds_a_number(" ".join(found.words)) else None

    def _of_cue(self, said: Utterance, words: Words, move: Move) -> _Template | None:
        cue = max(LEAD[move], CLOSE[move])
        if cue in (NONE, Intent.DENY) or [act.intent for act in said.acts] != [
            Intent(cue).name.lower()
        ]:
            return None
        return _Template(self._task, said.acts[0].intent, None, words)

    def _of_slots(
        self, said: Utterance, words: Words, move: Move, situation: Situation
    ) -> _Template | None:
        acts = [act for act in said.acts if act.slot]
        slots = sorted({act.slot for act in acts if act.slot})
        if not slots or len(said.acts) != len(slots) + (move == Move.INSTEAD):
            return None
        if situation == Situation.DONTCARE:
            plain = acts[0].value == DONTCARE and slots[0] in self._slots
            return _Template(self._task, "dontcare", slots[0], words) if plain else None
        for act in acts:
            keys = self._keys.get((act.slot, act.value), [])
            spans = [(at, at + len(key)) for key in keys if (at := find(key, words)) is not None]
            if not spans or act.intent != Intent(VERB[move]).name.lower():
                return None
            if act.value:
                words = (*words[: spans[0][0]], f"{{{act.slot}}}", *words[spans[0][1] :])
        return _Template(self._task, f"{situation.name.lower()}({', '.join(slots)})", None, words)
