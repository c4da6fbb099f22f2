"""Finds the reader for a corpus."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from callersim.corpora import dstc2, pairs, sgd
from callersim.corpora.jsonl import read_jsonl
from callersim.schema.call import Call
from callersim.schema.errors import InputError
from callersim.schema.files import PathLike

Corpus = PathLike | Iterable[Call]


def read_calls(corpus: PathLike, *, split: str | None = None) -> Iterator[Call]:
    """Stream the calls of a file, or of one split of a DSTC2, SGD or MLQE-PE folder."""
    return _read(Path(corpus).expanduser(), split, "train")


def all_calls(corpus: Corpus, split: str | None, usual_split: str) -> list[Call]:
    """The calls of a corpus, of which there must be some."""
    if isinstance(corpus, str | os.PathLike):
        calls, name = list(_read(Path(corpus).expanduser(), split, usual_split)), str(corpus)
    else:
        calls, name = list(corpus), "the corpus"
    if not any(call.turns for call in calls):
        raise InputError(f"{name} holds no calls; check the path and the split")
    if any(turn.relay for call in calls for turn in call.turns[:1]):
        raise InputError(f"{name} holds consultations, and this takes calls to a dialogue system")
    return calls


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
            "`<split>/schema.json`, or an MLQE-PE folder"
        )
    if split is not None:
        raise InputError(f"{path} is one file and has no splits; leave the split out")
    if path.suffix.lower() in pairs.TABLE_SUFFIXES:
        return pairs.read_table(path)
    return read_jsonl(path, Call)
