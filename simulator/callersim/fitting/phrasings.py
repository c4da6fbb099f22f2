"""Turns real utterances into a scenario's phrasings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from rapidfuzz.distance import Indel

from callersim.caller.moves import CLOSE, LEAD, VERB
from callersim.caller.phrasebook import Situation
from callersim.engine.acts import NONE, Intent
from callersim.fitting.key_phrases import find, keys_of, ngrams
from callersim.fitting.privacy import Tally, holds_a_number, is_personal
from callersim.fitting.speech import FILLERS, is_fragment
from callersim.schema.behaviour import Move
from callersim.schema.call import DONTCARE, Act, Call, Utterance
from callersim.schema.domain import Domain, Service
from callersim.schema.phrasing import MOST_TEMPLATE_WORDS, cue_words
from callersim.schema.spoken import Words

_CHANGE_THE_MEANING = ("affirm", "negate", "thankyou", "bye", "reqalts")


_INTERCHANGEABLE = ("open", "answer", "add", "book", "change")  # situations


class _Template(NamedTuple):
    task: str
    key: str
    slot: str | None  # the slot that it goes under, if not the task
    words: Words

    def anywhere(self) -> _Template:
        """The same words in any situation that they would suit."""
        situation, bracket, slots = self.key.partition("(")
        return self._replace(key=bracket + slots) if situation in _INTERCHANGEABLE else self


def add_phrasings(
    domain: Domain, calls: Sequence[Call], choices: Any, spell: Callable[[str], Words]
) -> None:
    """Give the domain's tasks the phrasings that several callers used, with their counts.

    An utterance that is too rare to keep counts for the nearest that is kept. Left out, it would
    leave the short and the commonest ones too likely.
    """
    makers = {service.name: _TemplateMaker(service) for service in domain.services}
    uses: Counter[_Template] = Counter()
    wordings, keys = Tally[_Template](), Tally[tuple[str, str, str | None]]()
    fillings: dict[_Template, set[frozenset[str | None]]] = defaultdict(set)
    turns = ((call, turn.user) for call in calls for turn in call.turns)
    moves, situations = choices["move"].tolist(), choices["situation"].tolist()
    for (call, said), move, situation in zip(turns, moves, situations, strict=True):
        task = next((act.task for act in said.acts if act.task in makers), call.goal[0].task)
        spoken = spell(said.text)
        words = tuple("a" if w == "an" else w for w in spoken if w not in FILLERS)
        made = makers[task].make(said, words, Move(move), Situation(situation))
        # What the reader could not make out is not known to be off the topic.
        made = [one for one in made if not (call.derived and one.key == "off_topic")]
        made += (_Template(task, "filler", None, (w,)) for w in spoken if w in FILLERS)
        for template in made:
            uses[template] += 1
            keys.add(template[:3], call)
            wordings.add(template.anywhere(), call)
            fillings[template.anywhere()].add(frozenset(act.value for act in said.acts))
    shared, usable = wordings.shared(), defaultdict(list)
    dangling = _words_before_holes(shared)
    for template in shared:
        # One filling alone may be all that a template suits: "in the {area} of town".
        is_narrow = "{" in "".join(template.words) and len(fillings[template]) < 2
        if not (is_narrow or template.words[-1] in dangling):
            usable[template[:3]].append(template.words)
    given = {
        (service.name, key, getattr(field, "name", None))
        for service in domain.services
        for field, owner in [(None, service.task), *((f, f.slot) for f in service.slots)]
        for key in (owner.phrasings if owner else ())
    }
    tasks, common = (
        {service.name: service.task for service in domain.services},
        keys.shared().keys() - given,
    )
    for template, count in sorted(uses.most_common(), key=lambda item: item[0].key):
        options = usable[template.anywhere()[:3]] if template[:3] in common else []
        distances = [_distance(template.words, words) for words in options]
        least = min(distances, default=0)
        nearest = [words for words, far in zip(options, distances, strict=True) if far == least]
        task_of: Any = tasks[template.task]
        owner = task_of.slots[template.slot] if template.slot else task_of
        for text in map(" ".join, nearest):
            counts = owner.phrasings.setdefault(template.key, {})
            counts[text] = round(counts.get(text, 0) + count / len(nearest), 2) or 0.01


def _distance(first: Words, second: Words) -> int:
    """The words that only one has, and then the gap in length. Their order does not count."""
    return Indel.distance(sorted(first), sorted(second)) + abs(len(first) - len(second))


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
    ) -> list[_Template]:
        """Empty if the utterance does not generalise, or says more or less than its acts."""
        if "disfluent" in said.manner or move in (Move.DENY, Move.DENY_INFORM, Move.CHOOSE):
            return []
        parts = self._parts(said, words, move, situation)
        meant = {self._means[g] for part in parts for g in ngrams(part.words) if g in self._means}
        is_sound = meant <= {act.intent for act in said.acts} and all(
            0 < len(part.words) <= MOST_TEMPLATE_WORDS and not holds_a_number(" ".join(part.words))
            for part in parts
        )
        return parts if is_sound and not is_personal(said.text, [p.words for p in parts]) else []

    def _parts(
        self, said: Utterance, words: Words, move: Move, situation: Situation
    ) -> list[_Template]:
        """The caller says its leading cue, its slots and its closing cue one after another."""
        if move == Move.SILENCE:
            is_aside = not (said.acts or is_fragment(said))
            return [_Template(self._task, "off_topic", None, words)] * is_aside
        parts = (NONE if move == Move.INSTEAD else LEAD[move], CLOSE[move])
        cues = [Intent(part).name.lower() for part in parts if part != NONE]
        rest = tuple(act for act in said.acts if act.intent not in cues)
        if len(cues) + (VERB[move] != NONE) > 1:
            ends = (at + len(k) for k in cue_words()[cues[0]] if (at := find(k, words)) is not None)
            cut = min(ends, default=0)
        else:
            cut = len(words) * len(cues)
        found = [
            _Template(self._task, cue, None, its)
            for cue, its in zip(cues, (words[:cut], words[cut:]), strict=False)
        ]
        if VERB[move] == NONE:
            return [] if rest else found
        sentence = self._of_slots(rest, words[cut:], move, situation)
        return [*found, sentence] if sentence else []

    def _of_slots(
        self, said: Sequence[Act], words: Words, move: Move, situation: Situation
    ) -> _Template | None:
        acts = [act for act in said if act.slot]
        slots = sorted({act.slot for act in acts if act.slot})
        if not slots or len(said) != len(slots) + (move == Move.INSTEAD):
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
