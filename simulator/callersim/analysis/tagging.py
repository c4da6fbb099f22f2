"""Tags real calls by the rules that tag simulated ones. Nobody has checked these tags by hand."""

import functools
import warnings
from collections.abc import Iterator, Sequence
from itertools import batched

from msgspec.structs import replace

from callersim.channels.alignment import bare_words
from callersim.corpora import logs
from callersim.corpora.outline import outline
from callersim.corpora.reading import Corpus, stream_calls
from callersim.engine.compiled import in_python
from callersim.runner.replay import retrace
from callersim.runner.tags import Signs, is_aware, tags_of
from callersim.schema.behaviour import Cue, Strategy
from callersim.schema.call import Act, Call, same_gist
from callersim.schema.errors import InputError
from callersim.schema.phrasing import english

_BATCH = 2000
_THANKS = Act("thankyou")
_TAGS = frozenset([*Cue.names()[1:], *Strategy.names()[1:], "error", "back_on_track"])


def tag_calls(corpus: Corpus, *, split: str | None = None) -> Iterator[Call]:
    """Stream calls with their `tags`, `problem_origin` and `problem_awareness`.

    A call that has tags already keeps them. One whose acts show no goal is left without.
    """
    for batch in in_batches(stream_calls(corpus, split)):
        yield from tag_batch(batch)


def with_any_tags(calls: Iterator[Call]) -> Iterator[Call]:
    """The same, where calls that cannot be tagged are of use without."""
    for batch in in_batches(calls):
        try:
            yield from batch if any(t.relay for t in batch[0].turns) else tag_batch(batch)
        except InputError as error:
            warnings.warn(f"the calls are left without tags: {error}", stacklevel=1)
            yield from batch


def in_batches(calls: Iterator[Call]) -> Iterator[Sequence[Call]]:
    return batched(calls, _BATCH)


def tag_batch(calls: Sequence[Call]) -> list[Call]:
    bare = {at: logs.with_plain_intents(c) for at, c in enumerate(calls) if not is_tagged(c)}
    turns = [turn for call in bare.values() for turn in call.turns]
    has_said = any(turn.user.acts for turn in turns)
    if has_said and any(guess.acts for turn in turns for guess in turn.heard[:1]):
        bare = {at: _with_origins(call) for at, call in bare.items()}
    places = [
        at for at, call in bare.items() if has_said and any(t.system.acts for t in call.turns)
    ]
    ready = logs.with_tellable_goals([_ready(bare[at]) for at in places])
    replayed = {at: call for at, call in zip(places, ready, strict=True) if call.goal}
    if replayed:
        logs.check_intents(list(replayed.values()))
        tagged = _tagged([bare[at] for at in replayed], list(replayed.values()))
        bare |= dict(zip(replayed, tagged, strict=True))
    return [bare.get(at, call) for at, call in enumerate(calls)]


def is_tagged(call: Call) -> bool:
    return any(t.problem_awareness is not None or not _TAGS.isdisjoint(t.tags) for t in call.turns)


def _with_origins(call: Call) -> Call:
    turns = (
        replace(turn, problem_origin=not same_gist(turn.user.acts, turn.heard[0].acts))
        if turn.heard and turn.problem_origin is None
        else turn
        for turn in call.turns
    )
    return replace(call, turns=tuple(turns))


def _ready(call: Call) -> Call:
    if (
        call.goal
        and not call.derived
        and any(turn.problem_origin is not None for turn in call.turns)
    ):
        return call
    return logs.with_doubts_lifted(logs.with_fallback(logs.with_goal(call)))


def _tagged(calls: Sequence[Call], replayed: Sequence[Call]) -> Iterator[Call]:
    choices = retrace(replayed, outline(replayed))
    aware = in_python(is_aware)(choices["open_cue"], choices["strategy"])
    # Real callers often leave content with less than their goal, or than the rules can see.
    # Where acts were read from the text, an error that ends in thanks was more likely misread.
    content = ~aware | [bool(c.derived) and _THANKS in t.user.acts for c in calls for t in c.turns]
    choices["strategy"][(choices["strategy"] == Strategy.HANG_UP) & content] = Strategy.OTHER
    columns = [
        choices[key].tolist() for key in ("cue", "strategy", "on_track", "settled", "helped")
    ]
    rows = zip(aware.tolist(), *columns, strict=True)
    for call in calls:
        signs = [
            Signs(
                cue,
                strategy,
                on_track,
                settled != 0,
                knows and _vents(turn.user.text),
                helped,
                bool(turn.problem_origin),
                knows,
            )
            for turn, (knows, cue, strategy, on_track, settled, helped) in zip(
                call.turns, rows, strict=False
            )
        ]
        turns = (
            replace(turn, tags=tuple(dict.fromkeys(turn.tags + tags)), problem_awareness=its.aware)
            for turn, its, tags in zip(
                call.turns, signs, tags_of(signs, bool(call.success)), strict=True
            )
        )
        yield replace(call, turns=tuple(turns))


@functools.lru_cache(maxsize=1 << 16)
def _vents(text: str) -> bool:
    spaced = f" {' '.join(bare_words(text))} "
    return any(f" {phrase} " in spaced for phrase in _signs_of_temper())


@functools.cache
def _signs_of_temper() -> list[str]:
    return [" ".join(bare_words(phrase)) for phrase in english().frustration]
