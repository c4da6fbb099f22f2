"""`stress`: many simulated calls to somebody's bot, and a verdict."""

import itertools
import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, Unpack

from msgspec.structs import replace

from callersim.bots.connect import BotSource
from callersim.runner.channel_source import ChannelSource, needs_a_listener, takes_a_rate
from callersim.runner.switchboard import Switchboard
from callersim.schema.documents import Document, Format, Section
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError, check_name, fraction, one_of, whole_number
from callersim.schema.files import PathLike
from callersim.schema.plugins import import_function, takes
from callersim.schema.population import ProfileSource
from callersim.schema.register import usual_channel
from callersim.testing import search as searching
from callersim.testing.automaton import Automaton
from callersim.testing.corroboration import corroborated
from callersim.testing.driver import Driver
from callersim.testing.failures import save_failures
from callersim.testing.goals import load_goals
from callersim.testing.records import BREAKDOWNS, KINDS, BotCall, Sighting
from callersim.testing.rig import Connection, Rig
from callersim.testing.trail import is_intact
from callersim.testing.verdict import Gates, Verdict

MOST_CALLS = 1_000_000
MOST_CONCURRENCY = 1000
ROUND = 200  # calls, during which what practised callers know of the bot stands still
MOST_LOST_IN_A_ROW = 10

# From a server that never once replied, these show no fault of a bot.
_MAYBE_THE_CONNECTION = ("timeout", "bad_reply")

Check = Callable[[BotCall, str], bool | None]


class _Accepted(Section, kw_only=True):
    format: Format = 1
    accepted: list[str]

    def __post_init__(self) -> None:
        for name in self.accepted:
            check_name(name.partition(":")[0], KINDS, "kind of finding", "accepted", name)


def stress(
    bot: BotSource,
    *,
    scenario: PathLike | Domain,
    profile: ProfileSource | Sequence[ProfileSource] | None = None,
    register: str = "spoken",
    channel: ChannelSource | None = None,
    wer: float | Sequence[float] | None = None,
    calls: int = 100,
    seed: int = 0,
    calls_per_caller: int | PathLike | None = None,
    barge_in: bool = True,
    max_turns: int | None = None,
    goals: PathLike | None = None,
    search: bool = False,
    concurrency: int | None = None,
    check: Check | str | None = None,
    accept: PathLike | Collection[str] = (),
    fail_on: Collection[str] = (),
    min_success: float | None = None,
    failures: PathLike | None = None,
    on_call: Callable[[], Any] | None = None,
    **connection: Unpack[Connection],
) -> Verdict:
    """Call the bot, and say what went wrong and whose fault it was. See `docs/testing.md`.

    Lists of profiles and rates are swept. Ctrl-C returns a verdict on the calls that had finished.
    """
    whole_number("calls", calls, 1, MOST_CALLS)
    whole_number("seed", seed, 0)
    if search and min_success is not None:
        raise InputError("a search seeks failures, so its success rate cannot be gated; drop one")
    gates = _gates(accept, fail_on, min_success)
    hook = import_function(check, "check") if isinstance(check, str) else check
    if hook and not takes(hook, None, ""):
        raise InputError("the check must take two arguments: the call, and the session's id")
    channel = usual_channel(register) if channel is None else channel
    profiles = _listed(profile) or (searching.PROFILES if search else ["tester"])
    rates = _listed(wer) or (searching.WERS if search and takes_a_rate(channel) else [None])
    cells = [searching.Cell(*pair) for pair in itertools.product(profiles, rates)]
    rig = Rig(bot, scenario, **connection)
    try:
        if rig.bot.is_remote and needs_a_listener(channel):
            raise InputError("audio can be handed only to a Python bot; name a recogniser")
        usual = 8 if rig.bot.is_remote else 32
        size = whole_number(
            "concurrency", usual if concurrency is None else concurrency, 1, MOST_CONCURRENCY
        )
        fixed = load_goals(goals, rig.domain, rig.lexicon) if goals else []
        if len(fixed) > calls:
            raise InputError(f"{goals} has {len(fixed)} goals; ask for at least as many calls")
        drivers, learns = {}, False
        for cell in cells:
            board = Switchboard(
                min(size, calls),
                scenario=rig.domain,
                profile=cell.profile,
                register=register,
                channel=channel,
                wer=cell.wer,
                calls_per_caller=calls_per_caller,
                barge_in=bool(barge_in),
                max_turns=max_turns,
            )
            drivers[cell] = Driver(board, rig.lines, rig.reader, rig.lexicon, seed, fixed)
            learns |= board.has_practice
        run = _Run(rig, hook, on_call, min(size, calls))
        plan = (
            searching.steer(cells, calls)
            if search
            else searching.sweep(cells, calls, ROUND if learns else calls)
        )
        try:
            for cell, numbers in plan:
                if not run.round(cell, drivers[cell], numbers):
                    break
        except KeyboardInterrupt:
            run.stopped, run.interrupted = "the test was interrupted", True
        verdict = run.verdict(seed, gates)
        if failures and not run.interrupted:
            save_failures(verdict, rig, scenario, Path(failures).expanduser())
        return verdict
    finally:
        rig.lines.close()


