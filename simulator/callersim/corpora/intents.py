"""The intents of SGD and of ConvLab's corpora, under our names. None: it has no counterpart."""

from collections.abc import Iterator

from callersim.schema.call import Act

_BOTH: dict[str, str | None] = {"goodbye": "bye", "thank": "thankyou", "thank_you": "thankyou"}
_USER = _BOTH | {
    **{"request_alts": "reqalts", "select": "ack", "greet": "hello", "inform_intent": None},
    **{"affirm_intent": "affirm", "negate_intent": "negate"},
}
_SYSTEM = _BOTH | {
    **{"confirm": "expl-conf", "offer_intent": "confirm-domain", "offerbook": "confirm-domain"},
    **{"notify_success": "book", "offerbooked": "book", "req_more": "reqmore"},
    **{"notify_failure": "canthelp", "nooffer": "canthelp", "nobook": "canthelp"},
    **{"offer": "inform", "recommend": "inform", "inform_count": None, "welcome": None},
    **{"greet": None},
}
_OF_VALUES = ("inform", "offer", "expl-conf", "select", "canthelp", "book", "confirm", "deny")
_NAMES = ("name", "train id", "trainid")
_COUNTS = ("choice", "count")  # of the matches


def is_key(slot: str) -> bool:
    """Whether the slot names what is offered."""
    return slot.endswith("_name") or slot in _NAMES


def our_acts(
    is_system: bool, name: str, slot: str, values: list[str], task: str | None
) -> Iterator[Act]:
    intent = (_SYSTEM if is_system else _USER).get(name.lower(), name.lower())
    if (
        is_system
        and intent == "inform"
        and (slot in _NAMES or (name.lower() == "offer" and is_key(slot)))
    ):
        intent = "offer"
    if intent is None or slot in _COUNTS:
        return
    if intent == "request":
        yield from [Act(intent, slot, task=task)] * bool(slot)
    elif intent in _OF_VALUES and slot and values:
        yield from (Act(intent, slot, value, task) for value in values)
    elif intent not in ("inform", "offer", "select"):
        yield Act(intent)
