"""The turn that a switchboard has just run, as `Turn` records without their tags."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from msgspec import UNSET

from callersim.engine.codebook import Codebook
from callersim.engine.compiled import in_python
from callersim.engine.records import Ints
from callersim.manager.actions import Action
from callersim.manager.prompts import VARIANTS, Prompter, played
from callersim.runner.switchboard import Switchboard
from callersim.runner.tags import is_aware
from callersim.schema.behaviour import Manner
from callersim.schema.call import Act, Hypothesis, Prompt, Turn, Utterance, same_gist

K = TypeVar("K")
V = TypeVar("V")

_MOST_REMEMBERED = 50_000
_ACTIONS = [*Action.names(), "welcomemsg"]
_SPOKEN_OF = [manner for manner in Manner if manner != Manner.FRUSTRATED]  # that one is a tag
_MANNERS = [
    tuple(manner.name.lower() for manner in _SPOKEN_OF if manners >> manner & 1)
    for manners in range(1 << len(Manner))
]


class _Memo(dict[K, V], Generic[K, V]):
    """A cache of bounded size, as fast as a dict where it hits."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Decoder:
    def __init__(self, board: Switchboard) -> None:
        self._board = board
        self.codebook = Codebook(board.domain, board.world)
        self._prompters = [Prompter(service) for service in board.domain.services]
        self._acts = _Memo(self._decode_acts)
        self._texts = _Memo(self._decode_words)
        self._prompts = _Memo(self._word_prompt)

    def turns(self, lines: Ints, given: Sequence[Prompt] | None) -> list[Turn]:
        """`given` has the lines' prompts, if they came from outside."""
        caller = self._board.calls["caller"]
        aware = in_python(is_aware)(caller["open_cue"], caller["strategy"])
        broke_off = caller["manner"] >> Manner.FRAGMENT & 1 == 1
        rows = zip(
            self._prompts_of(lines, given),
            self._utterances(lines),
            self._hypotheses(lines),
            broke_off[lines].tolist(),
            aware[lines].tolist(),
            strict=True,
        )
        return [
            Turn(prompt, said, heard, (), cut or not same_gist(said.acts, heard[0].acts), knows)
            for prompt, said, heard, cut, knows in rows
        ]

    def _prompts_of(self, lines: Ints, given: Sequence[Prompt] | None) -> list[Prompt]:
        calls = self._board.calls
        clock, prompt = calls["clock"], calls["prompt"]
        keys = list(_act_keys(prompt, lines, clock["planned"]))
        seconds = clock["prompt"][lines].round(2).tolist()
        if given:
            prompts = [
                Prompt(p.text, p.acts, length) for p, length in zip(given, seconds, strict=True)
            ]
        else:
            actions = calls["belief"]["last_action"][lines].tolist()
            variants = ((calls["stream"]["call"] + calls["turn"])[lines] % VARIANTS).tolist()
            wordings = zip(keys, actions, variants, seconds, strict=True)
            prompts = list(map(self._prompts.__getitem__, wordings))
        cut = np.flatnonzero(calls["caller"]["cutting"][lines])
        counts, onsets = prompt["count"][lines[cut]].tolist(), clock["onset"][lines[cut]].tolist()
        for place, count, onset in zip(cut.tolist(), counts, onsets, strict=True):
            whole, acts = prompts[place], self._acts[keys[place]]
            if onset < seconds[place]:
                text = played(whole.text, acts[:count], acts[count:], onset / seconds[place])
                prompts[place] = Prompt(whole.text, whole.acts, whole.seconds, text, acts[count:])
        return prompts

    def _utterances(self, lines: Ints) -> list[Utterance]:
        calls = self._board.calls
        said, clock = calls["said"], calls["clock"]
        onsets = clock["onset"][lines].round(2).astype(object)
        onsets[said["words"]["count"][lines] == 0] = None
        return list(
            map(
                Utterance,
                map(self._texts.__getitem__, _filled(said["words"], lines)),
                map(self._acts.__getitem__, _act_keys(said["acts"], lines)),
                clock["barge_in"][lines].tolist(),
                onsets.tolist(),
                clock["speech"][lines].round(2).tolist(),
                map(_MANNERS.__getitem__, calls["caller"]["manner"][lines].tolist()),
                map(self._board.channel.audio.get, lines.tolist(), itertools.repeat(UNSET)),
            )
        )

    def _hypotheses(self, lines: Ints) -> list[tuple[Hypothesis, ...]]:
        hearing, written = self._board.calls["hearing"], self._board.channel.texts
        counts = hearing["count"][lines]
        lists: list[list[Hypothesis]] = [[] for _ in lines]
        for rank in range(counts.max(initial=0)):
            places = np.flatnonzero(counts > rank)
            having, speeches = lines[places], hearing["hypotheses"][:, rank]
            confidences = speeches["confidence"][having].round(4).tolist()
            acts = map(self._acts.__getitem__, _act_keys(speeches["acts"], having))
            if written:
                texts: Iterator[str] = (written[line][rank] for line in having.tolist())
            else:
                texts = map(self._texts.__getitem__, _filled(speeches["words"], having))
            for place, heard in zip(
                places.tolist(), map(Hypothesis, texts, acts, confidences), strict=True
            ):
                lists[place].append(heard)
        return list(map(tuple, lists))

    def _decode_words(self, words: bytes) -> str:
        return self._board.vocabulary.text(memoryview(words).cast("i"))

    def _decode_acts(self, key: tuple[int, bytes]) -> tuple[Act, ...]:
        numbers = memoryview(key[1]).cast("q").tolist()
        return tuple(
            self.codebook.act(key[0], *numbers[i : i + 3]) for i in range(0, len(numbers), 3)
        )

    def _word_prompt(self, key: tuple[tuple[int, bytes], int, int, float]) -> Prompt:
        coded, action, variant, seconds = key
        acts = self._acts[coded]
        text = self._prompters[max(coded[0], 0)].text(acts, _ACTIONS[action], variant)
        return Prompt(text, acts, seconds)


def _filled(lists: Any, lines: Ints, counts: Ints | None = None) -> list[bytes]:
    """The used part of each line's `Acts` or `Words`."""
    counts = (lists["count"] if counts is None else counts)[lines]
    block = lists["each"][lines, : counts.max(initial=0)]
    data, width = block.tobytes(), block.shape[1] * block.itemsize
    starts = np.arange(len(lines)) * width
    stops = starts + counts * block.itemsize
    return [data[start:stop] for start, stop in zip(starts.tolist(), stops.tolist(), strict=True)]


def _act_keys(acts: Any, lines: Ints, counts: Ints | None = None) -> Iterator[tuple[int, bytes]]:
    return zip(acts["task"][lines].tolist(), _filled(acts, lines, counts), strict=True)
