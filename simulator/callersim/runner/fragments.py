"""Fills the holes in a tape with JSON. Whatever has come before is looked up."""

import itertools
import operator
from collections import deque
from collections.abc import Callable

import msgspec

from callersim.engine.acts import Intent
from callersim.engine.codebook import Codebook
from callersim.engine.memo import MOST_REMEMBERED, Memo
from callersim.manager.actions import Action
from callersim.manager.prompts import Prompter, played
from callersim.runner import tape
from callersim.schema.behaviour import Manner
from callersim.schema.call import Act, Prompt, Span

_ACTIONS = [*Action.names(), "welcomemsg"]
_SPOKEN_OF = [manner for manner in Manner if manner != Manner.FRUSTRATED]  # that one is a tag
_START = operator.attrgetter("start")
_json = msgspec.json.Encoder().encode


class Fragments(dict[bytes, bytes]):
    """What the engine does not hold waits in `prompts`, `texts` and `audio`, in order."""

    def __init__(self, codebook: Codebook) -> None:
        self.prompts, self.texts, self.audio = deque[Prompt](), deque[str](), deque[str | None]()
        self.acts = Memo(self._decode_acts)
        self._codebook, self._prompters = codebook, list(map(Prompter, codebook.services))
        self._act, self._wordings = Memo(self._decode_act), Memo(self._prepare)

    def __missing__(self, hole: bytes) -> bytes:
        kind, rest = hole[0], hole[1:]
        if kind == tape.WRITTEN:
            return _json(_sound(self.texts.popleft()))
        if kind == tape.AUDIO:
            return b',"audio":' + _json(path) if (path := self.audio.popleft()) else b""
        if kind == tape.ONE_PROMPT:
            return _json(self._prompt(rest))
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        found = self[hole] = _json(self._record(hole))
        return found

    def _record(self, hole: bytes) -> object:
        kind, rest = hole[0], hole[1:]
        if kind == tape.PROMPT:
            return self._prompt(rest)
        if kind == tape.MANNER:
            return [manner.name.lower() for manner in _SPOKEN_OF if int(rest) >> manner & 1]
        return self.acts[hole] if kind == tape.ACTS else self._spans(rest)

    def _prompt(self, key: bytes) -> Prompt:
        head, _, rest = key.partition(b"|")
        (variant, *cut), (wording, coded, seconds) = map(int, head.split()), self._wordings[rest]
        given = self.prompts.popleft() if self.prompts else None
        text, acts = (_sound(given.text), given.acts) if given else (wording(variant), coded)
        if not cut:
            return Prompt(text, acts, seconds)
        heard, unheard = coded[: cut[0]], coded[cut[0] :]
        return Prompt(
            text, acts, seconds, played(text, heard, unheard, cut[1] / 100 / seconds), unheard
        )

    def _prepare(self, key: bytes) -> tuple[Callable[[int], str], tuple[Act, ...], float]:
        head, _, coded = key.partition(b"|")
        (action, hundredths), acts = map(int, head.split()), self.acts[b"%c%b" % (tape.ACTS, coded)]
        prompter = self._prompters[max(int(coded.partition(b" ")[0]), 0)]
        return prompter.wording(acts, _ACTIONS[action]), acts, hundredths / 100

    def _decode_act(self, numbers: tuple[bytes, ...]) -> Act:
        return self._codebook.act(*map(int, numbers))

    def _decode_acts(self, key: bytes) -> tuple[Act, ...]:
        numbers = iter(key[1:].split())
        tasks = itertools.repeat(next(numbers))
        return tuple(self._act.each(zip(tasks, numbers, numbers, numbers, strict=False)))

    def _spans(self, key: bytes) -> list[Span]:
        numbers, spans = tuple(key.split()), []
        for at in range(0, len(numbers), 6):
            act, is_denied = self._act[numbers[at : at + 4]], int(numbers[at + 1]) == Intent.DENY
            edges = int(numbers[at + 4]), int(numbers[at + 5])
            spans.append(Span(act.slot or "", act.value or "", *edges, is_denied))
        return sorted(spans, key=_START)


def _sound(text: str) -> str:
    """JSON cannot hold half of a surrogate pair."""
    return text.encode(errors="replace").decode()
