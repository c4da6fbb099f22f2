"""Each turn of a batch as JSON with holes, written by compiled code.

Making Python objects would take several times as long as the call itself, so records start as JSON,
and are decoded only where they are wanted. A hole's key is a letter and some numbers, and
`fragments.py` fills it. A turn stops before its tags.
"""

import operator
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from callersim.engine.acts import NONE, Acts, Intent, Words, is_listed
from callersim.engine.compiled import rule, stage
from callersim.engine.records import Record, UnsignedInts, grown, table
from callersim.engine.sets import has, set_of
from callersim.engine.state import DENIED, Caller, CallState, Cutting
from callersim.manager.prompts import VARIANTS
from callersim.runner.holes import Form, Hole, Recall, Used, add_hole, end_key
from callersim.runner.reel import Bytes, literal, put, put_all, put_decimal, put_number
from callersim.runner.spelling import Speller, Spelling, offset_of, put_words, style_of
from callersim.runner.tags import is_aware, signs_code, tagged_cue
from callersim.schema.behaviour import Manner
from callersim.schema.call import COURTESIES

PROMPT, ACTS, SPANS, MANNER = b"pasm"  # the kinds of key
ONE_PROMPT, WRITTEN, AUDIO = b"PWA"  # and those whose text is not worth keeping

_BAR = ord("|")
_STRIDE = VARIANTS // 2 - 1  # so that a question which is asked again sounds different
_COURTESIES = set_of(*(Intent[name.upper()] for name in COURTESIES))
_NOTHING: tuple[tuple[int, ...], tuple[int, ...]] = (0, 0), (0, 0, 0, 0)

_NULL = literal("null")
_SYSTEM, _USER, _ACTS = map(literal, ['{"system":', ',"user":{"text":', ',"acts":'])
_CUT_IN, _WAITED = (literal(f',"barge_in":{truth},"onset":') for truth in ("true", "false"))
_SECONDS, _MANNER, _SPANS = map(literal, [',"seconds":', ',"manner":', ',"spans":'])
_HEARD, _NEXT_GUESS = map(literal, ['},"heard":[{"text":', '},{"text":'])
_CONFIDENCE, _TAGS = map(literal, [',"confidence":', '}],"tags":'])


class Noted(Record):
    line: int
    signs: int
    speaks: bool
    barge_in: bool
    understood: bool
    said: int  # the key of its acts
    text_by: int  # the form's, at the turn's end
    holes_by: int


class _Counts(Record):
    turns: int
    words: int


class _Reels(NamedTuple):
    turns: Sequence[Noted]
    words: UnsignedInts  # for each turn, what was said and what was heard
    counts: Sequence[_Counts]  # one


class Outside(NamedTuple):
    """What the engine does not hold."""

    prompts: bool
    texts: bool
    audio: bool


class Notes(NamedTuple):
    turns: Any  # `Noted`
    words: UnsignedInts
    form: Form


class Tape:
    def __init__(self, speller: Speller) -> None:
        self._speller, self._marks = speller, _NOTHING
        self._reels: Any = _Reels(table(Noted, 1), np.zeros(1, np.uint32), table(_Counts, 1))
        text, keys, ends = np.zeros(1, np.uint8), np.zeros(1, np.uint8), np.zeros(1, np.int64)
        self._form: Any = Form(text, table(Hole, 1), keys, ends, table(Used, 1), table(Recall, 1))

    def __len__(self) -> int:
        return self._marks[0][0]

    def note(self, calls: Any, outside: Outside) -> None:
        """Add the turn that each active call has just had."""
        marks = self._write(calls, outside)
        while not (_has_room(self._reels, marks[0]) and _has_room(self._form, marks[1])):
            self._reels, self._form = map(_with_room, (self._reels, self._form), marks)
            marks = self._write(calls, outside)
        self._marks = marks

    def take(self) -> Notes:
        """What has been noted. It holds until the next note."""
        (turns, words), self._marks = self._marks[0], _NOTHING
        return Notes(self._reels.turns[:turns], self._reels.words[:words], self._form)

    def _write(self, calls: Any, outside: Outside) -> tuple[tuple[int, ...], tuple[int, ...]]:
        self._reels.counts[0], self._form.used[0] = self._marks
        _note_all(calls, outside, self._speller.spelling(), self._reels, self._form)
        return self._reels.counts.item(), self._form.used.item()


