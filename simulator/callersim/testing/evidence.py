"""What one call shows about a bot.

Only the record counts: what was said, what was heard, and what the bot's replies were read as. So a
replay of the heard text is judged by the same rules. The bot is blamed only where the words that it
mishandled, and all since, arrived intact. What rests on a guess of the reader's is marked.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from callersim.channels.alignment import bare_words
from callersim.reading.hunches import CHECKS, lacks_figure, question_of
from callersim.reading.lexicon import Lexicon, Subject
from callersim.schema.call import DONTCARE, Act, Turn
from callersim.testing.records import Note, Sighting
from callersim.testing.stock import Stock, meets

TRIES_TO_LOOP = 3
TRIES_TO_ASK = 2
CLEAR = 0.5  # a bot may fairly reject what it hears with less confidence than this
NEVER = -1  # in place of the turn, for a telling that the bot cannot be held to

_STATING = ("impl-conf", "expl-conf", "book", "canthelp")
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
        first = found.setdefault((sighting.id, sighting.blame), sighting)
        if first.by_guess and not sighting.by_guess:
            found[sighting.id, sighting.blame] = sighting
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
        self._streak: list[Turn] = []  # clear replies to the question that keeps coming back
        self._said_back_at: dict[Subject, int] = {}  # the first statement of the present value
        self._rejections, self._objected_at = 0, NEVER
        self._was_sure = True  # of what the last reply asked
        self._is_served_by_guess = False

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
                yield from self._in_repetition(turn, note, before)
            self._was_sure = _is_sure_of_the_question(note)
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
        asked = [act for act in turn.system.acts if act.intent in ("expl-conf", "request")]
        if intents & {"negate", "deny"} and len(asked) == 1 and (slot := self._of(asked[0])):
            self._refused[slot] = Said(asked[0].value or "", then)
        if intents & {"negate", "deny"}:
            self._objected_at = then
        elif "affirm" in intents:  # its last word is what it agreed to
            for act in (act for act in asked if act.value):
                subject = self._of(act)
                if (
                    subject
                    and subject in self._told
                    and not meets(subject, act.value or "", self._told[subject].value)
                ):
                    self._told[subject] = Said(self._told[subject].value, NEVER)
        raised = {self._of(act) for act in turn.system.acts}
        for act in turn.user.acts:
            if act.intent == "inform" and act.value and (subject := self._of(act)):
                told = self._told.get(subject)
                # A bot may listen only for what it asked, and keep what it had.
                if not (told and asked and subject not in raised):
                    self._told[subject] = Said(act.value, then)
                elif told.value != act.value:
                    self._told[subject] = Said(act.value, NEVER)
                self._ever_raised.add(subject)
                self._held.pop(subject, None)

    def _in_values(self, turn: Turn, note: Note, before: Turn | None) -> Iterator[Sighting]:
        intents = {act.intent for act in turn.system.acts}
        if intents & {"canthelp", "restart"}:
            self._held.clear()
        if note.unread or "welcomemsg" in intents:  # it may have asked what to change
            self._refused.clear()
        self._rejections += "repeat" in intents
        for act in turn.system.acts:
            subject, is_guess = self._of(act), act in note.guesses
            if not subject or subject.task != self._task:
                continue
            if act.intent == "request":
                self._ever_raised.add(subject)
                if self._held.pop(subject, NEVER) >= self._clean_from and not self._is_ruled_out():
                    told = self._told[subject]
                    message = f"it had {told.value!r} since turn {told.turn}"
                    yield self._bot("slot_forgotten", subject, message, is_guess)
            elif act.intent == "offer" and act.value:
                yield from self._in_offer(act.value, is_guess or "canthelp" in intents)
            elif act.intent == "inform" and act.value:
                was_asked = self._clean_from < self._now and not note.unread
                is_of_the_offer = ("offer" in intents or was_asked) and "canthelp" not in intents
                yield from self._in_answer(subject, act.value, is_guess, is_of_the_offer)
            elif act.intent in _STATING and act.value and subject.is_told:
                yield from self._in_statement(subject, act, is_guess, "repeat" in intents)
        if "book" in intents:
            yield from self._in_booking(
                turn, any(a.intent == "book" and not a.slot for a in note.guesses)
            )
        elif (
            before
            and intents
            and not intents & _IDLE
            and self._was_sure
            and _is_sure_of_the_question(note)
        ):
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
        if not again:
            self._said_back_at[subject] = self._now
        if not told:
            if (
                self._clean_from == 0
                and not is_guess
                and subject not in self._ever_raised
                and value != DONTCARE
            ):
                yield self._bot("state_leak", subject, value)
        elif meets(subject, value, told.value):
            if act.intent != "canthelp" and told.value != DONTCARE and not is_guess:
                self._held[subject] = told.turn
        elif told.turn >= self._clean_from:
            message = (
                f"the caller said {told.value!r} in turn {told.turn}, and the bot has {value!r}"
            )
            if earlier and again and earlier.turn <= told.turn:
                # A check may fairly insist on a yes or a no.
                if not rejects and (act.intent != "expl-conf" or self._objected_at == told.turn):
                    yield self._bot("correction_ignored", subject, message, is_guess)
            else:
                yield self._bot("wrong_value", subject, message, is_guess)
        elif act.intent == "book" and not is_guess:
            refused = self._refused.get(subject)
            if refused and refused.value == value and refused.turn >= self._clean_from:
                yield self._bot("correction_ignored", subject, f"the caller said no to {value!r}")
            else:
                yield self._misheard(subject, value, told, self._said_back_at[subject] < self._now)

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

    def _in_answer(
        self, subject: Subject, value: str, is_guess: bool, is_of_the_offer: bool
    ) -> Iterator[Sighting]:
        self._tries.pop(subject, None)
        if subject.is_told:
            self._stated[subject], self._said_back_at[subject] = Said(value, self._now), self._now
        truth = self._offer and self._stock.contradiction(
            self._offer.value, subject, value, is_guess
        )
        if truth and self._offer and is_of_the_offer:
            message = f"it said {value!r} of {self._offer.value!r}, and the database has {truth!r}"
            yield self._bot("wrong_answer", subject, message)

    def _in_booking(self, turn: Turn, is_guess: bool) -> Iterator[Sighting]:
        self._booked, self._served_at, self._is_served_by_guess = True, self._now, is_guess
        self._held.clear()  # it may go on to take another order
        named = {self._of(act) for act in turn.system.acts if act.intent == "book"}
        for subject in (s for s in self._lexicon.subjects if s.task == self._task and s.is_told):
            stated, told = self._stated.get(subject), self._told.get(subject)
            needs = subject.field.is_required and not (told or is_guess or self._clean_from)
            if needs and subject not in self._ever_raised:
                yield self._bot("early_success", subject, "it never asked, and was never told")
            elif needs and subject.field.kind != "name" and not stated:
                yield self._bot("early_success", subject, "it was never told")
            elif subject not in named and told and stated and not subject.field.column:
                # A booking that names no value is of the one last said back.
                act = Act("book", subject.name, stated.value)
                if stated.turn > told.turn < self._clean_from:
                    yield from self._in_statement(subject, act, is_guess=False, rejects=False)

    def _in_progress(self, turn: Turn, note: Note, before: Turn) -> Iterator[Sighting]:
        text, intents = turn.system.text, {act.intent for act in turn.system.acts}
        if not (text.strip() or intents) and before.heard and before.heard[0].text:
            yield self._sighting("empty_reply", "bot", "", f"to {before.heard[0].text!r}")
        is_served = 0 <= self._served_at >= self._clean_from
        is_served &= not (self._is_served_by_guess and intents & {"request", *CHECKS})
        if self._is_clear(before) and is_served and "inform" not in intents:
            for subject in {self._of(act) for act in before.user.acts if act.intent == "request"}:
                if subject and (not note.unread or lacks_figure(subject, text)):
                    self._tries[subject].append(self._now)
        has_cause = any(
            act.intent == "canthelp" and (act.value or self._is_ruled_out())
            for act in turn.system.acts
        )
        if (
            "bye" in intents
            and self._served_at < 0
            and not (has_cause or note.unread or self._booked)
        ):
            is_fair = self._clean_from or self._rejections > 1
            blame = "channel" if is_fair else "bot"
            yield self._sighting("dead_end", blame, "goodbye", "it left before the task was done")

    def _in_repetition(self, turn: Turn, note: Note, before: Turn) -> Iterator[Sighting]:
        acts, said = turn.system.acts, {act.intent for act in before.user.acts}
        questions = {act for act in acts if act.intent in ("request", *CHECKS)}
        if questions:
            is_same = questions <= set(before.system.acts) and not any(
                a.intent == "canthelp" for a in acts
            )
            checks = any(act.intent in CHECKS for act in questions)
            yes_or_no = bool(said & {"affirm", "negate"}) and "inform" not in said
            counts = yes_or_no if checks else bool(self._answered(before))
        else:
            is_same = (
                {act.intent for act in acts} <= _IDLE and self._served_at < 0 and not self._booked
            )
            is_same &= not note.unread or question_of(turn.system.text) == question_of(
                before.system.text
            )
            counts = _tells(before)
        if not is_same:
            self._streak = []
        elif counts and self._is_clear(before):
            self._streak.append(before)
            if (
                len(self._streak) >= TRIES_TO_LOOP
                and self._has_tried_enough()
                and not self._is_ruled_out()
            ):
                slot = min((act.slot or "" for act in questions), default="")
                by_guess = (
                    not questions.isdisjoint(note.guesses) if questions else bool(note.unread)
                )
                message = f"{len(self._streak)} clear replies got nowhere"
                yield self._sighting(
                    "loop" if questions else "dead_end", "bot", slot, message, by_guess
                )

    def _is_ruled_out(self) -> bool:
        """Nothing in the database meets the wishes, so the bot has cause to ask again or leave."""
        return self._stock.rules_out(self._task, {s: told.value for s, told in self._told.items()})

    def _is_clear(self, before: Turn) -> bool:
        return self._clean_from < self._now and before.heard[0].confidence >= CLEAR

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

    def _bot(self, kind: str, subject: Subject, message: str, by_guess: bool = False) -> Sighting:
        return self._sighting(kind, "bot", subject.name, message, by_guess)

    def _sighting(
        self, kind: str, blame: str, subject: str, message: str, by_guess: bool = False
    ) -> Sighting:
        return Sighting(kind, blame, subject, self._now, message, by_guess)


def _tells(turn: Turn) -> bool:
    return any(a.intent == "inform" and a.value not in (None, DONTCARE) for a in turn.user.acts)


def _is_sure_of_the_question(note: Note) -> bool:
    return not (note.unread or any(act.intent == "request" for act in note.guesses))


def _outline(sentence: str) -> str:
    """The same for sentences that differ only in their figures."""
    return " ".join(re.findall(r"[^\W\d]+(?:'\w+)?", sentence.lower()))[:60]
