"""Which slot a value belongs to, and which slots a question is about."""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from callersim.reading.cues import pattern
from callersim.reading.lexicon import Subject
from callersim.reading.mentions import Mention, Sentence
from callersim.reading.reading import Context

_NEAR = 4  # words before a value that can say what it is
_COUNTING = re.compile(r"\b(for|of)\s*$")
_BY_WH = [
    (r"how many", ("number",)),
    (r"what (time|hour)", ("time",)),
    (r"what (day|date)|which (day|date)", ("date",)),
    (r"when", ("date", "time")),
    (r"how much", ("money",)),
    (r"where", ("choice",)),
]


class Found(NamedTuple):
    subject: Subject
    value: str
    is_guess: bool
    mention: Mention | None = None


@functools.cache
def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    either = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"\b(?:{either})\b")


def naming(subject: Subject) -> re.Pattern[str]:
    return _any_of(tuple(subject.names))


def _hinting(subject: Subject) -> re.Pattern[str]:
    return _any_of(tuple(subject.hints))


def values_in(sentence: Sentence, task: str, context: Context) -> list[Found]:
    found: list[Found] = []
    for mention in sentence.mentions:
        before, after = sentence.before(mention), sentence.after(mention)
        scored = [
            (_score(subject, value, mention, before, after, context, found), subject, value)
            for subject, value in mention.meanings
            if subject.task == task
        ]
        scored.sort(key=lambda entry: -entry[0])
        if scored and scored[0][0] > 0:
            score, subject, value = scored[0]
            is_guess = score < 1 or (len(scored) > 1 and score - scored[1][0] < 0.4)
            found.append(Found(subject, value, is_guess, mention))
    return found


def _score(
    subject: Subject,
    value: str,
    mention: Mention,
    before: str,
    after: str,
    context: Context,
    earlier: list[Found],
) -> float:
    near, following = " ".join(before.split()[-_NEAR:]), " ".join(after.split()[:2])
    names, hints = naming(subject), _hinting(subject)
    trailing = re.split(r"[,;.]|\band\b", following)[0]
    named = 2.0 * bool(names.search(near)) + 2.5 * bool(
        names.search(trailing) and ":" not in after[:20]
    )
    named += 1.5 * bool(hints.search(" ".join(before.split()[-1:])))
    named += 0.7 * len(set(hints.findall(" ".join(before.split()[-2 * _NEAR :]))))
    expected = (subject.name, value) in context.told
    is_bare = mention.shape == "number" or subject.shape == "number"
    is_bare |= subject.shape == "money" and mention.text.isdigit()
    if is_bare and not (mention.shape is None and value == "0"):
        # A number could count anything, unless a word beside it says what.
        counts = (
            "people" in subject.families
            and _COUNTING.search(before)
            and not trailing.strip(" ?!").endswith("s")
        )
        beside = names.search(" ".join(before.split()[-3:])) or names.search(trailing)
        answers = subject.name in context.asked and mention.shape == "number"
        stands_alone = not re.match(r"\s*(?!(and|a[nt]|for|i[nst]|on|to|that|then)\b)[a-z]", after)
        stands_alone &= not (before.strip(" ,") == "or" or after.strip() in (",", "or", ", or"))
        if not (beside or counts or answers or (expected and stands_alone)):
            return 0
        if mention.text.lower() == "one" and not names.search(trailing) and not counts:
            return 0
        named -= 0.5 * (not beside and not expected)
    taken = any(other.subject is subject and other.value != value for other in earlier)
    listed = taken and re.fullmatch(r"[\s,/]*((or|and)\s+)?((an?|the|in|in the)\s+)?", before)
    same_side = earlier and "back" in earlier[-1].subject.families & subject.families
    score = (
        1 + named + 0.6 * expected + 0.8 * (subject.name in context.asked) + 0.5 * bool(same_side)
    )
    score += 0.5 * (not subject.is_told and subject.identity(value) in subject.by_identity)
    return score + (0.9 if listed else -0.9 * taken) - 0.45 * ("back" in subject.families)


def truths_in(sentence: Sentence, subjects: Sequence[Subject]) -> list[Found]:
    """Slots of yes and no: "they don't have parking"."""
    found = []
    for clause in re.split(r"[,;]|\b(?:and|but|although|though)\b", sentence.skeleton):
        for subject in (s for s in subjects if s.shape == "yes_no" and naming(s).search(clause)):
            denied = pattern("negated").search(clause) or re.search(r":\s*false", clause)
            if value := subject.truth(not denied):
                found.append(Found(subject, value, is_guess=False))
    return found


def asked_in(
    skeleton: str, subjects: Sequence[Subject], context: Context
) -> tuple[list[Subject], list[Subject]]:
    """The slots that a question plainly asks for, and those that its question word only implies."""
    askable = [subject for subject in subjects if subject.field.slot]
    asked: list[Subject] = []
    implied: list[Subject] = []
    for part in re.split(r"(?:,|\band)(?= (?:\w+ )?(?:wh|how))", skeleton):
        spans = [(f.span(), s) for s in askable for f in naming(s).finditer(part)]
        named = [
            subject
            for (start, end), subject in spans
            if not re.search(r"_\s*$", part[:start])
            and not re.match(r"\s*(is|:|of)?\s*_", part[end:])
            if not any(a <= start and end <= b and b - a > end - start for (a, b), _ in spans)
        ]
        shapes = next((shapes for wh, shapes in _BY_WH if re.search(rf"\b({wh})\b", part)), None)
        likely = [subject for subject in askable if shapes and _suits(subject, shapes)]
        if named and not (likely and set(named).isdisjoint(likely) and shapes != ("choice",)):
            rivals = [[s for s in named if _share_a_name(s, first, part)] for first in named]
            asked += (_likeliest(group, part, context) for group in rivals)
        elif likely := likely or [s for s in askable if _is_directed(s, part)]:
            best = _likeliest(likely, part, context)
            is_plain = shapes and (len(likely) == 1 or _hinting(best).search(part))
            (asked if is_plain else implied).append(best)
    return list(dict.fromkeys(asked)), implied


def _suits(subject: Subject, shapes: tuple[str, ...]) -> bool:
    if subject.shape != "choice":
        return subject.shape in shapes
    kin = {"place", "start", "end", "address"} if shapes == ("choice",) else set()
    return bool(subject.families & kin or ("date" in shapes and "day" in subject.families))


def _is_directed(subject: Subject, part: str) -> bool:
    directed = subject.shape == "choice" and subject.families & {"start", "end"}
    return bool(directed and set(_hinting(subject).findall(part)) - {"to"})


def _share_a_name(one: Subject, other: Subject, part: str) -> bool:
    return not set(naming(one).findall(part)).isdisjoint(naming(other).findall(part))


def _likeliest(subjects: list[Subject], part: str, context: Context) -> Subject:
    told = dict(context.told)
    part = re.sub(r"\b(like|want|wish|plan|planning|going|need|hoping) to\b(?= \w)", r" ", part)

    def score(subject: Subject) -> float:
        hints = len(set(_hinting(subject).findall(part))) * (1 + ("back" in subject.families))
        return hints + 0.5 * (subject.name not in told) - 0.3 * ("back" in subject.families)

    return max(subjects, key=score)
