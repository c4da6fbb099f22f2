"""Holds what one call seemed to show against all the other calls.

A reading of a bot's words can be wrong, but the bot's behaviour shows what they meant. A question
is about a slot if telling that slot is what moves the bot on. A sentence says a value back if, in
other calls, it has the caller's value. A finding that rests on a guess stands only if they bear it
out, and one that rests on a sure reading falls if they belie it.
"""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from callersim.reading.context import follow
from callersim.reading.cues import cues_in, lower
from callersim.reading.hunches import question_of
from callersim.reading.lexicon import Lexicon
from callersim.reading.mentions import sentences_of
from callersim.schema.call import COURTESIES, Prompt
from callersim.testing.records import BotCall, Sighting
from callersim.testing.trail import is_intact

ENOUGH = 3  # calls, to bear a reading out

_LEAVING = {"bye", "restart", "scratch"}
_ABOUT_VALUES = ("slot_forgotten", "state_leak", "wrong_value", "correction_ignored")
_NO_INPUT = {"help", "repeat", *COURTESIES}


def corroborated(calls: Sequence[BotCall], lexicon: Lexicon) -> list[BotCall]:
    """The calls with only the findings that stand."""
    witness = _Witness(calls, lexicon)

    def settled(call: BotCall) -> BotCall:
        kept = tuple(s for s in call.findings if witness.upholds(s, call))
        if call.success is False and not kept and all(map(is_intact, call.turns)):
            message = f"it ended as {call.end}; the reader may have misread the bot"
            kept = (Sighting("unexplained", "simulator", "", len(call.turns) - 1, message),)
        return call if kept == call.findings else replace(call, findings=kept)

    return list(map(settled, calls))


