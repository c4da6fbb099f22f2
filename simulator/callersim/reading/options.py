"""Values that a reply names without meaning them: options, examples, and those just replaced."""

import re
from collections import Counter

from callersim.reading.cues import cues_in, pattern
from callersim.reading.draft import Draft
from callersim.reading.mentions import Sentence
from callersim.reading.slots import Found

_BULLET = re.compile(r"\s*([-*•]|\d+[.)])\s")


def without_superseded(sentence: Sentence, found: list[Found]) -> list[Found]:
    """Drop the old value in "large, not small" and in "from small to large"."""

    def is_old(one: Found) -> bool:
        assert one.mention
        before = sentence.before(one.mention)
        moved = "changed" in cues_in(sentence.skeleton) and re.search(r"\bfrom\s*$", before)
        rivals = any(other.subject is one.subject and other is not one for other in found)
        return rivals and bool(moved or pattern("superseded").search(before))

    return [one for one in found if not is_old(one)]


def set_options_aside(
    sentence: Sentence, found: list[Found], cues: frozenset[str], asks: bool, reply: Draft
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


def set_lists_aside(reply: Draft) -> None:
    """Options may each have a sentence or a line of their own."""
    _drop_runners_up(reply)
    counts = Counter(subject for subject, _ in {(one.subject, one.value) for one in reply.stated})
    listed = [one for one in reply.stated if counts[one.subject] > 1]
    if venues := [one for one in listed if one.subject.is_key]:
        reply.fixed += [("list", one) for one in venues]
        reply.stated, reply.options, reply.unread = [], [], []
    elif options := [one for one in listed if one.subject.is_told]:
        reply.options += [one.subject for one in options]
        reply.stated = [one for one in reply.stated if one not in options]
    else:  # "$9 each, so $18 in all"
        last = {one.subject: one._replace(is_guess=True) for one in listed}
        reply.stated = [*(one for one in reply.stated if one not in listed), *last.values()]


def _drop_runners_up(reply: Draft) -> None:
    """One venue that is described, and others that are only named after it, make an offer."""
    keys = [place for place, one in enumerate(reply.stated) if one.subject.is_key]
    others = keys[1:]
    is_described = keys and len(reply.stated) - len(others) > keys[0] + 1
    if is_described and others == list(range(len(reply.stated) - len(others), len(reply.stated))):
        del reply.stated[len(reply.stated) - len(others) :]
        reply.fixed = [(intent, one) for intent, one in reply.fixed if intent != "list"]
