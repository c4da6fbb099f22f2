"""The headline figures of some calls, counted as they stream by."""

from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec

from callersim.channels.alignment import bare_words, word_errors
from callersim.schema.call import Call


class Summary(msgspec.Struct, frozen=True):
    """A rate is None where nothing was there to count."""

    calls: int
    success_rate: float | None  # of the calls that have a verdict
    mean_turns: float | None
    mean_seconds: float | None  # of the calls that have times
    wer: float | None  # of the best hypotheses, over the turns in which the caller spoke
    understood: float | None  # the share of turns whose best hypothesis has exactly the acts said
    barge_in: float | None  # the share of utterances that cut in
    ends: dict[str, int]


class Counts:
    """Counts the calls that pass through `watch`."""

    def __init__(self) -> None:
        self._verdicts: Counter[bool | None] = Counter()
        self._ends: Counter[str] = Counter()
        self._turns = self._words = self._errors = self._heard = self._understood = 0
        self._timed = self._utterances = self._barge_ins = 0
        self._seconds = 0.0

    def watch(self, calls: Iterable[Call]) -> Iterator[Call]:
        for call in calls:
            self._verdicts[call.success] += 1
            self._ends[call.end or "unknown"] += 1
            self._turns += len(call.turns)
            self._timed += call.seconds is not None
            self._seconds += call.seconds or 0
            for turn in call.turns:
                self._utterances += turn.user.text != ""
                self._barge_ins += turn.user.barge_in
                if not turn.heard:
                    continue
                said, best = turn.user, turn.heard[0]
                self._heard += 1
                self._understood += said.acts is best.acts or set(said.acts) == set(best.acts)
                if length := len(bare_words(said.text)):
                    self._words += length
                    self._errors += word_errors(said.text, best.text)
            yield call

    def summary(self) -> Summary:
        calls = self._verdicts.total()
        return Summary(
            calls=calls,
            success_rate=_rate(self._verdicts[True], calls - self._verdicts[None]),
            mean_turns=_rate(self._turns, calls),
            mean_seconds=_rate(self._seconds, self._timed),
            wer=_rate(self._errors, self._words),
            understood=_rate(self._understood, self._heard),
            barge_in=_rate(self._barge_ins, self._utterances),
            ends=dict(self._ends.most_common()),
        )


def summarize(calls: Iterable[Call]) -> Summary:
    """Success, length, measured word error rate and endings, in constant memory."""
    counts = Counts()
    for _ in counts.watch(calls):
        pass
    return counts.summary()


def _rate(part: float, whole: int) -> float | None:
    return part / whole if whole else None