class _Witness:
    def __init__(self, calls: Sequence[BotCall], lexicon: Lexicon) -> None:
        self._calls, self._lexicon = calls, lexicon
        self._frames = functools.cache(self._frames)  # type: ignore[method-assign]

    def upholds(self, sighting: Sighting, call: BotCall) -> bool:
        kind, slot, text = sighting.kind, sighting.subject, call.turns[sighting.turn].system.text
        if kind in _ABOUT_VALUES and self._is_help(question_of(text)):
            return False
        if kind in _ABOUT_VALUES and self._only_greets and _told_only_at_first(sighting, call):
            return False
        if kind == "state_leak" and len(self._borrowed[slot]) < 2:  # it is only a default
            return False
        if kind in ("loop", "slot_forgotten") and slot:
            meaning = self._meaning(question_of(text))
            return meaning == slot or not (sighting.by_guess or meaning)
        if kind == "request_unanswered":  # a reply that only this request gets may be its answer
            return slot not in self._always_asked[text] or self._cannot_answer(
                slot, call.turns[sighting.turn].system
            )
        if kind == "dead_end":
            return not sighting.by_guess or self._is_a_trap(question_of(text))
        in_passing = any(
            (act.intent, act.slot) == ("impl-conf", slot)
            for act in call.turns[sighting.turn].system.acts
        )
        if sighting.blame != "bot" or not (sighting.by_guess or in_passing):
            return True
        return any(
            self._says_back(slot, frame, sighting.by_guess)
            for name, _, frame in self._frames(text)
            if name == slot
        )

    def _meaning(self, question: str) -> str | None:
        """The slot that moves the bot on from the question, where nothing else does as often."""
        moved = self._exits[question]
        ranked = [*moved.most_common(2), (None, 0), (None, 0)]
        return ranked[0][0] if ranked[0][1] >= max(ENOUGH, 3 * ranked[1][1]) else None

    def _is_help(self, question: str) -> bool:
        """A reply that comes only when a caller gets nothing across says what the bot can do."""
        after_input = self._after_input[question]
        return after_input[False] > 2 * after_input[True]

    def _is_a_trap(self, question: str) -> bool:
        """Nothing ever gets a caller past this reply, and calls that never meet it succeed."""
        return not self._exits[question] and self._successes >= ENOUGH

    def _cannot_answer(self, item: str, prompt: Prompt) -> bool:
        subjects = (subject for subject in self._lexicon.subjects if subject.name == item)
        declines = cues_in(lower(prompt.text)) & {"reject", "stalls", "no_match"}
        return bool(declines) or (
            "figure" not in cues_in(lower(prompt.text))
            and all(s.shape != "choice" or s.field.column for s in subjects)
        )

    def _says_back(self, slot: str, frame: str, by_guess: bool) -> bool:
        """A sentence that always has the same value is a fixed phrase."""
        echoes = self._echoes[slot, frame]
        return len(+echoes) > 1 and echoes.total() >= ENOUGH if by_guess else len(echoes) > 1

    @functools.cached_property
    def _only_greets(self) -> bool:
        """The first reply is always the same, so the bot takes the first words for a hello."""
        opened = [c.turns for c in self._calls if len(c.turns) > 1 and not c.turns[0].system.text]
        said, replies = {t[0].user.acts for t in opened}, {t[1].system.text for t in opened}
        return len(said) >= ENOUGH and len(replies) == 1

    @functools.cached_property
    def _successes(self) -> int:
        return sum(call.success is not False and call.end == "done" for call in self._calls)

    @functools.cached_property
    def _exits(self) -> dict[str, Counter[str | None]]:
        """For each question, how often each slot, told alone, was followed by another."""
        exits: dict[str, Counter[str | None]] = defaultdict(Counter)
        for turn, following in (pair for call in self._calls for pair in pairwise(call.turns)):
            asked, acts = question_of(turn.system.text), turn.user.acts
            told = {act.slot for act in acts if act.intent == "inform"}
            stays = question_of(following.system.text) in (asked, "") or any(
                act.intent == "repeat" for act in following.system.acts
            )
            leaves = any(act.intent in _LEAVING for act in acts)
            if len(told) <= 1 and not (stays or leaves) and is_intact(turn):
                exits[asked][next(iter(told), None)] += 1
        return exits

    @functools.cached_property
    def _after_input(self) -> dict[str, Counter[bool]]:
        """For each question, how often it newly followed a clear turn with, or without, input."""
        counts: dict[str, Counter[bool]] = defaultdict(Counter)
        for turn, following in (pair for call in self._calls for pair in pairwise(call.turns)):
            question = question_of(following.system.text)
            if is_intact(turn) and question != question_of(turn.system.text):
                counts[question][any(a.intent not in _NO_INPUT for a in turn.user.acts)] += 1
        return counts

    @functools.cached_property
    def _always_asked(self) -> dict[str, set[str | None]]:
        """For each reply, the items that the caller had asked about every time that it came."""
        asked: dict[str, set[str | None]] = defaultdict(set)
        for turn, following in (pair for call in self._calls for pair in pairwise(call.turns)):
            if is_intact(turn) and following.system.text != turn.system.text:
                items = {act.slot for act in turn.user.acts if act.intent == "request"}
                asked[following.system.text] = asked.get(following.system.text, items) & items
        return asked

    @functools.cached_property
    def _echoes(self) -> dict[tuple[str, str], Counter[str]]:
        """For each slot and sentence, each value in it, and how often that was the caller's."""
        echoes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for turn, context in (pair for call in self._calls for pair in follow(call.turns)):
            for slot, value, frame in self._frames(turn.system.text):
                echoes[slot, frame][value] += (slot, value) in context.told
        return echoes

    @functools.cached_property
    def _borrowed(self) -> dict[str, set[str]]:
        """For each slot, the values that the bot had unasked, and that other callers said."""
        told = {(a.slot, a.value) for call in self._calls for t in call.turns for a in t.user.acts}
        borrowed: dict[str, set[str]] = defaultdict(set)
        for sighting in (s for call in self._calls for s in call.findings):
            if sighting.kind == "state_leak" and (sighting.subject, sighting.message) in told:
                borrowed[sighting.subject].add(sighting.message)
        return borrowed

    def _frames(self, text: str) -> list[tuple[str, str, str]]:
        """Each slot and value in the text, with the words of its sentence."""
        return list(_frames_in(text, self._lexicon))


def _told_only_at_first(sighting: Sighting, call: BotCall) -> bool:
    told = [
        any((act.intent, act.slot) == ("inform", sighting.subject) for act in turn.user.acts)
        for turn in call.turns[: sighting.turn]
    ]
    return told[:1] == [True] and not any(told[1:])


def _frames_in(text: str, lexicon: Lexicon) -> Iterator[tuple[str, str, str]]:
    for sentence in sentences_of(text, lexicon):
        for place, mention in enumerate(sentence.mentions):
            for subject, value in mention.meanings:
                yield subject.name, value, f"{place} {sentence.skeleton}"
