"""A test's verdict, or a comparison, as lines for a terminal."""

import textwrap

from msgspec.structs import replace

from callersim.report.terminal import summary_table
from callersim.schema.call import Turn, Utterance
from callersim.schema.transcript import printable, transcript
from callersim.testing.compare import Comparison
from callersim.testing.records import KINDS
from callersim.testing.verdict import Finding, Verdict

_MOST_UNREAD = 8
_MOST_TURNS = 6
_WIDEST = 300


def headline(finding: Finding) -> str:
    calls = f"{finding.count:,} call{'s' * (finding.count != 1)}"
    name = finding.kind if finding.kind == "unread" else finding.id
    return printable(f"{name}  [{finding.blame}{', accepted' * finding.accepted}]  {calls}")


def explanation(finding: Finding) -> str:
    return printable(f"{KINDS[finding.kind]}: {finding.message}")


def example_text(finding: Finding) -> str:
    """The last turns of the example, up to the reply that shows the fault."""
    call, stop = finding.example, finding.turn + 1
    prompt = replace(call.turns[finding.turn].system, played=None, unheard=())
    last = Turn(prompt, Utterance(), ())
    turns = (*call.turns[max(stop - _MOST_TURNS, 0) : finding.turn], last)
    lines = transcript(replace(call, turns=turns, end=None, success=None)).splitlines()
    reading = " ".join(map(str, prompt.acts))
    lines += [printable(f"read as {reading}")] if reading else []
    return "\n".join(line[:_WIDEST] for line in lines)


def verdict_text(verdict: Verdict) -> str:
    parts = []
    for finding in (f for f in verdict.findings if f.kind != "unread"):
        lines = [explanation(finding)]
        if finding.fails or (finding.kind == "unexplained" and not verdict.passed):
            lines += [f"In call {finding.example.id}:", example_text(finding)]
        parts.append(headline(finding) + "\n" + textwrap.indent("\n".join(lines), "    "))
    if unread := [finding for finding in verdict.findings if finding.kind == "unread"]:
        lines = [printable(f"{f.count:6,}  {f.message}") for f in unread[:_MOST_UNREAD]]
        lines += [f"        and {len(unread) - _MOST_UNREAD} more"] * (len(unread) > _MOST_UNREAD)
        parts.append(
            "\n".join(
                ["Not read, in this many calls; give the acts in the task's `examples`:", *lines]
            )
        )
    if verdict.unseen:
        parts.append(
            printable(f"Callers raised these, and the bot never did: {', '.join(verdict.unseen)}")
        )
    seen = {name for finding in verdict.findings for name in (finding.id, finding.kind)}
    if stale := [name for name in verdict.gates.accepted if name not in seen]:
        parts.append(printable(f"Accepted, and not seen: {', '.join(stale)}"))
    parts.append(summary_table(verdict.summary, more=_figures(verdict)))
    parts.append(
        printable(": ".join(filter(None, [verdict.word.upper(), "; ".join(verdict.reasons)])))
    )
    return "\n\n".join(parts)


def _figures(verdict: Verdict) -> dict[str, str]:
    if not verdict.latencies:
        return {}
    median, slow = (1000 * (verdict.latency(quantile) or 0) for quantile in (0.5, 0.95))
    automaton = verdict.automaton
    checks = [call.checked for call in verdict.calls if call.checked is not None]
    unknown = sum(call.success is None for call in verdict.calls)
    return {
        **({"success unknown": f"{unknown:,} calls"} if unknown else {}),
        **({"check held": f"{sum(checks):,} of {len(checks):,} calls"} if checks else {}),
        "replies not read": f"{verdict.unread:.1%}",
        "bot's states": f"{len(automaton.states)}, with {len(automaton.edges)} transitions",
        "latency": f"{median:.0f} ms, and {slow:.0f} ms at the 95th percentile",
    }


def comparison_text(comparison: Comparison) -> str:
    lines = [f"{'':28}{'before':>9}{'after':>9}   95% interval of the change"]
    for name, change in comparison.changes.items():
        spec = ".1%" if name == "success" else ".2f"
        interval = f"{change.low:+{spec}} to {change.high:+{spec}}, on {change.pairs:,} pairs"
        lines.append(f"{name:28}{change.before:>9{spec}}{change.after:>9{spec}}   {interval}")
    lines += (f"{name:28}{old:>9,}{new:>9,}" for name, (old, new) in comparison.findings.items())
    ending = {
        0: "NO REGRESSION",
        1: f"REGRESSION: {', '.join(comparison.regressions)}",
        3: "NO VERDICT: too few calls have a verdict in both runs",
    }
    return "\n".join(map(printable, [*lines, "", ending[comparison.status]]))
