"""The reader that needs only a scenario.

Each sentence is sorted by its cue words, and its values go to slots. What the values amount to, a
confirmation, an offer or a booking, is settled once the whole reply has been seen.
"""

import functools
import re
from collections import Counter
from dataclasses import dataclass, field

from callersim.reading.cues import cues_in, is_question, lower, pattern
from callersim.reading.examples import Examples
from callersim.reading.lexicon import Learned, Lexicon, Subject
from callersim.reading.mentions import Sentence, sentences_of
from callersim.reading.reading import Context, Reading
from callersim.reading.slots import Found, asked_in, naming, truths_in, values_in
from callersim.schema.call import DONTCARE, Act
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.files import PathLike

MOST_CHARACTERS = 5000  # of a reply; the rest is not read

_PLAIN = {"reject": "repeat", "reqmore": "reqmore", "hello": "welcomemsg", "help": "help"}
_BULLET = re.compile(r"\s*([-*•]|\d+[.)])\s")


@dataclass
class _Reply:
    """What the sentences so far have held."""

    task: str
    subjects: list[Subject]
    context: Context
    cues: set[str] = field(default_factory=set)
    stated: list[Found] = field(default_factory=list)
    fixed: list[tuple[str, Found]] = field(default_factory=list)  # whose intent is plain already
    asked: list[Subject] = field(default_factory=list)
    implied: list[Subject] = field(default_factory=list)  # by a question word that others fit too
    options: list[Subject] = field(default_factory=list)
    plain: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    maybe_answers: list[str] = field(default_factory=list)


class RuleReader:
    """Call it with a bot's reply, and get a `Reading`."""

    def __init__(self, scenario: PathLike | Domain, *, learned: Learned | None = None) -> None:
        self.domain = load_scenario(scenario)
        self.lexicon = Lexicon(self.domain, learned)
        self._examples = Examples(self.domain, self.lexicon)
        self._read = functools.lru_cache(maxsize=1 << 15)(self._read)  # type: ignore[method-assign]

    def __call__(self, text: str, context: Context = Context()) -> Reading:  # noqa: B008
        return self._read(text[:MOST_CHARACTERS], context)

    def task_of(self, sentences: list[Sentence], context: Context) -> str:
        """The caller's task, unless the reply's words point only to another."""
        services = self.domain.services
        if len(services) == 1:
            return services[0].name
        votes = Counter({context.task or services[0].name: 1.5})
        for sentence in sentences:
            for mention in (m for m in sentence.mentions if m.shape is None):
                votes.update({subject.task for subject, _ in mention.meanings})
            words = sentence.skeleton
            named = [
                s.name
                for s in services
                if any(re.search(rf"\b{re.escape(c)}", words) for c in s.called)
            ]
            votes.update(named * 2 if len(named) == 1 else [])
        return votes.most_common(1)[0][0]

    def _read(self, text: str, context: Context) -> Reading:
        sentences = sentences_of(text, self.lexicon)
        task = self.task_of(sentences, context)
        reply = _Reply(task, [s for s in self.lexicon.subjects if s.task == task], context)
        others = []
        for sentence in sentences:
            found = _without_superseded(sentence, values_in(sentence, task, context))
            if not self._by_example(sentence, found, reply):
                _read_sentence(sentence, found, reply)
                others.append(sentence)
        _set_lists_aside(reply)
        acts, guesses = _acts(reply, len(self.domain.services) > 1)
        if not acts and not reply.unread:
            reply.unread += (s.text.strip() for s in others if not _is_filler(s.skeleton))
        elif acts and not reply.unread and not {a.intent for a in acts} & {"inform", "repeat"}:
            reply.unread += reply.maybe_answers
        return Reading(acts, guesses, tuple(reply.unread))

    def _by_example(self, sentence: Sentence, found: list[Found], reply: _Reply) -> bool:
        acts = self._examples.acts_for(sentence)
        for intent, slot in acts or ():
            subject = self.lexicon.by_name.get((reply.task, slot or ""))
            if intent == "request" and subject:
                reply.asked.append(subject)
            elif intent == "inform" and subject:
                reply.stated.append(_answer(subject, sentence, found))
            elif intent in ("expl-conf", "impl-conf", "canthelp", "offer", "book"):
                sure = [f._replace(is_guess=False) for f in found]
                if intent == "canthelp":
                    _refuse(sure, reply)
                else:
                    reply.stated += sure
                    reply.cues |= {"expl-conf": {"confirm"}, "book": {"book", "whole"}}.get(
                        intent, {"ack"}
                    )
            elif intent != "ignore":
                reply.plain.append(intent)
        return acts is not None


