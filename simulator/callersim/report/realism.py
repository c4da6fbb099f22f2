"""The realism report as lines for a terminal, and as a page."""

from collections.abc import Iterator

from callersim.report.html import write_page
from callersim.report.terminal import grid
from callersim.schema.files import PathLike
from callersim.validation.realism import Realism, Scores


def realism_text(found: Realism, name: str) -> str:
    parts = [f"{found.calls:,} real calls, with {len(found.replies):,} turns."]
    parts += (f"{title}\n{grid(rows)}" for title, rows in _tables(found, name))
    parts += (f"On {part.replace('_', ' ')}: {why}." for part, why in found.missing.items())
    return "\n\n".join(parts)


def write_realism(found: Realism, name: str, path: PathLike) -> None:
    write_page("realism", path, found=found, name=name, tables=_tables(found, name))


def _tables(found: Realism, name: str) -> Iterator[tuple[str, list[list[str]]]]:
    named: list[tuple[str, Scores]] = [(name, found.profile), *found.baselines.items()]
    keys = ("precision", "recall", "f1", "self_f1", "perplexity")
    replies = [[n, *(f"{getattr(scores.replies, key):.3f}" for key in keys)] for n, scores in named]
    yield "Replies to real turns", [["", *keys], *replies]
    wholes = [(n, scores.whole_calls) for n, scores in named if scores.whole_calls]
    if not (found.real and wholes):
        return
    rows = [["", "turns", "words", "completed", "acts apart", "CvM", "ROC area", "without words"]]
    for label, habits, likeness in [
        ("real", found.real, None),
        *((n, w.habits, w) for n, w in wholes),
    ]:
        means = [f"{habits.mean_turns:.1f}", f"{habits.mean_words:.1f}", f"{habits.completed:.0%}"]
        apart = likeness and (
            *(likeness.distances["acts"], likeness.cramer_von_mises),
            *(likeness.auc, likeness.auc_without_words),
        )
        rows.append([label, *means, *([f"{x:.3f}" for x in apart] if apart else [""] * 4)])
    yield "Whole calls, to a clone of the real system. A ROC area of 0.5 is chance", rows
    signs = [
        [sign.feature, f"{sign.real:.3g}", f"{sign.simulated:.3g}", f"{sign.auc:.3f}"]
        for sign in wholes[0][1].giveaways
    ]
    yield f"What gives {name} away", [["in a call", "real", "simulated", "ROC area"], *signs]
