"""A chain of channels as one stage over a batch. Each link is compiled tables, or Python."""

import contextlib
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from callersim.channels.asr import mishear_all
from callersim.channels.concepts import Classifier
from callersim.channels.confusions import Confuser, set_rate
from callersim.channels.leaning import Lexis
from callersim.channels.plugin import Plugin, Recorded
from callersim.channels.rivals import draw_spoils
from callersim.engine.acts import MOST_WORDS, Words
from callersim.engine.chance import Purpose, Stream
from callersim.engine.records import table
from callersim.engine.vocabulary import Vocabulary
from callersim.runner.channel_source import Parts, rates_of
from callersim.schema.channel import Channel
from callersim.schema.links import MOST_LINKS

Hypotheses = list[tuple[str, float]]

_UNKNOWN_WORD = 2**31 - 1


class ChannelStage:
    """Fills in each active call's `hearing` from its `said`.

    `scenario` has every word that can be said. Without it any text can: the vocabulary may grow,
    and the level follows the text. Each channel on one call needs a `number` of its own. One that
    takes another's output is told how many words of the vocabulary can be `inputs`, or None if
    they may grow. Unless it `is_final`, its own output stays in the vocabulary.
    """

    def __init__(
        self,
        parts: Parts,
        vocabulary: Vocabulary,
        *,
        scenario: Lexis | None,
        number: int = 0,
        inputs: int | None = 0,
        is_final: bool = True,
    ) -> None:
        self.texts: dict[int, list[str]] = {}  # the hypotheses as a function last wrote them
        self.audio: dict[int, str] = {}  # where a function has kept it
        self.is_open = scenario is None or inputs is None  # its words are not known beforehand
        self._links: list[_Tables | _Function] = []
        self._untuned: list[tuple[_Tables, int]] = []  # links, each with a row of its noise
        self._parts, self._rows = parts, dict[float, int]()
        self._sayable = len(scenario.words) if scenario else 0
        self._vocabulary, self._is_tuning = vocabulary, False
        for place, (part, wer) in enumerate(parts):
            purpose = Purpose.LINKS + number * MOST_LINKS + place
            if isinstance(part, Channel):
                coming = len(vocabulary) if place else inputs or self._sayable
                link = _Tables(Confuser(part, vocabulary, scenario), vocabulary, self.is_open)
                link.noise.purpose, link.noise.is_first = purpose, place == 0
                if wer is not None:
                    set_rate(link.noise, wer)
                    link.noise.adapts = scenario is None
                    self._untuned += [(link, 0)] * (wer > 0)
                link.cover(range(coming if link.noise.wer and not self.is_open else 0))
                self._links.append(link)
            else:
                is_last = place + 1 == len(parts) and is_final and scenario is not None
                split = str.split if scenario is None else scenario.split
                kept = self.texts if is_last else None, self.audio
                self._links.append(_Function(part, vocabulary, split, purpose, place == 0, *kept))
                self.is_open = True

    def __call__(self, calls: Any) -> None:
        self.audio.clear()
        for link in self._links:
            if self._is_tuning and isinstance(link, _Function):
                link.pass_by(calls)
            else:
                link(calls)

    def forget_words(self) -> None:
        """Empty a vocabulary of any text, between batches. What is heard stays the same."""
        self._vocabulary.clear()
        for link in self._links:
            if isinstance(link, _Tables):
                link.confuser.forget_words()

    def row_for(self, wer: float) -> int:
        """What a call's `rate` must be for it to have this word error rate, once that is tuned."""
        if wer not in self._rows:
            rates = rates_of([part for part, _ in self._parts], wer)
            row = self._rows[wer] = len(self._rows) + 1
            for place, (link, rate) in enumerate(zip(self._links, rates, strict=True)):
                assert isinstance(link, _Tables) and rate is not None
                link.confuser.add_rate(rate)
                coming = np.arange(len(self._vocabulary) if place else self._sayable)
                link.cover(link.confuser.uncovered(coming))
                self._untuned += [(link, row)] * (rate > 0)
        return self._rows[wer]

    @property
    def rates(self) -> list[float]:
        """Those of the rows from 1 on."""
        return list(self._rows)

    @property
    def needs_tuning(self) -> bool:
        return bool(self._untuned)

    @contextlib.contextmanager
    def tuning(self) -> Iterator[None]:
        """What is said meanwhile sets each new level. Functions are not called."""
        self._set_tuning(True)
        yield
        self._set_tuning(False)
        self._untuned = []

    def _set_tuning(self, is_on: bool) -> None:
        self._is_tuning = is_on
        for link, row in self._untuned:
            link.confuser.noise[row].adapts = is_on