def _is_filler(skeleton: str) -> bool:
    """Whether it only acknowledges or stalls."""
    rest = pattern("ack").sub("", skeleton)
    return "stalls" in cues_in(skeleton) or (rest != skeleton and len(rest.split()) <= 2)


def _without_superseded(sentence: Sentence, found: list[Found]) -> list[Found]:
    """Drop the old value in "large, not small" and in "from small to large"."""

    def is_old(one: Found) -> bool:
        assert one.mention
        before = sentence.before(one.mention)
        moved = "changed" in cues_in(sentence.skeleton) and re.search(r"\bfrom\s*$", before)
        rivals = any(other.subject is one.subject and other is not one for other in found)
        return rivals and bool(moved or pattern("superseded").search(before))

    return [one for one in found if not is_old(one)]


def _read_sentence(sentence: Sentence, found: list[Found], reply: _Reply) -> None:
    skeleton = sentence.skeleton
    cues = cues_in(skeleton)
    asks = is_question(skeleton)
    asks &= not (skeleton.endswith(":") and (found or "confirm" in cues or "book" in cues))
    found = _set_options_aside(sentence, found, cues, asks, reply)
    reply.plain += [intent for cue, intent in _PLAIN.items() if cue in cues]
    reply.cues |= cues & {"ack", "no_other", *["bye"] * (not cues & {"help", "asks"})}
    reply.cues = reply.cues - {"parting"} | cues & {"parting"}  # it counts only as the last words
    if "restart" in cues and "help" not in cues:
        reply.plain.append("restart")
    if cues & {"refusal", "no_match"} and not asks and not truths_in(sentence, reply.subjects):
        if "reject" not in cues or found:
            _refuse(found if "refusal" not in cues else [], reply)
    elif "regrets" in cues and not asks and found and all(_is_searched_by(one) for one in found):
        _refuse(found, reply)
    elif asks:
        _read_question(sentence, found, cues, reply)
    elif "reject" not in cues:
        _read_statement(sentence, found, cues, reply)


def _is_searched_by(one: Found) -> bool:
    return bool(one.subject.is_told and one.subject.field.column)


def _refuse(found: list[Found], reply: _Reply) -> None:
    reply.fixed += [("canthelp", one) for one in found if one.subject.is_told]
    reply.plain += ["canthelp"] * (not any(one.subject.is_told for one in found))


def _set_options_aside(
    sentence: Sentence, found: list[Found], cues: frozenset[str], asks: bool, reply: _Reply
) -> list[Found]:
    """Several values of one slot, or a value given as an example, confirm nothing."""
    counts = Counter(subject for subject, _ in {(one.subject, one.value) for one in found})
    aside = pattern("aside").search(sentence.text.lower())
    in_list = bool(_BULLET.match(sentence.text)) and bool(
        reply.asked or reply.implied or reply.options or reply.unread
    )
    kept = []
    for one in found:
        assert one.mention
        place = one.mention.start - sentence.start
        bracketed = sentence.text.count("(", 0, place) > sentence.text.count(")", 0, place)
        is_echo = (one.subject.name, one.value) in reply.context.told and "help" not in cues
        as_example = not is_echo and (
            (aside and aside.end() <= place and "confirm" not in cues) or (asks and bracketed)
        )
        offering = any(other.subject.is_key for other in found) or "no_match" in cues
        if counts[one.subject] > 1 and one.subject.is_key:
            reply.fixed.append(("list", one))
        elif (
            counts[one.subject] == 2
            and "choice" in cues
            and " or " in sentence.skeleton
            and len(one.subject.field.values) > 2
            and asks
            and "wh" not in cues
        ):
            reply.fixed.append(("select", one))
        elif one.subject.is_told and (
            counts[one.subject] > 1
            or (
                (as_example or (in_list and ":" not in sentence.text))
                and not offering
                and one.mention.shape != "money"
            )
        ):
            reply.options.append(one.subject)
            if asks and counts[one.subject] > 1:
                reply.asked.append(one.subject)
        else:
            kept.append(one)
    return kept


