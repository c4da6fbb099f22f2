"""Finds the reader for a corpus."""

import heapq
import os
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from callersim.corpora import dstc2, pairs, sgd, uss
from callersim.corpora.jsonl import read_jsonl
from callersim.schema.call import Call, speaker
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike

T = TypeVar("T")
Corpus = PathLike | Iterable[Call]


def read_calls(corpus: PathLike, *, split: str | None = None) -> Iterator[Call]:
    """Stream the calls of a file, or of one split of a DSTC2, SGD or MLQE-PE folder."""
    return _read(Path(corpus).expanduser(), split, "train")


def all_calls(corpus: Corpus, split: str | None, usual_split: str) -> list[Call]:
    return list(stream_calls(corpus, split, usual_split))


def stream_calls(corpus: Corpus, split: str | None, usual_split: str = "train") -> Iterator[Call]:
    """The calls that have turns, of which there must be some."""
    if isinstance(corpus, str | os.PathLike):
        calls, name = _read(Path(corpus).expanduser(), split, usual_split), str(corpus)
    else:
        calls, name = iter(corpus), "the corpus"
    found = False
    for call in calls:
        if not isinstance(call, Call):
            raise InputError(f"{name} holds {call!r:.60}; give a path, or `Call` records")
        if call.turns and call.turns[0].relay:
            raise InputError(
                f"{name} holds consultations, and this takes calls to a dialogue system"
            )
        if call.turns:
            found = True
            yield call
    if not found:
        raise InputError(f"{name} holds no calls; check the path and the split")


def fixed_sample(things: Iterable[T], most: int, name: Callable[[T], str]) -> list[T]:
    """The same ones on every run, whatever their order."""
    return heapq.nsmallest(most, things, key=lambda thing: zlib.crc32(name(thing).encode()))


def describe(corpus: Corpus, split: str | None, calls: Sequence[Call]) -> str:
    """What a model was fitted on, with credit, and without any path."""
    if is_folder(corpus, pairs.post_edit_splits):
        return f"MLQE-PE {split or 'train'} (Fomicheva and others 2020), {len(calls):,} sentences"
    size = f"{len(calls):,} calls by {len(set(map(speaker, calls))):,} callers"
    if is_folder(corpus, dstc2.splits):
        return f"DSTC2 {split or 'train'} (Henderson, Thomson and Williams 2014), {size}"
    return size


def splits_of(corpus: Corpus) -> list[str]:
    """Of a DSTC2 or SGD folder. Anything else has none."""
    if not isinstance(corpus, str | os.PathLike):
        return []
    return [*dstc2.splits(Path(corpus).expanduser()), *sgd.splits(Path(corpus).expanduser())]


def is_folder(corpus: Corpus, splits: Callable[[Path], object]) -> bool:
    return isinstance(corpus, str | os.PathLike) and bool(splits(Path(corpus).expanduser()))


def _read(path: Path, split: str | None, usual_split: str) -> Iterator[Call]:
    if dstc2.splits(path):
        return dstc2.read_dstc2(path, split or usual_split)
    if sgd.splits(path):
        return sgd.read_sgd(path, split or usual_split)
    if pairs.post_edit_splits(path):
        return pairs.read_post_edits(path, split or usual_split)
    if path.is_dir() or not path.exists():
        lack = "no corpus here" if path.exists() else "no such file"
        raise InputError(
            f"{path}: {lack}; give a .jsonl file of calls, a .csv of said and heard text, the "
            "DSTC2 folder that holds `data` and `scripts/config`, the SGD folder that holds "
            "`<split>/schema.json`, an MLQE-PE folder, or a .txt file of USS"
        )
    if split is not None:
        raise InputError(f"{path} is one file and has no splits; leave the split out")
    if uss.is_uss(path):
        return uss.read_uss(path)
    if path.suffix.lower() in pairs.TABLE_SUFFIXES:
        return pairs.read_table(path)
    return read_jsonl(path, Call)
