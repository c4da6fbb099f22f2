"""Writes down what happens on a switchboard, as `Call` records."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

import numpy as np

from callersim.engine.codebook import Codebook
from callersim.engine.records import Ints
from callersim.engine.state import End
from callersim.manager.actions import Action
from callersim.manager.prompts import VARIANTS, Prompter
from callersim.runner.switchboard import Switchboard
from callersim.schema.behaviour import Cue, Strategy
from callersim.schema.call import Act, Call, Hypothesis, Prompt, TaskGoal, Turn, Utterance

K = TypeVar("K")
V = TypeVar("V")

_MOST_REMEMBERED = 50_000
_ENDS = End.names()
_ACTIONS = [*Action.names(), "welcomemsg"]


def tags_of(cue: int, strategy: int) -> tuple[str, ...]:
    return tuple(tag.name.lower() for tag in (Cue(cue), Strategy(strategy)) if tag)


_TAGS = [[tags_of(cue, strategy) for strategy in Strategy] for cue in Cue]


class _Memo(dict[K, V], Generic[K, V]):
    """A cache of bounded size, as fast as a dict where it hits."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Recorder:
    """Call `listen` after every step of the switchboard."""

    def __init__(self, board: Switchboard) -> None:
        self._board = board
        self.codebook = Codebook(board.domain, board.world)
        self._prompters = [Prompter(service) for service in board.domain.services]
        self._goals: list[tuple[TaskGoal, ...]] = [()] * len(board.calls)
        self._turns: list[list[Turn]] = [[] for _ in range(len(board.calls))]
        self._acts = _Memo(self._decode_acts)
        self._texts = _Memo(self._decode_words)
        self._prompts = _Memo(self._word_prompt)

    def listen(self, given: Prompt | None = None) -> None:
        """Add the turn just run to each active line. `given` is a prompt that came from outside."""
        calls = self._board.calls
        lines = np.flatnonzero(calls["active"])
        caller, stream = calls["caller"], calls["stream"]
        actions = calls["belief"]["last_action"][lines].tolist()
        variants = (stream["call"][lines] + calls["turn"][lines]) % VARIANTS
        prompts = zip(_act_keys(calls["prompt"], lines), actions, variants.tolist(), strict=True)
        rows = zip(
            lines.tolist(),
            calls["turn"][lines].tolist(),
            prompts,
            self._speeches(calls["said"], lines),
            self._hypotheses(lines),
            caller["cue"][lines].tolist(),
            caller["strategy"][lines].tolist(),
            strict=True,
        )
        for line, turn, prompt, said, heard, cue, strategy in rows:
            if turn == 0:
                goals = calls["goals"][line, : calls["goal_count"][line]]
                self._goals[line], self._turns[line] = tuple(map(self.codebook.goal, goals)), []
            system = given or self._prompts[prompt]
            self._turns[line].append(Turn(system, Utterance(*said), heard, _TAGS[cue][strategy]))

    def call(self, line: int) -> Call:
        """The line's call so far."""
        results = self._board.results
        end, number = results.ends[line], str(self._board.calls["stream"]["call"][line])
        return Call(
            id=number,
            caller=number,
            goal=self._goals[line],
            end=_ENDS[end] if end else None,
            success=bool(results.successes[line]) if end else None,
            turns=tuple(self._turns[line]),
        )

    def _speeches(self, speeches: Any, lines: Ints) -> Iterator[tuple[str, tuple[Act, ...]]]:
        texts = map(self._texts.__getitem__, _filled(speeches["words"], lines))
        acts = map(self._acts.__getitem__, _act_keys(speeches["acts"], lines))
        return zip(texts, acts, strict=True)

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

    def _word_prompt(self, key: tuple[tuple[int, bytes], int, int]) -> Prompt:
        coded, action, variant = key
        acts = self._acts[coded]
        return Prompt(self._prompters[max(coded[0], 0)].text(acts, _ACTIONS[action], variant), acts)


def _filled(lists: Any, lines: Ints) -> list[bytes]:
    """The used part of each line's `Acts` or `Words`."""
    counts = lists["count"][lines]
    block = lists["each"][lines, : counts.max(initial=0)]
    data, width = block.tobytes(), block.shape[1] * block.itemsize
    starts = np.arange(len(lines)) * width
    stops = starts + counts * block.itemsize
    return [data[start:stop] for start, stop in zip(starts.tolist(), stops.tolist(), strict=True)]


def _act_keys(acts: Any, lines: Ints) -> Iterator[tuple[int, bytes]]:
    return zip(acts["task"][lines].tolist(), _filled(acts, lines), strict=True)