def _has_room(reels: Any, counts: tuple[int, ...]) -> bool:
    return all(map(operator.lt, counts, map(len, reels)))


def _with_room(reels: Any, counts: tuple[int, ...]) -> Any:
    longer = (grown(reel, count + 1) for count, reel in zip(counts, reels, strict=False))
    return type(reels)(*longer, *reels[len(counts) :])


@stage
def _note_all(
    calls: Sequence[CallState], outside: Outside, spelling: Spelling, reels: _Reels, form: Form
) -> None:
    counts, used = reels.counts[0], form.used[0]
    for line in range(len(calls)):
        call = calls[line]
        if not call.active:
            continue
        noted, said = reels.turns[min(counts.turns, len(reels.turns) - 1)], call.said.acts
        _note_facts(call, line, noted)
        style, noted.said = style_of(call.caller.person.key, spelling), _key_of(said, form)
        _put_prompt(call, outside, form)
        _put_said(call, noted.said, outside, style, spelling, form)
        _put_heard(call, outside, style, spelling, form)
        counts.turns, noted.text_by, noted.holes_by = counts.turns + 1, used.text, used.holes
        counts.words = _put_codes(call.said.words, reels.words, counts.words)
        counts.words = _put_codes(call.hearing.hypotheses[0].words, reels.words, counts.words)


@rule
def _note_facts(call: CallState, line: int, noted: Noted) -> None:
    caller, said, best = call.caller, call.said.acts, call.hearing.hypotheses[0].acts
    settled = False
    for number in range(call.goal_count):
        settled |= call.goals[number].settled != 0
    differing = _lacked_by(said, best) | _lacked_by(best, said)
    noted.line, noted.understood = line, differing == 0
    noted.speaks, noted.barge_in = call.said.words.count > 0, call.clock.barge_in
    noted.signs = signs_code(
        tagged_cue(caller.cue, caller.notice.missed),
        caller.strategy,
        caller.on_track,
        settled,
        has(caller.manner, Manner.FRUSTRATED),
        has(call.prompt.intents, Intent.HELP),
        differing & ~_COURTESIES != 0 or has(caller.manner, Manner.FRAGMENT),
        is_aware(caller.open_cue, caller.strategy),
    )


@rule
def _lacked_by(others: Acts, acts: Acts) -> int:
    """The intents of the acts that the others do not have."""
    intents = 0
    for index in range(acts.count):
        act, found = acts.each[index], False
        if acts.task == others.task or (act.slot == NONE and act.intent != Intent.TASK):
            for place in range(others.count):
                its = others.each[place]
                found |= (
                    its.intent == act.intent and its.slot == act.slot and its.value == act.value
                )
        intents |= (not found) << act.intent
    return intents


@rule
def _hundredths(seconds: float) -> int:
    return int(seconds * 100 + 0.5)


@rule
def _write(text: Bytes, form: Form) -> None:
    form.used[0].text = put_all(text, form.text, form.used[0].text)


@rule
def _write_decimal(number: float, whole: int, form: Form) -> None:
    used = form.used[0]
    used.text = put_decimal(int(number * whole + 0.5), whole, form.text, used.text)


@rule
def _open_key(kind: int, form: Form) -> int:
    """Returns the place for its numbers."""
    return put(kind, form.keys, form.used[0].keys)


@rule
def _key_of(acts: Acts, form: Form) -> int:
    return end_key(_put_acts(acts, acts.count, form.keys, _open_key(ACTS, form)), True, form)


@rule
def _put_acts(acts: Acts, count: int, reel: Bytes, at: int) -> int:
    """The task, and then each act's intent, slot and value."""
    at = put_number(acts.task, reel, at)
    for index in range(count):
        act = acts.each[index]
        at = put_number(act.slot, reel, put_number(act.intent, reel, at))
        at = put_number(act.value, reel, at)
    return at