def _set_lists_aside(reply: _Reply) -> None:
    """Options may each have a sentence or a line of their own."""
    counts = Counter(subject for subject, _ in {(one.subject, one.value) for one in reply.stated})
    listed = [one for one in reply.stated if counts[one.subject] > 1]
    if venues := [one for one in listed if one.subject.is_key]:
        reply.fixed += [("list", one) for one in venues]
        reply.stated, reply.options, reply.unread = [], [], []
    elif options := [one for one in listed if one.subject.is_told]:
        reply.options += [one.subject for one in options]
        reply.stated = [one for one in reply.stated if one not in options]


def _read_question(
    sentence: Sentence, found: list[Found], cues: frozenset[str], reply: _Reply
) -> None:
    skeleton = sentence.skeleton
    checks = bool(cues & {"confirm", "go_ahead"})
    is_open = "wh" in cues and not re.search(
        r"(how|what) about|what you (want|said|meant)", skeleton
    )
    wants_slot = is_open or not (found or checks) or ("asks" in cues and not checks)
    wants_slot &= is_open or not cues & {"reqmore", "suits"}
    named, implied = asked_in(skeleton, reply.subjects, reply.context) if wants_slot else ([], [])
    asked = [s for s in (*named, *implied) if all(one.subject is not s for one in found)]
    if "another" in cues and not found and any(subject.field.column for subject in asked):
        if reply.stated and all(map(_is_searched_by, reply.stated)):  # "Try another area?"
            _refuse(reply.stated, reply)
            reply.stated = []
        return
    reply.asked += (subject for subject in asked if subject in named)
    reply.implied += (subject for subject in asked if subject in implied)
    if (
        asked
        or (is_open and found)
        or (found and any(one.subject.is_key for one in found) and "confirm" not in cues)
    ):
        reply.stated += found
    elif found or checks:
        found = found + (truths_in(sentence, reply.subjects) + _indifference(sentence, reply))
        suggests = not checks and re.search(r"would you|how about|what about|do you want", skeleton)
        reply.stated += [one._replace(is_guess=one.is_guess or bool(suggests)) for one in found]
        reply.cues.add("go_ahead" if "go_ahead" in cues and not found else "confirm")
    elif "?" in skeleton and not is_open and _has_served(reply):
        reply.plain += ["reqmore"] * ("suits" not in cues)
    elif not (
        cues & {*_PLAIN, "suits", "restart"}
        or (sentence.mentions and reply.options)
        or any(i == "select" for i, _ in reply.fixed)
    ):
        reply.unread.append(sentence.text.strip())


def _has_served(reply: _Reply) -> bool:
    """After an offer or a booking, a closed question only asks if there is more to do."""
    is_booked = {"book", "whole"} <= reply.cues
    return is_booked or any(one.subject.is_key for one in reply.stated)


def _read_statement(
    sentence: Sentence, found: list[Found], cues: frozenset[str], reply: _Reply
) -> None:
    skeleton = sentence.skeleton
    if "done_before" in cues and "book" in cues:
        reply.plain.append("canthelp")
        found = [one._replace(is_guess=True) for one in found]
    elif (claim := pattern("book").search(skeleton)) and "not_yet" not in cues_in(
        skeleton[: claim.end()]
    ):
        reply.cues |= {"book", "ack"} | (cues & {"whole"})
    elif "confirm" in cues and (found or "stalls" not in cues):
        reply.cues.add("confirm")
    if "hedged" in cues and "book" not in cues and not any(one.subject.is_key for one in found):
        found = [one._replace(is_guess=True) for one in found]
    found = found + truths_in(sentence, reply.subjects) + _indifference(sentence, reply)
    for subject in reply.subjects:
        wanted = subject.name in reply.context.asked
        if any(one.subject is subject for one in [*found, *reply.stated]) or subject.is_key:
            continue
        gives = any(
            re.match(r"\W*(is|are|:|will be|would be)|\s*#", skeleton[f.end() :])
            for f in naming(subject).finditer(skeleton)
        )
        if subject.shape == "yes_no":
            says = re.match(r"\W*(yes|no)\b", skeleton) or "negated" in cues
            if wanted and says and not found and (value := subject.truth("negated" not in cues)):
                found.append(Found(subject, value, is_guess=True))
        elif not subject.field.slot and (
            gives or (wanted and _seems_an_answer(sentence, found, cues))
        ):
            found.append(_answer(subject, sentence, []))
    reply.stated += found
    if not found and reply.context.asked and not cues and not reply.options:
        reply.maybe_answers.append(sentence.text.strip())


