"""Texts with what a channel made of them: a plain table, or MLQE-PE. Each is a call of one turn."""

from collections.abc import Iterator
from pathlib import Path

from callersim.corpora.columns import column, fractions
from callersim.schema.call import Call, Hypothesis, Prompt, Turn, Utterance
from callersim.schema.database import Database, tidied
from callersim.schema.errors import InputError, suggest
from callersim.schema.files import read_text

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")

COLUMNS = {
    "said": ("said", "reference", "ref", "transcript", "transcription", "truth", "post_edit"),
    "heard": ("heard", "hypothesis", "hyp", "asr", "recognised", "recognized", "typed", "mt"),
    "caller": ("caller", "caller_id", "speaker", "speaker_id", "user", "user_id"),
    "confidence": ("confidence", "conf"),
}
_MOST_MEGABYTES = 200


def _pair(number: object, said: str, heard: Hypothesis, caller: str | None = None) -> Call:
    return Call(id=str(number), caller=caller, turns=(Turn(Prompt(), Utterance(said), (heard,)),))


def read_pairs(table: Database) -> Iterator[Call]:
    columns = (column(table, names) for names in COLUMNS.values())
    said, heard, callers, given = (cells and list(map(tidied, cells)) for cells in columns)
    if said is None or heard is None:
        raise InputError(
            f"{table.path}: no column is called {'said' if said is None else 'heard'!r}; the table "
            "needs `said` and `heard`, or else `call_id`, `speaker` (agent or caller) and `text`, "
            f"and has {', '.join(table.header)}"
        )
    confidences = fractions(table, given, "confidence") if given and any(given) else [1] * len(said)
    for row, line in enumerate(table.lines):
        caller = callers[row].casefold() if callers else None
        yield _pair(
            line, said[row], Hypothesis(heard[row], (), confidences[row] or 0), caller or None
        )


def post_edit_splits(folder: Path) -> list[str]:
    """MLQE-PE has `<split>.mt` and `<split>.pe`, in the folder or one below it."""
    return sorted({path.stem for path in _post_edits(folder)})


def read_post_edits(folder: Path, split: str) -> Iterator[Call]:
    if split not in (splits := post_edit_splits(folder)):
        raise InputError(f"{folder} has no split {split!r}; {suggest(split, splits)}")
    for path in (path for path in _post_edits(folder) if path.stem == split):
        meant, made = (
            read_text(path.with_suffix(suffix), _MOST_MEGABYTES).rstrip("\r\n").split("\n")
            for suffix in (".pe", ".mt")
        )
        if len(meant) != len(made):
            raise InputError(f"{path} has {len(meant)} lines, and its .mt file has {len(made)}")
        for line, (said, heard) in enumerate(zip(meant, made, strict=True), 1):
            yield _pair(f"{path.parent.name}:{line}", said.strip(), Hypothesis(heard.strip()))


def _post_edits(folder: Path) -> list[Path]:
    return sorted([*folder.glob("*.pe"), *folder.glob("*/*.pe")]) if folder.is_dir() else []
