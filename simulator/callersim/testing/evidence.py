"""What one call shows about a bot.

Only the record counts: what was said, what was heard, and what the bot's replies were read as. So a
replay of the heard text is judged by the same rules. The bot is blamed only where the words that it
mishandled, and all the words since, arrived intact; and never by way of a guess of the reader's.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from callersim.channels.alignment import bare_words
from callersim.reading.lexicon import Lexicon, Subject
from callersim.schema.call import DONTCARE, Act, Turn
from callersim.testing.records import Note, Sighting
from callersim.testing.stock import Stock, meets

TRIES_TO_LOOP = 3
TRIES_TO_ASK = 2
CLEAR = 0.5  # a bot may fairly reject what it hears with less confidence than this

_STATING = ("impl-conf", "expl-conf", "book", "canthelp")
_CHECKING = ("expl-conf", "confirm-domain")
_IDLE = {"repeat", "help", "reqmore", "welcomemsg"}


class Said(NamedTuple):
    value: str
    turn: int


def is_intact(turn: Turn) -> bool:
    heard = turn.heard[0].text if turn.heard else turn.user.text
    return heard == turn.user.text or bare_words(heard) == bare_words(turn.user.text)


def examine(
    turns: Sequence[Turn], notes: Sequence[Note], lexicon: Lexicon, stock: Stock
) -> list[Sighting]:
    """Each kind of fault once for each subject, at the turn where it first shows."""
    found: dict[tuple[str, str], Sighting] = {}
    for sighting in _Examiner(lexicon, stock).sightings(turns, notes):
        found.setdefault((sighting.id, sighting.blame), sighting)
    return list(found.values())


class _Examiner:
    def __init__(self, lexicon: Lexicon, stock: Stock) -> None:
        self._lexicon, self._stock = lexicon, stock
        self._task = lexicon.subjects[0].task
        self._now = 0  # the turn whose reply is being looked at
        self._clean_from = 0  # every utterance from this turn on has arrived intact
        self._told: dict[Subject, Said] = {}
        self._stated: dict[Subject, Said] = {}
        self._held: dict[Subject, int] = {}  # the bot has shown that it has what was told then
        self._refused: dict[Subject, Said] = {}
        self._ever_raised: set[Subject] = set()
        self._offer: Said | None = None
        self._served_at = -1  # the last offer or booking in this task
        self._booked = False
        self._tries: dict[Subject, list[int]] = defaultdict(list)
        self._streak: list[Turn] = []

    def sightings(self, turns: Sequence[Turn], notes: Sequence[Note]) -> Iterator[Sighting]:
        for self._now, (turn, note) in enumerate(zip(turns, notes, strict=True)):
            before = turns[self._now - 1] if self._now else None
            if before:
                self._take_in(before)
            if note.latency is None:
                continue
            for sentence in note.unread:
                yield self._sighting("unread", "simulator", _outline(sentence), sentence[:300])
            leaving = before and any(act.intent == "bye" for act in before.user.acts)
            if leaving:
                break
            yield from self._in_values(turn, note, before)
            if before:
                yield from self._in_progress(turn, note, before)
            if any(act.intent == "bye" for act in turn.system.acts):
                break
        yield from self._at_the_end()

    def _take_in(self, turn: Turn) -> None:
        then, intents = self._now - 1, {act.intent for act in turn.user.acts}
        if not is_intact(turn):
            self._clean_from = self._now
        task = next((act.task for act in turn.user.acts if act.task), self._task)
        if task != self._task or intents & {"restart", "scratch"}:
            self._told, self._held, self._refused, self._offer = {}, {}, {}, None
            self._booked &= task == self._task
            self._task, self._served_at = task, -1
        if intents & {"negate", "deny", "reqalts"}:
            self._held.clear()
        checked = [act for act in turn.system.acts if act.intent == "expl-conf"]
        if intents & {"negate", "deny"} and len(checked) == 1 and (slot := self._of(checked[0])):
            self._refused[slot] = Said(checked[0].value or "", then)
        for act in turn.user.acts:
            if act.intent == "inform" and act.value and (subject := self._of(act)):
                self._told[subject] = Said(act.value, then)
                self._ever_raised.add(subject)
                self._held.pop(subject, None)

    def _in_values(self, turn: Turn, note: Note, before: Turn | None) -> Iterator[Sighting]:
        intents = {act.intent for act in turn.system.acts}
        if intents & {"canthelp", "restart"}:
            self._held.clear()
        for act in turn.system.acts:
            subject, is_guess = self._of(act), act in note.guesses
            if not subject or subject.task != self._task:
                continue
            if act.intent == "request":
                self._ever_raised.add(subject)
                if not is_guess and self._held.pop(subject, -1) >= self._clean_from:
                    told = self._told[subject]
                    yield self._bot(
                        "slot_forgotten", subject, f"it had {told.value!r} since turn {told.turn}"
                    )
            elif act.intent == "offer" and act.value:
                yield from self._in_offer(act.value, is_guess or "canthelp" in intents)
            elif act.intent == "inform" and act.value:
                yield from self._in_answer(subject, act.value, is_guess)
            elif act.intent in _STATING and act.value and subject.is_told:
                yield from self._in_statement(subject, act, is_guess, "repeat" in intents)
        if "book" in intents:
            yield from self._in_booking(turn)
        elif before and not (note.unread or intents & _IDLE or not intents):
            asked_again = {self._of(act) for act in turn.system.acts if act.intent == "request"}
            for subject in self._answered(before) - asked_again:
                if self._told[subject].value != DONTCARE and "canthelp" not in intents:
                    self._held[subject] = self._now - 1

    def _in_statement(
        self, subject: Subject, act: Act, is_guess: bool, rejects: bool
    ) -> Iterator[Sighting]:
        value, told, earlier = act.value or "", self._told.get(subject), self._stated.get(subject)
        self._stated[subject] = Said(value, self._now)
        again = earlier and subject.identity(earlier.value) == subject.identity(value)
        if not told:
            if (
                self._clean_from == 0
                and not is_guess
                and subject not in self._ever_raised
                and value != DONTCARE
            ):
                yield self._bot("state_leak", subject, value)
        elif meets(subject, value, told.value):
            if act.intent != "canthelp" and told.value != DONTCARE:
                self._held[subject] = told.turn
        elif told.turn >= self._clean_from:
            message = (
                f"the caller said {told.value!r} in turn {told.turn}, and the bot has {value!r}"
            )
            if earlier and again and earlier.turn <= told.turn:
                if not rejects and (not is_guess or act.intent == "impl-conf"):
                    yield self._bot("correction_ignored", subject, message)
            elif not is_guess:
                yield self._bot("wrong_value", subject, message)
        elif act.intent == "book" and not is_guess:
            refused = self._refused.get(subject)
            if refused and refused.value == value and refused.turn >= self._clean_from:
                yield self._bot("correction_ignored", subject, f"the caller said no to {value!r}")
            else:
                yield self._misheard(subject, value, told, was_said_back=bool(again))

    def _in_offer(self, name: str, is_excused: bool) -> Iterator[Sighting]:
        is_new = not self._offer or self._offer.value != name
        self._offer, self._served_at = Said(name, self._now), self._now
        clean = {s: told.value for s, told in self._told.items() if told.turn >= self._clean_from}
        if not is_excused and self._stock.has_match(self._task, clean):
            for subject in self._stock.misfits(self._task, name, clean):
                if is_new or self._told[subject].turn == self._now - 1:
                    earlier = self._stated.get(subject)
                    corrected = earlier and not is_new and earlier.turn <= self._told[subject].turn
                    kind = "correction_ignored" if corrected else "wrong_value"
                    yield self._bot(kind, subject, f"{name!r} is not {clean[subject]!r}")

    def _in_answer(self, subject: Subject, value: str, is_guess: bool) -> Iterator[Sighting]:
        self._tries.pop(subject, None)
        if subject.is_told:
            self._stated[subject] = Said(value, self._now)
        truth = self._offer and self._stock.contradiction(
            self._offer.value, subject, value, is_guess
        )
        if truth and self._offer:
            message = f"it said {value!r} of {self._offer.value!r}, and the database has {truth!r}"
            yield self._bot("wrong_answer", subject, message)

    def _in_booking(self, turn: Turn) -> Iterator[Sighting]:
        self._booked, self._served_at = True, self._now
        self._held.clear()  # it may go on to take another order
        named = {self._of(act) for act in turn.system.acts if act.intent == "book"}
        for subject in (s for s in self._lexicon.subjects if s.task == self._task and s.is_told):
            stated, told = self._stated.get(subject), self._told.get(subject)
            if (
                subject.field.is_required
                and subject not in self._ever_raised
                and not self._clean_from
            ):
                yield self._bot("early_success", subject, "it never asked, and was never told")
            elif (
                subject.field.is_required
                and not told
                and not self._clean_from
                and subject.field.kind != "name"
                and not stated
            ):
                yield self._bot("early_success", subject, "it was never told")
            elif subject not in named and told and stated and not subject.field.column:
                # A booking that names no value is of the one last said back.
                act = Act("book", subject.name, stated.value)
                if stated.turn > told.turn < self._clean_from:
                    yield from self._in_statement(subject, act, is_guess=False, rejects=False)

    def _in_progress(self, turn: Turn, note: Note, before: Turn) -> Iterator[Sighting]:
        acts, said = turn.system.acts, before.user.acts
        if not (turn.system.text.strip() or acts) and before.heard and before.heard[0].text:
            yield self._sighting("empty_reply", "bot", "", f"to {before.heard[0].text!r}")
        is_clear = self._clean_from < self._now and before.heard[0].confidence >= CLEAR
        tells = any(act.intent == "inform" and act.value not in (None, DONTCARE) for act in said)
        if is_clear and not note.unread and 0 <= self._served_at >= self._clean_from:
            given = {self._of(act) for act in acts if act.intent == "inform"}
            for subject in {self._of(act) for act in said if act.intent == "request"} - given:
                if subject and not given:
                    self._tries[subject].append(self._now)
        walks_out = Act("bye") in acts and not any(act.intent == "canthelp" for act in acts)
        if walks_out and tells and not self._clean_from and self._served_at < 0:
            yield self._sighting("dead_end", "bot", "goodbye", "it left before the task was done")

        questions = {act for act in acts if act.intent in ("request", *_CHECKING)}
        if questions:
            yes_or_no = any(act.intent in ("affirm", "negate") for act in said)
            checks = any(act.intent in _CHECKING for act in questions)
            counts = questions <= set(before.system.acts) and (
                yes_or_no if checks else bool(self._answered(before))
            )
        else:
            is_stuck = {act.intent for act in acts} <= _IDLE and "?" not in "".join(note.unread)
            counts = tells and is_stuck and self._served_at < 0 and not self._booked
        self._streak = [*self._streak, before] if counts and is_clear else []
        if len(self._streak) >= TRIES_TO_LOOP and self._has_tried_enough():
            slot = min((act.slot or "" for act in questions), default="")
            message = f"{len(self._streak)} clear replies in a row got nowhere"
            yield self._sighting("loop" if questions else "dead_end", "bot", slot, message)

    def _has_tried_enough(self) -> bool:
        """One odd wording, said over and over, is not enough to show that a bot is stuck."""
        wordings = len({turn.user.text for turn in self._streak})
        values = {act.value for turn in self._streak for act in turn.user.acts if act.value}
        subjects = {self._of(act) for turn in self._streak for act in turn.user.acts if act.value}
        plain = all(subject and subject.shape == "choice" for subject in subjects)
        return wordings >= (TRIES_TO_LOOP if DONTCARE in values else 1 if plain else 2)

    def _at_the_end(self) -> Iterator[Sighting]:
        for subject, tries in self._tries.items():
            if len(tries) >= TRIES_TO_ASK:
                self._now = tries[TRIES_TO_ASK - 1]
                yield self._bot("request_unanswered", subject, f"it was asked {len(tries)} times")
        if self._offer:
            self._now = self._offer.turn
            noisy = {
                s: t.value
                for s, t in self._told.items()
                if t.turn < min(self._clean_from, self._now)
            }
            for subject in self._stock.misfits(self._task, self._offer.value, noisy):
                stated, told = self._stated.get(subject), self._told[subject]
                yield self._misheard(
                    subject, self._offer.value, told, bool(stated and stated.turn > told.turn)
                )

    def _misheard(self, subject: Subject, value: str, told: Said, was_said_back: bool) -> Sighting:
        kind = "accepted_error" if was_said_back else "unconfirmed_value"
        message = f"the caller said {told.value!r}, and it committed to {value!r}"
        return self._sighting(kind, "channel", subject.name, message)

    def _answered(self, turn: Turn) -> set[Subject]:
        asked = {self._of(act) for act in turn.system.acts if act.intent == "request"}
        told = (self._of(act) for act in turn.user.acts if act.intent == "inform")
        return {
            subject for subject in told if subject and subject in asked and subject in self._told
        }

    def _of(self, act: Act) -> Subject | None:
        return self._lexicon.by_name.get((act.task or self._task, act.slot or ""))

    def _bot(self, kind: str, subject: Subject, message: str) -> Sighting:
        return self._sighting(kind, "bot", subject.name, message)

    def _sighting(self, kind: str, blame: str, subject: str, message: str) -> Sighting:
        return Sighting(kind, blame, subject, self._now, message)


def _outline(sentence: str) -> str:
    """The same for sentences that differ only in their figures."""
    return " ".join(re.findall(r"[^\W\d]+(?:'\w+)?", sentence.lower()))[:60]
