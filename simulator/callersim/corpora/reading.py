"""Finds the reader for a corpus."""

import codecs
import heapq
import itertools
import os
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from callersim.corpora import convlab, dstc2, folders, pairs, row_table, sgd, turn_table, uss
from callersim.corpora.derive import derived_in, with_acts
from callersim.corpora.jsonl import read_jsonl
from callersim.corpora.parquet import read_parquet
from callersim.schema.call import Call, speaker
from callersim.schema.database import read_database
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.errors import InputError, suggest
from callersim.schema.files import PathLike, top_of

Corpus = PathLike | Iterable[Call]
ScenarioSource = PathLike | Domain | None

_COLUMNS = {*itertools.chain(*pairs.COLUMNS.values(), *turn_table.COLUMNS.values())}


def read_calls(
    corpus: PathLike, *, split: str | None = None, scenario: ScenarioSource = None
) -> Iterator[Call]:
    """Stream the calls of a corpus, or of one of its splits: `train` unless another is named.

    With a `scenario`, calls that have no acts get those that their words show.
    """
    return _with_acts(_read(Path(corpus).expanduser(), split, "train"), scenario)


def all_calls(
    corpus: Corpus, split: str | None, usual_split: str, scenario: ScenarioSource = None
) -> list[Call]:
    return list(stream_calls(corpus, split, usual_split, scenario))


def stream_calls(
    corpus: Corpus, split: str | None, usual_split: str = "train", scenario: ScenarioSource = None
) -> Iterator[Call]:
    """The calls to a dialogue system that have turns, of which there must be some."""
    calls = any_calls(corpus, split, usual_split)
    for call in _with_acts(calls, scenario):
        if call.turns[0].relay:
            raise InputError(
                f"{_name(corpus)} holds consultations, and this takes calls to a dialogue system"
            )
        yield call


def any_calls(
    corpus: Corpus, split: str | None, usual_split: str = "train", *, may_be_empty: bool = False
) -> Iterator[Call]:
    """The same with consultations too, and with no acts read."""
    calls, found = corpus, False
    if isinstance(calls, str | os.PathLike):
        calls = _read(Path(calls).expanduser(), split, usual_split)
    for call in calls:
        if not isinstance(call, Call):
            raise InputError(f"{_name(corpus)} holds {call!r:.60}; give a path, or `Call` records")
        if call.turns:
            found = True
            yield call
    if not (found or may_be_empty):
        raise InputError(f"{_name(corpus)} holds no calls; check the path and the split")


def _name(corpus: Corpus) -> str:
    return os.fspath(corpus) if isinstance(corpus, str | os.PathLike) else "the corpus"


def _with_acts(calls: Iterator[Call], scenario: ScenarioSource) -> Iterator[Call]:
    return calls if scenario is None else with_acts(calls, load_scenario(scenario))


def fixed_sample[T](things: Iterable[T], most: int, name: Callable[[T], str]) -> list[T]:
    """The same ones on every run, whatever their order."""
    return heapq.nsmallest(most, things, key=lambda thing: zlib.crc32(name(thing).encode()))


def describe(corpus: Corpus, split: str | None, calls: Sequence[Call]) -> str:
    """What a model was fitted on, with credit, and without any path."""
    if is_folder(corpus, pairs.post_edit_splits):
        return f"{credit(corpus, split)}, {len(calls):,} sentences"
    size = f"{len(calls):,} calls by {len(set(map(speaker, calls))):,} callers"
    size += f" ({derived})" if (derived := derived_in(calls)) else ""
    return ", ".join(filter(None, [credit(corpus, split), size]))


def credit(corpus: Corpus, split: str | None) -> str | None:
    """For a public corpus that its layout gives away."""
    known: list[tuple[Callable[[Path], object], str]] = [
        (dstc2.splits, "DSTC2 {} (Henderson, Thomson and Williams 2014)"),
        (sgd.splits, "SGD {} (Rastogi and others 2020)"),
        (pairs.post_edit_splits, "MLQE-PE {} (Fomicheva and others 2020)"),
    ]
    return next(
        (text.format(split or "train") for has, text in known if is_folder(corpus, has)), None
    )


def splits_of(corpus: Corpus) -> list[str]:
    if not isinstance(corpus, str | os.PathLike):
        return []
    path = Path(corpus).expanduser()
    found = [
        *dstc2.splits(path),
        *sgd.splits(path),
        *pairs.post_edit_splits(path),
        *folders.splits(path),
    ]
    file = None if found else convlab.file_of(path)
    is_unified = file and not (_starts_with_a_call(file) or sgd.is_dialogues(file))
    return convlab.Dataset(file).splits if file and is_unified else found


def is_folder(corpus: Corpus, splits: Callable[[Path], object]) -> bool:
    return isinstance(corpus, str | os.PathLike) and bool(splits(Path(corpus).expanduser()))


def _read(path: Path, split: str | None, usual_split: str) -> Iterator[Call]:
    if dstc2.splits(path):
        return dstc2.read_dstc2(path, split or usual_split)
    if sgd.splits(path):
        return sgd.read_sgd(path, split or usual_split)
    if pairs.post_edit_splits(path):
        return pairs.read_post_edits(path, split or usual_split)
    if files := folders.splits(path):
        split = split or (usual_split if usual_split in files else folders.WHOLE)
        if split not in files:
            raise InputError(f"{path} has no split {split!r}; {suggest(split, files)}")
        return itertools.chain.from_iterable(map(_read_file, files[split]))
    if (file := convlab.file_of(path)) and not _starts_with_a_call(file):
        if sgd.is_dialogues(file):
            return sgd.read_file(file)
        dataset = convlab.Dataset(file)
        return dataset.read(
            split or (dataset.splits[0] if len(dataset.splits) == 1 else usual_split)
        )
    if path.is_dir() or not path.exists():
        raise InputError(
            f"{path}: {'no corpus here' if path.exists() else 'no such file'}; give calls as "
            ".jsonl, .parquet or .csv, ConvLab's data.zip, the DSTC2 folder that holds `data` and "
            "`scripts/config`, the SGD folder that holds `<split>/schema.json`, an MLQE-PE folder, "
            "or a .txt file of USS"
        )
    if split is not None:
        raise InputError(f"{path} is one file and has no splits; leave the split out")
    return _read_file(path)


def _starts_with_a_call(path: Path) -> bool:
    return top_of(path).removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")


def _read_file(path: Path) -> Iterator[Call]:
    if path.suffix.lower() == ".parquet":
        return read_parquet(path)
    if path.suffix.lower() in (".xls", ".xlsx", ".ods"):
        raise InputError(f"{path}: save the sheet as CSV in UTF-8, and give that")
    if top_of(path).startswith(b'{"messages":'):
        raise InputError(
            f"{path}: chat messages cannot be read back; give the calls in another format"
        )
    if uss.is_uss(path):
        return uss.read_uss(path)
    if path.suffix.lower() not in pairs.TABLE_SUFFIXES:
        return read_jsonl(path, Call)
    table = read_database(path, {*_COLUMNS, *row_table.COLUMNS}, verbatim=True)
    if row_table.is_ours(table):
        return row_table.read_rows(table)
    return turn_table.read_turns(table) if turn_table.has_turns(table) else pairs.read_pairs(table)
