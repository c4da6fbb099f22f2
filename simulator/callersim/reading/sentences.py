"""What one sentence does, by its cue words: refuse, ask or state."""

import re

from callersim.reading.cues import cues_in, is_question, lower, pattern
from callersim.reading.draft import Draft
from callersim.reading.lexicon import Subject
from callersim.reading.mentions import Sentence
from callersim.reading.options import set_options_aside
from callersim.reading.slots import Found, asked_in, naming, truths_in
from callersim.schema.call import DONTCARE

_PLAIN = {"reject": "repeat", "reqmore": "reqmore", "hello": "welcomemsg", "help": "help"}


def read_sentence(sentence: Sentence, found: list[Found], reply: Draft) -> None:
    skeleton = sentence.skeleton
    cues = cues_in(skeleton)
    asks = is_question(skeleton)
    asks &= not (skeleton.endswith(":") and (found or "confirm" in cues or "book" in cues))
    found = set_options_aside(sentence, found, cues, asks, reply)
    reply.plain += [intent for cue, intent in _PLAIN.items() if cue in cues]
    reply.cues |= cues & {"ack", "no_other", *["bye"] * (not cues & {"help", "asks"})}
    reply.cues = reply.cues - {"parting"} | cues & {"parting"}  # it counts only as the last words
    if "restart" in cues and "help" not in cues:
        reply.plain.append("restart")
    answers = any(one.subject.name in reply.context.asked for one in found)  # "No, it's north."
    regrets = "regrets" in cues and found and all(map(_is_searched_by, found))
    refuses = (cues & {"refusal", "no_match"} or regrets) and not (asks or answers)
    if answers and cues & {"refusal", "no_match", "regrets"}:
        found = [one._replace(is_guess=True) for one in found]
    if refuses and not truths_in(sentence, reply.subjects):
        if "reject" not in cues or found:
            refuse(found if "refusal" not in cues else [], reply)
    elif asks:
        _read_question(sentence, found, cues, reply)
    elif "reject" not in cues:
        _read_statement(sentence, found, cues, reply)


def _is_searched_by(one: Found) -> bool:
    return bool(one.subject.is_told and one.subject.field.column)


def refuse(found: list[Found], reply: Draft) -> None:
    reply.fixed += [("canthelp", one) for one in found if one.subject.is_told]
    reply.plain += ["canthelp"] * (not any(one.subject.is_told for one in found))


def _read_question(
    sentence: Sentence, found: list[Found], cues: frozenset[str], reply: Draft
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
            refuse(reply.stated, reply)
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


def _has_served(reply: Draft) -> bool:
    """After an offer or a booking, a closed question only asks if there is more to do."""
    is_booked = {"book", "whole"} <= reply.cues
    return is_booked or any(one.subject.is_key for one in reply.stated)


def _read_statement(
    sentence: Sentence, found: list[Found], cues: frozenset[str], reply: Draft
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
            found.append(answer_in(subject, sentence, []))
    reply.stated += found
    if not found and reply.context.asked and not cues and not reply.options:
        reply.maybe_answers.append(sentence.text.strip())


def _seems_an_answer(sentence: Sentence, found: list[Found], cues: frozenset[str]) -> bool:
    has_figure = "figure" in cues_in(lower(sentence.text))
    return has_figure and all(one.subject.is_key for one in found) and "book" not in cues


def answer_in(subject: Subject, sentence: Sentence, found: list[Found]) -> Found:
    """The slot's value in the sentence, or else as a guess the words after its last "is"."""
    rest = re.split(r"\b(?:is|are|be)\b(?: (?:at|on|about))?|: ", sentence.text)[-1].strip(" .!,")
    guess = Found(subject, subject.listed(rest or sentence.text.strip()), is_guess=True)
    return next((one for one in found if one.subject is subject), guess)


def _indifference(sentence: Sentence, reply: Draft) -> list[Found]:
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
