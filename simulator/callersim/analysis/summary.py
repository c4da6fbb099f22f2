"""The headline figures of some calls, counted as they stream by."""

from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec

from callersim.analysis.channel_score import ChannelCounts, rate
from callersim.schema.call import Call


class Summary(msgspec.Struct, frozen=True):
    """A rate is None where nothing was there to count."""

    calls: int
    success_rate: float | None  # of the calls that have a verdict
    mean_turns: float | None
    mean_seconds: float | None  # of the calls that have times
    wer: float | None  # of the best hypotheses, over the turns in which the caller spoke
    cms: float | None  # their concept matching score; in a consultation, that of what was delivered
    understood: float | None  # the share of turns whose best hypothesis has exactly the acts said
    barge_in: float | None  # the share of utterances that cut in
    ends: dict[str, int]


class Counts:
    """Counts the calls that pass through `watch`."""

    def __init__(self) -> None:
        self._verdicts: Counter[bool | None] = Counter()
        self._ends: Counter[str] = Counter()
        self._channel = ChannelCounts()
        self._turns = self._heard = self._understood = self._delivered = 0
        self._timed = self._utterances = self._barge_ins = 0
        self._seconds = self._meaning = 0.0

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
                self._channel.add(said.text, best.text)
                if turn.relay and turn.relay.delivered_cms is not None:
                    self._delivered += 1
                    self._meaning += turn.relay.delivered_cms
            yield call

    def summary(self) -> Summary:
        calls, channel = self._verdicts.total(), self._channel.score()
        return Summary(
            calls=calls,
            success_rate=rate(self._verdicts[True], calls - self._verdicts[None]),
            mean_turns=rate(self._turns, calls),
            mean_seconds=rate(self._seconds, self._timed),
            wer=channel.wer,
            cms=self._meaning / self._delivered if self._delivered else channel.cms,
            understood=rate(self._understood, self._heard),
            barge_in=rate(self._barge_ins, self._utterances),
            ends=dict(self._ends.most_common()),
        )


def summarize(calls: Iterable[Call]) -> Summary:
    """Success, length, measured word error rate and endings, in constant memory."""
    counts = Counts()
    for _ in counts.watch(calls):
        pass
    return counts.summary()