def _seems_an_answer(sentence: Sentence, found: list[Found], cues: frozenset[str]) -> bool:
    has_figure = "figure" in cues_in(lower(sentence.text))
    return has_figure and all(one.subject.is_key for one in found) and "book" not in cues


def _answer(subject: Subject, sentence: Sentence, found: list[Found]) -> Found:
    """The slot's value in the sentence, or else as a guess the words after its last "is"."""
    rest = re.split(r"\b(?:is|are|be)\b(?: (?:at|on|about))?|: ", sentence.text)[-1].strip(" .!,")
    guess = Found(subject, subject.listed(rest or sentence.text.strip()), is_guess=True)
    return next((one for one in found if one.subject is subject), guess)


def _indifference(sentence: Sentence, reply: _Reply) -> list[Found]:
    """As in "any area", or "you don't care about the price"."""
    found = []
    for cue in pattern("indifferent").finditer(sentence.skeleton):
        following = " ".join(sentence.skeleton[cue.end() :].split()[:4])
        named = (
            s
            for s in reply.subjects
            if s.is_told and not s.field.is_required and naming(s).search(following)
        )
        found += [Found(subject, DONTCARE, is_guess=True) for subject in named][:1]
    return found


def _acts(reply: _Reply, names_task: bool) -> tuple[tuple[Act, ...], tuple[Act, ...]]:
    """The reply's acts, and those of them that are guesses."""
    acts: dict[Act, bool] = {}

    def add(
        intent: str, subject: Subject | None = None, value: str | None = None, guess: bool = False
    ) -> None:
        task = reply.task if names_task and (subject or intent in ("book", "canthelp")) else None
        act = Act(intent, subject.name if subject else None, value, task)
        acts[act] = acts.get(act, True) and guess

    lists_options = (
        not reply.cues & {"book", "confirm"}
        and "reqmore" not in reply.plain
        and not reply.fixed
        and not any(one.subject.is_key for one in reply.stated)
    )
    options = Counter(reply.options).most_common(1) * lists_options
    sure = reply.asked or [subject for subject, count in options if count > 1]
    asked = sure or reply.implied or [subject for subject, _ in options]
    if (asked or reply.unread or "confirm" in reply.cues) and "whole" not in reply.cues:
        reply.cues.discard("book")  # "Large is confirmed. Which topping?"
    if asked and reply.options:
        reply.unread.clear()
    for intent in reply.plain:
        says_more = asked or reply.stated or reply.fixed or reply.cues & {"confirm", "book"}
        if intent not in ("welcomemsg", "help") or not says_more:
            add(intent)
    for intent, one in reply.fixed:
        add(intent, one.subject, one.value, one.is_guess)
    if "no_other" in reply.cues and any(act.intent == "canthelp" for act in acts):
        add("canthelp.exception")
    for one in sorted(reply.stated, key=lambda one: not one.subject.is_key):
        intent = _intent_of(one, reply, bool(asked))
        unmarked = intent == "impl-conf" and "ack" not in reply.cues
        add(intent, one.subject, one.value, one.is_guess or unmarked)
    intents = {act.intent for act in acts}
    if "book" in reply.cues and "book" not in intents:
        add("book")
    elif reply.cues & {"confirm", "go_ahead"} and not asked and not intents & {"expl-conf", "book"}:
        add("confirm-domain")
    for subject in asked:
        add("request", subject, guess=not sure)
    goes_on = asked or reply.unread or intents & {"reqmore", "expl-conf", "welcomemsg"}
    if reply.cues & {"bye", "parting"} and not goes_on:
        add("bye")
    return tuple(acts), tuple(act for act, is_guess in acts.items() if is_guess)


def _intent_of(one: Found, reply: _Reply, asks: bool) -> str:
    subject = one.subject
    describes = any(not other.subject.is_told for other in reply.stated)
    if subject.is_key:
        return "offer"
    if not subject.is_told or subject.name in reply.context.asked:
        return "inform"
    if "book" in reply.cues:
        return "inform" if subject.field.column else "book"
    offers = any(other.subject.is_key for other in reply.stated)
    if subject.field.column and offers:
        return "inform"
    if not asks and ("confirm" in reply.cues or ("go_ahead" in reply.cues and not describes)):
        return "expl-conf"
    return "inform" if describes and subject.field.request else "impl-conf"
