"""Follows one call's record: what the caller has told, and what the bot can be held to."""

from typing import NamedTuple

from callersim.channels.alignment import bare_words
from callersim.reading.cues import pattern
from callersim.reading.lexicon import Lexicon, Subject
from callersim.schema.call import Act, Turn
from callersim.testing.records import Note, Sighting
from callersim.testing.stock import Stock, meets

NEVER = -1  # in place of a turn's number


class Said(NamedTuple):
    value: str
    turn: int  # NEVER for a telling that the bot cannot be held to


def is_intact(turn: Turn) -> bool:
    heard = turn.heard[0].text if turn.heard else turn.user.text
    return heard == turn.user.text or bare_words(heard) == bare_words(turn.user.text)


def is_sure_of_the_question(note: Note) -> bool:
    return not (note.unread or any(act.intent == "request" for act in note.guesses))


class Trail:
    def __init__(self, lexicon: Lexicon, stock: Stock) -> None:
        self.lexicon, self.stock = lexicon, stock
        self.task = lexicon.subjects[0].task
        self.now = 0  # the turn whose reply is being looked at
        self.clean_from = 0  # every utterance from this turn on has arrived intact
        self.told: dict[Subject, Said] = {}
        self.ever_told: set[Subject] = set()
        self.maybe_told: set[Subject] = set()  # a bare "eight" could have been meant for these
        self.held: dict[Subject, int] = {}  # the bot has shown that it has what was told then
        self.refused: dict[Subject, Said] = {}
        self.objected_at = NEVER
        self.answered: set[Subject] = set()  # asked for in the last turn, and told in reply
        self.was_sure = True  # of what was asked in the last turn
        self.offer: Said | None = None
        self.served_at = NEVER  # the last offer or booking in this task
        self.is_booked = self.is_booked_by_guess = False

    def take_in(self, turn: Turn, note: Note) -> None:
        """Move on to the reply that follows this turn."""
        then, intents = self.now, {act.intent for act in turn.user.acts}
        self.now, self.was_sure = then + 1, is_sure_of_the_question(note)
        self.clean_from = self.clean_from if is_intact(turn) else self.now
        task = next((act.task for act in turn.user.acts if act.task), self.task)
        if task != self.task or intents & {"restart", "scratch"}:
            self.told, self.held, self.refused, self.offer = {}, {}, {}, None
            self.is_booked &= task == self.task
            self.task, self.served_at = task, NEVER
        sounds_like_no = not intents and pattern("negated").search(turn.user.text)  # "not now"
        if intents & {"negate", "deny", "reqalts"} or sounds_like_no:
            self.held.clear()
        asked = [act for act in turn.system.acts if act.intent in ("expl-conf", "request")]
        if "negate" in intents:
            self.objected_at = then
            if len(asked) == 1 and (subject := self.of(asked[0])):
                self.refused[subject] = Said(asked[0].value or "", then)
        elif "affirm" in intents:
            self._agree(asked)
        self.answered = set()
        for act in turn.user.acts:
            if act.intent == "inform" and act.value and (subject := self.of(act)):
                self._tell(subject, Said(act.value, then), turn, bool(asked))

    def _agree(self, asked: list[Act]) -> None:
        """A caller who says yes to a wrong value lets the bot off."""
        for act in asked:
            subject = self.of(act)
            told = subject and self.told.get(subject)
            if subject and told and act.value and not meets(subject, act.value, told.value):
                self.told[subject] = Said(told.value, NEVER)

    def _tell(self, subject: Subject, said: Said, turn: Turn, was_asked_something: bool) -> None:
        raised = {act.intent for act in turn.system.acts if self.of(act) is subject}
        told = self.told.get(subject)
        if not told or raised or not was_asked_something:
            self.told[subject] = said
        elif told.value != said.value:  # a bot may listen only for what it asked
            self.told[subject] = Said(said.value, NEVER)
        if not self.was_sure:  # the bot may rightly take it for the slot that it really asked for
            for other in (s for s in self.told if s.is_confusable_with(subject)):
                self.told[other] = Said(self.told[other].value, NEVER)
            is_bare = len(bare_words(turn.user.text)) == 1
            if is_bare and any(map(subject.is_confusable_with, self.slots())):
                self.told[subject] = Said(said.value, NEVER)
                self.maybe_told |= set(filter(subject.is_confusable_with, self.slots()))
        self.answered |= {subject} if "request" in raised else set()
        self.ever_told.add(subject)
        self.held.pop(subject, None)

    def lacks_something(self) -> bool:
        return any(s.field.is_required and s not in self.ever_told for s in self.slots())

    def slots(self) -> list[Subject]:
        return [s for s in self.lexicon.subjects if s.task == self.task and s.is_told]

    def is_ruled_out(self) -> bool:
        """Nothing in the database meets the wishes, so the bot has cause to ask again or leave."""
        return self.stock.rules_out(self.task, {s: told.value for s, told in self.told.items()})

    def of(self, act: Act) -> Subject | None:
        return self.lexicon.by_name.get((act.task or self.task, act.slot or ""))

    def blame(self, kind: str, subject: str, message: str, by_guess: bool = False) -> Sighting:
        return Sighting(kind, "bot", subject, self.now, message, by_guess)
