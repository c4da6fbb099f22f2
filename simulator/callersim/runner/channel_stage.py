"""The two kinds of channel as stages over a batch: compiled tables, or a Python function."""

from typing import Any

import numpy as np

from callersim.channels.asr import mishear_all
from callersim.channels.confusions import build_confusions
from callersim.channels.plugin import ChannelFunction, Plugin, as_plugin
from callersim.engine.acts import MOST_WORDS
from callersim.engine.vocabulary import Vocabulary
from callersim.schema.channel import Channel, load_channel
from callersim.schema.files import PathLike
from callersim.schema.spoken import words_of

ChannelSource = PathLike | Channel | ChannelFunction

_UNKNOWN_WORD = 2**31 - 1


class TableChannel:
    def __init__(self, channel: Channel, wer: float | None, vocabulary: Vocabulary) -> None:
        self._confusions = build_confusions(channel, wer, vocabulary, one_domain=True)
        self.texts: dict[int, list[str]] = {}  # stays empty: the vocabulary has every word

    def __call__(self, calls: Any) -> None:
        mishear_all(calls, self._confusions)


class FunctionChannel:
    def __init__(self, plugin: Plugin, vocabulary: Vocabulary) -> None:
        self._plugin, self._vocabulary = plugin, vocabulary
        self.texts: dict[int, list[str]] = {}  # each call's hypotheses, as the function wrote them

    def __call__(self, calls: Any) -> None:
        numbers = self._vocabulary.numbers
        said, hearing = calls["said"]["words"], calls["hearing"]
        counts, hypotheses = hearing["count"], hearing["hypotheses"]
        confidences, heard = hypotheses["confidence"], hypotheses["words"]
        heard_counts, heard_words, said_words = heard["count"], heard["each"], said["each"]
        active = np.flatnonzero(calls["active"])
        columns = said["count"], calls["stream"]["seed"], calls["stream"]["call"], calls["turn"]
        rows = zip(active.tolist(), *(column[active].tolist() for column in columns), strict=True)
        for index, length, seed, call, turn in rows:
            text = self._vocabulary.text(said_words[index, :length].tolist())
            found = self._plugin.hear(text, plugin_seed(seed, call, turn)) if text else [("", 1.0)]
            self.texts[index] = [text for text, _ in found]
            counts[index] = len(found)
            for rank, (text, confidence) in enumerate(found):
                words = [
                    numbers.get(word, _UNKNOWN_WORD) for word in words_of(text)[: MOST_WORDS - 1]
                ]
                heard_words[index, rank, : len(words)] = words
                heard_counts[index, rank], confidences[index, rank] = len(words), confidence


def plugin_seed(seed: int, call: int, turn: int) -> int:
    return (seed << 64 | call) << 32 | turn


def channel_stage(
    source: ChannelSource, wer: float | None, vocabulary: Vocabulary
) -> TableChannel | FunctionChannel:
    if plugin := as_plugin(source, wer):
        return FunctionChannel(plugin, vocabulary)
    assert not callable(source)
    return TableChannel(load_channel(source), wer, vocabulary)
