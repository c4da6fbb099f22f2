"""Any text through a channel, line by line."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from callersim.channels.plugin import Plugin
from callersim.engine.acts import MOST_WORDS
from callersim.engine.records import table
from callersim.engine.state import CallState, End
from callersim.engine.vocabulary import Vocabulary
from callersim.runner.board import MOST_LINES
from callersim.runner.channel_source import ChannelSource, Parts, best_only, parts_of
from callersim.runner.channel_stage import ChannelStage, Hypotheses, plugin_seed
from callersim.schema.errors import texts, whole_number

_PIECE = MOST_WORDS // 3  # words; leaves room for insertions
_MOST_WORDS_KEPT = 500_000  # then the vocabulary starts again


def corrupt(
    lines: Iterable[str],
    *,
    channel: ChannelSource = "default",
    wer: float | None = None,
    seed: int = 0,
    batch_size: int = 1024,
) -> Iterator[str]:
    """Yield the best hypothesis for each line. Words that survive keep their spelling and marks."""
    size = whole_number("batch_size", batch_size, 1, MOST_LINES)
    lines, seed = texts("lines", lines), whole_number("seed", seed, 0)
    parts = best_only(parts_of(channel, wer))
    if plugin := _lone_function(parts):
        return (heard[0][0] for heard in _through(plugin, lines, seed))
    corrupter, rest = _Corrupter(parts, seed, size), iter(lines)
    batches = iter(lambda: list(itertools.islice(rest, size)), [])
    return itertools.chain.from_iterable(map(corrupter.hear, batches))


def n_best(
    lines: Iterable[str],
    *,
    channel: ChannelSource = "default",
    wer: float | None = None,
    seed: int = 0,
) -> Iterator[Hypotheses]:
    """Yield each line's list of texts and confidences. It starts with what `corrupt` gives."""
    lines, seed = texts("lines", lines), whole_number("seed", seed, 0)
    parts = parts_of(channel, wer)
    if plugin := _lone_function(parts):
        return _through(plugin, lines, seed)
    return map(_Corrupter(parts, seed, 1).n_best, lines)


def _lone_function(parts: Parts) -> Plugin | None:
    return parts[0][0] if len(parts) == 1 and isinstance(parts[0][0], Plugin) else None


def _through(plugin: Plugin, lines: Iterable[str], seed: int) -> Iterator[Hypotheses]:
    """A function on its own gets each line whole, as it was written."""
    for number, line in enumerate(lines):
        chance = plugin_seed(seed, number, 0)
        heard = plugin.hear(line, chance, number) if line.strip() else [(line, 1.0)]
        yield [(str(text), confidence) for text, confidence in heard]


class _Corrupter:
    """Each line is said by a speaker of its own, in pieces if it is long."""

    def __init__(self, parts: Parts, seed: int, size: int) -> None:
        self._vocabulary = Vocabulary()
        self._stage = ChannelStage(parts, self._vocabulary, scenario=None)
        self._calls, self._lines = table(CallState, size), 0
        self._calls["active"], self._calls["strain"], self._calls["end"] = True, 1, End.DONE
        self._calls["stream"]["seed"], self._seed = seed, seed

    def n_best(self, line: str) -> Hypotheses:
        """A long line's rivals differ from the best in its last piece."""
        best, hearing = self.hear([line])[0], self._calls["hearing"][0]
        if not line.split():
            return [(line, 1.0)]
        found = hearing["hypotheses"][: hearing["count"]]
        ends = [self._vocabulary.text(words["each"][: words["count"]]) for words in found["words"]]
        head = " ".join(best.split()).removesuffix(ends[0])
        listed = [best, *(f"{head} {end}".replace("  ", " ").strip() for end in ends[1:])]
        return list(zip(listed, found["confidence"].round(4).tolist(), strict=True))

    def hear(self, lines: list[str]) -> list[str]:
        if len(self._vocabulary) > _MOST_WORDS_KEPT:
            self._stage.forget_words()
        said = list(map(str.split, lines))
        lengths = np.fromiter(map(len, said), np.int64, len(said))
        words = np.array(self._vocabulary.add_all(list(itertools.chain.from_iterable(said))), int)
        shares = -(-lengths // _PIECE)
        owners, ends = np.repeat(np.arange(len(lines)), shares), np.cumsum(shares)
        turns = np.arange(len(owners)) - (ends - shares)[owners]
        counts = np.minimum(lengths[owners] - turns * _PIECE, _PIECE)
        starts, pieces = np.cumsum([0, *counts.tolist()]), []
        for first in range(0, len(owners), len(self._calls)):
            part = slice(first, last := min(first + len(self._calls), len(owners)))
            its_words = words[starts[first] : starts[last]]
            pieces += self._run(self._lines + owners[part], turns[part], counts[part], its_words)
        self._lines += len(lines)
        if len(pieces) > np.count_nonzero(shares) or not shares.all():
            bounds = zip((ends - shares).tolist(), ends.tolist(), strict=True)
            heard = [[word for piece in pieces[a:b] for word in piece] for a, b in bounds]
        else:
            heard = pieces
        return [
            line if after == before else " ".join(after)
            for line, before, after in zip(lines, said, heard, strict=True)
        ]

    def _run(self, numbers: Any, turns: Any, counts: Any, words: Any) -> list[list[str]]:
        calls = self._calls[: len(numbers)]
        calls["stream"]["call"], calls["turn"] = numbers, turns
        calls["caller"]["person"]["key"] = numbers ^ self._seed % 2**30 << 32
        said, heard = calls["said"]["words"], calls["hearing"]["hypotheses"]["words"][:, 0]
        said["count"] = counts
        said["each"][_filled(counts)] = words
        self._stage(calls)
        spelled = self._vocabulary.words
        flat = [spelled[word] for word in heard["each"][_filled(heard["count"])].tolist()]
        ends = np.cumsum(heard["count"]).tolist()
        return [flat[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _filled(counts: Any) -> Any:
    return np.nonzero(np.arange(counts.max()) < counts[:, None])