class _Tables:
    def __init__(self, confuser: Confuser, vocabulary: Vocabulary, is_open: bool) -> None:
        self.confuser, self._vocabulary, self._is_open = confuser, vocabulary, is_open

    @property
    def noise(self) -> Any:
        return self.confuser.noise[0]

    def __call__(self, calls: Any) -> None:
        if self._is_open and self.noise.wer:
            self.cover(self.confuser.uncovered(self._coming(calls)))
        mishear_all(calls, self.confuser.tables)

    def cover(self, numbers: Sequence[int]) -> None:
        self.confuser.cover(numbers)
        if numbers and self.noise.hypotheses > 1:
            words = (self._vocabulary.words[number] for number in numbers)
            seeds = np.array([zlib.crc32(word.encode(errors="replace")) for word in words])
            room = table(Stream, 1), table(Words, 2)
            draw_spoils(np.array(numbers), seeds, self.confuser.tables, *room)

    def _coming(self, calls: Any) -> Any:
        if self.noise.is_first:
            words = calls["said"]["words"]
            counts = words["count"] * calls["active"]
        else:
            lengths = calls["hearing"]["count"] * calls["active"]
            words = calls["hearing"]["hypotheses"]["words"][:, : lengths.max()]
            counts = words["count"] * (np.arange(words.shape[1]) < lengths[:, None])
        width = counts.max(initial=0)
        return words["each"][..., :width][np.arange(width) < counts[..., None]]


class _Function:
    def __init__(
        self,
        part: Any,
        vocabulary: Vocabulary,
        split: Callable[[str], Sequence[str]],
        purpose: int,
        is_first: bool,
        texts: dict[int, list[str]] | None,
        audio: dict[int, str],
    ) -> None:
        """The last link's text is kept in `texts`, and its new words stay out of the vocabulary."""
        self._part = part if isinstance(part, Plugin) else Classifier(part)
        self._vocabulary, self._split, self._texts = vocabulary, split, texts
        self._purpose, self._is_first, self._audio = purpose, is_first, audio

    def pass_by(self, calls: Any) -> None:
        if self._is_first:
            hearing = calls["hearing"]
            hearing["count"], hearing["overlooked"], hearing["is_settled"] = 1, 0, False
            hearing["hypotheses"]["words"][:, 0] = calls["said"]["words"]
            hearing["hypotheses"]["confidence"][:, 0] = 1

    def __call__(self, calls: Any) -> None:
        hearing, active = calls["hearing"], np.flatnonzero(calls["active"])
        counts, settled, hypotheses = hearing["count"], hearing["is_settled"], hearing["hypotheses"]
        confidences, heard = hypotheses["confidence"], hypotheses["words"]
        lengths, words = heard["count"], heard["each"]
        said_lengths, said = calls["said"]["words"]["count"], calls["said"]["words"]["each"]
        text_of, stream = self._vocabulary.text, calls["stream"]
        if self._is_first:
            settled[active], hearing["overlooked"][active] = False, 0
        columns = stream["seed"], stream["call"], calls["turn"], calls["caller"]["person"]["key"]
        rows = zip(active.tolist(), *(column[active].tolist() for column in columns), strict=True)
        for index, seed, call, turn, speaker in rows:
            if self._is_first:
                given = [(text_of(said[index, : said_lengths[index]].tolist()), 1.0)]
            else:
                given = [
                    (text_of(words[index, rank, : lengths[index, rank]].tolist()), float(sure))
                    for rank, sure in enumerate(confidences[index, : counts[index]])
                ]
            found = given
            if not settled[index]:
                chance = plugin_seed(seed, call, turn, self._purpose)
                found, settled[index] = self._hear(given, chance, speaker)
            if isinstance(best := found[0][0], Recorded):
                self._audio[index] = best.audio
            if self._texts is not None:
                self._texts[index] = [str(text) for text, _ in found]
            counts[index] = len(found)
            for rank, (text, confidence) in enumerate(found):
                numbers = self._numbers(text)
                words[index, rank, : len(numbers)] = numbers
                lengths[index, rank], confidences[index, rank] = len(numbers), confidence

    def _hear(self, given: Hypotheses, seed: int, speaker: int) -> tuple[Hypotheses, bool]:
        """A list is rewritten entry by entry, and a single text may become a list."""
        (best, sure), part = given[0], self._part
        if isinstance(part, Classifier):
            sentence = part.sentence_for(best)
            return ([(sentence, sure)], True) if sentence else (given, False)
        if len(given) > 1:
            return [(text and part.hear(text, seed, speaker)[0][0], c) for text, c in given], False
        found = part.hear(best, seed, speaker) if best else [("", 1.0)]
        return [(text, confidence * sure) for text, confidence in found], False

    def _numbers(self, text: str) -> list[int]:
        words = self._split(text)[: MOST_WORDS - 1]
        if self._texts is None:
            return list(map(self._vocabulary.add, words))
        return [self._vocabulary.numbers.get(word, _UNKNOWN_WORD) for word in words]


def plugin_seed(seed: int, call: int, turn: int, purpose: int = Purpose.LINKS) -> int:
    return ((seed << 64 | call) << 32 | turn) << 6 | purpose
