"""Guesses at what a reader missed, from where the call stands, so that the caller can go on.

A question that was not read is probably for what the bot still lacks. A statement, once it lacks
nothing, is probably the booking. Each hunch is marked as a guess.
"""

import functools
import re
from collections import defaultdict

from msgspec.structs import replace

from callersim.reading.cues import cues_in, is_question, lower
from callersim.reading.lexicon import Lexicon, Subject
from callersim.reading.reading import Context, Reading
from callersim.schema.call import Act, Turn

CHECKS = frozenset({"expl-conf", "confirm-domain"})

_ASKING = CHECKS | {"request", "select", "list"}
_NO_PROGRESS = {"repeat", "canthelp", "restart", "welcomemsg"}
_YES_OR_NO = ""  # in place of a slot's name


@functools.lru_cache(maxsize=1 << 14)
def question_of(text: str) -> str:
    """The words of a reply's last question, or else of its last sentence."""
    sentences = [s for s in re.findall(r"[^.?!\n]+[.?!]*", lower(text)) if re.search(r"\w", s)]
    last = ([s for s in sentences if is_question(s)] or sentences or [""])[-1]
    return " ".join(re.findall(r"[^\W\d]+", last))


def lacks_figure(subject: Subject, text: str) -> bool:
    """Whether the text plainly cannot hold a price, a code or the like."""
    return subject.shape in ("money", "digits") and "figure" not in cues_in(lower(text))


class Hunches:
    """For one call."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._arrived: set[str | None] = set()  # slots whose values reached the bot
        self._tried: dict[str, set[str | None]] = defaultdict(set)  # in answer to each question
        self._settled: set[str | None] = set()  # those that it asked for and got, or said back
        self._meanings: dict[str, list[str]] = {}  # of each question, the likeliest first
        self._affirmed = self._offered = self._booked = False

    def note_turn(self, turn: Turn, is_new_task: bool) -> None:
        heard = turn.heard[0].acts if turn.heard else ()
        intents, checked = (
            {a.intent for a in heard},
            [a for a in turn.system.acts if a.intent in CHECKS],
        )
        if is_new_task or "restart" in intents:
            self._arrived, self._offered, self._booked = set(), False, False
            self._settled, self._meanings = set(), {}
            self._tried.clear()
        if "negate" in intents and len(checked) == 1:
            self._arrived.discard(checked[0].slot)
        told = {act.slot for act in heard if act.intent == "inform"}
        self._arrived |= told
        self._settled |= told & {act.slot for act in turn.system.acts if act.intent == "request"}
        self._affirmed = bool(checked) and any(act.intent == "affirm" for act in turn.user.acts)
        self._tried[question_of(turn.system.text)] |= told | (
            {_YES_OR_NO} if "affirm" in intents else set()
        )

    def amend(self, reading: Reading, text: str, context: Context) -> Reading:
        intents = {act.intent for act in reading.acts}
        said_back = {act.slot for act in reading.acts if act.intent in ("impl-conf", "expl-conf")}
        self._arrived, self._settled = self._arrived | said_back, self._settled | said_back
        self._offered |= "offer" in intents
        if context.asked and "inform" not in intents:
            reading = self._answering(reading, text, context)
        if "book" in intents or not text.strip():
            self._booked |= "book" in intents
        elif not any(a.intent in _ASKING and a not in reading.guesses for a in reading.acts):
            question = next((s for s in reading.unread[::-1] if is_question(lower(s))), None)
            if "request" in intents or (question and "canthelp" not in intents):
                return self._asking(reading, question or "", text, context)
            if not (question or intents & (_ASKING | _NO_PROGRESS)):
                return self._finding_nothing(self._booking(reading, text, context), text, context)
        return reading

    def _finding_nothing(self, reading: Reading, text: str, context: Context) -> Reading:
        """A search that is answered with no offer and no question has probably failed."""
        searches = any(subject.is_key for subject in self._subjects(context))
        says_no = "negated" in cues_in(lower(text)) or "regrets" in cues_in(lower(text))
        if reading.acts or context.asked or not (searches and says_no and reading.unread):
            return reading
        hunch = (Act("canthelp", task=context.task),)
        return Reading(hunch, hunch, reading.unread)

    def _answering(self, reading: Reading, text: str, context: Context) -> Reading:
        """Where no database can tell, a plain statement answers what was asked."""
        cues = cues_in(lower(text))
        asked = (s for s in self._subjects(context) if s.name in context.asked)
        for subject in (s for s in asked if not (s.field.column or s.field.slot)):
            is_plain = reading.unread and not cues & {"hedged", "stalls", "reject"}
            if (subject.shape == "money" and "free" in cues) or (
                is_plain and "?" not in reading.unread[0] and not lacks_figure(subject, text)
            ):
                rest = tuple(act for act in reading.acts if act.intent != "canthelp")
                answer = Act("inform", subject.name, (reading.unread or [text])[0], context.task)
                return Reading((answer, *rest), (answer, *reading.guesses), reading.unread[1:])
        return reading

    def _asking(self, reading: Reading, question: str, text: str, context: Context) -> Reading:
        """Try the likeliest meaning, and the next one if the same question comes back."""
        slots = [s for s in self._subjects(context) if s.is_told]
        guessed = [act.slot or "" for act in reading.acts if act.intent == "request"]
        lacking = [s for s in slots if s.name not in self._arrived]
        is_closed = "?" in question and "wh" not in cues_in(lower(question))
        is_closed &= " or " not in question
        has_details = any(not s.field.column for s in slots)
        stated = [act for act in reading.acts if act.intent == "impl-conf"]
        is_served = self._booked or (self._offered and not has_details)
        if not slots or (is_served and not (guessed or (stated and is_closed))):
            return reading
        needed = [s.name for s in lacking if s.field.is_required]
        meanings = [slot for slot in guessed if slot not in self._arrived]
        meanings += [*needed, *[_YES_OR_NO] * (is_closed and has_details), *guessed]
        meanings += (
            s.name for s in (*lacking, *slots) if s in lacking or s.name not in self._settled
        )
        key = question_of(text)
        meanings = self._meanings.setdefault(key, meanings or [subject.name for subject in slots])
        meaning = next((m for m in meanings if m not in self._tried[key]), meanings[0])
        if meaning and not (is_closed and len(stated) > 1 and not (needed or guessed)):
            hunches, stated = [Act("request", meaning, None, context.task)], []
        else:
            hunches = [replace(act, intent="expl-conf") for act in stated] or [
                Act("confirm-domain")
            ]
        acts = tuple(act for act in reading.acts if act.intent != "request" and act not in stated)
        guesses = tuple(act for act in reading.guesses if act in acts)
        return Reading((*acts, *hunches), (*guesses, *hunches), reading.unread)

    def _booking(self, reading: Reading, text: str, context: Context) -> Reading:
        details = [s for s in self._subjects(context) if s.is_told and not s.field.column]
        stated = {act.slot for act in reading.acts if act.intent == "impl-conf"}
        says_enough = len(stated) >= (1 if self._booked else min(len(details), 2))
        goes_ahead = self._affirmed and (stated or "stalls" not in cues_in(lower(text)))
        is_complete = all(s.name in self._arrived or not s.field.is_required for s in details)
        if not (details and is_complete and (says_enough or goes_ahead)):
            return reading
        self._booked, hunch = True, Act("book", task=context.task)
        return Reading((*reading.acts, hunch), (*reading.guesses, hunch), reading.unread)

    def _subjects(self, context: Context) -> list[Subject]:
        task = context.task or self._lexicon.subjects[0].task
        return [subject for subject in self._lexicon.subjects if subject.task == task]
