"""A report as one page, with no script and nothing to fetch."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from callersim.analysis.analyze import Analysis, analyze
from callersim.analysis.estimates import Estimate, mean_of
from callersim.report.findings import explanation
from callersim.report.pages import write_template
from callersim.report.usability import FIGURES, settling
from callersim.schema.call import Turn
from callersim.schema.files import PathLike
from callersim.testing.automaton import START, Automaton
from callersim.testing.records import BotCall
from callersim.testing.verdict import Verdict

_MOST_STATES = 16
_MOST_FINDINGS = 60
_MOST_CALLS = 10  # of those that failed, and of the others


def write_analysis(analysis: Analysis, path: PathLike) -> None:
    write_page("analysis", path, analysis=analysis)


def write_report(verdict: Verdict, path: PathLike) -> None:
    is_swept = len({call.wer for call in verdict.calls}) > 1
    failed, others = (
        [c for c in verdict.calls if (c.success is False) == side] for side in (True, False)
    )
    write_page(
        "test",
        path,
        analysis=analyze(verdict.calls) if any(call.turns for call in verdict.calls) else None,
        verdict=verdict,
        findings=verdict.findings[:_MOST_FINDINGS],
        is_swept=is_swept,
        by_wer=_rates(verdict.calls, (lambda call: f"{call.wer:.2f}") if is_swept else _wer_band),
        by_profile=_rates(verdict.calls, lambda call: call.profile or "given"),
        latencies=_histogram(verdict.latencies),
        graph=_graph(verdict.automaton),
        samples=failed[:_MOST_CALLS] + others[:_MOST_CALLS],
        explanation=explanation,
    )


def write_page(template: str, path: PathLike, **values: object) -> None:
    helpers = {"aligned": _aligned, "figures": FIGURES, "settling": settling}
    write_template(f"{template}.html", path, **helpers, **values)


def _rates(
    calls: Iterable[BotCall], label: Callable[[BotCall], str]
) -> list[tuple[str, Estimate | None]]:
    """Success in each group."""
    groups = defaultdict(list)
    for call in (call for call in calls if call.success is not None):
        groups[label(call)].append(bool(call.success))
    return [
        (name, mean_of(np.array(outcomes), np.arange(len(outcomes))))
        for name, outcomes in sorted(groups.items())
    ]


def _wer_band(call: BotCall) -> str:
    pairs = [(t.user.text.split(), t.heard[0].text.split()) for t in call.turns if t.user.text]
    errors = sum(Levenshtein.distance(*pair) for pair in pairs)
    tenths = min(10 * errors // max(sum(len(said) for said, _ in pairs), 1), 5)
    return f"0.{tenths} to 0.{tenths + 1}" if tenths < 5 else "0.5 and up"


def _histogram(seconds: Sequence[float]) -> list[tuple[str, int]]:
    """Counts in bands of milliseconds that double."""
    bands = Counter(max(math.ceil(math.log2(max(1000 * time, 1))), 0) for time in seconds)
    steps = range(min(bands), max(bands) + 1) if bands else ()
    return [(f"up to {2**step:,} ms", bands[step]) for step in steps]


def _graph(automaton: Automaton) -> tuple[list[tuple[str, int]], list[tuple[int, int, int, str]]]:
    """The commonest states in the order in which they tend to come, and the arcs between."""
    common = dict(automaton.states.most_common(_MOST_STATES))
    arcs: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (source, move, target), count in automaton.edges.most_common():
        if target in common and (source in common or source == START):
            arcs[source, target][move] += count
    order = [START, *sorted(common, key=lambda state: automaton.depths[state] / common[state])]
    edges = [
        (order.index(source), order.index(target), moves.total(), ", ".join(list(moves)[:4]))
        for (source, target), moves in arcs.items()
    ]
    return [(state, common.get(state, 0)) for state in order], edges


def _aligned(turn: Turn) -> list[list[tuple[str, bool]]]:
    """The words said and the words heard, each marked if the other lacks it."""
    said, heard = turn.user.text.split(), turn.heard[0].text.split() if turn.heard else []
    edits = Levenshtein.editops(said, heard)
    lost = {edit.src_pos for edit in edits if edit.tag != "insert"}
    added = {edit.dest_pos for edit in edits if edit.tag != "delete"}
    return [
        [(word, n in marked) for n, word in enumerate(words)]
        for words, marked in ((said, lost), (heard, added))
    ]
