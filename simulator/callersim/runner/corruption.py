"""Any text through a channel, line by line."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
import numpy as np

from callersim.channels.asr import mishear_all
from callersim.channels.confusions import Confusions, build_confusions, check_wer
from callersim.channels.plugin import as_plugin
from callersim.engine.acts import MOST_WORDS, NONE
from callersim.engine.records import table
from callersim.engine.state import CallState
from callersim.engine.vocabulary import Vocabulary
from callersim.runner.channel_stage import ChannelSource, plugin_seed
from callersim.runner.switchboard import MOST_LINES
from callersim.schema.channel import Channel, load_channel
from callersim.schema.errors import InputError, whole_number

_PIECE = MOST_WORDS // 2  # words; leaves room for an insertion before each
_EDGES = re.compile(r"^[\W_]+|(?<=[^\W_])[\W_]+$")


def corrupt(
    lines: Iterable[str],
    *,
    channel: ChannelSource = "default",
    wer: float | None = None,
    seed: int = 0,
    batch_size: int = 4096,
) -> Iterator[str]:
    """Yield the best hypothesis for each line. Words that survive keep their spelling and marks."""
    if isinstance(lines, str):
        raise InputError("lines is one string; pass a list of lines, such as [text]")
    whole_number("seed", seed, 0)
    if plugin := as_plugin(channel, wer):
        return (
            plugin.hear(line, plugin_seed(seed, number, 0))[0][0] if line.strip() else line
            for number, line in enumerate(lines)
        )
    assert not callable(channel)
    check_wer(wer)
    calls = table(CallState, whole_number("batch_size", batch_size, 1, MOST_LINES))
    calls["active"], calls["strain"], calls["stream"]["seed"] = True, 1, seed
    one_best = msgspec.structs.replace(load_channel(channel), hypotheses=1)
    return _corrupt(enumerate(lines), one_best, wer, calls)


def _corrupt(
    lines: Iterator[tuple[int, str]], channel: Channel, wer: float | None, calls: Any
) -> Iterator[str]:
    while batch := dict(itertools.islice(lines, len(calls))):
        said = {number: line.split() for number, line in batch.items()}
        vocabulary = Vocabulary()
        codes = {
            word: vocabulary.add(_EDGES.sub("", word.lower().replace("\u2019", "'")) or word)
            for word in dict.fromkeys(itertools.chain.from_iterable(said.values()))
        }
        confusions = build_confusions(channel, wer, vocabulary, one_domain=False)
        pieces = (
            (number, start, [codes[word] for word in words[start : start + _PIECE]])
            for number, words in said.items()
            for start in range(0, len(words), _PIECE)
        )
        fates = _fates(pieces, confusions, calls)
        for number, words in said.items():
            heard = []
            for word, (inserted, outcome) in zip(words, fates, strict=False):
                if inserted != NONE:
                    heard.append(vocabulary.words[inserted])
                if outcome != NONE:
                    heard.append(word if outcome == codes[word] else vocabulary.words[outcome])
            yield batch[number] if heard == words else " ".join(heard)


def _fates(
    pieces: Iterator[tuple[int, int, list[int]]], confusions: Confusions, calls: Any
) -> Iterator[tuple[int, int]]:
    """For each word of each piece, what was inserted before it and what it was heard as."""
    while part := list(itertools.islice(pieces, len(calls))):
        used = calls[: len(part)]
        used["stream"]["call"], used["turn"], words = zip(*part, strict=True)
        said, hearing = used["said"]["words"], used["hearing"]
        said["count"] = list(map(len, words))
        filled = np.nonzero(np.arange(_PIECE) < said["count"][:, None])
        said["each"][filled] = list(itertools.chain.from_iterable(words))
        mishear_all(used, confusions)
        yield from zip(
            hearing["inserted"][filled].tolist(), hearing["words_as"][filled].tolist(), strict=True
        )
