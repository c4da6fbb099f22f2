"""What a test found over all its calls, and whether the bot passes."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from callersim.analysis.summary import Summary, summarize
from callersim.testing.automaton import Automaton
from callersim.testing.records import BLAMES, BotCall, Sighting
from callersim.testing.trail import is_intact

PASSED, FAILED, NO_VERDICT = 0, 1, 3
MOST_UNREAD = 0.15  # of the replies, leaving out those in calls that succeeded all the same
FEWEST_REACHING = 0.2  # of the calls that no finding explains, to their goals
FEWEST_REACHING_UNHINDERED = 0.6  # of those of them in which nothing was misheard
_ENOUGH = 10  # such calls, to tell
MOST_LOST = 0.05  # of the calls, to the infrastructure


@dataclass(frozen=True)
class Finding:
    """Like faults from all the calls, with the call that shows one soonest."""

    sighting: Sighting
    count: int
    example: BotCall
    fails: bool  # it fails the test
    accepted: bool

    def __getattr__(self, name: str) -> Any:
        if name in ("id", "kind", "blame", "subject", "message", "turn"):
            return getattr(self.sighting, name)
        raise AttributeError(name)


@dataclass(frozen=True)
class Gates:
    accepted: Collection[str] = ()  # kinds, or ids such as `loop:size`
    fail_on: Collection[str] = ()  # kinds that fail the test whoever is to blame
    min_success: float | None = None


@dataclass
class Verdict:
    """`status` is 0 if the bot passed, 1 if it is at fault, and 3 if there is no telling."""

    bot: str
    seed: int
    calls: list[BotCall]
    automaton: Automaton
    gates: Gates
    stopped: str | None = None  # why the test ended early
    unseen: list[str] = field(default_factory=list)  # slots and requests that never came up
    interrupted: bool = False

    def __post_init__(self) -> None:
        self.summary: Summary = summarize(self.calls)
        self.findings = _grouped(self.calls, self.gates)
        notes = [note for call in self.calls for note in call.notes if note.latency is not None]
        self.latencies = sorted(note.latency or 0.0 for note in notes)
        self.unread = sum(bool(note.unread) for note in notes) / max(len(notes), 1)
        doubtful = (n for call in self.calls if not call.success for n in call.notes if n.unread)
        self._unread_that_matters = sum(1 for _ in doubtful) / max(len(notes), 1)
        faults, doubts = self._faults(), self._doubts()
        self.status = FAILED if faults else NO_VERDICT if doubts else PASSED
        self.reasons = faults + doubts

    @property
    def passed(self) -> bool:
        return self.status == PASSED

    @property
    def word(self) -> str:
        return {PASSED: "passed", FAILED: "failed", NO_VERDICT: "no verdict"}[self.status]

    def latency(self, quantile: float) -> float | None:
        times = self.latencies
        return times[min(int(quantile * len(times)), len(times) - 1)] if times else None

    def as_dict(self) -> dict[str, Any]:
        keys = ("id", "kind", "blame", "subject", "count", "message", "fails", "accepted")
        findings = [
            {key: getattr(finding, key) for key in keys} | {"call": finding.example.id}
            for finding in self.findings
        ]
        return {
            **msgspec.to_builtins(self.summary),
            **{"verdict": self.word, "reasons": self.reasons, "findings": findings},
            **{"unread": self.unread, "unseen": self.unseen, "states": len(self.automaton.states)},
            "coverage": self.automaton.coverage,
            "latency": {"median": self.latency(0.5), "p95": self.latency(0.95)},
        }

    def _faults(self) -> list[str]:
        failing = [finding.id for finding in self.findings if finding.fails]
        faults = [f"findings: {', '.join(failing)}"] if failing else []
        rate, least = self.summary.success_rate, self.gates.min_success
        # A rate says nothing of the bot if its replies were not read, or its calls were lost.
        is_sound = not (self._is_blind() or self._is_mostly_unknown())
        if least is not None and rate is not None and rate < least and is_sound:
            faults.append(f"the success rate is {rate:.1%}, under {least:.1%}")
        return faults

    def _is_mostly_unknown(self) -> bool:
        return 2 * sum(call.success is None for call in self.calls) > len(self.calls)

    def _is_blind(self) -> bool:
        return self._unread_that_matters > MOST_UNREAD or self._lost() > MOST_LOST * len(self.calls)

    def _fails_for_no_known_cause(self) -> bool:
        rest = [c for c in self.calls if all(s.blame == "simulator" for s in c.findings)]
        clean = [call for call in rest if all(map(is_intact, call.turns))]
        return _reaching(rest) < FEWEST_REACHING or (
            len(clean) >= _ENOUGH and _reaching(clean) < FEWEST_REACHING_UNHINDERED
        )

    def _lost(self) -> int:
        return sum(any(s.blame == "infrastructure" for s in call.findings) for call in self.calls)

    def _doubts(self) -> list[str]:
        doubts = [self.stopped] if self.stopped else []
        if self._lost() > MOST_LOST * len(self.calls):
            doubts.append(f"{self._lost():,} of {len(self.calls):,} calls did not get through")
        if self._unread_that_matters > MOST_UNREAD:
            doubts.append(f"{self.unread:.0%} of the replies could not be read; add `examples`")
        if not doubts and self._fails_for_no_known_cause():
            doubts.append(
                f"only {sum(bool(call.success) for call in self.calls):,} of {len(self.calls):,} "
                "calls reached their goal; check that the scenario fits the bot"
            )
        if self.gates.min_success is not None and self._is_mostly_unknown() and not doubts:
            doubts.append("the bot mostly does not say what it understood; add a `check`")
        return doubts


def _reaching(calls: Sequence[BotCall]) -> float:
    return sum(call.success is not False for call in calls) / len(calls) if calls else 1.0


def _grouped(calls: Sequence[BotCall], gates: Gates) -> list[Finding]:
    groups: dict[tuple[str, str], list[tuple[Sighting, BotCall]]] = defaultdict(list)
    for call in calls:
        for sighting in call.findings:
            groups[sighting.id, sighting.blame].append((sighting, call))
    findings = []
    for group in groups.values():
        sighting, call = min(group, key=lambda pair: pair[0].turn)
        accepted = sighting.id in gates.accepted or sighting.kind in gates.accepted
        gated = sighting.blame == "bot" or sighting.kind in gates.fail_on
        findings.append(Finding(sighting, len(group), call, gated and not accepted, accepted))
    return sorted(
        findings,
        key=lambda f: (not f.fails, BLAMES.index(f.blame), -f.count, f.sighting.turn, f.id),
    )
