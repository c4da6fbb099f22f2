"""What a reply's sentences have held, and the acts that it all amounts to."""

from collections import Counter
from dataclasses import dataclass, field

from callersim.reading.lexicon import Subject
from callersim.reading.reading import Context
from callersim.reading.slots import Found
from callersim.schema.call import Act


@dataclass
class Draft:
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


def acts_of(reply: Draft, names_task: bool) -> tuple[tuple[Act, ...], tuple[Act, ...]]:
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
    elif (
        reply.cues & {"confirm", "go_ahead"}
        and not asked
        and not intents & {"expl-conf", "book", "select"}
    ):
        add("confirm-domain")
    for subject in asked:
        add("request", subject, guess=not sure)
    goes_on = asked or reply.unread or intents & {"reqmore", "expl-conf", "welcomemsg"}
    if reply.cues & {"bye", "parting"} and not goes_on:
        add("bye")
    return tuple(acts), tuple(act for act, is_guess in acts.items() if is_guess)


def _intent_of(one: Found, reply: Draft, asks: bool) -> str:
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
