"""Reads what a caller said, for logs that have words and no acts."""

import functools
import re
from collections.abc import Iterator

from callersim.reading.cues import bundled, lower
from callersim.reading.lexicon import Subject
from callersim.reading.mentions import Sentence, sentences_of
from callersim.reading.reading import Context
from callersim.reading.rules import MOST_CHARACTERS, RuleReader
from callersim.reading.slots import Found, naming, truths_in, values_in
from callersim.schema.call import DONTCARE, Act, Span
from callersim.schema.spoken import NUMBER_WORDS

Acts = tuple[Act, ...]

_ACTS = ("affirm", "negate", "reqalts", "thankyou", "bye", "repeat", "restart", "scratch", "help")
_ONLY_ALONE = ("hello", "ack")
_QUESTIONS = ("request", "select", "expl-conf")
_CLAUSE = re.compile(r"[,;]|\b(?:(?<!any )(?<!thing )(?<!where )but|as long as)\b")


@functools.cache
def _cue(name: str) -> re.Pattern[str]:
    either = "|".join(bundled().of_callers[name].splitlines()).replace("'", "'?")
    return re.compile(rf"(?<![a-z])(?:{either})(?:(?![a-z])|(?<![a-z]))")


def cues_said_in(text: str) -> Acts:
    """The acts that need no scenario, such as a yes or a goodbye."""
    words = lower(text[:MOST_CHARACTERS])
    found = [name for name in _ACTS if _cue(name).search(words)]
    if "bye" in found:
        found = [name for name in found if name in ("thankyou", "bye")]
    return tuple(map(Act, found or [name for name in _ONLY_ALONE if _cue(name).search(words)][:1]))


class CallerReader:
    """Call it with an utterance, the prompt's acts, the context and whether an offer stands."""

    def __init__(self, rules: RuleReader) -> None:
        self._rules, self._names_tasks = rules, len(rules.domain.services) > 1
        self._read = functools.lru_cache(maxsize=1 << 15)(self._read)  # type: ignore[method-assign]

    def __call__(
        self, text: str, prompt: Acts, context: Context, has_offer: bool
    ) -> tuple[Acts, tuple[Span, ...]]:
        asked = tuple(act.slot for act in prompt if act.slot and act.intent in _QUESTIONS)
        return self._read(text[:MOST_CHARACTERS], Context(context.task, asked), has_offer)

    def _read(self, text: str, context: Context, has_offer: bool) -> tuple[Acts, tuple[Span, ...]]:
        sentences = sentences_of(text, self._rules.lexicon)
        task = self._rules.task_of(sentences, context)
        subjects = [subject for subject in self._rules.lexicon.subjects if subject.task == task]
        owner = task if self._names_tasks else None
        acts, spans = list[Act](), []
        for sentence in sentences:
            for one in _values(sentence, task, context, subjects):
                intent = _intent(sentence, one, has_offer)
                acts.append(Act(intent, one.subject.name, one.value, owner))
                if (at := one.mention) and text[at.start : at.end] == at.text:
                    spans.append(
                        Span(one.subject.name, one.value, at.start, at.end, intent == "deny")
                    )
        for sentence in sentences:
            left = [s for s in subjects if all(act.slot != s.name for act in acts)]
            waived = list(_indifference(sentence, context, left))
            acts += (Act("inform", subject.name, DONTCARE, owner) for subject in waived)
            wanted = (s for s in left if s not in waived and _is_asked_for(s, sentence, has_offer))
            acts += (Act("request", subject.name, task=owner) for subject in wanted)
        rest = " ".join(sentence.skeleton for sentence in sentences)
        cues = [cue for cue in cues_said_in(rest) if not acts or _goes_with(cue, acts, rest)]
        if has_offer and _cue("instead").search(rest) and any(a.intent == "inform" for a in acts):
            cues.append(Act("reqalts"))
        acts += [Act("inform", task=owner)] * bool(owner and task != context.task and acts)
        return tuple(dict.fromkeys([*cues, *acts])), tuple(spans)


def _goes_with(cue: Act, acts: list[Act], words: str) -> bool:
    is_waiver = any(act.value == DONTCARE for act in acts)
    if cue.intent == "negate":
        return not is_waiver and bool(_cue("plain_no").match(words))
    return cue.intent in ("affirm", "thankyou", "bye") or (
        cue.intent == "reqalts" and not is_waiver
    )


def _values(
    sentence: Sentence, task: str, context: Context, subjects: list[Subject]
) -> list[Found]:
    found = values_in(sentence, task, context)
    for mention in (m for m in sentence.mentions if all(one.mention is not m for one in found)):
        # A bare number says what it counts only as an answer.
        answers = [(s, v) for s, v in mention.meanings if s in subjects and s.name in context.asked]
        if answers and all(one.subject is not answers[0][0] for one in found):
            found.append(Found(*answers[0], is_guess=True, mention=mention))
    truths = [] if _cue("checks").search(sentence.skeleton) else truths_in(sentence, subjects)
    for subject in (s for s in subjects if s.shape == "yes_no" and context.asked == (s.name,)):
        said = {act.intent for act in cues_said_in(sentence.skeleton)} & {"affirm", "negate"}
        if len(said) == 1 and not truths and (value := subject.truth("affirm" in said)):
            truths = [Found(subject, value, is_guess=True)]
    is_waiver = _cue("dontcare").search(sentence.skeleton)
    whole = [one for one in found if not _is_cut_short(one, sentence)]
    return [one for one in (*whole, *truths * (not is_waiver)) if one.subject.field.slot]


def _is_cut_short(one: Found, sentence: Sentence) -> bool:
    """As "twelve thousand" is, in "twelve thousand five hundred"."""
    if not one.mention or one.subject.field.kind != "number" or one.mention.text[-1].isdigit():
        return False
    following = sentence.text[one.mention.end - sentence.start :].lower().split()[:1]
    return bool(following) and following[0] in (*NUMBER_WORDS, "grand")


def _intent(sentence: Sentence, one: Found, has_offer: bool) -> str:
    before = sentence.before(one.mention) if one.mention else ""
    if _cue("denies").search(before):
        return "deny"
    return "confirm" if has_offer and _cue("checks").search(before) else "inform"


def _indifference(sentence: Sentence, context: Context, left: list[Subject]) -> Iterator[Subject]:
    """The slots that a clause waives by name, or else the one that was asked."""
    told = [subject for subject in left if subject.is_told]
    for clause in _CLAUSE.split(sentence.skeleton):
        if cue := _cue("dontcare").search(clause):
            near = " ".join(clause[cue.end() :].split()[:4] if cue[0] == "any" else [clause])
            named = [subject for subject in told if naming(subject).search(near)]
            is_bare = cue[0] != "any" or len(near.split()) < 4
            yield from named or [s for s in told if is_bare and s.name in context.asked[:1]]


def _is_asked_for(subject: Subject, sentence: Sentence, has_offer: bool) -> bool:
    """A slot that callers also tell is named in passing, as in "a place with cheap food"."""
    named = subject.field.request and naming(subject).search(sentence.skeleton)
    if not named or not subject.field.slot:
        return bool(named)
    is_question = _cue("asks").search(sentence.skeleton) or len(sentence.skeleton.split()) < 5
    return has_offer and bool(is_question) and not sentence.mentions