@rule
def _put_prompt(call: CallState, outside: Outside, form: Form) -> None:
    """Between bars: its variant, with any cut; its action and its length; and its acts."""
    clock, keys = call.clock, form.keys
    onset, length = _hundredths(clock.onset), _hundredths(clock.prompt)
    is_cut = call.caller.cutting != Cutting.NOT and onset < length
    _write(_SYSTEM, form)
    at = _open_key(ONE_PROMPT if is_cut or outside.prompts else PROMPT, form)
    at = put_number((call.stream.call + _STRIDE * call.turn) % VARIANTS, keys, at)
    if is_cut:
        at = put_number(onset, keys, put_number(call.prompt.count, keys, at))
    at = put_number(call.belief.last_action, keys, put(_BAR, keys, at))
    at = put(_BAR, keys, put_number(length, keys, at))
    add_hole(
        end_key(_put_acts(call.prompt, clock.planned, keys, at), not outside.prompts, form), form
    )


@rule
def _put_said(
    call: CallState, acts: int, outside: Outside, style: int, spelling: Spelling, form: Form
) -> None:
    said, clock, used = call.said, call.clock, form.used[0]
    _write(_USER, form)
    used.text = put_words(said.words, style, spelling, form.text, used.text)
    _write(_ACTS, form)
    add_hole(acts, form)
    _write(_CUT_IN if clock.barge_in else _WAITED, form)
    if said.words.count:
        _write_decimal(clock.onset, 100, form)
    else:
        _write(_NULL, form)
    _write(_SECONDS, form)
    _write_decimal(clock.speech, 100, form)
    _write(_MANNER, form)
    add_hole(
        end_key(put_number(call.caller.manner, form.keys, _open_key(MANNER, form)), True, form),
        form,
    )
    _put_spans(call, style, spelling, form)
    if outside.audio:
        add_hole(end_key(_open_key(AUDIO, form), False, form), form)


@rule
def _put_heard(
    call: CallState, outside: Outside, style: int, spelling: Spelling, form: Form
) -> None:
    used = form.used[0]
    for rank in range(call.hearing.count):
        guess = call.hearing.hypotheses[rank]
        _write(_NEXT_GUESS if rank else _HEARD, form)
        if outside.texts:
            add_hole(end_key(_open_key(WRITTEN, form), False, form), form)
        else:
            used.text = put_words(guess.words, style, spelling, form.text, used.text)
        _write(_ACTS, form)
        add_hole(_key_of(guess.acts, form), form)
        _write(_CONFIDENCE, form)
        _write_decimal(guess.confidence, 10_000, form)
    _write(_TAGS, form)


@rule
def _put_spans(call: CallState, style: int, spelling: Spelling, form: Form) -> None:
    """For each value that was said: its act's task, intent, slot and value, and two offsets."""
    caller, said, keys = call.caller, call.said, form.keys
    at = _open_key(SPANS, form)
    for index in range(said.acts.count):
        act = said.acts.each[index]
        if not is_listed(act.value) or act.intent == Intent.CHOOSE:
            continue
        stretch = caller.said_at[DENIED if act.intent == Intent.DENY else act.slot]
        first, last = _moved(stretch.start, caller), _moved(stretch.stop - 1, caller)
        if first <= last < said.words.count:
            at = put_number(act.intent, keys, put_number(said.acts.task, keys, at))
            at = put_number(act.value, keys, put_number(act.slot, keys, at))
            at = put_number(offset_of(said.words, first, style, spelling), keys, at)
            at = put_number(offset_of(said.words, last + 1, style, spelling) - 1, keys, at)
    _write(_SPANS, form)
    add_hole(end_key(at, True, form), form)


@rule
def _moved(place: int, caller: Caller) -> int:
    stumble = caller.stumble
    return place + (stumble.stop - stumble.start) * (place >= stumble.start)


@rule
def _put_codes(words: Words, reel: UnsignedInts, at: int) -> int:
    """Each word's number plus 1, and then 0."""
    for place in range(words.count):
        reel[min(at + place, len(reel) - 1)] = words.each[place] + 1
    reel[min(at + words.count, len(reel) - 1)] = 0
    return at + words.count + 1
