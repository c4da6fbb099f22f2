"""Spans and dialogue state, for calls that came without them."""

import functools
import re
from collections.abc import Iterator

from msgspec import UNSET
from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from callersim.schema import kinds
from callersim.schema.call import DONTCARE, Act, Call, Span, Turn, Utterance, task_of
from callersim.schema.spoken import spoken_forms
from callersim.schema.state import Told

_WORD = re.compile(r"\S+")
_MARKS = ".,;:!?"


def annotated(call: Call) -> Call:
    """A call that has its state has its spans too, and is left alone."""
    if all(turn.state is not UNSET or turn.relay for turn in call.turns):
        return call
    told, turns = Told(task_of(call)), []
    for turn in call.turns:
        said = turn.user
        spans = spans_in(said.text, said.acts, said.spans)
        turns.append(replace(turn, user=replace(said, spans=spans), state=told.after(said.acts)))
    return replace(call, turns=tuple(turns))


@functools.lru_cache(maxsize=1 << 14)
def spans_in(text: str, acts: tuple[Act, ...], known: tuple[Span, ...] = ()) -> tuple[Span, ...]:
    """Where the text has each act's value, as written or as spoken. Longer values choose first."""
    spans, placed = list(known), {(span.slot, span.value) for span in known}
    for act in sorted(acts, key=lambda act: -len(act.value or "")):
        if not (act.slot and act.value) or act.value == DONTCARE or (act.slot, act.value) in placed:
            continue
        free = (p for p in _places(text, act.value) if all(_are_apart(p, s) for s in spans))
        if place := next(free, None):
            spans.append(Span(act.slot, act.value, *place, act.intent == "deny"))
    return tuple(sorted(spans, key=lambda span: span.start))


def _are_apart(place: tuple[int, int], span: Span) -> bool:
    return place[1] <= span.start or span.end <= place[0]


def _places(text: str, value: str) -> Iterator[tuple[int, int]]:
    folded = text.lower() if len(text.lower()) == len(text) else text
    for way in _ways_to_say(value):
        start = folded.find(way)
        while start >= 0:
            end = start + len(way) + 2 * folded.startswith("ly", start + len(way))
            if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
                yield start, end
            start = folded.find(way, start + 1)


def _ways_to_say(value: str) -> Iterator[str]:
    yield value.lower()
    kind = kinds.guess_kind([value]) if re.search(r"\d", value) else "choice"
    yield from sorted(filter(None, map(" ".join, spoken_forms(kind, value))), key=len, reverse=True)


def as_heard(turn: Turn) -> Utterance:
    """The best hypothesis, with the acts that were meant, and the spans that arrived whole."""
    said = turn.user
    if not turn.heard or turn.heard[0].text == said.text:
        return said
    text = turn.heard[0].text
    before, after = (list(_WORD.finditer(one)) for one in (said.text, text))
    blocks = Levenshtein.opcodes(
        *([w[0].lower().strip(_MARKS) for w in x] for x in (before, after))
    )
    spans: list[Span] = []
    for block in (block for block in blocks if block.tag == "equal"):
        start, end = before[block.src_start].start(), before[block.src_end - 1].end()
        shift = after[block.dest_start].start() - start
        spans += (
            replace(span, start=span.start + shift, end=span.end + shift)
            for span in said.spans
            if start <= span.start and span.end <= end
            if text[span.start + shift : span.end + shift].lower() == span.of(said.text).lower()
        )
    return replace(said, text=text, spans=tuple(spans))
