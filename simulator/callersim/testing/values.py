"""Faults in the values that a bot asks for, says back, offers, answers with and books."""

from collections.abc import Iterator

from callersim.reading.lexicon import Subject, plain_words
from callersim.schema.call import DONTCARE, Act, Turn
from callersim.testing.records import Note, Sighting
from callersim.testing.stock import meets
from callersim.testing.trail import NEVER, Said, Trail, is_sure_of_the_question

_STATING = ("impl-conf", "expl-conf", "book", "canthelp")
_NOT_MOVING_ON = {"repeat", "help", "reqmore", "welcomemsg", "canthelp", "book"}


class ValueWatch:
    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._stated: dict[Subject, Said] = {}
        self._first_stated: dict[Subject, int] = {}  # when the present value was
        self._ever_asked: set[Subject] = set()

    def look_at(self, turn: Turn, note: Note) -> Iterator[Sighting]:
        trail, intents = self._trail, {act.intent for act in turn.system.acts}
        if intents & {"canthelp", "restart"}:
            trail.held.clear()
        if note.unread or "welcomemsg" in intents:  # it may have asked what to change
            trail.refused.clear()
        for act in turn.system.acts:
            subject, is_guess = trail.of(act), act in note.guesses
            if not subject or subject.task != trail.task:
                continue
            if act.intent == "request":
                if any(other.value and other.slot == act.slot for other in turn.system.acts):
                    trail.held.pop(subject, None)  # it names the value, so it has not lost it
                yield from self._in_request(subject, is_guess)
            elif act.intent == "offer" and act.value:
                yield from self._in_offer(act.value, is_guess or "canthelp" in intents)
            elif act.intent == "inform" and act.value:
                stands = "offer" in intents or (
                    trail.served_at >= trail.clean_from and not note.unread
                )
                yield from self._in_answer(
                    subject, act.value, is_guess, turn, stands and "canthelp" not in intents
                )
            elif act.intent in _STATING and act.value and subject.is_told:
                yield from self._in_statement(subject, act, is_guess, "repeat" in intents)
        if "book" in intents:
            yield from self._in_booking(turn, note)
        moves_on = intents and not intents & _NOT_MOVING_ON
        if moves_on and trail.was_sure and is_sure_of_the_question(note):
            asked_again = {trail.of(act) for act in turn.system.acts if act.intent == "request"}
            taken = (s for s in trail.answered - asked_again if trail.told[s].value != DONTCARE)
            trail.held |= dict.fromkeys(taken, trail.now - 1)

    def at_the_end(self) -> Iterator[Sighting]:
        """The last offer, against what was told before some noise."""
        trail = self._trail
        if offer := trail.offer:
            before = min(trail.clean_from, offer.turn)
            noisy = {s: told.value for s, told in trail.told.items() if told.turn < before}
            for subject in trail.stock.misfits(trail.task, offer.value, noisy):
                stated = self._stated.get(subject)
                was_said_back = bool(stated and stated.turn > trail.told[subject].turn)
                yield self._misheard(subject, offer, was_said_back)

    def _in_request(self, subject: Subject, is_guess: bool) -> Iterator[Sighting]:
        trail = self._trail
        self._ever_asked.add(subject)
        if trail.held.pop(subject, NEVER) >= trail.clean_from and not trail.is_ruled_out():
            message = f"it had been told {trail.told[subject].value!r}"
            yield trail.blame("slot_forgotten", subject.name, message, is_guess)

    def _in_statement(
        self, subject: Subject, act: Act, is_guess: bool, rejects: bool
    ) -> Iterator[Sighting]:
        trail, value = self._trail, act.value or ""
        told, earlier = trail.told.get(subject), self._stated.get(subject)
        self._note_stated(subject, value)
        if not told:
            is_unprompted = subject not in trail.ever_told | trail.maybe_told | self._ever_asked
            if trail.offer and subject.field.column:  # it may be describing the offer
                is_unprompted &= bool(
                    trail.stock.misfits(trail.task, trail.offer.value, {subject: value})
                )
            if is_unprompted and not (trail.clean_from or value == DONTCARE):
                yield trail.blame("state_leak", subject.name, value, is_guess)
        elif meets(subject, value, told.value):
            if act.intent != "canthelp" and told.value != DONTCARE and not is_guess:
                trail.held[subject] = told.turn
        elif told.turn >= trail.clean_from:
            message = f"the caller said {told.value!r}, and the bot has {value!r}"
            if not earlier or self._first_stated[subject] > told.turn:
                yield trail.blame("wrong_value", subject.name, message, is_guess)
            # A check may fairly insist on a yes or a no.
            elif not rejects and (act.intent != "expl-conf" or trail.objected_at == told.turn):
                yield trail.blame("correction_ignored", subject.name, message, is_guess)
        elif act.intent == "book" and not is_guess:
            refused = trail.refused.get(subject)
            if refused and refused.value == value and refused.turn >= trail.clean_from:
                yield trail.blame(
                    "correction_ignored", subject.name, f"the caller said no to {value!r}"
                )
            else:
                was_said_back = self._first_stated[subject] < trail.now
                yield self._misheard(subject, Said(value, trail.now), was_said_back)

    def _in_offer(self, name: str, is_excused: bool) -> Iterator[Sighting]:
        trail = self._trail
        is_new = not trail.offer or trail.offer.value != name
        trail.offer, trail.served_at = Said(name, trail.now), trail.now
        clean = {s: told.value for s, told in trail.told.items() if told.turn >= trail.clean_from}
        if not is_excused and trail.stock.has_match(trail.task, clean):
            for subject in trail.stock.misfits(trail.task, name, clean):
                if is_new or trail.told[subject].turn == trail.now - 1:
                    kind = "wrong_value" if is_new else "correction_ignored"
                    yield trail.blame(kind, subject.name, f"{name!r} is not {clean[subject]!r}")

    def _in_answer(
        self, subject: Subject, value: str, is_guess: bool, turn: Turn, is_of_the_offer: bool
    ) -> Iterator[Sighting]:
        offer = self._trail.offer
        if subject.is_told:
            self._note_stated(subject, value)
        may_answer_noise = is_guess and self._trail.clean_from == self._trail.now
        if offer and is_of_the_offer and not may_answer_noise:
            truth = self._trail.stock.contradiction(offer.value, subject, value, is_guess)
            # With the truth somewhere in the reply, it is likelier that the reader mixed things up.
            if truth and f" {_spoken(truth)} " not in f" {_spoken(turn.system.text)} ":
                message = f"it said {value!r} of {offer.value!r}, and the database has {truth!r}"
                yield self._trail.blame("wrong_answer", subject.name, message)

    def _in_booking(self, turn: Turn, note: Note) -> Iterator[Sighting]:
        trail = self._trail
        is_guess = any(act.intent == "book" and not act.slot for act in note.guesses)
        trail.is_booked, trail.is_booked_by_guess, trail.served_at = True, is_guess, trail.now
        trail.held.clear()  # it may go on to take another order
        named = {trail.of(act) for act in turn.system.acts if act.intent == "book"}
        for subject in trail.slots():
            stated, told = self._stated.get(subject), trail.told.get(subject)
            if subject not in trail.ever_told:
                # A bot that has asked for a name may take any words for one.
                may_have_it = subject in trail.maybe_told or (
                    subject in self._ever_asked and (stated or subject.field.kind == "name")
                )
                if subject.field.is_required and not (may_have_it or is_guess or trail.clean_from):
                    yield trail.blame("early_success", subject.name, "it was never told")
            elif told and stated and subject not in named and not subject.field.column:
                # A booking that names no value is of the one last said back.
                act = Act("book", subject.name, stated.value)
                if stated.turn > told.turn < trail.clean_from:
                    yield from self._in_statement(subject, act, is_guess=False, rejects=False)

    def _note_stated(self, subject: Subject, value: str) -> None:
        earlier = self._stated.get(subject)
        if not earlier or subject.identity(earlier.value) != subject.identity(value):
            self._first_stated[subject] = self._trail.now
        self._stated[subject] = Said(value, self._trail.now)

    def _misheard(self, subject: Subject, taken: Said, was_said_back: bool) -> Sighting:
        kind = "accepted_error" if was_said_back else "unconfirmed_value"
        told = self._trail.told[subject].value
        message = f"the caller said {told!r}, and it committed to {taken.value!r}"
        return Sighting(kind, "channel", subject.name, taken.turn, message)


def _spoken(text: str) -> str:
    return " ".join(plain_words(text))
