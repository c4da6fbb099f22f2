"""The headline figures of some calls, counted as they stream by."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import batched

import msgspec

from callersim.analysis.channel_score import ChannelCounts, rate, score_of
from callersim.runner.batch import Batch, Recorded
from callersim.schema.call import BATCH, Act, Call

_PARTS = 1_000_000  # of a second, or of a score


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


class Totals(msgspec.Struct):
    """Whole numbers, so that the parts of a corpus add up to the same in any order."""

    counts: dict[str, int] = {}
    ends: dict[str, int] = {}

    def __add__(self, other: Totals) -> Totals:
        counts, ends = Counter(self.counts), Counter(self.ends)
        return Totals(counts + Counter(other.counts), ends + Counter(other.ends))

    def summary(self) -> Summary:
        n = Counter(self.counts)
        channel = score_of(n)
        return Summary(
            calls=n["calls"],
            success_rate=rate(n["successes"], n["judged"]),
            mean_turns=rate(n["turns"], n["calls"]),
            mean_seconds=rate(n["time"] / _PARTS, n["timed"]),
            wer=channel.wer,
            cms=n["meaning"] / _PARTS / n["delivered"] if n["delivered"] else channel.cms,
            understood=rate(n["understood"], n["heard"]),
            barge_in=rate(n["barge_ins"], n["utterances"]),
            ends=dict(sorted(self.ends.items(), key=lambda end: (-end[1], end[0]))),
        )


class Counts:
    """Counts calls, a batch at a time."""

    def __init__(self) -> None:
        self._channel = ChannelCounts(by_kind=False)

    def of(self, calls: Sequence[Call]) -> Totals:
        turns = [turn for call in calls for turn in call.turns]
        heard = [turn for turn in turns if turn.heard]
        said, best = [turn.user for turn in heard], [turn.heard[0] for turn in heard]
        self._channel.totals = counts = Counter[str]()
        self._channel.add([one.text for one in said], [one.text for one in best])
        times = [call.seconds for call in calls if call.seconds is not None]
        relays = [turn.relay for turn in heard if turn.relay]
        delivered = [relay.delivered_cms for relay in relays if relay.delivered_cms is not None]
        counts.update(
            calls=len(calls),
            judged=sum([call.success is not None for call in calls]),
            successes=sum([bool(call.success) for call in calls]),
            turns=len(turns),
            timed=len(times),
            time=sum([round(seconds * _PARTS) for seconds in times]),
            utterances=sum([turn.user.text != "" for turn in turns]),
            barge_ins=sum([turn.user.barge_in for turn in turns]),
            heard=len(heard),
            understood=sum(map(_are_the_same, [s.acts for s in said], [b.acts for b in best])),
            delivered=len(delivered),
            meaning=sum([round(score * _PARTS) for score in delivered]),
        )
        return Totals(counts, Counter([call.end or "unknown" for call in calls]))

    def of_batch(self, batch: Batch) -> Totals:
        """The same without making the turns' records, where the notes on them will do."""
        if not (isinstance(batch, Recorded) and batch.notes):
            return self.of(batch.calls)
        totals, turns = self.of(batch.heads), batch.notes.turns
        self._channel.add_numbered(batch.notes.words, batch.words)
        self._channel.totals.update(
            turns=len(turns),
            heard=len(turns),
            utterances=int(turns["speaks"].sum()),
            barge_ins=int(turns["barge_in"].sum()),
            understood=int(turns["understood"].sum()),
        )
        return Totals(self._channel.totals, totals.ends)


def _are_the_same(said: tuple[Act, ...], heard: tuple[Act, ...]) -> bool:
    return said is heard or (bool(said) == bool(heard) and set(said) == set(heard))


def summarize(calls: Iterable[Call]) -> Summary:
    """Success, length, measured word error rate and endings, in constant memory."""
    return sum(map(Counts().of, batched(calls, BATCH)), Totals()).summary()
