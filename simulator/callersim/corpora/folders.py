"""A folder of splits and shards, as `simulate` and `convert` write it."""

import re
from pathlib import Path

WHOLE = "calls"  # the name of a corpus that is not split
SPLITS = ("train", "dev", "test")

_READABLE = (".jsonl", ".jsonl.gz", ".parquet", ".csv")


def file_name(split: str, suffix: str, shard: int | None = None) -> str:
    return f"{split}{suffix}" if shard is None else f"{split}-{shard:05}{suffix}"


def files_in(folder: Path, suffix: str) -> dict[str, list[Path]]:
    """Each split's files, in order."""
    pattern = re.compile(rf"({'|'.join([*SPLITS, WHOLE])})(?:-(\d+))?{re.escape(suffix)}")
    names = (path.name for path in folder.iterdir()) if folder.is_dir() else ()
    found: dict[str, list[Path]] = {}
    for match in sorted(filter(None, map(pattern.fullmatch, names)), key=lambda m: int(m[2] or 0)):
        found.setdefault(match[1], []).append(folder / match[0])
    return dict(sorted(found.items()))


def splits(folder: Path) -> dict[str, list[Path]]:
    """Of the first format that it has."""
    return next(filter(None, (files_in(folder, suffix) for suffix in _READABLE)), {})
