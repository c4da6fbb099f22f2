"""Faults in how a bot gets on: saying nothing, not answering, going round, or leaving."""

from collections import defaultdict
from collections.abc import Iterator

from callersim.reading.cues import cues_in, lower
from callersim.reading.hunches import CHECKS, lacks_figure, question_of
from callersim.reading.lexicon import Subject
from callersim.schema.call import DONTCARE, Act, Turn
from callersim.testing.records import Note, Sighting
from callersim.testing.trail import NEVER, Trail

TRIES_TO_LOOP = 3
TRIES_TO_ASK = 2
CLEAR = 0.5  # a bot may fairly reject what it hears with less confidence than this

_IDLE = {"repeat", "help", "reqmore", "welcomemsg"}
_QUESTIONS = CHECKS | {"request"}


class ProgressWatch:
    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._unanswered: dict[Subject, list[int]] = defaultdict(list)
        self._streak: list[Turn] = []  # clear replies to the question that keeps coming back
        self._setbacks = 0  # after two of these, a bot may fairly give up
        self._has_said_bye = False
        self._no_match_at = NEVER  # a failed search leaves no offer to ask about

    def look_at(self, turn: Turn, note: Note, before: Turn) -> Iterator[Sighting]:
        trail, intents = self._trail, {act.intent for act in turn.system.acts}
        heard = before.heard[0]
        is_clear = trail.clean_from < trail.now and heard.confidence >= CLEAR
        if heard.text and not (turn.system.text.strip() or intents or self._has_said_bye):
            yield trail.blame("empty_reply", "", f"to {heard.text!r}")
        self._setbacks += "repeat" in intents or turn.system.acts == before.system.acts
        self._has_said_bye |= "bye" in intents
        self._note_requests(turn, note, before, is_clear)
        says_more = note.unread or "impl-conf" in intents
        may_have_served = self._is_served() or (says_more and not trail.lacks_something())
        if "bye" in intents and not (may_have_served or self._has_cause(turn)):
            blame = "bot" if trail.clean_from < trail.now and self._setbacks < 2 else "channel"
            message = "it left before the task was done"
            yield Sighting("dead_end", blame, "goodbye", trail.now, message)
        yield from self._in_repetition(turn, note, before, is_clear)

    def at_the_end(self) -> Iterator[Sighting]:
        for subject, turns in self._unanswered.items():
            if len(turns) >= TRIES_TO_ASK:
                message = f"it was asked {len(turns)} times"
                yield Sighting(
                    "request_unanswered", "bot", subject.name, turns[TRIES_TO_ASK - 1], message
                )

    def _is_served(self) -> bool:
        return self._trail.served_at != NEVER or self._trail.is_booked

    def _has_cause(self, turn: Turn) -> bool:
        refusals = (act for act in turn.system.acts if act.intent == "canthelp")
        return any(act.value or self._trail.is_ruled_out() for act in refusals)

    def _note_requests(self, turn: Turn, note: Note, before: Turn, is_clear: bool) -> None:
        trail, acts = self._trail, turn.system.acts
        asked = {trail.of(act) for act in before.user.acts if act.intent == "request"}
        answers = {trail.of(act): act for act in acts if act.intent == "inform"}
        for subject in filter(None, answers):
            self._unanswered.pop(subject, None)
        refuses = any(act.intent == "canthelp" for act in acts)
        if not asked and (refuses or "no_match" in cues_in(lower(turn.system.text))):
            self._no_match_at = trail.now
        tells_some = any(s in asked or act in note.guesses for s, act in answers.items())
        still_asks = trail.is_booked_by_guess and any(act.intent in _QUESTIONS for act in acts)
        stands = trail.served_at >= max(trail.clean_from, self._no_match_at)
        if is_clear and stands and not (tells_some or still_asks):
            for subject in filter(None, asked):
                may_answer = note.unread and not lacks_figure(subject, turn.system.text)
                if not (may_answer or trail.is_ruled_out()):
                    self._unanswered[subject].append(trail.now)

    def _in_repetition(
        self, turn: Turn, note: Note, before: Turn, is_clear: bool
    ) -> Iterator[Sighting]:
        trail, intents = self._trail, {act.intent for act in turn.system.acts}
        questions = {act for act in turn.system.acts if act.intent in _QUESTIONS}
        if questions:
            is_same = questions <= set(before.system.acts) and "canthelp" not in intents
            by_guess = not questions.isdisjoint(note.guesses)
        else:
            repeats = question_of(turn.system.text) == question_of(before.system.text)
            is_same = intents <= _IDLE and not self._is_served() and (repeats or not note.unread)
            by_guess = bool(note.unread)
        if not is_same:
            self._streak = []
        elif is_clear and self._replies_to(questions, before):
            self._streak.append(before)
            if self._has_tried_enough() and not trail.is_ruled_out():
                slot = min((act.slot or "" for act in questions), default="")
                message = f"{len(self._streak)} clear replies got nowhere"
                yield trail.blame("loop" if questions else "dead_end", slot, message, by_guess)

    def _replies_to(self, questions: set[Act], before: Turn) -> bool:
        said = {act.intent for act in before.user.acts}
        if any(act.intent in CHECKS for act in questions):
            return bool(said & {"affirm", "negate"}) and "inform" not in said
        values = {act.value for act in before.user.acts if act.intent == "inform"}
        return bool(self._trail.answered if questions else values - {None, DONTCARE})

    def _has_tried_enough(self) -> bool:
        """One odd wording, said over and over, is not enough to show that a bot is stuck."""
        wordings = {turn.user.text for turn in self._streak}
        told = [act for turn in self._streak for act in turn.user.acts if act.value]
        if told:
            is_plain = all((s := self._trail.of(act)) and s.shape == "choice" for act in told)
        else:
            is_plain = any({"yes", "no"} & set(wording.split()) for wording in wordings)
        needed = TRIES_TO_LOOP if any(act.value == DONTCARE for act in told) else 2 - is_plain
        return len(self._streak) >= TRIES_TO_LOOP and len(wordings) >= needed
