"""A finding as a file: shrunk to a minimal call, to be replayed against the bot."""

import os
import random
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Unpack

import msgspec
from msgspec.structs import replace

from callersim.bots.connect import BotSource
from callersim.schema.call import Turn
from callersim.schema.domain import Domain
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike, read_text, replacing
from callersim.testing.automaton import Edge
from callersim.testing.records import BREAKDOWNS, BotCall, Sighting
from callersim.testing.rig import Connection, Rig
from callersim.testing.verdict import FAILED, NO_VERDICT, PASSED, Finding, Verdict

MOST_REPLAYS = 150  # to shrink one finding
MOST_SECONDS = 30

_MOST_MEGABYTES = 50


class Failure(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    finding: Sighting
    scenario: str | None
    reproduces: bool  # when it was saved
    before: tuple[Turn, ...] = ()  # another call, to be made first
    call: BotCall
    automaton: list[tuple[Edge, int]] = []


@dataclass(frozen=True)
class Replay:
    """`status` is 1 if the finding is still there, 0 if it is gone, and 3 if that is unclear."""

    finding: Sighting
    call: BotCall
    status: int


def save_failures(verdict: Verdict, rig: Rig, scenario: PathLike | Domain, folder: Path) -> None:
    """Write a file for each finding that fails the test, and that heard text alone can show."""
    name = os.fspath(scenario) if isinstance(scenario, str | os.PathLike) else None
    for finding in (f for f in verdict.findings if f.fails and f.kind != "backend_mismatch"):
        before = _lender(finding, verdict) if finding.kind == "state_leak" else ()
        call = _shrunk(finding, before, rig)
        failure = Failure(
            finding=_again(finding.sighting, call or finding.example) or finding.sighting,
            scenario=name,
            reproduces=call is not None,
            before=before,
            call=call or finding.example,
            automaton=sorted(verdict.automaton.edges.items()),
        )
        file_name = re.sub(r"[^\w-]+", "-", finding.id).strip("-")[:100]
        with replacing(folder / f"{file_name}.json") as file:
            file.write(msgspec.json.format(msgspec.json.encode(failure), indent=1) + b"\n")


def replay(
    failure: PathLike,
    bot: BotSource,
    *,
    scenario: PathLike | Domain | None = None,
    **connection: Unpack[Connection],
) -> Replay:
    """Send a saved failure's heard text to the bot again."""
    try:
        text = read_text(Path(failure).expanduser(), _MOST_MEGABYTES)
        saved = msgspec.json.decode(text, type=Failure)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{failure}: not a saved failure of format 1 ({error})") from None
    scenario = scenario or saved.scenario
    if scenario is None or not all(turn.heard for turn in (*saved.before, *saved.call.turns)):
        raise InputError(f"{failure} lacks its scenario or some heard text; give the scenario")
    rig = Rig(bot, scenario, **connection)
    try:
        call = _play(saved.before, saved.call.turns[: saved.finding.turn], rig)
    finally:
        rig.lines.close()
    faults = (s for s in call.findings if s.kind in BREAKDOWNS)
    if found := _again(saved.finding, call) or next(faults, None):
        return Replay(found, call, FAILED)
    last = {s.blame: s for s in call.findings if s.turn == len(call.turns) - 1}
    needs_reading = saved.finding.kind not in BREAKDOWNS and bool(call.notes[-1].unread)
    # A sentence that was not read is listed only where it first came.
    unread = next((s for s in reversed(call.findings) if s.kind == "unread"), None)
    if doubt := last.get("infrastructure") or (unread if needs_reading else None):
        return Replay(doubt, call, NO_VERDICT)
    return Replay(saved.finding, call, PASSED)


def _play(before: tuple[Turn, ...], script: tuple[Turn, ...], rig: Rig) -> BotCall:
    if before:
        rig.play(before)
    return rig.play(script)


def _again(sighting: Sighting, call: BotCall) -> Sighting | None:
    return next(
        (s for s in call.findings if (s.id, s.blame) == (sighting.id, sighting.blame)), None
    )


def _lender(finding: Finding, verdict: Verdict) -> tuple[Turn, ...]:
    """The turns of a call up to where it told the value that leaked."""
    leaked = finding.subject, finding.message
    tellings = (
        call.turns[: number + 1]
        for call in verdict.calls
        for number, turn in enumerate(call.turns)
        if not turn.problem_origin and leaked in {(act.slot, act.value) for act in turn.user.acts}
    )
    return min(tellings, key=len, default=())


def _shrunk(finding: Finding, before: tuple[Turn, ...], rig: Rig) -> BotCall | None:
    """The least call that Hypothesis finds to show the same. None if not even the whole does."""
    import hypothesis

    from callersim.testing.strategies import reductions

    deadline = time.monotonic() + MOST_SECONDS
    results: dict[tuple[tuple[str, str], ...], BotCall | None] = {}

    def attempt(script: tuple[Turn, ...]) -> BotCall | None:
        key = tuple((turn.user.text, turn.heard[0].text) for turn in script)
        if key not in results and len(results) < MOST_REPLAYS and time.monotonic() < deadline:
            call = _play(before, script, rig)
            results[key] = call if _again(finding.sighting, call) else None
        return results.get(key)

    whole = finding.example.turns[: finding.turn]
    if not (least := attempt(whole)):
        return None
    settings = hypothesis.settings(
        max_examples=50,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],  # whatever the user's profile
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    with suppress(hypothesis.errors.NoSuchExample):
        script = hypothesis.find(
            reductions(whole),
            lambda s: bool(attempt(s)),
            settings=settings,
            random=random.Random(0),
        )
        least = attempt(script) or least
    return replace(least, id=finding.example.id, goal=finding.example.goal)