def _listed(given: Any) -> list[Any]:
    return [] if given is None else list(given) if isinstance(given, list | tuple) else [given]


def _gates(
    accept: PathLike | Collection[str], fail_on: Collection[str], min_success: float | None
) -> Gates:
    if isinstance(accept, str | os.PathLike):
        accept = Document(Path(accept).expanduser()).read(_Accepted).accepted
    for name in accept:
        one_of("accept", name.partition(":")[0], KINDS)
    kinds = [
        one_of("fail_on", kind, KINDS)
        for kind in ([fail_on] if isinstance(fail_on, str) else fail_on)
    ]
    return Gates(
        accept, kinds, None if min_success is None else fraction("min_success", min_success)
    )


class _Run:
    def __init__(self, rig: Rig, check: Check | None, on_call: Callable[[], Any] | None, size: int):
        self._rig, self._check, self._on_call, self._size = rig, check, on_call, size
        self._calls: list[BotCall] = []
        self._known, self._learned = Automaton(), 0
        self._seen: set[str] = set()
        self._lost_in_a_row = 0
        self.stopped: str | None = None
        self.interrupted = False

    def round(self, cell: searching.Cell, driver: Driver, numbers: range) -> bool:
        """False: the bot is out of reach, so the test stops."""
        for made, session in driver.run(numbers, self._known):
            call = self._checked(self._rig.examined(replace(made, wer=cell.wer)), session)
            self._calls.append(call)
            if self._on_call:
                self._on_call()
            if self._is_out_of_reach(call):
                self.stopped = "the test stopped early, since the bot does not answer"
                return False
        found = {s.id for call in self._calls[self._learned :] for s in call.findings} - self._seen
        self._seen |= found
        cell.credit(self._learn() + len(found))
        return True

    def verdict(self, seed: int, gates: Gates) -> Verdict:
        self._learn()
        calls = corroborated(sorted(self._calls, key=_number), self._rig.lexicon)
        if self._rig.bot.is_remote and not self._rig.lines.has_answered:
            calls = [_blaming_the_connection(call, _MAYBE_THE_CONNECTION) for call in calls]
        elif not self._rig.bot.tells_calls_apart():
            self.stopped = (
                "the bot cannot tell calls apart; put {session} in its body, URL or headers"
            )
            calls = [_blaming_the_connection(call, KINDS.keys() - BREAKDOWNS) for call in calls]
        raised = {a.slot for call in calls for turn in call.turns for a in turn.system.acts}
        asked = {a.slot for call in calls for turn in call.turns for a in turn.user.acts}
        unseen = sorted(filter(None, asked - raised)) if self._rig.lines.has_answered else []
        name = self._rig.bot.name
        return Verdict(
            name, seed, calls, self._known, gates, self.stopped, unseen, self.interrupted
        )

    def _learn(self) -> int:
        fresh, self._learned = sorted(self._calls[self._learned :], key=_number), len(self._calls)
        return sum(self._known.learn(call.turns) for call in fresh)

    def _is_out_of_reach(self, call: BotCall) -> bool:
        answered = any(note.latency is not None for note in call.notes)
        is_mute = not answered and call.end in _MAYBE_THE_CONNECTION
        lost = is_mute or any(sighting.blame == "infrastructure" for sighting in call.findings)
        self._lost_in_a_row = (self._lost_in_a_row + 1) * lost
        never = not self._rig.lines.has_answered
        return self._lost_in_a_row >= (
            self._size if never else max(MOST_LOST_IN_A_ROW, 2 * self._size)
        )

    def _checked(self, call: BotCall, session: str) -> BotCall:
        if not self._check or call.end in KINDS:
            return call
        try:
            holds = self._check(call, session)
        except Exception as error:
            raise InputError(f"the check raised {error!r} on call {call.id}; mend it") from error
        if holds is None:
            return call
        claims = [
            n for n, t in enumerate(call.turns) if any(a.intent == "book" for a in t.system.acts)
        ]
        findings = call.findings
        if not holds and claims and call.success is not False:
            blame = "bot" if all(map(is_intact, call.turns)) else "channel"
            message = "the bot said that it was done, and the check says otherwise"
            findings += (Sighting("backend_mismatch", blame, "", claims[-1], message),)
        # The judge goes by the replies, so the check overrules it where some were not read.
        is_in_doubt = {sighting.kind for sighting in findings} == {"unread"}
        success = bool(holds) and (call.success is not False or is_in_doubt)
        return replace(call, success=success, findings=findings, checked=bool(holds))


def _number(call: BotCall) -> int:
    return int(call.id)


def _blaming_the_connection(call: BotCall, kinds: Collection[str]) -> BotCall:
    findings = tuple(
        replace(s, blame="infrastructure") if s.blame == "bot" and s.kind in kinds else s
        for s in call.findings
    )
    return call if findings == call.findings else replace(call, findings=findings, success=None)
